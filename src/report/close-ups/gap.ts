import type { CellResult } from '../../analysis/result.js';
import { ruleAt, type Spec, thinned } from '../../kit/charts/figure.js';
import { lineChart } from '../../kit/charts/lines.js';
import { highest } from '../../kit/charts/shown.js';
import type { Metric } from '../../kit/game.js';
import { capitalised, listed } from '../../text/names.js';
import { counted } from '../../text/numbers.js';
import { changeScale, changeText, differenceText, valueText } from '../phrases.js';
import { cellsAt, type Scoped, scopeText } from '../run/comparisons.js';
import { namesOf } from '../run/names.js';
import { type Course, endingCourse, type Lead, leadOver, type Reversal, reversals, stoppedCourse } from './leads.js';
import type { Subject } from './subject.js';

/** How each variant's lead changes with the campaign's length. */

const sizeText = (lead: number, metric: Metric): string => changeText(Math.abs(lead), metric).replace('+', '');
const sideText = ({ mean }: Lead, metric: Metric): string =>
  `${sizeText(mean, metric)} ${mean > 0 ? 'above' : 'below'}`;

/** '"b" is 3 points below "a" after 20 sessions, but 6 points above after 24.' */
export function reversalText({ first, second, before, after }: Reversal, metric: Metric, name: Namer): string {
  return `${name(first.cell)} is ${sideText(before, metric)} ${name(second.cell)} after ${counted(before.time, first.unit)}, but ${sideText(after, metric)} after ${after.time}.`;
}

type Namer = (cell: CellResult) => string;

/** Of a variant whose lead never changes sides. */
function steadyText(course: Course, leads: Lead[], metric: Metric, name: Namer): string {
  const last = leads[leads.length - 1];
  const widest = highest(leads, ({ mean, isClear }) => (isClear ? Math.abs(mean) : 0));
  if (!widest.isClear) return `${name(course.cell)} is never clearly apart from it.`;
  const side = widest.mean > 0 ? 'above' : 'below';
  const end = last.isClear || last.low * last.high > 0 ? sideText(last, metric) : 'with no clear gap';
  return Math.abs(widest.mean) > 1.25 * Math.abs(last.mean)
    ? `${name(course.cell)} is furthest ${side} it after ${counted(widest.time, course.unit)} (${sizeText(widest.mean, metric)}), and ends ${end}.`
    : `${name(course.cell)} ends ${sizeText(last.mean, metric)} ${side} it.`;
}

/** Dashes can show two lines that run together, and no more. */
function hiddenText(lines: { course: Course; leads: Lead[] }[], name: Namer): string[] {
  const firstAlike = ({ leads }: (typeof lines)[number]): number =>
    lines.findIndex((other) =>
      leads.every(({ mean }, at) => Math.abs(mean - other.leads[at]?.mean) <= other.course.least),
    );
  return lines.flatMap((_, at) => {
    const together = lines.filter((line) => firstAlike(line) === at).map(({ course }) => name(course.cell));
    return together.length > 2 ? `${listed(together)} share one line.` : [];
  });
}

export function gapFigure({ result, game, choice, drawn, metric, colours, session }: Subject): Scoped | undefined {
  const names = namesOf(result);
  const name: Namer = ({ variant }) => `"${names.variant(variant)}"`;
  const cells = cellsAt(result, choice.point);
  const courseOf = (cell: CellResult): Course | undefined =>
    choice.replayed ? stoppedCourse(cell, metric, session) : endingCourse(cell, metric, game);
  const usual = courseOf(cells[result.variants.indexOf(choice.against ?? result.versus)]);
  const courses = drawn.flatMap(({ cell }) => (cell === usual?.cell ? [] : (courseOf(cell) ?? [])));
  if (!usual || courses.length === 0) return undefined;
  const lines = courses.map((course) => ({ course, leads: leadOver(course, usual) }));
  const turns = reversals([usual, ...courses]);
  const unit = metric.kind === 'share' ? 100 : 1;
  const points = lines.flatMap(({ course, leads }) =>
    thinned(leads).map((lead) => {
      const series = names.variant(course.cell.variant);
      const own = valueText(lead.own, metric);
      const tip = `${series}, after ${counted(lead.time, usual.unit)}: ${own}, ${differenceText(lead, metric)}`;
      return { x: lead.time, y: lead.mean * unit, low: lead.low * unit, high: lead.high * unit, series, tip };
    }),
  );
  const spec = lineChart(points, {
    x: { title: `${capitalised(usual.unit)}s played`, whole: true },
    y: changeScale(metric, `Gap to ${name(usual.cell)}`),
    series: colours,
  }) as Spec & { layer: object[] };
  const told = turns.slice(0, 1).map((turn) => reversalText(turn, metric, name));
  const more = turns.slice(1).map(({ first, second }) => `${name(first.cell)} against ${name(second.cell)}`);
  return {
    title: `Does the campaign's length change which is ahead on "${metric.label}"?`,
    caption: [
      turns.length > 0 ? 'The order reverses.' : 'The order never clearly reverses.',
      ...told,
      more.length > 0 && `It also reverses for ${more.length > 1 ? `${more.length} other pairs` : more[0]}.`,
      `Each line shows how far a variant is above or below ${name(usual.cell)}.`,
      ...(turns.length > 0 ? [] : lines.slice(0, 3)).map(({ course, leads }) =>
        steadyText(course, leads, metric, name),
      ),
      ...hiddenText(lines, name),
      courses.length > 1 &&
        courses.length + 1 < cells.length &&
        `It covers ${courses.length + 1} of the ${cells.length} variants.`,
    ]
      .filter(Boolean)
      .join(' '),
    scope: scopeText(courses.length === 1 && `for ${name(courses[0].cell)}`, names.point(usual.cell.point)),
    table: usual.table,
    spec: points.some(({ y }) => y < 0) ? spec : ({ ...spec, layer: [ruleAt('y', 0), ...spec.layer] } as Spec),
  };
}
