import { mean } from 'simple-statistics';
import type { CellResult } from '../../analysis/result.js';
import { haveSameFigures } from '../../analysis/unchanged.js';
import { extremes, highest } from '../../kit/charts/shown.js';
import type { Metric } from '../../kit/game.js';
import { unpairedDifference } from '../../stats/unpaired.js';
import { capitalised, listed } from '../../text/names.js';
import { isClear, valueText } from '../phrases.js';
import { clauses, some, stated } from '../wording.js';
import type { CellNames } from './names.js';

/** What a comparison shows to be so. Each is given only cells in which the metric is defined, and at least one. */

const MOST_TIES = 2;

export const meanOf = (cell: CellResult, { name }: Metric): number => cell.estimates[name].mean ?? 0;
const told = (cell: CellResult, metric: Metric): string => valueText(meanOf(cell, metric), metric);

const othersOf = ({ point }: CellResult, path: string): string => JSON.stringify({ ...point, [path]: null });

/** For two cells that were not picked by their figures. Those of a sweep are not compared twin by twin. */
function differ(a: CellResult, b: CellResult, { name }: Metric): boolean {
  return isClear(unpairedDifference(a.estimates[name], b.estimates[name]));
}

/** Whether their 95% intervals leave a gap, which is stricter, as suits the best or worst of many. */
function apart(a: CellResult, b: CellResult, { name }: Metric): boolean {
  const [first, second] = [a, b].map((cell) => cell.estimates[name]).sort((x, y) => (x.mean ?? 0) - (y.mean ?? 0));
  return (first.high ?? first.mean ?? 0) < (second.low ?? second.mean ?? 0);
}

/** Which cells do best and worst, with those that cannot be told from them. `usual` is named too, if it is neither. */
export function ranking(
  cells: CellResult[],
  metric: Metric,
  name: (cell: CellResult) => string,
  usual?: CellResult,
): string {
  const sign = metric.better === 'less' ? -1 : 1;
  const sorted = cells.toSorted((a, b) => sign * (meanOf(b, metric) - meanOf(a, metric)));
  const [top, bottom] = [sorted[0], sorted[sorted.length - 1]];
  const opening = stated(metric, meanOf(top, metric));
  if (cells.length === 1) return `For ${name(top)}, ${opening}.`;
  const areApart = (a: CellResult, b: CellResult): boolean => {
    // The rest of the report goes by twins, where they were compared.
    const paired = (a === usual ? b : b === usual ? a : undefined)?.differences?.[metric.name];
    return paired ? isClear(paired) : apart(a, b, metric) || (cells.length === 2 && differ(a, b, metric));
  };
  if (!areApart(top, bottom))
    return `For ${name(top)}, ${opening}, against ${told(bottom, metric)} for ${name(bottom)}. At this many careers, that is no clear difference.`;
  const leaders = sorted.filter((cell) => !areApart(cell, top));
  const last = sorted.filter((cell) => !areApart(cell, bottom) && !leaders.includes(cell)).reverse();
  const ties = ([end, ...others]: CellResult[]): string => {
    const level = others.every((cell) => meanOf(cell, metric) === meanOf(end, metric)) ? 'level with' : 'close to';
    const which = others.length > MOST_TIES ? `${others.length} others` : listed(others.map(name));
    return which && ` ${which} ${others.length > 1 ? 'are' : 'is'} ${level} ${name(end)}.`;
  };
  const [best, worst] = metric.better ? ['best', 'worst'] : ['highest', 'lowest'];
  const against = usual && ![top, bottom].includes(usual) ? `, against ${told(usual, metric)} for ${name(usual)}` : '';
  return `The ${best} is ${name(top)}: ${opening}${against}.${ties(leaders)} The ${worst} is ${name(bottom)}, with ${told(bottom, metric)}.${ties(last)}`;
}

/** The largest clear changes from the variant `versus`, as figures before and after. */
export function changes(cells: CellResult[], metric: Metric, versus: string, names: CellNames): string {
  const base = cells.find(({ variant }) => variant === versus);
  const size = ({ differences }: CellResult): number => differences?.[metric.name]?.mean ?? 0;
  const others = cells.filter((cell) => cell.differences?.[metric.name]?.mean != null);
  const clear = others
    .filter(({ differences = {} }) => isClear(differences[metric.name]))
    .sort((a, b) => Math.abs(size(b)) - Math.abs(size(a)));
  const opening = `For "${names.variant(versus)}", ${stated(metric, base ? meanOf(base, metric) : null)}.`;
  const same = others.filter((cell) => cell.identical).map(({ variant }) => `"${names.variant(variant)}"`);
  const twins = same.length > 0 ? ` Every career is identical with ${listed(some(same, 3), 'or')}.` : '';
  if (clear.length === 0)
    return `${opening}${twins && same.length === others.length ? '' : ' No variant clearly changes that.'}${twins}`;
  const moves = [1, -1].flatMap((sign) => {
    const moved = clear.slice(0, 4).filter((cell) => sign * size(cell) > 0);
    const ends = moved.map((cell) => `to ${told(cell, metric)} for "${names.variant(cell.variant)}"`);
    return ends.length > 0 ? [`${sign > 0 ? 'rises' : 'falls'} ${listed(ends)}`] : [];
  });
  const unclear = others
    .filter((cell) => !clear.includes(cell) && !cell.identical)
    .map(({ variant }) => `"${names.variant(variant)}"`);
  const rest = unclear.length > 0 ? ` There is no clear change for ${listed(some(unclear, 3), 'or')}.` : '';
  return `${opening} That ${clauses(moves)}.${clear.length > 4 ? ' These are the largest changes.' : ''}${rest}${twins}`;
}

/** How one variant's figure moves along a swept number. `line` is in the order of that number. */
export function trend(line: CellResult[], metric: Metric, path: string, names: CellNames): string {
  const [first, last] = [line[0], line[line.length - 1]];
  const opening = `${capitalised(names.point({ [path]: first.point[path] }))}, ${stated(metric, meanOf(first, metric))}.`;
  const at = (cell: CellResult): string => `${told(cell, metric)} at ${cell.point[path]}`;
  const move = (from: CellResult, to: CellResult): string =>
    `${meanOf(to, metric) > meanOf(from, metric) ? 'rises' : 'falls'} to ${at(to)}`;
  const ends = extremes(line, (cell) => meanOf(cell, metric));
  const turns = line.filter((cell) => ends.includes(cell) && apart(cell, first, metric) && apart(cell, last, metric));
  const course = [first, ...turns, last];
  if (turns.length > 0)
    return `${opening} That ${[...turns, last].map((cell, before) => move(course[before], cell)).join(', then ')}.`;
  if (line.length > 1 && line.every((cell) => haveSameFigures(cell, first)))
    return `${opening} Every figure is identical as far as ${last.point[path]}.`;
  if (!apart(first, last, metric) && !differ(first, last, metric))
    return `${opening} It is ${at(last)}, which at this many careers is no clear change.`;
  const level = levelFrom(line, metric, path);
  return level
    ? `${opening} That ${move(first, level)}, with no clear gain or loss from there to ${at(last)}.`
    : `${opening} That ${move(first, last)}.`;
}

/** Where a line has made its whole change, if that leaves half of the swept range or more. */
function levelFrom(line: CellResult[], metric: Metric, path: string): CellResult | undefined {
  const [first, last] = [line[0], line[line.length - 1]];
  const level = line[line.findLastIndex((cell) => apart(cell, last, metric)) + 1];
  const [from, at, to] = [first, level, last].map(({ point }) => Number(point[path]));
  const hasChanged =
    Math.abs(meanOf(level, metric) - meanOf(first, metric)) >=
    0.9 * Math.abs(meanOf(last, metric) - meanOf(first, metric));
  return level !== first && hasChanged && !differ(level, last, metric) && 2 * (to - at) >= to - from
    ? level
    : undefined;
}

/** A mean over the other swept values may favour one that is clearly wrong at some of them. */
function exception(cells: CellResult[], metric: Metric, path: string, favoured: unknown, names: CellNames): string[] {
  const sign = metric.better === 'less' ? -1 : 1;
  const lead = ([usual, better]: CellResult[]): number => sign * (meanOf(better, metric) - meanOf(usual, metric));
  const pairs = cells
    .filter(({ point }) => point[path] === favoured)
    .flatMap((usual) =>
      cells.filter((cell) => othersOf(cell, path) === othersOf(usual, path)).map((cell) => [usual, cell]),
    )
    .filter((pair) => lead(pair) > 0 && apart(pair[0], pair[1], metric));
  if (pairs.length === 0) return [];
  const [usual, better] = highest(pairs, lead);
  const { [path]: value, ...others } = better.point;
  return [
    `Which "${names.axis(path)}" gives the ${metric.better ? 'best' : 'highest'} figure depends on them: ${names.point(others)}, it is ${told(better, metric)} at ${value}, against ${told(usual, metric)} at ${favoured}.`,
  ];
}

/** Which of several swept settings moves the figure most, with the others averaged. */
export function strongest(cells: CellResult[], metric: Metric, paths: string[], names: CellNames): string {
  const spans = paths.flatMap((path) => {
    const values = [...new Set(cells.map(({ point }) => point[path]))];
    const rest = (cell: CellResult): string => othersOf(cell, path);
    // Like is set against like, so other values count only where the figure is defined at each of these.
    const counts = new Map<string, number>();
    for (const cell of cells) counts.set(rest(cell), (counts.get(rest(cell)) ?? 0) + 1);
    const matched = cells.filter((cell) => counts.get(rest(cell)) === values.length);
    if (values.length < 2 || matched.length === 0) return [];
    const levels = values.map((at) => ({
      at,
      value: mean(matched.filter(({ point }) => point[path] === at).map((cell) => meanOf(cell, metric))),
    }));
    const [high, low] = extremes(levels, ({ value }) => value);
    return { path, name: `"${names.axis(path)}"`, high, low, size: high.value - low.value };
  });
  const [first, second] = spans.sort((a, b) => b.size - a.size);
  if (!first) return `"${metric.label}" is defined at too few of the swept values to compare them.`;
  if (!apart(...extremes(cells, (cell) => meanOf(cell, metric)), metric))
    return `No swept setting makes a clear difference: ${stated(metric, meanOf(cells[0], metric))}, or much the same, throughout.`;
  const end = ({ value, at }: typeof first.low): string => `${valueText(value, metric)} at ${at}`;
  const next = second?.size > 0 ? ` ${second.name} moves that from ${end(second.high)} to ${end(second.low)}.` : '';
  const [but] = spans.flatMap(({ path, high, low }) =>
    exception(cells, metric, path, (metric.better === 'less' ? low : high).at, names),
  );
  return `${first.name} makes the most difference. At ${first.high.at}, ${stated(metric, first.high.value)}, against ${end(first.low)}.${next} Each figure is a mean over the other swept values.${but ? ` ${but}` : ''}`;
}

/** Where each variant's line passes that of `versus`, or which side of it it keeps to. */
export function crossings(cells: CellResult[], metric: Metric, path: string, versus: string, names: CellNames): string {
  const usual = `"${names.variant(versus)}"`;
  const sides = new Map<string, string[]>();
  const passes: string[] = [];
  for (const variant of new Set(cells.flatMap((cell) => (cell.differences ? [cell.variant] : [])))) {
    const line = cells.filter((cell) => cell.variant === variant);
    const side = ({ differences }: CellResult): number => {
      const change = differences?.[metric.name];
      return change && isClear(change) ? Math.sign(change.mean ?? 0) : 0;
    };
    const clear = line.filter(side);
    const name = `"${names.variant(variant)}"`;
    const after = clear.findIndex((cell) => side(cell) !== side(clear[0]));
    if (after > 0) {
      const [from, to] = [clear[after - 1], clear[after]].map(({ point }) => point[path]);
      const again = clear.slice(after).some((cell) => side(cell) === side(clear[0])) ? ', and later crosses back' : '';
      passes.push(
        `${name} ${side(clear[0]) < 0 ? 'rises above' : 'falls below'} ${usual} somewhere between ${from} and ${to}${again}.`,
      );
      continue;
    }
    const where =
      clear.length === line.length
        ? 'throughout'
        : `at ${listed(
            some(
              clear.map(({ point }) => String(point[path])),
              4,
            ),
          )}`;
    const level = line.every(({ identical }) => identical) ? 'level with' : 'not clearly above or below';
    const verdict =
      clear.length === 0 ? `${level} ${usual}` : `${side(clear[0]) > 0 ? 'above' : 'below'} ${usual} ${where}`;
    sides.set(verdict, [...(sides.get(verdict) ?? []), name]);
  }
  const kept = [...sides].map(
    ([verdict, all]) => `${capitalised(listed(all))} ${all.length > 1 ? 'are' : 'is'} ${verdict}.`,
  );
  const own = cells.filter(({ variant }) => variant === versus);
  const opening =
    own.length > 1
      ? `${trend(own, metric, path, names)} That is for ${usual}.`
      : `This gives "${metric.label}" for each value of "${names.axis(path)}".`;
  return [opening, ...passes, ...kept].join(' ');
}
