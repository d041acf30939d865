import assert from 'node:assert/strict';
import { CompileError } from '../../src/compile/form.js';
import { Program } from '../../src/compile/program.js';
import { viewOf } from '../support/view.js';
import { programOf, rootOf } from './generator.js';
import { functionOf, plain, played, rulesOf } from './rules.js';

/** Holds one random program, compiled both ways, to JavaScript. */

const NUMBERS = [0, 3, 1, -6, 2 ** 31 - 1];

function inJavaScript(text, root) {
  const seen = { isInexact: false, isUnbounded: false };
  const watch = (value) => {
    if (!Number.isFinite(value)) seen.isUnbounded = true;
    else if (Math.abs(value) > 2 ** 50) seen.isInexact = true;
    return value;
  };
  const play = functionOf(text.replaceAll('«', 'watch(').replaceAll('»', ')'), { watch });
  try {
    for (const number of NUMBERS) play(root, number);
    return { ...seen, out: plain(root.out) };
  } catch (error) {
    if (error.message !== 'refused' && !seen.isUnbounded) throw error;
    // A place that is not a number gives a missing object. Only TypeScript guards against reading one.
    return { ...seen, isInexact: seen.isInexact || error instanceof TypeError, out: 'stopped' };
  }
}

export function orStopped(play) {
  try {
    return play();
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) return 'stopped';
    throw error;
  }
}

function compile(rules, root, general) {
  try {
    return new Program(rules, root, general);
  } catch (error) {
    if (error instanceof CompileError && /^rules\.ts:\d+/.test(error.lines.at(-1))) return undefined;
    throw error;
  }
}

/** Gives what became of each try. */
export function tryProgram(seed) {
  const text = programOf(`program ${seed}`);
  const rules = rulesOf(text.replaceAll('«', '(').replaceAll('»', ')'));
  return [false, true].flatMap((general) => {
    const program = compile(rules, rootOf(`${seed} 0`), general);
    if (!program) return 'refused';
    return [0, 1, 2].map((variant) => {
      const root = rootOf(`${seed} ${variant}`);
      if (!program.image(root)) return 'not served';
      for (const scratch of [program.root.words, program.root.bytes]) viewOf(program, scratch)?.fill(0);
      const out = orStopped(() => played(program, NUMBERS, root));
      const expected = inJavaScript(text, root);
      // Whole numbers are exact only to 2^53, and one that would be infinite or not a number stops the program.
      if (expected.isInexact || (out === 'stopped' && expected.isUnbounded)) return 'out of range';
      const about = `program ${seed}, general ${general}, variant ${variant}`;
      assert.deepEqual({ about, text, out }, { about, text, out: expected.out });
      return variant > 0 ? 'same for another' : 'same';
    });
  });
}
