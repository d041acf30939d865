import type { ClaimFooting } from '../../analysis/sensitivity/overturn.js';
import type { GlobalSensitivity, Sensitivity } from '../../analysis/sensitivity/sensitivity.js';
import type { SettingEffect } from '../../analysis/sensitivity/steps.js';
import { type RowBar, rowChart } from '../../kit/charts/bars.js';
import { COLOURS, type Spec } from '../../kit/charts/figure.js';
import type { Game } from '../../kit/game.js';
import { valueText as settingText } from '../../scenario/listing.js';
import type { Value } from '../../scenario/values.js';
import { percent } from '../../text/numbers.js';
import { marked } from '../answer.js';
import { changeText, differenceText } from '../phrases.js';
import { settingName, valueWords } from '../wording.js';

export const SOURCE_WORDS = { assumed: 'Assumed', reading: 'A reading', posted: 'Posted', scenario: 'This scenario' };
const CHANCE = 'May be chance';
const SOURCE_COLOURS = {
  [SOURCE_WORDS.assumed]: COLOURS.orange,
  [SOURCE_WORDS.reading]: COLOURS.pink,
  [SOURCE_WORDS.posted]: COLOURS.blue,
  [SOURCE_WORDS.scenario]: COLOURS.green,
  [CHANCE]: COLOURS.grey,
};

export const matters = ({ steps }: SettingEffect): boolean => steps.some((step) => step.detected);

export const stepText = (to: Value): string =>
  `${typeof to === 'number' || Array.isArray(to) ? 'at' : 'if'} ${valueWords(to)}`;

function withLayers(spec: Spec, layers: object[]): Spec {
  return { ...spec, layer: [...(spec as { layer: object[] }).layer, ...layers] } as Spec;
}

const TORNADO_ROWS = 15;
/** The room beyond the longest bars for their words, as a share of the room that the bars take. */
const WORDS_ROOM = 0.5;

/** Each bar ends in the value that it stands for, and its effect. */
export function tornado({ settings, metric }: Sensitivity, game: Game): Spec {
  const unit = metric.kind === 'share' ? 100 : 1;
  const bars = settings
    .filter(matters)
    .slice(0, TORNADO_ROWS)
    .flatMap(({ path, value, source, steps }) =>
      steps
        .filter(({ effect }) => effect.mean !== null)
        .map(({ value: to, direction, effect, detected }) => {
          const bar = marked(effect, unit);
          const words = `${Array.isArray(to) ? direction : stepText(to)}: ${changeText(effect.mean, metric).replace(' points', '')}`;
          return {
            ...bar,
            ...(bar.value < 0 ? { left: words, right: '' } : { left: '', right: words }),
            end: (bar.value < 0 ? bar.low : bar.high) ?? bar.value,
            label: settingName(game, path),
            note: `currently ${valueWords(value)}`,
            series: detected ? SOURCE_WORDS[source] : CHANCE,
            tip: `${path}, from ${settingText(value)} to ${settingText(to)}: ${differenceText(effect, metric)}`,
          };
        }),
    );
  const ends = [0, ...bars.map(({ end }) => end)];
  const room = (Math.max(...ends) - Math.min(...ends)) * WORDS_ROOM;
  const scale = { domain: [Math.min(...ends) - room, Math.max(...ends) + room], nice: false };
  const x = { field: 'end', type: 'quantitative', scale };
  const y = { field: 'at', type: 'quantitative', scale: null, axis: null };
  const words = (field: string, align: string, dx: number): object => ({
    mark: { type: 'text', align, dx, fontSize: 11 },
    encoding: { y, x, text: { field } },
  });
  const title = `${metric.label}: change${unit === 1 ? '' : ', in percentage points'}`;
  return withLayers(rowChart(bars, { x: { title }, series: SOURCE_COLOURS }), [
    words('left', 'right', -4),
    words('right', 'left', 4),
  ]);
}

function overturners({ overturnedBy }: ClaimFooting): string[] {
  return [...new Set(overturnedBy.map(({ path }) => path))];
}

/** For each setting, how many claims it can overturn alone. The most first. */
export function weakPoints(claims: ClaimFooting[], game: Game): (RowBar & { path: string })[] {
  const all = new Map(claims.flatMap(({ overturnedBy }) => overturnedBy.map((each) => [each.path, each] as const)));
  return [...all.values()]
    .map(({ path, source }) => {
      const says = claims.filter((each) => overturners(each).includes(path)).map(({ claim }) => claim.says);
      const label = settingName(game, path);
      return { path, label, value: says.length, series: SOURCE_WORDS[source], tip: `${path}: ${says.join('; ')}` };
    })
    .sort((a, b) => b.value - a.value);
}

export function weakPointsChart(claims: ClaimFooting[], game: Game): Spec {
  const x = { title: 'Claims overturned', whole: true };
  return rowChart(weakPoints(claims, game).slice(0, 12), { x, series: SOURCE_COLOURS });
}

export function sharesChart({ settings }: GlobalSensitivity, game: Game): Spec {
  const bars = settings.flatMap(({ path, source, first, total }) => {
    if (!first || !total) return [];
    const row = {
      label: `${settingName(game, path)}, ${SOURCE_WORDS[source].toLowerCase()}`,
      note: percent(total.mean),
    };
    return [
      { ...row, value: first.mean, low: first.low, high: first.high, series: 'Alone' },
      { ...row, value: total.mean, low: total.low, high: total.high, series: 'With the others' },
    ];
  });
  const series = { Alone: COLOURS.sky, 'With the others': COLOURS.blue };
  return rowChart(bars, { x: { title: 'Share of the variation', percent: true }, series });
}
