import { quote } from '../text/names.js';
import { InputError } from '../text/problem.js';
import { checkWords, type Findings, FormulaChecker, type WordCheck } from './check.js';
import { parseFormula } from './parse.js';
import { REACH, type Variables } from './scope.js';
import { type Facts, finite, heldWhole, type Read, type Subject, type Term, type Words } from './term.js';

export type { Variable, Variables } from './scope.js';
export type { Subject } from './term.js';

export interface Answers {
  /** Rounded down, and held between 0 and LARGEST_WHOLE. */
  whole: number;
  /** Rounded down, and held within LARGEST_WHOLE either way. */
  signedWhole: number;
  number: number;
  yesNo: boolean;
  /** In lower case. */
  word: string;
}

export interface Formula<S, A> {
  /** A game that asks one seat twice in a session passes a different `occasion`, below 256, for fresh chances. */
  (subject: S, occasion?: number, facts?: Facts): A;
  readonly text: string;
  readonly origin: string;
  /** The variables that it reads, and "chance" if it draws. */
  readonly reads: readonly string[];
  /** Whether the expression is a test, which can only give yes or no. */
  readonly isTest: boolean;
  /** Whether the expression, before any rounding of the answer, can give a fraction. */
  readonly isFraction: boolean;
  /** Its quoted words, some of which can only be checked against a variant's rules. */
  readonly words: readonly WordCheck[];
  /** Its answer, if it reads nothing. */
  readonly constant: A | undefined;
}

/** A formula could not be worked out while careers were being played. */
export class FormulaError extends Error {
  /** What to do: whatever sentences followed the first. */
  readonly advice: string;

  constructor(
    formula: string,
    readonly origin: string,
    outcome: string,
  ) {
    const [happened, ...advice] = outcome.split('. ');
    super(`the formula ${quote(formula)} ${happened}`);
    this.advice = advice.map((sentence) => ` ${sentence}.`).join('');
  }
}

/** Tells formulas apart when an error must point at one. */
export function originOf(stream: string, text: string): string {
  return `${stream}: ${text}`;
}

export const LARGEST_WHOLE = 1e9;
const MOST_CACHED = 4096;
const NO_FACTS = {};
/** Stands for the words that a formula's own setting allows. */
export const ANSWERED: Words = () => [];

export interface Checked {
  term: Term;
  checker: FormulaChecker;
  findings: Findings;
}

/** `stream` names the formula's place, so that each has dice of its own. `noun` is what messages call a variable. */
export function checkFormula(
  text: string,
  variables: Variables<never>,
  stream: string,
  noun = 'variable',
  origin = originOf(stream, text),
  onRoll = variables[REACH]?.onRoll,
): Checked {
  const fail = (outcome: string): never => {
    throw new FormulaError(text, origin, outcome);
  };
  const findings: Findings = { stream, noun, fail, reads: new Set(), words: [], draws: 0, onRoll };
  const checker = new FormulaChecker(variables, findings);
  const term = tried(() => checker.term(parseFormula(text)));
  checkWords(findings.words);
  return { term, checker, findings };
}

// Seats and variants with the same formula share one function, and so one compiled program.
const compiled = new WeakMap<object, Map<string, unknown>>();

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
    const checked = checkFormula(text, variables, stream, noun);
    cache.set(key, formulaOf(text, checked, answerOf(checked, answer)));
  }
  return cache.get(key) as Formula<S, Answers[K]>;
}

/** The formula that always gives this word, which may hold any characters. */
export function wordFormula(word: string): Formula<Subject, string> {
  const held = word.toLowerCase();
  const variables = WORD_SCOPES.get(word) ?? { word: { meaning: word, type: 'word', read: () => held } };
  WORD_SCOPES.set(word, variables);
  return compileFormula('word', variables, 'word');
}
const WORD_SCOPES = new Map<string, Variables<Subject>>();

export function answerOf({ term, checker }: Checked, answer: keyof Answers): Read<number | boolean | string> {
  if (answer === 'word') {
    if (term.type !== 'word') throw new InputError(`this must give a word in quotes, as in if(hooked, 'a', 'b').`);
    checker.expectWords(term, ANSWERED);
    return term.read;
  }
  if (answer === 'yesNo') return checker.asTest(term).read;
  const number = checker.asNumber(term);
  if (answer === 'number') return finite(number, checker.fail);
  return heldWhole(number, LARGEST_WHOLE, checker.fail, answer === 'whole' ? 0 : -LARGEST_WHOLE);
}

export function formulaOf<A>(text: string, { term, findings }: Checked, read: Read<A>): Formula<Subject, A> {
  const formula = (subject: Subject, occasion = 0, facts: Facts = NO_FACTS): A => read(subject, { occasion, facts });
  return Object.assign(formula, {
    text,
    origin: originOf(findings.stream, text),
    reads: [...findings.reads],
    isTest: term.type === 'yesNo',
    isFraction: term.type === 'fraction',
    words: findings.words,
    constant: findings.reads.size === 0 ? tried(() => formula(undefined as never)) : undefined,
  });
}

/** What reads nothing can be found wanting before the run. */
function tried<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof FormulaError ? new InputError(`${error.message}. Check it for a division by zero.`) : error;
  }
}
