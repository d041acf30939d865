import { sum } from 'simple-statistics';
import type { SettingShare } from '../../analysis/sensitivity/global.js';
import type { GlobalSensitivity } from '../../analysis/sensitivity/sensitivity.js';
import type { Game } from '../../kit/game.js';
import { cellLabel } from '../../scenario/cells.js';
import type { SobolIndex } from '../../stats/sobol.js';
import { csvTable } from '../../text/csv.js';
import { listed } from '../../text/names.js';
import { counted, figure, percent } from '../../text/numbers.js';
import { type AnswerForm, answerReport, tablesOf } from '../answer.js';
import type { Report } from '../document.js';
import { changeText, valueText } from '../phrases.js';
import { assumptions } from '../run/assumptions.js';
import { presented, settingName } from '../wording.js';
import { SOURCE_WORDS, sharesChart } from './charts.js';

function over({ range, choices = [], value }: SettingShare): string {
  if (!range) return listed(choices.map(String), 'or');
  return `${Array.isArray(value) ? 'starting ' : ''}from ${figure(range[0])} to ${figure(range[1])}`;
}

function shareText(index: SobolIndex | null): string {
  if (!index) return 'not defined';
  return index.high === 0 ? 'none' : `${percent(index.mean)} (${percent(index.low)} to ${percent(index.high)})`;
}

function sharesCsv({ settings, metric, samples }: GlobalSensitivity): string {
  const rows = settings.flatMap((setting) =>
    (['first', 'total'] as const).map((index) => ({
      ...{ setting: setting.path, source: setting.source, range: over(setting), metric: metric.name, index },
      n: samples,
      ...(setting[index] ?? { mean: null, low: null, high: null }),
    })),
  );
  return csvTable(rows, ['setting']);
}

export function globalReport(result: GlobalSensitivity, game: Game): Report {
  const { settings, mean, sd, samples, illegal, careers, cell, heldFixed } = result;
  const metric = presented(result.metric, game);
  const [top] = settings;
  const alone = Math.min(1, sum(settings.map(({ first }) => first?.mean ?? 0)));
  const spread = `give or take ${changeText(sd, metric).replace('+', '')}`;
  return answerReport(result, game, {
    answer: top?.total
      ? `Of the settings varied, "${settingName(game, top.path)}" matters most: it has a hand in ${percent(top.total.mean)} of the variation in "${metric.label}".`
      : top && `These settings have no detectable effect on "${metric.label}".`,
    cards: top && [{ label: `${metric.label}, over all these rules`, value: valueText(mean, metric), note: spread }],
    sections: [
      top?.total
        ? {
            name: 'shares',
            title: 'Which settings matter when they all vary?',
            caption: `"${settingName(game, top.path)}" has a hand in ${percent(top.total.mean)} of the variation in "${metric.label}". ${alone > 0.95 ? 'The settings act mostly alone.' : `About ${percent(1 - alone)} of it comes from settings acting together.`}`,
            table: 'sobol',
            spec: sharesChart(result, game),
          }
        : undefined,
      top && {
        heading: "Each setting's share of the variation",
        paragraphs: [
          top.total
            ? '"Alone" is the share that would go if you fixed this setting. "With the others" is the share that would stay if you fixed all the rest. A setting with little of either is safe to leave as a guess.'
            : `These settings have no detectable effect on "${metric.label}", so there is nothing to share out.`,
          ...(heldFixed.length > 0
            ? [
                `These have the largest effects alone. The other ${counted(heldFixed.length, 'setting')} were held fixed, and some may matter together. To vary others, name them with --setting.`,
              ]
            : []),
        ],
        table: {
          columns: ['Setting', 'Alone', 'With the others', 'Path'],
          typed: 3,
          rows: settings.map((each) => [
            `${settingName(game, each.path)}, ${SOURCE_WORDS[each.source].toLowerCase()}, ${over(each)}`,
            shareText(each.first),
            shareText(each.total),
            each.path,
          ]),
        },
      },
      ...assumptions(game, cell),
    ],
    tables: tablesOf(SOBOL.tables, result),
    method: [
      `These are first-order and total Sobol indices for ${cellLabel(cell)}, from ${counted(samples, 'sample')} with ${counted(careers, 'career')} for each combination.` +
        (illegal > 0 ? ` ${counted(illegal, 'more was', 'more were')} not legal, so the shares are approximate.` : ''),
    ],
  });
}

export const SOBOL: AnswerForm<GlobalSensitivity> = {
  name: 'sobol',
  report: globalReport,
  tables: { sobol: sharesCsv },
};
