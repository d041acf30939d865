import { CLOSE_UP_TABLES } from '../../analysis/close-ups.js';
import type { Result } from '../../analysis/result.js';
import type { Game } from '../../kit/game.js';
import { LOG_TABLES } from '../../report/log/chart.js';
import { runReport, runSummary } from '../../report/run/report.js';
import { runTableParts } from '../../report/run/tables.js';
import { COMPARISONS, type ReportPlan } from '../../scenario/report-plan.js';
import type { Scenario } from '../../scenario/scenario.js';
import { planGroups } from '../../simulate/plan.js';
import type { OutputFolder } from './folder.js';
import { isPageFile, type ReportForm } from './plan.js';
import { type PublishOptions, publish } from './publish.js';

/** The files of a run's report. */

export const ROWS_FILE = 'careers.csv';
export const RESULT_FILE = 'result.json';

/** A game names its tables only by making them, so they are made of no careers. If it cannot do that, a clash shows later. */
function tableNames(scenario: Scenario): string[] {
  const [group] = planGroups({
    ...scenario,
    cells: scenario.cells.slice(0, scenario.variants.length),
    report: { ...scenario.report, charts: [] },
  });
  try {
    return group.ready.cells.flatMap(({ live, tallied }, cell) =>
      Object.keys((tallied && scenario.game.tables?.(live, group.counted(cell))) || {}),
    );
  } catch {
    return [];
  }
}

function writes({ charts }: ReportPlan, tables: () => string[], form: ReportForm): (name: string) => boolean {
  const isChart = (name: string): boolean =>
    charts.some(
      ({ chart }) =>
        [chart, COMPARISONS.includes(chart) && 'gap'].includes(name.replace(/-\d+$/, '')) || chart === name,
    );
  let known: string[] | undefined;
  return (name) => {
    if (!/^[^/]+\.csv$/.test(name)) return name === RESULT_FILE || isPageFile(name, form, isChart);
    known ??= [
      'summary',
      'differences',
      ...charts.flatMap(({ chart }) => CLOSE_UP_TABLES.get(chart) ?? []),
      ...tables(),
    ];
    return known.includes(name.slice(0, -'.csv'.length));
  };
}

/** Whether a run of this scenario will write a file of some name. */
export function runWrites(scenario: Scenario, form: ReportForm & { perCareer?: boolean }): (name: string) => boolean {
  return writes(
    scenario.report,
    () => [...(form.perCareer ? ['careers'] : []), ...(scenario.log ? LOG_TABLES : []), ...tableNames(scenario)],
    form,
  );
}

export function resultWrites({ report, cells, log }: Result, form: ReportForm): (name: string) => boolean {
  return writes(
    report,
    () => [...(log ? LOG_TABLES : []), ...cells.flatMap(({ tables = {} }) => Object.keys(tables))],
    form,
  );
}

/** A cell at a time, as a large sweep's would be a very long string. */
function* resultLines({ cells, ...rest }: Result): Generator<string> {
  yield `${JSON.stringify(rest).slice(0, -1)},"cells":[\n`;
  for (const [index, cell] of cells.entries())
    yield `${JSON.stringify(cell)}${index < cells.length - 1 ? ',' : ']}'}\n`;
}

/** All but `result.json`. */
export function publishReport(
  folder: OutputFolder,
  result: Result,
  game: Game,
  options: PublishOptions,
): Promise<void> {
  const report = options.charts === false ? runSummary(result, game) : runReport(result, game);
  return publish(folder, report, options, runTableParts(result));
}

export async function publishResult(
  folder: OutputFolder,
  result: Result,
  game: Game,
  options: PublishOptions,
): Promise<void> {
  await publishReport(folder, result, game, options);
  await folder.writeParts(options.site ? `${options.site.folder}/${RESULT_FILE}` : RESULT_FILE, resultLines(result));
}
