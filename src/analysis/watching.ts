import { Dice, purposeOf } from '../dice/dice.js';
import { KIT_OF } from '../kit/assemble.js';
import type { Block, Game } from '../kit/game.js';

/** Dice and arrays that object to what the usual ones let pass in silence. They are too slow for a run. */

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

function guarded(values: Float64Array, name: string): Float64Array {
  return new Proxy(values, {
    get(target, key) {
      const found = Reflect.get(target, key);
      return typeof found === 'function' ? found.bind(target) : found;
    },
    set(target, key, value) {
      if (Object.hasOwn(target, key)) return Reflect.set(target, key, value);
      const room = target.length > 0 ? `only places 0 to ${target.length - 1}` : 'no places';
      throw new RangeError(`it wrote to ${name}[${String(key)}], and there are ${room}`);
    },
  });
}

/** The same game, which throws where a write outside the metrics or a tally would be lost. */
export function withGuardedWrites(game: Game): Game {
  const guardedBlock = (block: Block): Block => {
    const tallies = Object.entries(block.tallies).map(([name, counts]) => [name, guarded(counts, `tallies.${name}`)]);
    return Object.assign(Object.create(block), {
      metrics: guarded(block.metrics, 'metrics'),
      tallies: Object.fromEntries(tallies),
    });
  };
  return { ...game, play: (setup, block) => game.play(setup, guardedBlock(block)) };
}
