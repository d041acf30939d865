import type { Wording } from '../../../kit/charts/wording.js';

export const WORDING: Wording = {
  holders: 'Officers',
  glossary: [
    { term: 'Notice', meaning: 'the esteem that a task wins or loses. Enough of it makes an officer a captain.' },
    {
      term: 'Captain',
      pattern: /[Cc]aptain/,
      meaning: 'the last rank of the table, whatever a scenario calls it. It ends a career.',
    },
    {
      term: 'Leadership and Discipline',
      pattern: /Leadership|Discipline/,
      meaning: 'the two ways to get the men to follow.',
    },
    {
      term: 'Honor and Practicality',
      pattern: /Honor|Practicality|reputation/,
      meaning: 'the two ends of a reputation. Honor helps Leadership, and Practicality helps Discipline.',
    },
    { term: 'Life pool', pattern: /life pool/, meaning: 'the wounds that it takes to kill an officer.' },
    { term: 'TN', meaning: 'target number. A twenty-sided die succeeds if it shows the TN or less.' },
  ],
  names: { 'rules.command.dictated': 'Chance that the men dictate' },
  metrics: [
    [/captain$|promotions$|rate\.(notice|success|followed)$/, { better: 'more' }],
    [/killed$|passedOver$|wounds$|yearsToCaptain$/, { better: 'less' }],
    [/rate\.(success|followed)$/, { percent: true }],
    [/^(captain|killed|passedOver)$/, { ofMembers: true }],
    [/^captain$/, { says: '{} officers make captain in an average ship' }],
    [/^killed$/, { says: '{} officers are killed in an average ship' }],
    [/^seat\d+\.(captain|killed|passedOver)$/, { says: '{label} in {} of careers' }],
  ],
  phrases: [
    [/^lead = true$/, 'always commands by Leadership'],
    [/^lead = false$/, 'always commands by Discipline'],
    [/^lead = honor >= practicality$/, 'commands in the way that their reputation favours'],
    [/^honourable = true$/, 'always acts honourably'],
    [/^honourable = false$/, 'always takes the practical course'],
    [/^honourable = honor < practicality$/, 'keeps Honor and Practicality level'],
    [/^rules\.skills\.unfamiliar = 1$/, 'make every task unfamiliar'],
    [/^rules\.difficulties\.(\w+)\.(win|lose) = (\d+)$/, 'make $1 tasks $2 $3 Notice'],
    [/^rules\.reputation\.practicalTn = (\d+)$/, 'add $1 to the TN of a duty done the practical way'],
  ],
};
