import { Weights } from '../../dice/weights.js';
import { type Named, namedRows } from '../ageing.js';
import type { Span } from '../settings.js';
import { HARMS, KINDS, TRAITS } from './mix.js';
import type { Rules } from './rules.js';

export type Danger = Named<Rules['dangers'][string]>;

export interface Step {
  inside: number;
  related: number;
  /** The share of its field's tasks that lie inside its focus. */
  focus: number;
}

/** The lowest and highest difficulty of each band. */
export function bandsOf({ difficulties, gm }: Rules): Span[] {
  return Object.values(difficulties).map(({ from }, index, all) => [
    from,
    (all[index + 1]?.from ?? gm.hardest + 1) - 1,
  ]);
}

/** In the order of STEPS. */
export function stepsOf({ specialisms: { broad, focused, tight } }: Rules): Step[] {
  return [{ inside: broad, related: broad, focus: 1 }, focused, tight];
}

/** The rules, with their tables laid out for drawing from. */
export class Rulebook {
  readonly bands: Span[];
  readonly bandMix: Weights;
  readonly dangers: Danger[];
  readonly dangerMix: Weights;
  readonly sideDanger: Danger;
  readonly kindMix: Weights;
  readonly harmMix: Weights;
  readonly traitWeights: number[];
  readonly allTraitWeight: number;
  /** The commonest first, which is the order in which players buy specialisms. */
  readonly fields: string[];
  readonly fieldMix: Weights;
  readonly steps: Step[];
  /** Whether the first draft's one rule stands in for the dangers. */
  readonly flat: boolean;

  constructor(readonly rules: Rules) {
    const { gm } = rules;
    this.bands = bandsOf(rules);
    this.bandMix = new Weights(Object.values(rules.difficulties).map(({ weight }) => weight));
    this.dangers = namedRows(rules.dangers);
    this.dangerMix = new Weights(
      this.dangers.map(({ name, weight }) => (gm.onlyDanger === undefined ? weight : Number(name === gm.onlyDanger))),
    );
    this.sideDanger = this.dangers[Object.keys(rules.dangers).indexOf(gm.sideTasks.danger)];
    this.kindMix = new Weights(KINDS.map((kind) => gm.kinds[kind]));
    this.harmMix = new Weights(HARMS.map((harm) => gm.harms[harm]));
    this.traitWeights = TRAITS.map((trait) => gm.traits[trait]);
    this.allTraitWeight = this.traitWeights.reduce((sum, weight) => sum + weight);
    this.fields = Object.keys(gm.fields).sort((a, b) => gm.fields[b] - gm.fields[a]);
    this.fieldMix = new Weights(this.fields.map((field) => gm.fields[field]));
    this.steps = stepsOf(rules);
    this.flat = rules.failure.rule === 'flat';
  }
}
