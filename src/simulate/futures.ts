import { Dice } from '../dice/dice.js';
import { KIT_OF } from '../kit/assemble.js';
import type { Game, Narrator } from '../kit/game.js';
import { BlockValues, CareerError } from './block-values.js';
import { discardedTallies } from './discarded.js';
import type { ReadyCell } from './group.js';

/** Plays careers again: with their own dice up to some session and fresh ones after, or only so far. */

/** Keeping no session at all leaves even the setting up to fresh dice. */
export const NOTHING_KEPT = -1;

/** What a game calls the stretch of play that has dice of its own. */
export function sessionWord(game: Game): string {
  return KIT_OF.get(game)?.blueprint.session ?? game.plot?.x.toLowerCase() ?? 'session';
}

/** Only the kit asks the dice whether a career may go on. */
export const canStop = (game: Game): boolean => KIT_OF.get(game) !== undefined;

export interface Until {
  /** The last session that keeps the career's own dice. By default, they all do. */
  lastKept?: number;
  /** The last session that is played. By default, the game's own. */
  stopAfter?: number;
}

/** Plays a block, numbered from 1, into a sheet that the next call reuses. */
export type PlayFutures = (until: Until, first: number, count: number) => BlockValues;

/** Each session that a career had dice for, in order from 0, with the sentences that a replay tells of it. */
export type Heard = Map<number, Said[]>;

export interface Said {
  text: string;
  /** What the game calls this sort of event, if it says. */
  event: unknown;
}

/** Dice that note the sessions that a game asks for. A game plays as written with them, and so more slowly. */
class Clock extends Dice {
  readonly heard: Heard = new Map();
  told: Said[] = [];

  override startSession(session: number, turn?: number): void {
    super.startSession(session, turn);
    this.told = this.heard.get(session) ?? [];
    this.heard.set(session, this.told);
  }
}

/** Futures are not the run's own careers, so nothing of them is tallied. */
export class Futures {
  private readonly dice: Dice;
  private readonly tallies: Record<string, Float64Array>;
  private readonly cell: ReadyCell;
  private readonly sheet: BlockValues;

  constructor(
    private readonly game: Game,
    cell: ReadyCell,
    private readonly seed: string,
  ) {
    this.dice = new Dice(seed);
    this.cell = { ...cell, tallied: false };
    this.tallies = discardedTallies(cell.shapes);
    this.sheet = new BlockValues(game, this.cell);
  }

  /** Unless it `isTold`, only the sessions are heard. */
  heard(career: number, isTold = true, { lastKept = 0, stopAfter }: Until = {}, branch = 0): Heard {
    const clock = new Clock(this.seed);
    clock.fork(lastKept, branch);
    clock.runOutAfter(stopAfter);
    const narrator: Narrator = {
      chapter: () => {},
      plot: () => {},
      say: (text, facts) => clock.told.push({ text, event: facts?.event }),
    };
    this.sheet.play(clock, career, 1, this.tallies, isTold ? narrator : undefined);
    return new Map([...clock.heard].sort(([a], [b]) => a - b));
  }

  /** What a reader calls a session of the dice. A career that starts part of the way through is set up in session 0. */
  numberOf(session: number): number {
    return session || Number(this.cell.setup.start?.played ?? 0);
  }

  /** One future of each career in a block. */
  readonly ofBlock: PlayFutures = (until, first, count) => {
    this.dice.fork(until.lastKept ?? 0, until.lastKept === undefined ? 0 : 1);
    return this.played(this.sheet, until, first, count);
  };

  /** A block of one career's futures. */
  ofCareer(career: number): PlayFutures {
    const { game, dice } = this;
    let kept = NOTHING_KEPT;
    const play: Game['play'] = (setup, block) => {
      const next = (): boolean => {
        if (!block.next()) return false;
        dice.fork(kept, block.career);
        dice.startCareer(career);
        return true;
      };
      game.play(setup, { ...block, career, next });
    };
    const sheet = new BlockValues({ ...game, play }, this.cell);
    return (until, first, count) => {
      kept = until.lastKept ?? NOTHING_KEPT;
      return this.played(sheet, until, first, count, career);
    };
  }

  /** A replay of the career would not meet a future's fault, so its message says where it was. */
  private played(sheet: BlockValues, until: Until, first: number, count: number, career?: number): BlockValues {
    const { lastKept, stopAfter } = until;
    try {
      this.dice.runOutAfter(stopAfter);
      sheet.play(this.dice, first, count, this.tallies);
      return sheet;
    } catch (error) {
      if (!(error instanceof CareerError)) throw error;
      const { failure } = error;
      const word = sessionWord(this.game);
      const cell = [
        failure.cell,
        lastKept === NOTHING_KEPT && 'played again with fresh dice',
        lastKept !== undefined && lastKept >= 0 && `played again with fresh dice after ${word} ${lastKept}`,
        stopAfter !== undefined && `stopped after ${word} ${stopAfter}`,
      ];
      throw new CareerError({ ...failure, cell: cell.filter(Boolean).join(', '), career: career ?? failure.career });
    }
  }
}
