import { z } from 'zod';
import { RESULT_FORMAT, type Result } from '../../analysis/result.js';
import type { Game } from '../../kit/game.js';
import { baseOf, extendGame } from '../../mechanics/extend.js';
import { findGame } from '../../scenario/scenario.js';
import { InputError, messageOf } from '../../text/problem.js';
import { isChart } from '../document.js';
import { ADDITIONS } from './additions-shape.js';
import { runReport } from './report.js';
import { inTodaysSpelling } from './stored-formulas.js';

/** Reads `result.json` back. */

export const LARGEST_RESULT = 400_000_000;

const number = z.number();
const maybe = number.nullable();
const text = z.string();
/** These become file names. */
const fileName = z.string().regex(/^[\w-]{1,80}$/);
const kind = z.enum(['share', 'amount', 'number']);
const estimate = z.object({ kind, n: number, mean: maybe, sd: maybe, se: maybe, low: maybe, high: maybe });
const point = z.record(text, z.union([text, number]));
const plain = z.record(text, z.unknown());

const RESULT = z.object({
  format: z.literal(RESULT_FORMAT),
  version: text,
  game: text,
  additions: ADDITIONS.optional(),
  title: text,
  description: text,
  seed: text,
  careers: number,
  variants: z.array(text).min(1),
  versus: text,
  sweep: z.array(z.object({ path: text, values: z.array(z.union([text, number])) })),
  measures: z.array(z.object({ name: text, label: text, value: text })),
  metrics: z.array(z.object({ name: text, label: text, kind })),
  question: z.enum(['run', 'sensitivity', 'audit', 'tune']).optional(),
  answer: z
    .object({
      parts: z.array(z.union([text, z.object({ metric: text, variant: text, point: z.int() })])),
      claims: z.array(z.int()),
    })
    .optional(),
  report: z.object({
    base: text.optional(),
    headline: z.array(text).max(100),
    cards: z.array(z.object({ metric: text, variant: text, point: z.int(), label: text.optional() })).max(100),
    charts: z
      .array(
        z.object({
          chart: fileName,
          title: text.optional(),
          resource: text.optional(),
          by: text.optional(),
          replayed: z.literal(true).optional(),
          alone: z.literal(true).optional(),
          variant: text,
          point: z.int(),
          metrics: z.array(text).max(100),
        }),
      )
      .max(200),
    listsCharts: z.literal(true).optional(),
  }),
  claims: z.array(
    z.object({
      says: text,
      metric: text,
      variant: text,
      versus: text.optional(),
      min: number.optional(),
      max: number.optional(),
      cells: number,
      point,
      verdict: z.enum(['pass', 'fail', 'undecided']),
      estimate,
      interval: z.tuple([number, maybe]).nullable(),
    }),
  ),
  unchanged: z.array(z.object({ variant: text.optional(), path: text.optional(), cause: text.optional() })).optional(),
  log: z
    .object({
      file: text,
      session: text,
      sessions: number,
      careers: number,
      cells: z.array(
        z
          .object({
            worse: number,
            oddest: z.object({
              trait: z.enum(['level', 'drift', 'scatter', 'falls', 'track', 'leap', 'missing']),
              isHigh: z.boolean(),
              label: text,
              member: text.optional(),
              session: number,
            }),
            ranges: z.array(z.record(text, z.union([text, number, z.null()]))),
          })
          .nullable(),
      ),
    })
    .optional(),
  grownTables: z.array(text).optional(),
  cells: z.array(z.unknown()).min(1),
});

/** Checking makes a copy, so the cells are checked one at a time. */
const CELL = z.object({
  variant: text,
  point,
  setup: z.object({
    ruleset: text,
    extends: text.optional(),
    rules: plain,
    members: z.array(plain),
    policy: plain,
    strategies: z.record(text, plain),
  }),
  estimates: z.record(text, estimate),
  differences: z.record(text, estimate).optional(),
  notable: z.object({ typical: number, best: number, worst: number }),
  tables: z.record(fileName, z.array(z.record(text, z.union([text, number, z.null()])))).optional(),
});

/** `game` is needed only for a game of your own. Throws an InputError unless the report can be drawn. */
export function readResult(json: string, file = 'result.json', own?: Game): { result: Result; game: Game } {
  const refuse = (reason: string, key?: string): never => {
    throw new InputError(`${reason} Restore the file, or run the scenario again.`, { file, key });
  };
  let data: { format?: unknown } | null = null;
  try {
    data = JSON.parse(json);
  } catch (error) {
    refuse(`this is not valid JSON: ${messageOf(error).slice(0, 120)}.`);
  }
  if (typeof data?.format === 'number' && data.format > RESULT_FORMAT) {
    throw new InputError(
      `this result has format ${data.format}, from a newer hopesim. This one reads format ${RESULT_FORMAT}. Upgrade hopesim.`,
      { file },
    );
  }
  const check = (shape: z.ZodType, value: unknown, ...place: PropertyKey[]): void => {
    const [issue] = shape.safeParse(value).error?.issues ?? [];
    if (issue) refuse(`this is not a whole result: ${issue.message}.`, [...place, ...issue.path].join('.'));
  };
  check(RESULT, data);
  const result = data as Result;
  for (const [at, cell] of result.cells.entries()) check(CELL, cell, 'cells', at);
  let game = findGame({ value: result.game, place: { file, key: 'game' } }, own);
  try {
    game = extendGame(baseOf(game), result.additions);
    for (const cell of result.cells) cell.setup = inTodaysSpelling(game, cell.setup);
    // A game's tables and setups have shapes of its own, so the test of them is to draw from them.
    for (const chart of runReport(result, game).sections.filter(isChart)) for (const _ of chart.views?.() ?? []);
  } catch (error) {
    refuse(`this result's parts do not fit together (${messageOf(error)}).`, 'cells');
  }
  return { result, game };
}
