import { generator } from '../../dice/dice.js';
import type { Span } from '../../kit/settings.js';
import { type Cell, cellLabel } from '../../scenario/cells.js';
import { listRules, valueText } from '../../scenario/listing.js';
import type { PlainSetup } from '../../scenario/setup.js';
import type { Value } from '../../scenario/values.js';
import { type GroupResults, trial } from '../../simulate/simulation.js';
import type { Estimate } from '../../stats/estimate.js';
import { scrambledHalton } from '../../stats/halton.js';
import { type Noisy, type SobolIndex, type SobolRow, sobolIndices } from '../../stats/sobol.js';
import { InputError } from '../../text/problem.js';
import type { Search } from '../search.js';
import { type Movable, type Named, named, valueAt } from './movable.js';

/** Varies settings together over their ranges, and shares the metric's variance out among them. */

export interface SettingShare extends Named {
  /** What it was varied over. */
  range?: Span;
  choices?: readonly Value[];
  /** Its share alone, and with all that it does together with others. Null if the metric does not vary. */
  first: SobolIndex | null;
  total: SobolIndex | null;
}

export interface Shares {
  /** The largest total first. */
  settings: SettingShare[];
  /** The metric's mean and spread over all the combinations. */
  mean: number | null;
  sd: number | null;
  samples: number;
  /** Samples left out because the game refused one of their combinations. */
  illegal: number;
  /** For each combination. */
  careers: number;
}

interface Trials {
  /** The first set of values, then each swap that changes it. */
  a: GroupResults;
  b: GroupResults;
  /** For each setting, its swap's cell in `a`. One that changes nothing has the first. */
  swaps: number[];
}

/** One row of the design, or why it is not legal. */
type Row = Trials | InputError;

export const MOST_GLOBAL_SETTINGS = 12;
export const SAMPLES: Span = [64, 100_000];
const REPEATS = 8;
/** In multiples of the search's `careers`. */
const ALLOWANCE = 50;
const FEWEST_CAREERS = 16;
/** Beyond this share, the settings are too far from independent for the indices to mean anything. */
const MOST_ILLEGAL = 0.1;
const ROWS_AT_ONCE = 64;
const NO_CHANGE: Noisy = { mean: 0, noise: 0 };

/** Making a setup takes time in proportion to its rules, so a small game can afford more of them. */
function usualSamples(rules: number, settings: number): number {
  return Math.min(60_000, Math.max(4000, 1_600_000 / rules)) / (settings + 2);
}

export class Sampler {
  private readonly repeats: SobolRow[][] = [];
  private readonly perRepeat: number;
  private readonly careers: number;
  private illegal = 0;
  private refusal = '';

  constructor(
    private readonly search: Search,
    private readonly cell: Cell,
    private readonly metric: string,
    private readonly movables: Movable[],
    samples = usualSamples(listRules(search.scenario.game, cell.setup).length, movables.length),
  ) {
    this.perRepeat = Math.ceil(samples / REPEATS);
    const setups = this.perRepeat * REPEATS * (movables.length + 2);
    this.careers = Math.max(FEWEST_CAREERS, Math.round(search.share(ALLOWANCE) / setups));
    search.expect(setups * this.careers);
  }

  async sample(): Promise<void> {
    const { search, movables } = this;
    search.stage(`Varying ${movables.length} settings together`);
    const design = this.design();
    const made: Row[] = [];
    const makeRow = (): boolean => {
      const { done, value } = design.next();
      if (!done) made.push(value);
      return !done;
    };
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      const rows: SobolRow[] = [];
      for (let first = 0; first < this.perRepeat; first += ROWS_AT_ONCE) {
        const count = Math.min(ROWS_AT_ONCE, this.perRepeat - first);
        while (made.length < count) makeRow();
        const trials = made.splice(0, count).flatMap((row) => this.ifLegal(row));
        if (this.illegal > MOST_ILLEGAL * (repeat * this.perRepeat + rows.length + ROWS_AT_ONCE * 2)) this.refuse();
        // Only this thread can make setups, so it makes the next rows while the others play these.
        await search.play(
          trials.flatMap(({ a, b }) => [a, b]),
          this.careers,
          0,
          () => made.length < ROWS_AT_ONCE && makeRow(),
        );
        for (const { a, b, swaps } of trials) {
          rows.push({
            a: this.noisy(a.estimate(0, this.metric), a, 0),
            b: this.noisy(b.estimate(0, this.metric), b, 0),
            changes: swaps.map((swap) =>
              swap > 0 ? this.noisy(a.difference(swap, 0, this.metric), a, swap) : NO_CHANGE,
            ),
          });
        }
      }
      if (rows.length === 0) this.refuse();
      this.repeats.push(rows);
    }
  }

  private *design(): Generator<Row, void> {
    const { search, movables } = this;
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      const points = scrambledHalton(this.perRepeat, 2 * movables.length, generator(search.dice(`points ${repeat}`)));
      for (const [row, point] of points.entries()) yield this.rowAt(point, `${repeat} ${row}`);
    }
  }

  private ifLegal(row: Row): Trials[] {
    if (!(row instanceof InputError)) return [row];
    this.illegal++;
    this.refusal = row.reason;
    return [];
  }

  private refuse(): never {
    throw new InputError(
      `too many combinations of these settings are not legal, as here: ${this.refusal} Narrow their ranges, as in --setting path=4..10.`,
    );
  }

  private rowAt(point: number[], row: string): Row {
    const { search, cell, movables } = this;
    const [a, b] = [0, 1].map((side) =>
      movables.map((movable, at) => valueAt(movable, point[side * movables.length + at])),
    );
    const made = (values: Value[]): { setup: PlainSetup; label: string } => ({
      setup: search.scenario.vary(cell, Object.fromEntries(movables.map(({ path }, at) => [path, values[at]]))),
      label: [cellLabel(cell), ...movables.map(({ path }, at) => `${path} = ${valueText(values[at])}`)].join(', '),
    });
    const metrics = [this.metric];
    try {
      const changed = [...movables.keys()].filter((at) => valueText(a[at]) !== valueText(b[at]));
      const mixed = [a, ...changed.map((at) => a.with(at, b[at]))].map(made);
      const pairs = changed.map((_, place): [number, number] => [place + 1, 0]);
      return {
        a: trial(search.scenario, mixed, { metrics, pairs, seed: search.dice(`a ${row}`) }),
        b: trial(search.scenario, [made(b)], { metrics, seed: search.dice(`b ${row}`) }),
        swaps: movables.map((_, at) => changed.indexOf(at) + 1),
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error;
    }
  }

  private noisy({ mean, se }: Estimate, { group }: GroupResults, cell: number): Noisy {
    if (mean !== null) return { mean, noise: (se ?? 0) ** 2 };
    throw new InputError(
      `${this.metric} is not defined in ${group.cells[cell].label}. Choose a metric that every career has, or narrow the ranges.`,
    );
  }

  /** From the repeats finished so far. It takes two to give an interval. */
  get shares(): Shares {
    const { repeats, illegal, careers } = this;
    const found = repeats.length > 1 ? sobolIndices(repeats) : undefined;
    const settings = (found ? this.movables : [])
      .map((movable, at) => ({
        ...named(movable),
        range: movable.scale?.range,
        choices: movable.choices,
        ...(found?.inputs?.[at] ?? { first: null, total: null }),
      }))
      .sort((a, b) => (b.total?.mean ?? 0) - (a.total?.mean ?? 0));
    const samples = repeats.flat().length;
    return { settings, mean: found?.mean ?? null, sd: found?.sd ?? null, samples, illegal, careers };
  }
}
