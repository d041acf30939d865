import type { Measure, Metric, Row } from '../kit/game.js';
import { extensionOf } from '../mechanics/extend.js';
import type { Additions } from '../mechanics/mechanic.js';
import type { AuthorsAnswer } from '../scenario/authors-answer.js';
import type { Axis, Cell } from '../scenario/cells.js';
import { metricIn } from '../scenario/columns.js';
import type { QuestionKind } from '../scenario/question.js';
import type { ReportPlan } from '../scenario/report-plan.js';
import type { Scenario } from '../scenario/scenario.js';
import { labelledFor } from '../scenario/seats.js';
import type { GroupResults } from '../simulate/simulation.js';
import type { Estimate } from '../stats/estimate.js';
import { VERSION } from '../text/version.js';
import { type ClaimResult, judgeClaims } from './claims.js';
import { withCloseUps } from './close-ups.js';
import { checkLog, type LogCheck } from './log-check.js';
import { isIdentical, type Unchanged, unchangedIn } from './unchanged.js';

export const RESULT_FORMAT = 1;

/** All that a run found, as plain data. It is `result.json`, and every report is drawn from it alone. */
export interface Result {
  format: number;
  version: string;
  game: string;
  /** The scenario's mechanics, and whatever else it added to the game. */
  additions?: Additions;
  title: string;
  description: string;
  seed: string;
  /** For each cell. */
  careers: number;
  variants: string[];
  /** The variant that `differences` are from. */
  versus: string;
  sweep: Axis[];
  measures: Measure[];
  metrics: Metric[];
  report: ReportPlan;
  /** Which command answers the title. Older results do not say. */
  question?: QuestionKind;
  answer?: AuthorsAnswer;
  claims: ClaimResult[];
  /** The variants and swept paths that did nothing at all. Older results do not say. */
  unchanged?: Unchanged[];
  /** What each table holds to which a map added rows, if there is any. */
  grownTables?: string[];
  /** How the scenario's log fits each cell, if it has one. */
  log?: LogCheck;
  /** Every variant at the sweep's first point, then at its second, and so on. */
  cells: CellResult[];
}

export interface CellResult extends Cell {
  estimates: Record<string, Estimate>;
  /** This variant less `versus`, career by career. Absent for `versus` itself. */
  differences?: Record<string, Estimate>;
  /** Set if every career gave the same metrics as its twin in `versus`. */
  identical?: true;
  /** Career numbers to replay. */
  notable: { typical: number; best: number; worst: number };
  /** The game's own tables. Very large sweeps keep them for their first cells only. */
  tables?: Record<string, Row[]>;
}

/** A sweep holds hundreds of thousands of these, and an object that is written out takes half the memory of a rest. */
function withoutSupport({ kind, n, mean, sd, se, low, high }: Estimate): Estimate {
  return { kind, n, mean, sd, se, low, high };
}

/** A variant whose every career matched its twin in every metric is shown as identical, and not as a rare change. */
function exactIfIdentical(differences: Record<string, Estimate>): Record<string, Estimate> {
  const all = Object.values(differences);
  if (all.some(({ mean, se }) => mean || se)) return differences;
  for (const difference of all) if (difference.se === 0) Object.assign(difference, { low: 0, high: 0 });
  return differences;
}

export function cellResult(
  { game, variants, cells }: Scenario,
  groups: GroupResults[],
  index: number,
  versus: number,
): CellResult {
  const group = groups[Math.floor(index / variants.length)];
  const place = index % variants.length;
  const { readings, tallied } = group.layout[place];
  const { typical, best, worst } = group.totals.cells[place];
  const each = (read: (name: string) => Estimate): Record<string, Estimate> =>
    Object.fromEntries(readings.map(({ name }) => [name, withoutSupport(read(name))]));
  return {
    ...cells[index],
    estimates: each((name) => group.estimate(place, name)),
    differences: place === versus ? undefined : exactIfIdentical(each((name) => group.difference(place, versus, name))),
    notable: { typical: typical?.career ?? 1, best: best?.career ?? 1, worst: worst?.career ?? 1 },
    tables: tallied
      ? withCloseUps(game.tables?.(group.ready.cells[place].live, group.counted(place)), group, place)
      : undefined,
  };
}

export function resultOf(
  scenario: Scenario,
  groups: GroupResults[],
  versus = 0,
  cells = scenario.cells.map((_, index) => cellResult(scenario, groups, index, versus)),
): Result {
  const { game, variants } = scenario;
  const metrics = new Map<string, Metric>();
  for (const { readings } of groups.flatMap(({ layout }) => layout))
    for (const reading of readings) if (!metrics.has(reading.name)) metrics.set(reading.name, metricIn(reading));
  cells.forEach((cell, index) => {
    if (isIdentical(cell, cells[index - (index % variants.length) + versus])) cell.identical = true;
  });
  const { title, description, seed, sweep, measures, report } = scenario;
  return {
    format: RESULT_FORMAT,
    version: VERSION,
    game: game.name,
    additions: extensionOf(game)?.additions,
    title,
    description,
    seed,
    careers: groups[0].careers,
    variants,
    versus: variants[versus],
    sweep,
    measures,
    metrics: labelledFor(game, cells, [...metrics.values()]),
    report,
    question: scenario.question.kind,
    answer: scenario.answer,
    claims: judgeClaims(scenario, groups),
    unchanged: unchangedIn(scenario, cells, variants[versus]),
    grownTables: scenario.grownTables.length > 0 ? scenario.grownTables : undefined,
    log: checkLog(scenario),
    cells,
  };
}
