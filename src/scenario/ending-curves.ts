import type { Row } from '../kit/game.js';

/** Reads a game's table of endings, as `endingRows` makes it, as the course of each metric that is an ending. */

export interface EndingCurves {
  /** The table's column of time, which is also its word: "session". */
  unit: string;
  /** By metric, then by time: the share that has ended so by then. */
  curves: Map<string, Map<number, number>>;
}

export function endingCurves(
  tables: Record<string, Row[]> | undefined,
  { members }: { members: { name: string }[] },
): EndingCurves {
  const rows = (tables?.endings ?? []).filter(({ ending, mean }) => ending !== undefined && mean !== undefined);
  const columns = Object.keys(rows[0] ?? {});
  const before = columns.slice(0, Math.max(0, columns.indexOf('ending')));
  const unit = before.findLast((column) => typeof rows[0][column] === 'number');
  // Where each member meets an ending of their own, a column names them.
  const whose = before.find((column) => rows[0][column] === members[0].name);
  const curves: EndingCurves['curves'] = new Map();
  if (unit === undefined) return { unit: '', curves };
  for (const row of rows) {
    const add = (metric: string, share: number): void => {
      const curve = curves.get(metric) ?? new Map<number, number>();
      curves.set(metric, curve.set(Number(row[unit]), (curve.get(Number(row[unit])) ?? 0) + share));
    };
    const share = Number(row.mean);
    add(`${row.ending}`, whose ? share / members.length : share);
    if (!whose) continue;
    add(`seat${members.findIndex(({ name }) => name === row[whose]) + 1}.${row.ending}`, share);
    add(`${row[whose]}.${row.ending}`, share);
  }
  return { unit, curves };
}
