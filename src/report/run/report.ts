import type { CellResult, Result } from '../../analysis/result.js';
import type { Figure } from '../../kit/charts/figure.js';
import type { Game } from '../../kit/game.js';
import { cellLabel } from '../../scenario/cells.js';
import type { ChartChoice } from '../../scenario/report-plan.js';
import { compileSetup } from '../../scenario/setup.js';
import { NOT_DEFINED } from '../../simulate/simulation.js';
import { counted } from '../../text/numbers.js';
import type { Card, Chart, Prose, Report } from '../document.js';
import { changeText, evidenceText, intervalText, isClear, VERDICT_WORDS, valueText } from '../phrases.js';
import { assumptions, castSection } from './assumptions.js';
import { cellsAt, differencesFigure, metricNamed, sweepFigure, variantsFigure } from './comparisons.js';
import { runTables } from './tables.js';
import { unchangedSection } from './unchanged.js';

const COMPARISONS: Record<string, (result: Result, choice: ChartChoice) => Figure | undefined> = {
  variants: variantsFigure,
  differences: differencesFigure,
  sweep: sweepFigure,
};
const MOST_TABLE_ROWS = 60;

function gameFigure(result: Result, game: Game, { chart, point, variant }: ChartChoice): Figure | undefined {
  const cell = cellsAt(result, point)[result.variants.indexOf(variant)];
  if (!cell.tables) return undefined;
  const estimate = (metric: string): typeof NOT_DEFINED => cell.estimates[metric] ?? NOT_DEFINED;
  const figure = game.figures?.[chart]?.({ setup: compileSetup(game, cell.setup), tables: cell.tables, estimate });
  return figure && result.cells.length > 1
    ? { ...figure, caption: `${figure.caption} Shown for ${cellLabel(cell)}.` }
    : figure;
}

/** The chart that the report's plan has at this place, unless it has nothing to show. */
export function chartAt(result: Result, game: Game, place: number): Chart | undefined {
  const { charts } = result.report;
  const choice = charts[place];
  const figure = Object.hasOwn(COMPARISONS, choice.chart)
    ? COMPARISONS[choice.chart](result, choice)
    : gameFigure(result, game, choice);
  const earlier = charts.slice(0, place).filter(({ chart }) => chart === choice.chart).length;
  return (
    figure && {
      ...figure,
      title: choice.title ?? figure.title,
      name: earlier > 0 ? `${choice.chart}-${earlier + 1}` : choice.chart,
    }
  );
}

export function headlineCards(result: Result): Card[] {
  return result.report.cards.flatMap(({ metric: name, variant, point, label }) => {
    const metric = metricNamed(result, name);
    const cell = cellsAt(result, point)[result.variants.indexOf(variant)];
    const estimate = cell.estimates[name];
    const whose = result.cells.length > 1 && label === undefined ? `, for ${cellLabel(cell)}` : '';
    return estimate
      ? [
          {
            label: label ?? metric.label,
            value: valueText(estimate.mean, metric),
            note: intervalText(estimate, metric) + whose,
          },
        ]
      : [];
  });
}

export function findings(result: Result): Prose | undefined {
  if (result.claims.length === 0) return undefined;
  const rows = result.claims.map((claim) => [
    VERDICT_WORDS[claim.verdict],
    claim.says,
    evidenceText(claim, metricNamed(result, claim.metric)),
  ]);
  return { heading: 'Findings', table: { columns: ['Verdict', 'Claim', 'Evidence'], rows } };
}

export function sideBySide(result: Result): Prose | undefined {
  const { cells, variants, sweep, versus } = result;
  if (cells.length === 1) return undefined;
  const metrics = result.report.headline.map((name) => metricNamed(result, name));
  const row = (cell: CellResult): string[] => [
    ...(variants.length > 1 ? [cell.variant] : []),
    ...Object.values(cell.point).map(String),
    ...metrics.map((metric) => {
      const change = cell.differences?.[metric.name];
      const note =
        change?.mean == null
          ? ''
          : ` (${isClear(change) ? changeText(change.mean, metric).replace(/ points?/, '') : cell.identical ? 'identical' : '≈'})`;
      return valueText(cell.estimates[metric.name]?.mean ?? null, metric) + note;
    }),
  ];
  const notes = [
    variants.length > 1 && `Brackets give the change from ${versus}, and ≈ means no clear change.`,
    cells.length > MOST_TABLE_ROWS &&
      `These are the first ${MOST_TABLE_ROWS} of ${counted(cells.length, 'cell')}. summary.csv has them all.`,
  ];
  const columns = [
    ...(variants.length > 1 ? ['Variant'] : []),
    ...sweep.map((axis) => axis.path),
    ...metrics.map((metric) => metric.label),
  ];
  return {
    heading: 'Side by side',
    paragraphs: notes.filter((note) => note !== false),
    table: { columns, rows: cells.slice(0, MOST_TABLE_ROWS).map(row) },
  };
}

/** The report's words and numbers, without its charts. */
export function runSummary(result: Result, game: Game): Report {
  const [first] = result.cells;
  const each = result.cells.length > 1 ? ` for each of ${result.cells.length} cells` : '';
  const untabled = game.tables ? result.cells.filter((cell) => !cell.tables).length : 0;
  const { typical, best, worst } = first.notable;
  const whose = result.cells.length > 1 ? ` of ${cellLabel(first)}` : '';
  return {
    title: result.title,
    description: result.description,
    cards: headlineCards(result),
    sections: [findings(result), sideBySide(result), unchangedSection(result)].filter(
      (section) => section !== undefined,
    ),
    tables: runTables(result),
    footer: [
      `${counted(result.careers, 'career')}${each}, on seed ${result.seed}. A range is a 95% interval: what the figure could be with endless careers. A claim's range is the wider one that decided it.`,
      `Careers${whose} to replay: ${typical} is typical, ${best} is the best and ${worst} the worst.`,
      ...(untabled > 0
        ? [
            `The game's own tables leave out the last ${counted(untabled, 'cell')}, to save memory. summary.csv covers them all.`,
          ]
        : []),
    ],
  };
}

export function runReport(result: Result, game: Game): Report {
  const summary = runSummary(result, game);
  const charts = result.report.charts.flatMap((_, place) => chartAt(result, game, place) ?? []);
  const found = result.claims.length > 0 ? 1 : 0;
  const lead = charts.splice(0, result.cells.length > 1 ? 1 : 0);
  const { setup } = result.cells[0];
  return {
    ...summary,
    sections: [
      ...summary.sections.slice(0, found),
      ...lead,
      ...summary.sections.slice(found),
      ...assumptions(game, setup),
      castSection(result, game),
      ...charts,
    ],
    footer: [...summary.footer, game.credit, `Made with hopesim ${result.version}.`],
  };
}
