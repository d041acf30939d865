import type { Preset, SetupOf } from '../../kit/game.js';
import { formula, group, optional, span, strategyName, type ValuesOf, whole, word } from '../../kit/settings.js';
import { OLDEST, perAttribute, type RowNames, type RULES } from './rules.js';
import { BAND_VARIABLES, DEMO_VARIABLES, MEMBER_VARIABLES } from './variables.js';

/** Who is in the band, and what they decide. */

export const MOST_SEATS = 8;

export const MEMBER = {
  part: word({ choices: (rules: RowNames) => Object.keys(rules.characters.parts), meaning: 'What they play' }),
  age: span({ max: OLDEST, range: [16, 45], meaning: 'Their age, or a range to pick it from in each career' }),
  hope: optional(whole({ range: [1, 30], meaning: "Replaces their age's starting Hope" })),
  attributes: group(
    'Replace dealt attributes, before age adjusts them',
    perAttribute((name) => optional(whole({ range: [3, 15], meaning: `Replaces their dealt ${name}` }))),
  ),
};

export const CAST = [
  { name: 'Joey', part: 'vocal', age: 24 },
  { name: 'Carolann', part: 'riff', age: 19 },
  { name: 'Bison', part: 'bottom', age: 27 },
  { name: 'Jonny', part: 'rhythm', age: 36 },
];

export const TARGETS = ['richest', 'poorest', 'parasite', 'random'] as const;
/** Indexes into TARGETS. */
export enum Target {
  Richest,
  Poorest,
  Parasite,
}

export const DECISIONS = {
  invest: formula({
    default: 'max(1, buys((hope - 4) / 3))',
    answer: 'whole',
    variables: MEMBER_VARIABLES,
    meaning: 'Points to stake on a song',
  }),
  nasty: formula({
    default: 'hope <= 4',
    answer: 'yesNo',
    variables: MEMBER_VARIABLES,
    meaning: 'Whether to draw a Nasty Card',
  }),
  target: word({ default: 'richest', choices: TARGETS, meaning: 'Whom to play a Nasty Card on' }),
  seek: word({
    default: 'best',
    choices: (rules: RowNames) => ['best', 'random', ...Object.keys(rules.life.vices)],
    meaning: 'Which vice to seek while clean',
  }),
};

export const POLICY = {
  write: formula({ default: 'true', answer: 'yesNo', variables: BAND_VARIABLES, meaning: 'Whether to write a song' }),
  demo: formula({
    default: 'true',
    answer: 'yesNo',
    variables: DEMO_VARIABLES,
    meaning: 'Whether to record the best song as a demo',
  }),
  dump: formula({
    default: 'false',
    answer: 'yesNo',
    variables: MEMBER_VARIABLES,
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

export type Decisions = ValuesOf<typeof DECISIONS>;
export type BandSetup = SetupOf<typeof RULES, typeof MEMBER, typeof DECISIONS, typeof POLICY>;
