import { Dice, purposeOf } from '../dice/dice.js';
import { KIT_OF } from '../kit/assemble.js';
import type { Game } from '../kit/game.js';

/** A game may number this many purposes itself. */
const NUMBERED = 256;

/** Notes the first address that a career draws from twice. A formula's dice may be asked again, and are passed over. */
export class WatchedDice extends Dice {
  repeat: string | undefined;
  private readonly rolls: Map<number, string>;
  private readonly drawn = new Set<string>();
  private career = 0;
  private session = '';

  constructor(seed: string, game: Game) {
    super(seed);
    const rolls = Object.entries(KIT_OF.get(game)?.declarations.rolls ?? {});
    this.rolls = new Map(rolls.flatMap(([name, made]) => (made === 'once' ? [[purposeOf(name), name]] : [])));
  }

  override startCareer(career: number): void {
    this.career = career;
    this.drawn.clear();
    super.startCareer(career);
  }

  override startSession(session: number, turn = 0): void {
    this.session = `session ${session}${turn ? `, turn ${turn}` : ''}`;
    super.startSession(session, turn);
  }

  protected override word(purpose: number, seat: number): number {
    const roll = this.rolls.get(purpose);
    const address = `${this.session} ${purpose} ${seat}`;
    if (this.drawn.has(address)) {
      const [what, cure] = roll
        ? [`made the roll "${roll}" twice for one seat`, 'Tell the roll which time this is, declare it with sharedRoll']
        : [`drew twice with purpose ${purpose} and seat ${seat}`, 'Give each draw a purpose or seat of its own'];
      this.repeat ??= `career ${this.career} ${what} in ${this.session}, so both had the same dice. ${cure}, or keep the first result.`;
    }
    if (roll || purpose < NUMBERED) this.drawn.add(address);
    return super.word(purpose, seat);
  }
}
