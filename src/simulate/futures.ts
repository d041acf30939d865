import { Dice } from '../dice/dice.js';
import { KIT_OF } from '../kit/assemble.js';
import type { Game } from '../kit/game.js';
import { BlockValues, CareerError } from './block-values.js';
import { discardedTallies } from './discarded.js';
import type { ReadyCell } from './group.js';

/** Plays careers again, with their own dice up to some session and fresh ones after. */

/** Keeping no session at all leaves even the setting up to fresh dice. */
export const NOTHING_KEPT = -1;

/** What a game calls the stretch of play that has dice of its own. */
export function sessionWord(game: Game): string {
  return KIT_OF.get(game)?.blueprint.session ?? game.plot?.x.toLowerCase() ?? 'session';
}

/** Dice that note the sessions that a game asks for. A game plays as written with them, and so more slowly. */
export class Clock extends Dice {
  session = 0;
  readonly sessions = new Set<number>();

  override startSession(session: number, turn?: number): void {
    super.startSession(session, turn);
    this.session = session;
    this.sessions.add(session);
  }

  /** The sessions met since this was last asked, in order. */
  take(): number[] {
    const sessions = [...this.sessions].sort((a, b) => a - b);
    this.sessions.clear();
    return sessions;
  }
}

/** Futures are not the run's own careers, so nothing of them is tallied. */
export class Futures {
  private readonly dice: Dice;
  private readonly tallies: Record<string, Float64Array>;
  readonly cell: ReadyCell;

  constructor(
    private readonly game: Game,
    cell: ReadyCell,
    private readonly seed: string,
  ) {
    this.dice = new Dice(seed);
    this.cell = { ...cell, tallied: false };
    this.tallies = discardedTallies(cell.shapes);
  }

  /** The sessions of each of the first careers. */
  sessionsOf(careers: number): number[][] {
    const [clock, sheet] = [new Clock(this.seed), new BlockValues(this.game, this.cell)];
    return Array.from({ length: careers }, (_, index) => {
      sheet.play(clock, index + 1, 1, this.tallies);
      return clock.take();
    });
  }

  /** Gives a function that plays one future of each career in a block. Each call reuses one sheet. */
  ofBlock(): (lastKept: number, first: number, count: number) => BlockValues {
    const sheet = new BlockValues(this.game, this.cell);
    return (lastKept, first, count) => {
      this.dice.fork(lastKept, 1);
      return this.played(sheet, lastKept, first, count);
    };
  }

  /** The same for a block of one career's futures, which are numbered from 1. */
  ofCareer(career: number): (lastKept: number, first: number, count: number) => BlockValues {
    const { game, dice } = this;
    let kept = NOTHING_KEPT;
    const play: Game['play'] = (setup, block) => {
      const next = (): boolean => {
        if (!block.next()) return false;
        dice.fork(kept, block.career);
        dice.startCareer(career);
        return true;
      };
      game.play(setup, { ...block, career, next, isForking: true });
    };
    const sheet = new BlockValues({ ...game, play }, this.cell);
    return (lastKept, first, count) => {
      kept = lastKept;
      return this.played(sheet, lastKept, first, count, career);
    };
  }

  /** A replay of the career would not meet a future's fault, so its message says where it was. */
  private played(sheet: BlockValues, lastKept: number, first: number, count: number, career?: number): BlockValues {
    try {
      sheet.play(this.dice, first, count, this.tallies);
      return sheet;
    } catch (error) {
      if (!(error instanceof CareerError)) throw error;
      const { failure } = error;
      const when = lastKept === NOTHING_KEPT ? 'from its start' : `after session ${lastKept}`;
      const cell = `${failure.cell}, played again with fresh dice ${when}`;
      throw new CareerError({ ...failure, cell, career: career ?? failure.career });
    }
  }
}
