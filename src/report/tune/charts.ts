import type { ClaimResult } from '../../analysis/claims.js';
import type { Leeway } from '../../analysis/tune/leeway.js';
import type { Tuning } from '../../analysis/tune/tune.js';
import { rowChart } from '../../kit/charts/bars.js';
import { COLOURS, colouring, INK, layered, panels, type Spec, TOOLTIP } from '../../kit/charts/figure.js';
import type { Game, Metric } from '../../kit/game.js';
import { wrapped } from '../../text/wrap.js';
import { marked } from '../answer.js';
import { changeText, evidenceText, valueText } from '../phrases.js';
import { searchNames, settingName } from '../wording.js';

const MOST_PANELS = 8;
const VERDICTS = { pass: 'Meets it', fail: 'Misses it', undecided: 'Too close to call' };
const VERDICT_COLOURS = {
  [VERDICTS.pass]: COLOURS.green,
  [VERDICTS.fail]: COLOURS.red,
  [VERDICTS.undecided]: COLOURS.grey,
};

/** A claim's figure before and after, with a mark at each bound. */
function claimPanel(claims: Record<string, ClaimResult>, metric: Metric, game: Game): Spec {
  const [{ min, max, versus }] = Object.values(claims);
  const share = metric.kind === 'share';
  const unit = share && versus ? 100 : 1;
  const bars = Object.entries(claims).map(([label, claim]) => ({
    ...marked({ ...claim.estimate, low: claim.interval?.[0] ?? null, high: claim.interval?.[1] ?? null }, unit),
    label,
    note: versus ? changeText(claim.estimate.mean, metric) : valueText(claim.estimate.mean, metric),
    series: VERDICTS[claim.verdict],
    tip: evidenceText(claim, metric, searchNames(game)),
  }));
  const title = versus ? `${metric.label}: change${share ? ', in percentage points' : ''}` : metric.label;
  const spec = rowChart(bars, { x: { title, percent: share && !versus }, series: VERDICT_COLOURS });
  const y = { field: 'at', type: 'quantitative', scale: null, axis: null };
  const bounds = [min, max]
    .filter((bound) => bound !== undefined)
    .map((bound) => ({
      mark: { type: 'tick', orient: 'vertical', color: INK, opacity: 1, size: 17, thickness: 3 },
      encoding: { y, x: { datum: bound * unit, type: 'quantitative' } },
    }));
  return { ...spec, layer: [...(spec as { layer: object[] }).layer, ...bounds] } as Spec;
}

export function claimsChart({ before, proposal, metrics, solved }: Tuning, game: Game): Spec {
  const after = proposal?.changes.length ? proposal.claims : [];
  const charts = before.slice(0, MOST_PANELS).map((claim, at) => ({
    title: claim.says,
    spec: claimPanel(
      { 'As written': claim, ...(after[at] && { [solved ? 'Changed' : 'Nearest miss']: after[at] }) },
      metrics[at],
      game,
    ),
  }));
  return panels(charts, 1);
}

export const LEEWAY_WORDS = { pass: 'Works', fail: 'Fails', undecided: 'Too close to call', illegal: 'Not legal' };
const CHOSEN = 'Chosen';
const LEEWAY_COLOURS = {
  [CHOSEN]: '#00704f',
  [LEEWAY_WORDS.pass]: '#8fd9c0',
  [LEEWAY_WORDS.undecided]: '#c9ced4',
  [LEEWAY_WORDS.fail]: '#f2b48a',
};
const [LINE_HEIGHT, TILE_HEIGHT, ROW_GAP] = [14, 24, 10];
/** What fits on a small phone. */
const LABEL_WIDTH = 260;
/** About as many characters as a row of tiles holds on a phone. */
const ROW_CHARACTERS = 48;

/** A strip of tiles for each setting, a tile for each value. */
export function leewayChart(leeway: Leeway[], says: string[], game: Game): Spec {
  let height = 0;
  const tiles = leeway.flatMap(({ path, value: chosen, values }) => {
    const legal = values.filter(({ verdict }) => verdict !== 'illegal');
    const longest = Math.max(...legal.map(({ value }) => String(value).length));
    const across = Math.max(1, Math.min(legal.length, Math.floor(ROW_CHARACTERS / (longest + 2))));
    const label = wrapped(settingName(game, path), LABEL_WIDTH);
    const labelTop = height + 4;
    const top = labelTop + label.length * LINE_HEIGHT + 2;
    height = top + Math.ceil(legal.length / across) * TILE_HEIGHT + ROW_GAP;
    return legal.map(({ value, verdict, fails }, at) => ({
      from: (at % across) / across + 0.002,
      middle: ((at % across) + 0.5) / across,
      to: ((at % across) + 1) / across - 0.002,
      at: top + (Math.floor(at / across) + 0.5) * TILE_HEIGHT,
      setting: path,
      label: at === 0 ? label : '',
      labelTop,
      text: String(value),
      series: value === chosen ? CHOSEN : LEEWAY_WORDS[verdict],
      ink: value === chosen ? '#fffffe' : '#111111',
      tip: [`${path} = ${value}`, LEEWAY_WORDS[verdict], ...fails.map((claim) => says[claim])].join('. '),
    }));
  });
  const y = { field: 'at', type: 'quantitative', scale: null, axis: null };
  const x = (field: string): object => ({ field, type: 'quantitative', scale: { domain: [0, 1] }, axis: null });
  return layered(
    tiles,
    [
      {
        mark: { type: 'bar', orient: 'horizontal', height: TILE_HEIGHT - 2 },
        encoding: { y, x: x('from'), x2: { field: 'to' }, color: colouring(LEEWAY_COLOURS, tiles), ...TOOLTIP },
      },
      {
        mark: { type: 'text', fontSize: 11 },
        encoding: {
          y,
          x: x('middle'),
          text: { field: 'text' },
          fill: { field: 'ink', type: 'nominal', scale: null },
          ...TOOLTIP,
        },
      },
      {
        mark: { type: 'text', align: 'left', baseline: 'top', x: 1, lineHeight: LINE_HEIGHT, style: 'row-label' },
        encoding: { y: { ...y, field: 'labelTop' }, text: { field: 'label' } },
      },
    ],
    height,
    { setting: 'Setting', text: 'Value', series: 'Verdict' },
  );
}
