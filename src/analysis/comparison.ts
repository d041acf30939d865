import type { GroupCell } from '../simulate/group.js';
import { recurring } from '../simulate/recurring.js';
import { type GroupResults, trial } from '../simulate/simulation.js';
import type { Estimate } from '../stats/estimate.js';
import { unevenChance } from '../stats/intervals.js';
import { isDetected, type Search } from './search.js';

/** One setup against another on one metric. Comparisons can be played on, or dropped, one by one. */
export class Comparison {
  readonly results: GroupResults;

  constructor(
    search: Search,
    readonly cells: [first: GroupCell, second: GroupCell],
    readonly metric: string,
    seed: string,
  ) {
    this.results = trial(search.scenario, cells, { metrics: [metric], pairs: [[0, 1]], seed });
  }

  /** The first less the second, career by career. */
  get difference(): Estimate {
    return this.results.difference(0, 1, this.metric);
  }

  /**
   * Whether the difference is beyond chance, wrongly so with chance `alpha` at most. Where a share does not differ,
   * twins that disagree do so each way as a fair coin would, and that has an exact test (McNemar's).
   */
  isDetected(alpha: number): boolean {
    const split = this.results.disagreements(0, 1, this.metric);
    return split ? unevenChance(split[0], split[1]) < alpha : isDetected(this.difference, alpha);
  }

  estimate(side: 0 | 1): Estimate {
    return this.results.estimate(side, this.metric);
  }
}

/**
 * Plays comparisons on to this many careers. All must be on the same dice and metric, and have come equally far.
 * A cell that several of one batch share is played once. An interrupt keeps what had been played.
 */
export async function playComparisons(search: Search, batches: Comparison[][], careers: number): Promise<void> {
  if (batches.length === 0) return;
  const [[{ results, metric }]] = batches;
  const groups = batches.map((batch) => {
    const cells = [...new Set(batch.flatMap((each) => each.cells))];
    const pairs = batch.map((each) => each.cells.map((cell) => cells.indexOf(cell)) as [number, number]);
    return trial(search.scenario, cells.map(recurring), { metrics: [metric], pairs, seed: results.group.seed });
  });
  try {
    await search.play(groups, careers, results.careers);
  } finally {
    groups.forEach((played, batch) => {
      if (played.careers === 0) return;
      const { cells, pairs, gaps } = played.totals;
      played.group.pairs.forEach((pair, at) => {
        const own = structuredClone(pair.map((cell) => cells[cell]));
        batches[batch][at].results.add(
          { careers: played.careers, cells: own, pairs: [pairs[at]], gaps: [gaps[at]] },
          pair.map((cell) => played.layout[cell]),
        );
      });
    });
  }
}
