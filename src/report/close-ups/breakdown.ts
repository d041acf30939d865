import { rowChart } from '../../kit/charts/bars.js';
import { panels } from '../../kit/charts/figure.js';
import { barOf, extremes, FEWEST, type Rate } from '../../kit/charts/shown.js';
import type { Metric } from '../../kit/game.js';
import { sum } from '../../kit/tables.js';
import { capitalised } from '../../text/names.js';
import { withNouns } from '../../text/nouns.js';
import { counted, figure, percent } from '../../text/numbers.js';
import { estimateText, valueText } from '../phrases.js';
import { colourOf, metricNamed, type Scoped } from '../run/comparisons.js';
import { stated } from '../wording.js';
import { rowsAbout, type Subject } from './subject.js';

/** How one metric goes with another. */

interface Group extends Rate {
  by: string;
  /** Null for the careers in which it is not defined. */
  from: number | null;
  to: number | null;
  careers: number;
}

const NOT_CAUSE = 'This is not cause and effect: the groups differ in other ways too.';

const isYesOrNo = ({ kind, percent }: Metric): boolean => kind === 'share' && !percent;

function groupName({ from, to }: Group, by: Metric): string {
  if (from === null || to === null) return 'not defined';
  if (isYesOrNo(by)) return from ? 'yes' : 'no';
  const [low, high] = [from, to].map((value) => (by.percent ? percent(value, 1) : figure(value, 4)));
  return low === high ? low : `${low} to ${high}`;
}

const isApart = (a: Group, b: Group): boolean =>
  (a.low ?? a.mean) > (b.high ?? b.mean) || (b.low ?? b.mean) > (a.high ?? a.mean);

function finding(groups: Group[], metric: Metric, by: Metric): string {
  const [first, last] = [groups[0], groups[groups.length - 1]];
  const told = (group: Group): string => `${valueText(group.mean, metric)} where it is ${groupName(group, by)}`;
  const opening = `Where ${isYesOrNo(by) ? 'the answer to ' : ''}"${by.label}" is ${groupName(first, by)}, ${stated(metric, first.mean)}.`;
  if (groups.length === 1) return opening;
  const [most, least] = extremes(groups, ({ mean }) => mean);
  const turns = [most, least].filter((turn) => isApart(turn, first) && isApart(turn, last));
  const turned = turns.map((turn) => `${turn === most ? 'peaks' : 'dips'} at ${told(turn)}`);
  if (turns.length > 0) return `${opening} That ${turned.join(', ')}, and is ${told(last)}.`;
  if (!isApart(first, last)) return `${opening} It is much the same, ${told(last).replace(' where', ', where')}.`;
  return `${opening} That ${last.mean > first.mean ? 'rises' : 'falls'} to ${told(last)}.`;
}

export function breakdownFigure({ result, game, choice, drawn, metric, scope }: Subject): Scoped | undefined {
  const by = metricNamed(result, choice.by ?? '');
  const all = rowsAbout<Group>(drawn[0].cell, 'breakdown', metric).filter((row) => row.by === by.name);
  const defined = all.filter(({ from, mean }) => from !== null && mean !== null);
  const solid = defined.filter(({ n }) => n >= FEWEST);
  const groups = solid.length > 0 ? solid : defined;
  if (groups.length === 0) return undefined;
  const leftOut = (counts: number[], why: string): string =>
    sum(counts) > 0 ? ` It leaves out ${counted(sum(counts), 'career')} ${why}.` : '';
  const bars = groups.map((group) => {
    const label = capitalised(groupName(group, by));
    const tip = `${label}: ${estimateText(group, metric)}, over ${counted(group.n, 'career')}`;
    const note = `${valueText(group.mean, metric)} (${withNouns(counted(group.n, 'career'), game.wording?.nouns)})`;
    return { ...barOf(group), label, note, tip };
  });
  const x = { title: metric.label, percent: metric.kind === 'share' };
  const ungrouped = all.filter(({ from }) => from === null).map(({ careers }) => careers);
  const unmeasured = all.filter(({ from }) => from !== null).map(({ careers, n }) => careers - n);
  const small = defined.filter((group) => !groups.includes(group)).map(({ n }) => n);
  return {
    title: `How does "${metric.label}" go with "${by.label}"?`,
    caption:
      `${finding(groups, metric, by)} ${NOT_CAUSE}` +
      leftOut(ungrouped, `with no figure for "${by.label}"`) +
      leftOut(unmeasured, `with no figure for "${metric.label}"`) +
      leftOut(small, 'in groups too small to judge'),
    scope,
    table: 'breakdown',
    spec: panels([{ title: by.label, spec: rowChart(bars, { x, series: { [metric.label]: colourOf(metric) } }) }]),
  };
}
