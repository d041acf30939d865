import { columnChart } from '../../../kit/charts/bars.js';
import { BAD, COLOURS, type Figure, FURTHER_COLOURS, GOOD, NEITHER } from '../../../kit/charts/figure.js';
import { barOf, extremes, solid } from '../../../kit/charts/shown.js';
import { percent, signedFigure, sumOf } from '../../../kit/index.js';
import { AFTER_A_CARD, CARD_ACTIONS } from './cards.js';
import type { BandShown } from './tables.js';

/** What age does to a musician's Hope. */

/** A line of a member's ledger. The band's has one line for Nasty Cards, which for a member is two. */
function hopeLine({ resources }: BandShown, name: string): { label: string; sign: number } {
  if (name === 'taken') return { label: 'Nasty Cards won', sign: 1 };
  if (name === 'stolen') return { label: 'Nasty Cards lost', sign: -1 };
  const line = resources[0].lines.find((each) => each.name === name);
  return { label: line?.label ?? name, sign: line?.kind === 'loss' ? -1 : 1 };
}

function ageRows({ tables }: BandShown, ...lines: string[]) {
  return solid(tables.ages).filter((row) => lines.includes(row.line));
}

/** For each age bracket, what these lines bring less what they take. */
function netByAge(shown: BandShown, ...lines: string[]): { label: string; value: number }[] {
  const rows = ageRows(shown, ...lines);
  return [...new Set(rows.map((row) => row.ages))].map((label) => ({
    label,
    value: sumOf(rows, (row) => (row.ages === label ? row.mean * hopeLine(shown, row.line).sign : 0)),
  }));
}

function bestAndWorst(nets: { label: string; value: number }[]): string {
  const [best, worst] = extremes(nets, ({ value }) => value);
  const told = `Members aged ${best.label} net ${signedFigure(best.value, 2)} Hope a session`;
  return best === worst
    ? `${told}.`
    : `${told}, the most. Those aged ${worst.label} net the least, ${signedFigure(worst.value, 2)}.`;
}

export function overCapNote({ setup: { rules, members } }: BandShown): string {
  const startsOver = [...Object.values(rules.ages), ...members].some(({ hope = 0 }) => hope > rules.hope.cap);
  return startsOver ? ' That counts as lost any starting Hope over the cap, which they never held.' : '';
}

const LINE_COLOURS = {
  ...{ premiere: GOOD, gig: COLOURS.sky, life: COLOURS.green, taken: COLOURS.olive, refund: NEITHER },
  ...{ grind: BAD, invest: COLOURS.orange, stolen: COLOURS.pink, overflow: COLOURS.grey },
};

export function ages(shown: BandShown): Figure | undefined {
  const added = shown.resources[0].lines.filter(({ kind }) => kind === 'net');
  const colours = {
    ...LINE_COLOURS,
    ...Object.fromEntries(added.map(({ name }, at) => [name, FURTHER_COLOURS[at % FURTHER_COLOURS.length]])),
  };
  const lines = Object.keys(colours);
  const rows = ageRows(shown, ...lines).filter((row) => row.mean !== 0);
  if (rows.length === 0) return undefined;
  const bars = rows.map(({ ages, line, mean }) => {
    const { label, sign } = hopeLine(shown, line);
    return { label: ages, value: mean * sign, series: label };
  });
  const series = Object.fromEntries(
    Object.entries(colours).map(([line, colour]) => [hopeLine(shown, line).label, colour]),
  );
  return {
    title: 'Does the Hope economy change with age?',
    caption: `${bestAndWorst(netByAge(shown, ...lines))}${overCapNote(shown)} Members reach later brackets only in bands that last, so this shows who is there as well as what age does.`,
    table: 'ages',
    spec: columnChart(bars, { x: 'Age', y: { title: 'Hope for one member in one session' }, series, height: 280 }),
  };
}

export function burnouts(shown: BandShown): Figure | undefined {
  const rows = ageRows(shown, 'burnouts');
  if (!rows.some((row) => row.mean > 0)) return undefined;
  const [most, least] = extremes(rows, (row) => row.mean);
  const bars = rows.map((row) => ({ label: row.ages, ...barOf(row) }));
  const y = { title: 'Chance of burning out in a session', percent: true };
  return {
    title: 'At what age do musicians burn out?',
    caption: `A member aged ${most.ages} has a ${percent(most.mean, 1)} chance of burning out in each session${most === least ? '' : `, the highest. The lowest is ${percent(least.mean, 1)}, at ${least.ages}`}.`,
    table: 'ages',
    spec: columnChart(bars, { x: 'Age', y, series: { Burnouts: BAD }, height: 200 }),
  };
}

export function cardsByAge(shown: BandShown): Figure | undefined {
  if (!ageRows(shown, 'taken', CARD_ACTIONS).some((row) => row.mean !== 0)) return undefined;
  const nets = netByAge(shown, 'taken', 'stolen', CARD_ACTIONS);
  const bars = nets.map((net) => ({ ...net, series: net.value >= 0 ? 'Gains on balance' : 'Pays on balance' }));
  const series = { 'Gains on balance': GOOD, 'Pays on balance': BAD };
  return {
    title: 'Do Nasty Cards move Hope from the young to the old?',
    caption: `${bestAndWorst(nets)} This counts only the cards.`,
    table: 'ages',
    blindTo: AFTER_A_CARD,
    spec: columnChart(bars, { x: 'Age', y: { title: 'Hope won less Hope lost, a session' }, series, height: 200 }),
  };
}
