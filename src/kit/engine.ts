import { sourceOf, TooLarge } from '../compile/form.js';
import { type Compiled, Instance } from '../compile/instance.js';
import { type Entry, listing, Program } from '../compile/program.js';
import { Dice } from '../dice/dice.js';
import { state, wholeCounts } from '../dice/hints.js';
import type { Block, Setup } from './game.js';
import type { Table } from './new-career.js';
import type { AnyCareer } from './play/career.js';
import type { KitShape } from './play/tally.js';

/** Plays blocks of careers: compiled where it can, and as written for a replay. */

export interface Playable {
  entry: Entry<AnyCareer>;
  /** The game's own rules, which the build may have lowered. */
  rules: unknown;
  /** A general program's careers know every formula that has been met, and not only their own. */
  career(setup: Setup, general: boolean, more: Pick<Table, 'dice' | 'tallies' | 'narrator'>): AnyCareer;
  shapes(setup: Setup): Record<string, KitShape>;
  lastSession(setup: Setup): number;
  /** Tells of variants that are about to be played. */
  expect(setups: readonly Setup[]): void;
}

/** One variant's memory for a program, and where in that the program keeps what is read and written from outside. */
interface Staging {
  image: Uint8Array;
  values: number;
  key: number | undefined;
  /** Those that are rates are read after every block. */
  tallies: ({ name: string; address: number } & KitShape)[];
}

interface Stage {
  instance: Instance;
  staging: Staging;
}

/** What lets another thread play a variant, and compile nothing. */
export interface Loan {
  /** Tells the lender's programs apart, as each message brings a new copy of one. */
  number: number;
  isTallied: boolean;
  compiled: Compiled;
  staging: Staging;
}

const loanNumbers = new WeakMap<Compiled, number>();
let lastLoanNumber = 0;

function stageOf(program: Program<AnyCareer>, image: Uint8Array, shapes: Record<string, KitShape>): Stage {
  const { kept, dice } = program.root;
  const tallies = Object.entries(kept.tallies ?? {}).flatMap(([name, counts]) => {
    const address = program.addressOf(counts);
    return address === undefined ? [] : { name, address, ...shapes[name] };
  });
  const [values, key] = [program.addressOf(kept.values) as number, program.addressOf(dice.key)];
  return { instance: program, staging: { image, values, key, tallies } };
}

function blankTally({ rows, columns, isCensus, hasFractions }: KitShape): Int16Array | Float64Array {
  if (isCensus) return state(new Int16Array(rows * columns));
  return (hasFractions ? state : wholeCounts)(new Float64Array(rows * columns));
}

const MOST_PROGRAMS = 8;
/** A census is counted in 16 bits, so that it stays in the processor's cache. It is moved out after so many careers. */
const CENSUS_CAREERS = 10_000;

export class Engine {
  private readonly isLowered: boolean;
  private programs: Program<AnyCareer>[] = [];
  /** Without tallies, and with. None for a variant that is too large to compile. */
  private readonly stages = [0, 1].map(() => new WeakMap<Setup, Stage | undefined>());
  private readonly written = new WeakMap<Setup, { career: AnyCareer; tallies: Block['tallies'] }>();
  private readonly borrowed = new Map<number, Instance>();
  private readonly unrolled = new Dice('');
  /** Whether more than one variant is expected. */
  isVaried = false;

  constructor(private readonly game: Playable) {
    this.isLowered = sourceOf(game.rules) !== undefined;
  }

  expect(setups: readonly Setup[]): void {
    this.isVaried ||= setups.length > 1;
    if (this.isLowered) this.game.expect(setups);
  }

  play(setup: Setup, block: Block): void {
    const isUsual = this.isLowered && !block.narrator && block.dice.constructor === Dice;
    const stage = isUsual && this.stageFor(setup, block.isTallied !== false);
    if (stage) this.playCompiled(stage, setup, block);
    else {
      const play = this.asWritten(setup, block);
      while (block.next()) play();
    }
  }

  lend(setup: Setup, isTallied = true): Loan | undefined {
    const stage = this.isLowered ? this.stageFor(setup, isTallied) : undefined;
    if (!stage) return undefined;
    const { compiled } = stage.instance;
    if (!loanNumbers.has(compiled)) loanNumbers.set(compiled, ++lastLoanNumber);
    return { number: loanNumbers.get(compiled) as number, isTallied, compiled, staging: stage.staging };
  }

  borrow(setup: Setup, { number, isTallied, compiled, staging }: Loan): void {
    const instance = this.borrowed.get(number) ?? new Instance(compiled);
    if (!this.borrowed.has(number) && this.borrowed.size >= MOST_PROGRAMS) this.borrowed.clear();
    this.borrowed.set(number, instance);
    this.stages[Number(isTallied)].set(setup, { instance, staging });
  }

  private asWritten(setup: Setup, block: Block): () => void {
    const career = this.careerFor(setup, block);
    return () => {
      this.game.entry(career, block.career);
      block.metrics.set(career.kept.values);
    };
  }

  /** The blocks of one task share their dice and tallies, and so can share a career. */
  private careerFor(setup: Setup, { dice, narrator, tallies, isTallied }: Block): AnyCareer {
    const last = this.written.get(setup);
    if (last?.tallies === tallies && last.career.dice === dice && last.career.kept.narrator === narrator)
      return last.career;
    const career = this.game.career(setup, false, {
      dice,
      narrator,
      tallies: isTallied === false ? undefined : tallies,
    });
    this.written.set(setup, { career, tallies });
    return career;
  }

  private playCompiled({ instance, staging }: Stage, setup: Setup, block: Block): void {
    const { memory } = instance;
    const { metrics, dice } = block;
    const { shortcut } = block.next;
    const values = new Float64Array(memory, staging.values, metrics.length);
    instance.load(staging.image);
    const key = staging.key === undefined ? undefined : new Int32Array(memory, staging.key, dice.key.length);
    key?.set(dice.key);
    const moveOut = (tallies: Staging['tallies']): void => {
      for (const { name, address, isCensus, hasFractions } of tallies) {
        if (isCensus) instance.moveShortCounts(address, block.tallies[name]);
        else if (hasFractions) instance.moveFractions(address, block.tallies[name]);
        else instance.moveCounts(address, block.tallies[name]);
      }
    };
    const play = (): void => {
      instance.play(block.career);
      if (++instance.played % CENSUS_CAREERS === 0) moveOut(staging.tallies.filter(({ isCensus }) => isCensus));
    };
    let isWhole = false;
    try {
      if (shortcut) while (shortcut.next(values)) play();
      else {
        while (block.next()) {
          // It may have forked the dice.
          key?.set(dice.key);
          play();
          metrics.set(values);
        }
      }
      isWhole = true;
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      // The program only says that it stopped. The rules as written say why.
      this.asWritten(setup, block)();
      throw new RangeError('a number grew too large, or a list was read outside its ends');
    } finally {
      moveOut(staging.tallies.filter(({ rates }) => rates || !(isWhole && block.isFollowed)));
    }
  }

  /** What the compiler makes of a variant, as text. */
  listing(setup: Setup, general: boolean): string {
    return listing(this.game.entry, this.rootFor(setup, general, true), general);
  }

  /** The objects that the compiler reads. They are never played. */
  private rootFor(setup: Setup, general: boolean, isTallied: boolean): AnyCareer {
    const shapes = Object.entries(isTallied ? this.game.shapes(setup) : {});
    const blanks = shapes.map(([name, shape]) => [name, blankTally(shape)]);
    return this.game.career(setup, general, {
      dice: this.unrolled,
      tallies: isTallied ? Object.fromEntries(blanks) : undefined,
    });
  }

  private stageFor(setup: Setup, isTallied: boolean): Stage | undefined {
    const stages = this.stages[Number(isTallied)];
    if (!stages.has(setup)) stages.set(setup, this.newStage(setup, isTallied));
    return stages.get(setup);
  }

  /** A lone variant has its numbers compiled in. Once there is a second, one program loads them for all. */
  private newStage(setup: Setup, isTallied: boolean): Stage | undefined {
    const shapes = this.game.shapes(setup);
    const careers = new Map<boolean, AnyCareer>();
    const careerFor = (general: boolean): AnyCareer => {
      if (!careers.has(general)) careers.set(general, this.rootFor(setup, general, isTallied));
      return careers.get(general) as AnyCareer;
    };
    for (const program of this.programs) {
      const image = program.image(careerFor(program.general));
      if (!image) continue;
      this.programs = [program, ...this.programs.filter((other) => other !== program)];
      return stageOf(program, image, shapes);
    }
    const general = this.isVaried || this.programs.length > 0;
    try {
      const program = new Program(this.game.entry, careerFor(general), general);
      this.programs = [program, ...this.programs].slice(0, MOST_PROGRAMS);
      return stageOf(program, program.image(program.root) as Uint8Array, shapes);
    } catch (error) {
      if (error instanceof TooLarge) return undefined;
      throw error;
    }
  }
}
