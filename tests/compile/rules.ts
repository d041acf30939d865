import { transformSync } from 'rolldown/utils';
import { annotate } from '../../src/compile/lower/annotate.js';
import { Program } from '../../src/compile/program.js';
import * as hints from '../../src/dice/hints.js';
import { Pile } from '../../src/kit/play/pile.js';
import { viewOf } from '../support/view.js';

/** Rules from a text, to play as written and compiled. They report through `out`, a typed array in their state. */

const GIVEN = { ...hints, Pile };

/** The text's function `play`, lowered as the build would. It may use the hints, `Pile` and what is `given`. */
export function rulesOf(text, given = {}) {
  return functionOf(transformSync('rules.ts', annotate(text, 'rules.ts')).code, given);
}

/** The same of plain JavaScript, with nothing done to it. */
export function functionOf(code, given = {}) {
  const names = { ...GIVEN, ...given };
  return new Function(...Object.keys(names), `'use strict'; ${code}; return play;`)(...Object.values(names));
}

export const withOut = (root, length = 4) => hints.state({ ...root, out: hints.state(new Float64Array(length)) });

/** A whole number has no −0. */
export const plain = (numbers) => Array.from(numbers, (number) => number + 0);

/** What `out` holds after the program has played these numbers for a root that it serves. */
export function played(program, numbers = [0], root = program.root) {
  const out = viewOf(program, program.root.out);
  out?.fill(0);
  program.load(program.image(root));
  for (const number of numbers) program.play(number);
  return plain(out ?? root.out);
}

export function compiled(text, root, { numbers, general = false } = {}) {
  return played(new Program(rulesOf(text), root, general), numbers);
}

export function asWritten(text, root, { numbers = [0] } = {}) {
  const play = rulesOf(text);
  for (const number of numbers) play(root, number);
  return plain(root.out);
}
