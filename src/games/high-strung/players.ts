import type { Preset, SetupOf } from '../../kit/game.js';
import {
  asks,
  type Declared,
  group,
  items,
  optional,
  perName,
  span,
  strategyName,
  table,
  type ValuesOf,
  whole,
  word,
  wordOrFormula,
  yesNo,
} from '../../kit/settings.js';
import { CLUB, MATE, PART, SONG_STAKE, vicesOrNone } from './facts.js';
import { ATTRIBUTES, MOST_CLUBS, MOST_SONGS, OLDEST, type RULES } from './rules.js';

/** Who is in the band, where it stands, and what they decide. */

export const MOST_SEATS = 8;

export const MEMBER = {
  part: word({ choices: PART.words, meaning: 'What they play' }),
  age: span({ max: OLDEST, range: [16, 45], meaning: 'Their age, or a range to pick it from in each career' }),
  hope: optional(whole({ range: [1, 30], meaning: "Replaces their age's starting Hope" })),
  attributes: group(
    'Replace dealt attributes, before age adjusts them',
    perName(ATTRIBUTES, (name) => optional(whole({ range: [3, 15], meaning: `Replaces their dealt ${name}` }))),
  ),
  partner: optional(yesNo({ meaning: 'Whether they start with a partner' })),
  skill: optional(whole({ max: 1000, range: [1, 6], meaning: "Replaces their age's skill, for good" })),
  hooked: optional(word({ choices: vicesOrNone, meaning: 'The vice that they start Hooked on' })),
  escapes: optional(
    whole({ max: 1000, range: [0, 3], meaning: 'Earlier escapes, each of which has lowered their Hooked target' }),
  ),
  tnLost: table({
    default: {},
    meaning: 'TN already lost, by vice',
    row: whole({ range: [0, 5], meaning: 'TN already lost in this vice' }),
  }),
};

const bySeat = (meaning: string): Declared<number[]> => items({ meaning, item: whole({ meaning }), most: MOST_SEATS });
const tier = word({ meaning: 'A tier of club', choices: CLUB.words });

export const START = {
  clubs: items({ meaning: "The tier of each of the city's clubs", item: tier, most: MOST_CLUBS }),
  setList: items({ meaning: 'The set list, oldest song first', item: bySeat('Stakes by seat'), most: MOST_SONGS }),
  unplayed: bySeat('Stakes by seat in a song that has not had its premiere'),
  songsBeforeThem: bySeat('How many of these songs, oldest first, are from before their time, by seat'),
  reworked: bySeat('How many of those they have had their chance to rework, by seat'),
};
export type BandStart = Partial<ValuesOf<typeof START> & { departures: number }>;

export const CAST = [
  { name: 'Joey', part: 'vocal', age: 24 },
  { name: 'Carolann', part: 'riff', age: 19 },
  { name: 'Bison', part: 'bottom', age: 27 },
  { name: 'Jonny', part: 'rhythm', age: 36 },
];

/** What each word for a target scores the band mates by. */
const APPEAL = { richest: 'mate.hope', poorest: '-mate.hope', parasite: '-mate.lastStake', random: '0' };
export const TARGETS = Object.keys(APPEAL);

export const DECISIONS = {
  invest: asks({
    default: 'max(1, buys((hope - 4) / 3))',
    answer: 'whole',
    meaning: 'Points to stake on a song',
  }),
  nasty: asks({
    default: 'hope <= 4',
    answer: 'yesNo',
    meaning: 'Whether to draw a Nasty Card',
  }),
  target: wordOrFormula({
    default: 'richest',
    choices: TARGETS,
    meanings: APPEAL,
    facts: { mate: MATE },
    meaning: 'Whom to play a Nasty Card on',
  }),
  seek: wordOrFormula({
    default: 'best',
    choices: (rules: object) => [...new Set(['best', 'random', ...vicesOrNone(rules)])],
    meaning: 'Which vice to seek while clean',
  }),
};

export const POLICY = {
  write: asks({ default: 'true', answer: 'yesNo', about: 'career', meaning: 'Whether to write a song' }),
  demo: asks({
    default: 'true',
    answer: 'yesNo',
    about: 'career',
    facts: { songStake: SONG_STAKE },
    meaning: 'Whether to record the best song as a demo',
  }),
  dump: asks({
    default: 'false',
    answer: 'yesNo',
    meaning: 'Whether to dump this member',
  }),
  recruit: strategyName({
    default: 'inherit',
    besides: ['inherit'],
    meaning: "A newcomer's strategy; inherit keeps the seat's",
  }),
};

export const STRATEGIES: Record<string, Preset> = {
  prudent: { meaning: 'Keeps 4 Hope back and spends a third of the rest on a stake', changes: {} },
  token: { meaning: 'Always stakes 1', changes: { invest: '1' } },
  steady: { meaning: 'Always stakes 2', changes: { invest: '2' } },
  bold: {
    meaning: 'Keeps 2 Hope back and spends half the rest on a stake',
    changes: { invest: 'buys((hope - 2) / 2)' },
  },
  'all-in': { meaning: 'Stakes all but the last point', changes: { invest: 'hope' } },
  parasite: { meaning: 'Never stakes', changes: { invest: '0' } },
  matcher: {
    meaning: 'Stakes what the others did last time',
    changes: { invest: 'if(reveals == 0, 2, round(matesStake))' },
  },
  skittish: {
    meaning: 'Prudent, but stops staking when low and falling',
    changes: { invest: 'if(trend < 0 and hope < 8, 0, max(1, buys((hope - 4) / 3)))' },
  },
  saint: { meaning: 'Never draws a Nasty Card', changes: { nasty: 'false' } },
  backstabber: { meaning: 'Always draws a Nasty Card', changes: { nasty: 'true' } },
};

export type BandSetup = SetupOf<typeof RULES, typeof MEMBER, typeof DECISIONS, typeof POLICY>;
