import { quantileSorted } from 'simple-statistics';
import { Dice } from '../dice/dice.js';
import { FormulaError } from '../formula/formula.js';
import type { Row } from '../kit/game.js';
import { LEFT, type Looks, type Seen } from '../kit/looks.js';
import { QUANTILES } from '../kit/tables.js';
import { type Cell, cellLabel } from '../scenario/cells.js';
import type { Scenario } from '../scenario/scenario.js';
import { compileSetup } from '../scenario/setup.js';
import { type Log, type LogSeries, notedPerCareer } from '../scenario/sheets/log.js';
import { Unplayable } from '../simulate/simulation.js';
import { type Fit, fitOf, type Trait } from '../stats/fit.js';
import { tidy } from '../text/numbers.js';

/** Holds a table's log against each cell of a scenario. */

/** A log is called unlikely if no more than this share of careers fit as badly. */
export const UNLIKELY = 0.05;
const MOST_CAREERS = 2000;
/** If fewer careers than this last as long as the log, that alone rules the model out. */
const FEWEST_LASTING = 0.01;
/**
 * Careers that end early are odd ones, so the log of one must be held against others like it. A career that ends where
 * the log does counts in full. One that goes on counts this much, by whether the log says that its own has ended.
 */
const GOING_ON = { ended: 0.01, unsaid: 0.5 };
/** Values noted over all careers and cells. With the limits on a log, this leaves at least 500 careers. */
const MOST_WORK = 30_000_000;

export interface LogCheck {
  file: string;
  /** What the game calls a session, and how many the log has. */
  session: string;
  sessions: number;
  /** The careers that it was held against, in each cell. */
  careers: number;
  /** In the order of the cells. Null for one that has nobody whom the log names, or starts after it. */
  cells: (CellFit | null)[];
}

export interface CellFit {
  /** Of the careers that last as long as the log, the share that fit the model at least as badly as it does. */
  worse: number;
  /** What is most unusual in the log. */
  oddest: { trait: Trait; isHigh: boolean; label: string; member?: string; session: number };
  /** For each number in the log: the model's range, among founders still playing. */
  ranges: Row[];
}

function rangeOf(all: Float64Array): Row {
  const sorted = [...all.filter(Number.isFinite).sort()];
  const quantiles = Object.entries(QUANTILES).map(([name, part]) => [
    name,
    sorted.length > 0 ? tidy(quantileSorted(sorted, part), 6) : null,
  ]);
  return { n: sorted.length, ...Object.fromEntries(quantiles) };
}

const playedIn = ({ start }: Cell['setup']): number => Number(start?.played ?? 0);

export function cellFit({ sessions, series, hasEnded }: Log, { setup }: Cell, seen: Seen): CellFit | null {
  const seatOf = ({ member }: LogSeries): number | undefined =>
    member === undefined ? undefined : setup.members.findIndex(({ name }) => name === member);
  const played = playedIn(setup);
  const isChecked = (value: number | undefined, row: number): boolean => value !== undefined && sessions[row] > played;
  const present = series.filter((each) => seatOf(each) !== -1 && each.values.some(isChecked));
  if (present.length === 0) return null;
  const last = sessions[sessions.length - 1];
  const lasting = [...seen.reached.keys()].filter((career) => seen.reached[career] >= last);
  const withLog = (pick: (career: number) => number, own: number): Float64Array =>
    new Float64Array(lasting.length + 1).map((_, at) => (at < lasting.length ? pick(lasting[at]) : own));
  const ranges: Row[] = [];
  const tracks = present.map((each) => {
    const { variable, member, values } = each;
    const noted = sessions.flatMap((session, row) => {
      if (session <= played) return [];
      const [logged, model] = [values[row], seen.values(variable.name, seatOf(each), row)];
      if (variable.type === 'whole' || variable.type === 'fraction')
        ranges.push({
          variable: variable.label,
          member: member ?? null,
          session,
          logged: logged === LEFT ? null : (logged ?? null),
          ...rangeOf(model),
        });
      return logged === undefined ? [] : { time: session, values: withLog((career) => model[career], logged) };
    });
    return { group: variable.name, times: noted };
  });
  const weight = hasEnded ? GOING_ON.ended : GOING_ON.unsaid;
  const share = lasting.length / seen.reached.length;
  const { worse, oddest }: Fit =
    share < FEWEST_LASTING
      ? { worse: share, oddest: { trait: 'missing', isHigh: false, track: 0, time: last } }
      : fitOf(
          tracks,
          withLog((career) => (seen.reached[career] > last ? weight : 1), hasEnded ? 1 : weight),
        );
  const { trait, isHigh, track, time } = oddest;
  const { variable, member } = present[track];
  return {
    worse: tidy(worse, 4),
    oddest: { trait, isHigh, label: variable.label, member, session: time },
    ranges,
  };
}

/** Gives the function that plays one of the scenario's cells, and notes what the log notes. */
export function notePlayer(scenario: Scenario, log: Log): (cell: number, careers: number, seed?: string) => Seen {
  const { game, cells, origins, file } = scenario;
  const variables = new Map(log.series.map(({ variable: { name }, words }) => [name, { name, words }]));
  const setups = cells.map(({ setup }) => compileSetup(game, setup));
  const play = (game.looks as Looks).player({ sessions: log.sessions, variables: [...variables.values()] }, setups);
  return (cell, careers, seed = scenario.seed) => {
    try {
      return play(setups[cell], new Dice(seed), careers);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      throw new Unplayable(
        `${error.message}, in a career of ${cellLabel(cells[cell])}.`,
        origins.get(error.origin) ?? { file },
      );
    }
  };
}

/** The fit goes by ranks, in which a value that no career can have is only one more high one. */
function heldToCaps(
  fit: CellFit | null,
  { sessions, series }: Log,
  { game }: Scenario,
  { setup }: Cell,
): CellFit | null {
  const live = compileSetup(game, setup);
  for (const { variable, member, values } of series.filter(({ member }) =>
    setup.members.some(({ name }) => name === member),
  )) {
    const cap = (game.looks as Looks).cap(live, variable.name);
    const session = sessions.find((each, row) => each > playedIn(setup) && (values[row] ?? cap) > cap);
    if (fit && session !== undefined)
      return { ...fit, worse: 0, oddest: { trait: 'leap', isHigh: true, label: variable.label, member, session } };
  }
  return fit;
}

const checks = new WeakMap<Scenario, LogCheck>();

/** It plays careers of its own, so it is the same however many the run has, and however they were shared out. */
export function checkLog(scenario: Scenario): LogCheck | undefined {
  const { log, cells, game } = scenario;
  if (!log || checks.has(scenario)) return checks.get(scenario);
  const careers = Math.min(MOST_CAREERS, Math.floor(MOST_WORK / cells.length / notedPerCareer(log, cells)));
  const play = notePlayer(scenario, log);
  const check = {
    ...{ file: log.file, session: (game.looks as Looks).session, sessions: log.sessions.length, careers },
    cells: cells.map((cell, place) => heldToCaps(cellFit(log, cell, play(place, careers)), log, scenario, cell)),
  };
  checks.set(scenario, check);
  return check;
}
