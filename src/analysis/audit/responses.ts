import type { Estimate } from '../../stats/estimate.js';
import { FALSE_ALARMS } from '../claims.js';
import { isDetected } from '../search.js';
import { differences, keyOf, type Play, type Table } from './plays.js';
import type { Described } from './repertoire.js';
import { CONFIRMATION, type TableTrials } from './table-trials.js';

/** Selfish play: each seat's best response, and where the table goes if they all keep responding. */

/** What a change of play does for the player who makes it, and for the table. */
export interface Effect {
  own: Estimate;
  shared: Estimate;
}

export interface Response {
  /** From 0. */
  seat: number;
  from: Described;
  /** The best of those tried. */
  to: Described;
  /** The answers in which the two differ. */
  switched: Play;
  /** Measured on fresh dice. */
  gain: Effect;
  /** Whether the gain is beyond chance and at least the margin. */
  pays: boolean;
  /** If it pays: plays that could not be told apart from it. */
  ties: Described[];
  /** Whether the best and the worst play tried could not be told apart. */
  flat: boolean;
  tried: number;
}

export interface Turn {
  response: Response;
  /** With the seat's best play, whether or not it pays. */
  table: Table;
}

export interface Settling {
  /** "flat" is a table at which nobody's play makes a detectable difference to them. */
  outcome: 'stable' | 'cycle' | 'flat' | 'unsettled';
  /** Each change that paid, in order. */
  moves: Response[];
  /** For a cycle: the place in `moves` from which they repeat. */
  repeatsFrom?: number;
  /** Numbers that the search followed as far as it may, if there are any. Further on may pay more. */
  furthest?: Play;
  /** The best gain that is still open at the last table. */
  open: Response;
}

export const MOST_ROUNDS = 6;
/** In shares of the search's `careers`. */
export const RACE = 1 / 40;
/** About as many gains as an audit tests. */
export const ALPHA = FALSE_ALARMS / 20;

export class Responder {
  private readonly turns = new Map<string, Turn>();

  constructor(private readonly trials: TableTrials) {}

  async respond(table: Table, seat: number): Promise<Turn> {
    const dice = `${seat} ${keyOf(table)}`;
    const turn = this.turns.get(dice) ?? (await this.search(table, seat, dice));
    this.turns.set(dice, turn);
    return turn;
  }

  private async search(table: Table, seat: number, dice: string): Promise<Turn> {
    const { trials } = this;
    const { payoffs, repertoire } = trials;
    const metric = payoffs.own[seat].name;
    const found = await trials.climb({ table, seats: [seat], metric, dice, effort: RACE });
    // Even if the race kept the present play, its nearest rival is measured: that is the gain still open.
    const [challenger = table, rival = table] = [found.table, ...found.rivals].filter(
      (each) => keyOf(each) !== keyOf(table),
    );
    const { difference } = await trials.confirm([table, challenger, rival], dice, metric, [
      [0, 0],
      [1, 0],
      [1, 2],
    ]);
    const place = (difference(1, 0, metric).mean ?? 0) > 0 ? 1 : 0;
    const best = place === 1 ? challenger : table;
    const own = difference(place, 0, metric);
    const pays = isDetected(own, ALPHA) && (own.mean ?? 0) >= trials.margin(metric);
    const lead = difference(1, 2, metric);
    const described = (each: Table): Described => repertoire.describe(each.plays[seat]);
    const response = {
      seat,
      from: described(table),
      to: described(best),
      switched: differences(best.plays[seat], table.plays[seat]),
      gain: { own, shared: difference(place, 0, payoffs.shared.name) },
      pays,
      ties: pays && (lead.low ?? lead.mean ?? 0) <= 0 ? [described(rival)] : [],
      flat: !pays && (own.low ?? 0) <= 0 && !(await this.differ(best, found.worst, metric, dice)),
      tried: found.tried,
    };
    return { response, table: best };
  }

  /** A gap that would matter, but might be chance, gets a longer look. */
  private async differ(best: Table, worst: Table, metric: string, dice: string): Promise<boolean> {
    for (const effort of [CONFIRMATION / 4, 2 * CONFIRMATION]) {
      const gap = (await this.trials.measure([worst, best], `worst ${dice}`, effort)).difference(1, 0, metric);
      if (isDetected(gap, ALPHA / 2)) return true;
      if ((gap.mean ?? 0) < this.trials.margin(metric)) break;
    }
    return false;
  }

  /** Seats respond in turn, until none would change, a table comes round again, or the rounds run out. */
  async settle(): Promise<{ settling: Settling; table: Table }> {
    let table = this.trials.repertoire.written;
    const seats = table.plays.length;
    const moves: Response[] = [];
    const seen = new Map<string, number>();
    let content: Response[] = [];
    for (let turn = 0; content.length < seats; turn++) {
      const seat = turn % seats;
      const { response, table: next } = await this.respond(table, seat);
      if (!response.pays) {
        content.push(response);
        continue;
      }
      const repeatsFrom = seen.get(`${seat} ${keyOf(table)}`);
      if (repeatsFrom !== undefined)
        return { table, settling: { outcome: 'cycle', moves, repeatsFrom, open: response } };
      if (turn >= MOST_ROUNDS * seats) return { table, settling: { outcome: 'unsettled', moves, open: response } };
      seen.set(`${seat} ${keyOf(table)}`, moves.length);
      moves.push(response);
      [table, content] = [next, []];
    }
    const [open] = content.toSorted((a, b) => (b.gain.own.mean ?? 0) - (a.gain.own.mean ?? 0));
    const outcome = content.every(({ flat }) => flat) ? 'flat' : 'stable';
    const { repertoire } = this.trials;
    const furthest = repertoire.furthest(
      table.plays.map((play, seat) => differences(play, repertoire.written.plays[seat])),
    );
    return { table, settling: { outcome, moves, open, ...(Object.keys(furthest).length > 0 && { furthest }) } };
  }
}

/**
 * The best table found for the shared payoff. All seats change together, along with what the band decides, and then
 * each seat in turn. The band then decides again, as its best policy may have changed with the seats' play.
 */
export async function cooperate(trials: TableTrials): Promise<Table> {
  let table = trials.repertoire.written;
  const metric = trials.payoffs.shared.name;
  const everyone = [...table.plays.keys()];
  const rounds = [
    { seats: everyone, effort: RACE, withPolicy: true },
    ...(everyone.length > 1 ? everyone.map((seat) => ({ seats: [seat], effort: RACE / 2 })) : []),
    { seats: [], effort: RACE, withPolicy: true },
  ];
  for (const round of rounds)
    ({ table } = await trials.climb({ ...round, table, metric, dice: `together ${round.seats}` }));
  return table;
}
