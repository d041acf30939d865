import { figure, percent } from '../../text/numbers.js';
import type { ResourceInfo, Shown } from '../game.js';
import { sum } from '../tables.js';
import { data, type Figure, type Spec, WIDTH, withInterval } from './figure.js';
import { type Flow, flowLayers } from './flow-layout.js';
import { highest } from './shown.js';
import type { Wording } from './wording.js';

/** A resource's whole economy in one picture, from its ledger's declaration. */

const KIND_WORDS = {
  in: 'Source',
  return: 'Source',
  out: 'Drain',
  stake: 'Stake',
  held: 'Left over',
  transfer: 'Transfer',
};

function whereTitle(resource: string): string {
  const [verb, it] = resource.endsWith('s') ? ['do', 'they'] : ['does', 'it'];
  return `Where ${verb} ${resource} come from, and where ${verb} ${it} go?`;
}

export function flowFigure(
  { label, lines, held }: ResourceInfo,
  { estimate }: Pick<Shown<unknown>, 'estimate'>,
  { holders = 'Players', stakes = {} }: Wording = {},
): Figure | undefined {
  const amountOf = (metric: string): number => estimate(metric).mean ?? 0;
  const drawn = lines.filter(({ metric }) => amountOf(metric) !== 0);
  // Only the largest stake is drawn as a loop. The caption tells of them all.
  const loops = drawn
    .flatMap((stake) =>
      drawn.filter((gain) => gain.name === stake.buys && amountOf(gain.metric) > 0).map((gain) => ({ stake, gain })),
    )
    .sort((a, b) => amountOf(b.stake.metric) - amountOf(a.stake.metric));
  const paid = (loop: (typeof loops)[number]): string =>
    figure(amountOf(loop.gain.metric) / amountOf(loop.stake.metric), 2);
  const [loop] = loops;

  const flowOf = (
    name: string,
    metric: string,
    kind: Flow['kind'],
  ): Flow & { role: string; low: unknown; high: unknown } => {
    const [value, { low, high }] = [Math.abs(amountOf(metric)), estimate(metric)];
    const tip = `${name}: ${withInterval(amountOf(metric), { low, high }, {})} in an average career`;
    const ends = amountOf(metric) < 0 ? { low: high && -high, high: low && -low } : { low, high };
    return { label: name, kind, role: KIND_WORDS[kind], value, amount: figure(value), tip, ...ends };
  };
  const flows = drawn
    .map((line) => {
      const isGain = line.kind !== 'loss' && amountOf(line.metric) > 0;
      const plain = line.kind === 'transfer' ? 'transfer' : isGain ? 'in' : 'out';
      return flowOf(line.label, line.metric, line === loop?.stake ? 'stake' : line === loop?.gain ? 'return' : plain);
    })
    .concat(lines.flatMap(({ label, passed }) => (passed && amountOf(passed) ? flowOf(label, passed, 'transfer') : [])))
    .sort((a, b) => b.value - a.value);
  const [sources, drains] = [
    ['in', 'return'],
    ['out', 'stake'],
  ].map((kinds) => flows.filter(({ kind }) => kinds.includes(kind)));
  if (sources.length === 0) return undefined;
  if (amountOf(held) > 0) flows.push(flowOf('Left at the end', held, 'held'));

  const total = sum(sources.map(({ value }) => value));
  const chief = (side: Flow[]): string => `"${side[0].label}" (${percent(side[0].value / total)})`;
  const caption = [
    `Of the ${figure(total)} ${label} gained in an average career, the largest source is ${chief(sources)}${drains.length > 0 ? `, and the largest drain is ${chief(drains)}` : ''}.`,
    ...loops.map(
      (each) => `For each 1 that goes into "${each.stake.label}", ${paid(each)} comes back from "${each.gain.label}".`,
    ),
  ];
  const names = {
    holders,
    key: `Each figure is ${label} in an average career, for all the ${holders.toLowerCase()} together.`,
    loop: loop ? [stakes[loop.stake.name] ?? 'Stakes', `pay ${paid(loop)} for 1`] : [],
  };
  const most = highest(flows, ({ value }) => value).value;
  const columns = {
    label: 'Line',
    role: 'Kind',
    value: `${label} in an average career`,
    low: '95% low',
    high: '95% high',
  };
  const spec = {
    width: WIDTH,
    data: data(flows),
    params: [{ name: 'most', value: most }],
    ...flowLayers(flows, names, WIDTH, most),
    usermeta: { columns, flow: names },
  };
  return { title: whereTitle(label), caption: caption.join(' '), table: 'summary', spec: spec as Spec };
}
