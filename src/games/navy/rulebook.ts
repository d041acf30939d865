import { Weights } from '../../dice/weights.js';
import { type Named, namedRows } from '../../kit/rows.js';
import { ATTRIBUTES, type Rules } from './rules.js';

type RowOf<Table extends keyof Rules> = Named<Rules[Table][keyof Rules[Table]]>;

export type Bracket = RowOf<'ages'>;
export type Rank = RowOf<'ranks'>;
export type Difficulty = RowOf<'difficulties'>;
export type Conditions = RowOf<'conditions'>;
/** `tests` is its attribute's place in ATTRIBUTES. */
export type Duty = RowOf<'duties'> & { tests: number };

/** The rules, with their tables as lists that are ready to look up and draw from. */
export class Rulebook {
  readonly ages: Bracket[];
  readonly ranks: Rank[];
  readonly captain: Rank;
  readonly difficulties: Difficulty[];
  readonly duties: Duty[];
  readonly dutyWeights: Weights;
  readonly conditions: Conditions[];
  readonly conditionWeights: Weights;

  constructor(readonly rules: Rules) {
    this.ages = namedRows(rules.ages);
    this.ranks = namedRows(rules.ranks);
    this.captain = this.ranks[this.ranks.length - 1];
    this.difficulties = namedRows(rules.difficulties);
    this.duties = namedRows(rules.duties).map((duty) => ({ tests: ATTRIBUTES.indexOf(duty.attribute), ...duty }));
    this.dutyWeights = new Weights(this.duties.map(({ weight }) => weight));
    this.conditions = namedRows(rules.conditions);
    this.conditionWeights = new Weights(this.conditions.map(({ weight }) => weight));
  }
}
