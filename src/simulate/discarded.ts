import type { TallyShape } from '../kit/game.js';

/** Games always count, so counters that nobody will read go here. */
let discarded = new Float64Array(0);

export function discardedTallies(shapes: Record<string, TallyShape>): Record<string, Float64Array> {
  return Object.fromEntries(
    Object.entries(shapes).map(([name, { rows, columns }]) => {
      if (discarded.length < rows * columns) discarded = new Float64Array(rows * columns);
      return [name, discarded.subarray(0, rows * columns)];
    }),
  );
}
