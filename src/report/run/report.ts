import type { CellResult, Result } from '../../analysis/result.js';
import type { Game } from '../../kit/game.js';
import { counted } from '../../text/numbers.js';
import type { Card, Prose, Report } from '../document.js';
import { explained } from '../glossary.js';
import { logSection } from '../log/words.js';
import { inOwnNouns } from '../nouns.js';
import {
  CLAIMS_RANGE,
  changeText,
  evidenceText,
  intervalText,
  isClear,
  meanText,
  VERDICT_WORDS,
  valueText,
} from '../phrases.js';
import { assumptions } from './assumptions.js';
import { castSection, variantsSection } from './cast.js';
import { MOST_VIEWS, runCharts } from './charts.js';
import { cellsAt, metricNamed } from './comparisons.js';
import { leftOutNote, leftOutSection } from './left-out.js';
import { idleBranchesSection, mechanicsSection } from './mechanics.js';
import { namesOf, type Worded, worded } from './names.js';
import { opening } from './opening.js';
import { roundingSection } from './rounding.js';
import { runTables } from './tables.js';
import { unchangedSection } from './unchanged.js';

const MOST_TABLE_ROWS = 60;
const MOST_UNFOLDED_ROWS = 16;

export function headlineCards(result: Worded): Card[] {
  return result.report.cards.flatMap(({ metric: name, variant, point, label }) => {
    const metric = metricNamed(result, name);
    const cell = cellsAt(result, point)[result.variants.indexOf(variant)];
    const estimate = cell.estimates[name];
    const whose = result.cells.length > 1 && label === undefined ? `, ${namesOf(result).cell(cell)}` : '';
    return estimate
      ? [
          {
            label: label ?? metric.label,
            value: meanText(estimate, metric) + (metric.ofMembers ? ` of ${cell.setup.members.length}` : ''),
            note: intervalText(estimate, metric) + leftOutNote(result, cell, name) + whose,
          },
        ]
      : [];
  });
}

export function findings(result: Worded): Prose | undefined {
  if (result.claims.length === 0) return undefined;
  const rows = result.claims.map((claim) => [
    VERDICT_WORDS[claim.verdict],
    claim.says,
    evidenceText(claim, metricNamed(result, claim.metric), namesOf(result)),
  ]);
  return { heading: 'Findings', table: { columns: ['Verdict', 'Claim', 'Evidence'], rows } };
}

export function sideBySide(result: Worded): Prose | undefined {
  const { cells, variants, sweep, versus } = result;
  if (cells.length === 1) return undefined;
  const names = namesOf(result);
  const metrics = result.report.headline.map((name) => metricNamed(result, name));
  const row = (cell: CellResult): string[] => [
    ...(variants.length > 1 ? [names.variant(cell.variant)] : []),
    ...Object.values(cell.point).map(String),
    ...metrics.map((metric) => {
      const change = cell.differences?.[metric.name];
      const note =
        change?.mean == null
          ? ''
          : ` (${isClear(change) ? changeText(change.mean, metric) : cell.identical ? 'identical' : '≈'})`;
      return valueText(cell.estimates[metric.name]?.mean ?? null, metric) + note;
    }),
  ];
  const notes = [
    variants.length > 1 && `Brackets give the change from "${names.variant(versus)}", and ≈ means no clear change.`,
    cells.length > MOST_TABLE_ROWS &&
      `These are the first ${MOST_TABLE_ROWS} of ${counted(cells.length, 'cell')}. summary.csv has them all.`,
  ];
  const columns = [
    ...(variants.length > 1 ? ['Variant'] : []),
    ...sweep.map((axis) => names.axis(axis.path)),
    ...metrics.map((metric) => metric.label),
  ];
  return {
    heading: 'Side by side',
    paragraphs: notes.filter((note) => note !== false),
    table: { columns, rows: cells.slice(0, MOST_TABLE_ROWS).map(row) },
  };
}

function grownTables({ grownTables: paragraphs }: Result): Prose | undefined {
  return paragraphs && { heading: 'Rows were added to the built-in ones', paragraphs };
}

/** The report's words and numbers, without its charts. */
export function runSummary(played: Result, game: Game): Report {
  const result = worded(played, game);
  const [first] = result.cells;
  const each = result.cells.length > 1 ? ` in each of ${result.cells.length} runs that share their luck` : '';
  const untabled = game.tables ? result.cells.filter((cell) => !cell.tables).length : 0;
  const { typical, best, worst } = first.notable;
  const whose = result.cells.length > 1 ? ` ${namesOf(result).cell(first)}` : '';
  const opened = opening(result, game);
  const report = {
    title: result.title,
    ...opened,
    description: result.description,
    cards: headlineCards(result),
    sections: [
      logSection(result, opened.answer),
      findings(result),
      sideBySide(result),
      leftOutSection(result),
      unchangedSection(result),
      roundingSection(result),
      idleBranchesSection(result),
      grownTables(result),
    ].filter((section) => section !== undefined),
    tables: runTables(result),
    footer: [
      `${counted(result.careers, 'career')}${each}, on seed ${result.seed}. A range is a 95% interval: what the figure could be with endless careers.${result.claims.length > 0 ? ` ${CLAIMS_RANGE}` : ''}`,
      `Careers to replay${whose}: number ${typical} is typical${best === worst ? '' : `, ${best} is the best${game.wording?.best ? ` (${game.wording.best})` : ''} and ${worst} the worst`}.`,
      ...(untabled > 0
        ? [
            `The game's own tables leave out the last ${counted(untabled, 'cell')}, to save memory. summary.csv covers them all.`,
          ]
        : []),
    ],
  };
  return inOwnNouns(report, game);
}

export function runReport(played: Result, game: Game): Report {
  const summary = runSummary(played, game);
  const result = worded(played, game);
  const { charts, undrawn } = runCharts(result, game);
  const table = sideBySide(result);
  const sections = [
    charts.at(0),
    logSection(result, summary.answer),
    findings(result),
    mechanicsSection(result),
    variantsSection(result, game),
    unchangedSection(result),
    roundingSection(result),
    idleBranchesSection(result),
    grownTables(result),
    ...charts.slice(1),
    undrawn,
    leftOutSection(result),
    table && { ...table, folded: result.cells.length > MOST_UNFOLDED_ROWS },
    ...assumptions(game, result.cells[0], result.cells),
    castSection(result, game),
  ].filter((section) => section !== undefined);
  const unoffered = result.cells.length > MOST_VIEWS;
  const footer = [
    ...summary.footer,
    ...(unoffered
      ? [`A chart's menus offer ${MOST_VIEWS} choices at most. To see another, name it under report.charts.`]
      : []),
    game.credit,
    `Made with hopesim ${result.version}.`,
  ];
  return explained({ ...summary, sections, footer }, game);
}
