import { type Dice, GAME_PURPOSES, generator } from '../dice/dice.js';
import { HAIR } from '../dice/whole.js';
import { quote } from '../text/names.js';
import { InputError } from '../text/problem.js';
import { parseFormula } from './parse.js';
import { asNumber, Translator } from './translate.js';

/** Whom a formula is asked of. The dice and the seat address its `chance()` draws. */
export interface Subject {
  readonly dice: Dice;
  readonly seat: number;
}

export interface Variable<S> {
  meaning: string;
  read(subject: S): number | boolean;
}

/** All that a formula can reach. */
export type Variables<S> = Record<string, Variable<S>>;

export interface Answers {
  /** Rounded down, and held between 0 and LARGEST_WHOLE. */
  whole: number;
  number: number;
  yesNo: boolean;
}

export interface Formula<S, A> {
  /** A game that asks one seat twice in a session passes a different `occasion`, below 256, for fresh chances. */
  (subject: S, occasion?: number): A;
  readonly text: string;
  readonly origin: string;
  /** The variables that it reads, and "chance" if it draws. */
  readonly reads: readonly string[];
  /** Whether the expression is a test, which can only give yes or no. */
  readonly isTest: boolean;
  /** Its answer, if it reads nothing. */
  readonly constant: A | undefined;
}

/** A formula gave no finite number while careers were being played. */
export class FormulaError extends Error {
  constructor(
    formula: string,
    readonly origin: string,
    result: number,
  ) {
    const outcome = Number.isNaN(result) ? 'no number' : 'an infinite number';
    super(`the formula ${quote(formula)} gave ${outcome}`);
  }
}

/** Tells formulas apart when an error must point at one. */
export function originOf(stream: string, text: string): string {
  return `${stream}: ${text}`;
}

export const LARGEST_WHOLE = 1e9;
const MOST_CACHED = 4096;

const ENDINGS: Record<keyof Answers, string> = {
  number: 'result',
  yesNo: 'result !== 0',
  whole: `result < 0 ? 0 : result < ${LARGEST_WHOLE} ? (result + ${HAIR}) | 0 : ${LARGEST_WHOLE}`,
};

// Seats with the same formula share one function, which lets the compiler inline it.
const compiled = new WeakMap<object, Map<string, unknown>>();

/** `stream` names the decision, so that each has chances of its own. `noun` is what messages call a variable. */
export function compileFormula<S extends Subject, K extends keyof Answers>(
  text: string,
  variables: Variables<S>,
  answer: K,
  stream = '',
  noun = 'variable',
): Formula<S, Answers[K]> {
  const cache = compiled.get(variables) ?? new Map<string, unknown>();
  compiled.set(variables, cache);
  const key = `${answer} ${stream} ${text}`;
  if (!cache.has(key)) {
    if (cache.size >= MOST_CACHED) cache.clear();
    cache.set(key, build(text, variables, answer, stream, noun));
  }
  return cache.get(key) as Formula<S, Answers[K]>;
}

function build<S extends Subject>(
  text: string,
  variables: Variables<S>,
  answer: keyof Answers,
  stream: string,
  noun: string,
): unknown {
  const translator = new Translator(Object.keys(variables), noun);
  const code = translator.translate(parseFormula(text));
  const body =
    code.yesNo && answer === 'yesNo'
      ? `return ${code.source};`
      : `const result = ${asNumber(code)}; if (result - result !== 0) fail(result); return ${ENDINGS[answer]};`;
  const tools = runtime(text, stream);
  const readers = translator.reads.map((name) => variables[name].read);
  const names = [...Object.keys(tools), ...readers.map((_, index) => `v${index}`)];
  const make = new Function(...names, `'use strict'; return (subject, occasion) => { ${translator.sparing(body)} };`);
  const reads = translator.chances > 0 ? [...translator.reads, 'chance'] : translator.reads;
  const formula = make(...Object.values(tools), ...readers);
  const constant = reads.length === 0 ? tryOnce(formula) : undefined;
  return Object.assign(formula, { text, origin: originOf(stream, text), reads, isTest: !!code.yesNo, constant });
}

/** A formula that reads nothing can be found wanting before the run. */
function tryOnce(formula: () => unknown): unknown {
  try {
    return formula();
  } catch (error) {
    throw error instanceof FormulaError ? new InputError(`${error.message}. Check it for a division by zero.`) : error;
  }
}

/** The helpers that translated code calls. */
function runtime(text: string, stream: string): Record<string, unknown> {
  const firstPurpose = GAME_PURPOSES + (generator(stream).int32() >>> 13);
  const fail = (result: number): never => {
    throw new FormulaError(text, originOf(stream, text), result);
  };
  const defined = (value: number): number => (Number.isNaN(value) ? fail(value) : value);
  return {
    fail,
    defined,
    gap: (a: number, b: number): number => (a === b || Math.abs(a - b) < HAIR ? 0 : defined(a - b)),
    draw: (subject: Subject, site: number, occasion = 0): number =>
      subject.dice.uniform(firstPurpose + site, (occasion << 4) | subject.seat),
  };
}
