import type { CellResult } from '../../analysis/result.js';
import { PALETTE } from '../../kit/charts/figure.js';
import type { Game, Metric, Row } from '../../kit/game.js';
import { overlaid } from '../../scenario/close-ups.js';
import type { ChartChoice } from '../../scenario/report-plan.js';
import { sessionWord } from '../../simulate/futures.js';
import { cellsAt, metricNamed, scopeText } from '../run/comparisons.js';
import { namesOf, type Worded } from '../run/names.js';

/** What a close-up is of. */
export interface Subject {
  result: Worded;
  game: Game;
  choice: ChartChoice;
  metric: Metric;
  /** The variants to draw, by the names that the report gives them. */
  drawn: { name: string; cell: CellResult }[];
  /** A variant has one colour in every close-up. */
  colours: Record<string, string>;
  /** What the game calls a session. */
  session: string;
  scope: string | undefined;
}

export function subjectOf(result: Worded, game: Game, choice: ChartChoice): Subject {
  const names = namesOf(result);
  const variants = overlaid(choice, result.variants);
  const cells = cellsAt(result, choice.point).filter(({ variant }) => variants.includes(variant));
  const drawn = cells.map((cell) => ({ name: names.variant(cell.variant), cell }));
  const colour = (variant: string): string => PALETTE[result.variants.indexOf(variant) % PALETTE.length];
  return {
    ...{ result, game, choice, drawn },
    metric: metricNamed(result, choice.metrics[0]),
    colours: Object.fromEntries(drawn.map(({ name, cell }) => [name, colour(cell.variant)])),
    session: sessionWord(game),
    scope: scopeText(choice.alone ? names.cell(cells[0]) : names.point(cells[0].point)),
  };
}

export function rowsAbout<R>({ tables }: CellResult, table: string, { name }: Metric): R[] {
  return (tables?.[table] ?? []).filter((row: Row) => row.metric === name) as R[];
}
