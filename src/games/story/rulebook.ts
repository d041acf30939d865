import { Weights } from '../../dice/weights.js';
import { type Named, namedRows } from '../../kit/rows.js';
import { HARMS, KINDS, TRAITS } from './mix.js';
import { Chance, Purpose } from './purposes.js';
import type { Rules } from './rules.js';
import type { Step } from './specialisms.js';
import { everyHand, type Hand } from './traits.js';

export type Danger = Named<Rules['dangers'][string]>;

/** The weight of each difficulty from 0. A band's weight is spread evenly over it. */
function difficultyWeights({ difficulties, gm }: Rules): number[] {
  const weights = new Array<number>(gm.hardest + 1).fill(0);
  Object.values(difficulties).forEach(({ from, weight }, index, bands) => {
    const end = bands[index + 1]?.from ?? weights.length;
    weights.fill(weight / (end - from), from, end);
  });
  return weights;
}

/** In the order of STEPS. */
export function stepsOf({ specialisms: { broad, focused, tight } }: Rules): Step[] {
  return [{ inside: broad, related: broad, focus: 1 }, focused, tight];
}

type Chances = Record<
  'major' | 'downtime' | 'secondField' | 'chosenPool' | 'grave' | 'consequence' | 'gmAgrees' | 'calledIn',
  Chance
>;

function chancesOf({ campaign, gm, failure, complications, tragedy }: Rules): Chances {
  return {
    major: new Chance(campaign.major, Purpose.Major),
    downtime: new Chance(campaign.downtime, Purpose.Downtime),
    secondField: new Chance(gm.secondField, Purpose.HasSecondField),
    chosenPool: new Chance(failure.flat.chosen, Purpose.ChosenPool),
    grave: new Chance(failure.flat.grave, Purpose.Grave),
    consequence: new Chance(failure.consequence, Purpose.Consequence),
    gmAgrees: new Chance(complications.gmAgrees, Purpose.GmAgrees),
    calledIn: new Chance(tragedy.calledIn, Purpose.CalledIn),
  };
}

/** The rules, with their tables laid out for drawing from. */
export class Rulebook {
  readonly difficultyMix: Weights;
  readonly dangers: Danger[];
  readonly dangerMix: Weights;
  readonly sideDanger: Danger;
  readonly kindMix: Weights;
  readonly harmMix: Weights;
  readonly hands: Hand[];
  readonly handMix: Weights;
  /** The commonest first, which is the order in which players buy specialisms. */
  readonly fields: string[];
  readonly fieldMix: Weights;
  readonly steps: Step[];
  /** One draw serves every step, so a narrower focus lies within a wider one. */
  readonly inFocus: Chance[];
  readonly chances: Chances;
  /** Whether the first draft's one rule stands in for the dangers. */
  readonly flat: boolean;
  /** Readings that every task asks about. Comparing their words each time is slow. */
  readonly gmLeads: boolean;
  readonly eitherPool: boolean;

  constructor(readonly rules: Rules) {
    const { gm } = rules;
    this.difficultyMix = new Weights(difficultyWeights(rules));
    this.dangers = namedRows(rules.dangers);
    this.dangerMix = new Weights(
      this.dangers.map(({ name, weight }) => (gm.onlyDanger === undefined ? weight : Number(name === gm.onlyDanger))),
    );
    this.sideDanger = this.dangers[Object.keys(rules.dangers).indexOf(gm.sideTasks.danger)];
    this.kindMix = new Weights(KINDS.map((kind) => gm.kinds[kind]));
    this.harmMix = new Weights(HARMS.map((harm) => gm.harms[harm]));
    this.hands = everyHand(
      TRAITS.map((trait) => gm.traits[trait]),
      gm.relevantTraits,
    );
    this.handMix = new Weights(this.hands.map(({ chance }) => chance));
    this.fields = Object.keys(gm.fields).sort((a, b) => gm.fields[b] - gm.fields[a]);
    this.fieldMix = new Weights(this.fields.map((field) => gm.fields[field]));
    this.steps = stepsOf(rules);
    this.inFocus = this.steps.map(({ focus }) => new Chance(focus, Purpose.Focus));
    this.chances = chancesOf(rules);
    this.flat = rules.failure.rule === 'flat';
    this.gmLeads = rules.tasks.firstTrait === 'gm';
    this.eitherPool = rules.effort.pool === 'either';
  }
}
