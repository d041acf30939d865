import { entryFor, namedRows, weighted } from '../../kit/index.js';
import type { Span } from '../../kit/settings.js';
import { HARMS, KINDS, TRAITS } from './mix.js';
import type { StorySetup } from './players.js';
import type { Rules, Step } from './rules.js';
import { chanceOfHand, HANDS, traitTables } from './traits.js';

/** No shortfall counts for more. A debt that pays for its own refusals would otherwise grow without end. */
export const WORST_SHORTFALL = 1000;
/** A shortfall that is never reached. */
export const NEVER = WORST_SHORTFALL + 1;

export function stepsOf({ specialisms: { broad, focused, tight } }: Rules): [Step, Step, Step] {
  return [{ inside: broad, related: broad, focus: 1 }, focused, tight];
}

/** In the first draft, one rule stands in for every danger. */
function dangersOf({ dangers, failure, gm }: Rules) {
  const isFlat = failure.rule === 'flat';
  return namedRows(dangers, ({ weight, poolPer = NEVER, woundPer = NEVER }, name) => ({
    weight: gm.onlyDanger === undefined ? weight : Number(name === gm.onlyDanger),
    poolPer: isFlat ? failure.flat.poolPer : poolPer,
    woundPer: isFlat ? NEVER : woundPer,
  }));
}

/** A variant's rules, with each table as a list of its rows. */
export function rulebook({ rules, members }: StorySetup) {
  const { gm } = rules;
  const dangers = dangersOf(rules);
  const bands = Object.values(rules.difficulties).map(({ from, weight }, index, all) => ({
    span: [from, (all[index + 1]?.from ?? gm.hardest + 1) - 1] as Span,
    weight,
  }));
  // The commonest is first, as that is the order in which players buy specialisms.
  const byWeight = Object.entries(gm.fields).sort(([, a], [, b]) => b - a);
  const fields = namedRows(Object.fromEntries(byWeight), (weight) => ({ weight }));
  const traitWeights = TRAITS.map((name) => gm.traits[name]);
  const [broad, focused, tight] = stepsOf(rules);
  const steps = Object.entries({ broad, focused, tight }) as ['broad' | 'focused' | 'tight', Step][];
  return {
    rules,
    highestDifficulty: gm.hardest + gm.rise[1],
    kinds: weighted([...KINDS], (kind) => gm.kinds[kind]),
    harms: weighted([...HARMS], (harm) => gm.harms[harm]),
    bands: weighted(bands),
    dangers: weighted(dangers),
    // A copy, so that one program serves whichever danger is named.
    sideDanger: { ...dangers.filter(({ name }) => name === gm.sideTasks.danger)[0] },
    fields: weighted(fields),
    hands: weighted(HANDS, (hand) => chanceOfHand(hand, traitWeights, gm.relevantTraits)),
    /** All that could bear on a task: each step, in its own field and in a second. */
    specialisms: [false, true].flatMap((isSecond) => steps.map(([step, bonuses]) => ({ isSecond, step, ...bonuses }))),
    sheets: members.map(({ traits, specialisms, complications, description, rest }) => ({
      ...traitTables(TRAITS.map((name) => traits[name])),
      bodyValue: traits.strength + traits.dexterity + traits.physique,
      soulValue: traits.knowledge + traits.will + traits.wits,
      specialisms: fields.map(({ name }): string => entryFor(specialisms, name) ?? 'none'),
      complications,
      description: [...(description ?? gm.description)] as Span,
      rest,
    })),
  };
}

export type Rulebook = ReturnType<typeof rulebook>;
