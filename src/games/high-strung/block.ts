import { Dice } from '../../dice/dice.js';
import type { Block } from '../../kit/game.js';
import { Layout, type Program, packed, type Template } from '../../specialise/layout.js';
import { Band } from './band.js';
import { playCareer } from './career.js';
import { Member } from './member.js';
import { VALUES } from './metrics.js';
import { Narration } from './narration.js';
import type { BandSetup } from './players.js';
import { Rulebook } from './rulebook.js';
import { rememberStakesFor } from './stakes.js';
import type { Tallies } from './tallies.js';
import { template } from './template.js';

/** A band, and the function that plays a career of it. */
type Stage = [band: Band, play: () => void];

const rulebooks = new WeakMap<BandSetup, Rulebook>();

export function playBlock(setup: BandSetup, block: Block): void {
  const book = rulebooks.get(setup) ?? new Rulebook(setup);
  rulebooks.set(setup, book);
  const tallies = block.tallies as Tallies;
  // The specialised career has no narration, and has the usual dice built in.
  const isUsual = !block.narrator && block.dice.constructor === Dice;
  const [band, play] =
    template && isUsual ? specialised(template, book, tallies, block.dice) : asWritten(book, tallies, block);
  const values = VALUES.subarray(0, block.metrics.length);
  rememberStakesFor(book);
  while (block.next()) {
    // They are all 0, and V8 copies faster than it fills.
    values.set(block.metrics);
    band.career = block.career;
    play();
    block.metrics.set(values);
  }
}

function asWritten(book: Rulebook, tallies: Tallies, { narrator, dice }: Block): Stage {
  const narration = narrator && new Narration(narrator, dice);
  const band = new Band(book, tallies, narration?.dice ?? dice, narration);
  return [band, () => playCareer(band)];
}

let classes: { Band: typeof Band; Member: typeof Member; Dice: typeof Dice } | undefined;
/** One program serves every variant with the same number of seats, so V8 compiles it once. */
const programs: [Band, Program<void>][] = [];

function specialised(careers: Template, book: Rulebook, tallies: Tallies, dice: Dice): Stage {
  if (!classes) {
    const sample = new Band(book, tallies, dice);
    classes = { Band: packed(Band, sample), Member: packed(Member, sample.first), Dice: packed(Dice, sample.dice) };
  }
  if (!programs[book.size]) {
    const band = new classes.Band(book, tallies, new classes.Dice(''), undefined, classes.Member);
    programs[book.size] = [band, new Layout(band, { band, dice: band.dice }, band.members).compile(careers)];
  }
  const [band, program] = programs[book.size];
  band.playBy(book, tallies);
  band.dice.follow(dice);
  program.load();
  return [band, program.run];
}
