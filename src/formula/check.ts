import { purposeOf } from '../dice/dice.js';
import { findName, quote, unknownName } from '../text/names.js';
import { counted } from '../text/numbers.js';
import { InputError } from '../text/problem.js';
import { FUNCTIONS, folded } from './functions.js';
import { ARITHMETIC, comparison } from './operators.js';
import type { Tree } from './parse.js';
import { handfulOf, handfulTerm } from './rolled.js';
import { type Checker, type DrawSite, type FormulaFunction, REACH, type Reach, type Variables } from './scope.js';
import {
  constantTerm,
  constantTest,
  type Fail,
  isNotZero,
  LARGEST_COUNT,
  type NumberTerm,
  oneOrZero,
  type Read,
  type Term,
  type TestTerm,
  type Words,
  type WordTerm,
} from './term.js';

/** Checks a formula's names and kinds of value, and builds its term. */

export const CONSTANTS: Record<string, boolean> = { true: true, false: false, yes: true, no: false };

/** A quoted word that must be one of these. */
export interface WordCheck {
  word: string;
  among: Words;
}

/** What is learnt of a formula while it is checked. */
export interface Findings {
  /** Names the formula's draws. */
  readonly stream: string;
  /** What messages call a variable. */
  readonly noun: string;
  readonly fail: Fail;
  readonly reads: Set<string>;
  readonly words: WordCheck[];
  draws: number;
  readonly onRoll?: Reach['onRoll'];
}

/** Throws unless each word can occur. Without `rules`, those that name a table's rows are passed over. */
export function checkWords(checks: readonly WordCheck[], rules?: unknown): void {
  for (const { word, among } of checks) {
    const words = typeof among === 'function' ? rules && among(rules as never) : among;
    if (Array.isArray(words) && !findName(word, words)) throw new InputError(unknownName('word', word, words));
  }
}

const MOST_SEATS = 16;
const byOccasion: Read<number> = ({ seat }, { occasion }) => occasion * MOST_SEATS + seat;

export class FormulaChecker implements Checker {
  readonly fail: Fail;
  private hasDrawn = false;

  constructor(
    private readonly variables: Variables<never>,
    private readonly findings: Findings,
  ) {
    this.fail = findings.fail;
  }

  term(tree: Tree): Term {
    switch (tree.kind) {
      case 'number':
        return constantTerm(tree.value);
      case 'word': {
        const word = tree.word.toLowerCase();
        return { type: 'word', read: () => word, quoted: [tree.word] };
      }
      case 'name':
        return this.rolling(tree, (checker) => checker.name(tree.name));
      case 'call':
        return this.rolling(tree, (checker) => checker.call(tree.name, tree.args));
      case 'unary': {
        if (tree.operator === '-') return this.binary('-', { kind: 'number', value: 0 }, tree.arg);
        const { read } = this.test(tree.arg);
        return { type: 'yesNo', read: (subject, asking) => !read(subject, asking) };
      }
      case 'binary':
        return this.binary(tree.operator, tree.left, tree.right);
    }
  }

  number(tree: Tree): NumberTerm {
    return this.asNumber(this.term(tree));
  }

  test(tree: Tree): TestTerm {
    return this.asTest(this.term(tree));
  }

  asNumber(term: Term): NumberTerm {
    if (term.type !== 'word') return term.type === 'yesNo' ? oneOrZero(term) : term;
    const shown = term.quoted.length > 0 ? `the word ${quote(term.quoted[0])}` : 'a word';
    throw new InputError(`${shown} stands where a number is needed. A word can only be compared, with == or !=.`);
  }

  asTest(term: Term): TestTerm {
    return term.type === 'yesNo' ? term : isNotZero(this.asNumber(term), this.fail);
  }

  /** Notes that the term's quoted words must be among these. */
  expectWords({ quoted }: WordTerm, among: Words | undefined): void {
    if (among) this.findings.words.push(...quoted.map((word) => ({ word, among })));
  }

  within(variables: Variables<never>): Checker {
    return new FormulaChecker(variables, this.findings);
  }

  drawSite(): DrawSite {
    const { findings } = this;
    this.reads('chance');
    this.hasDrawn = true;
    return { purpose: purposeOf(`${findings.stream} #${findings.draws++}`), index: byOccasion };
  }

  reads(name: string): void {
    this.findings.reads.add(name);
  }

  /** Each name and call has a checker of its own, which so knows whether that very part rolls. */
  private rolling(tree: Tree, build: (checker: FormulaChecker) => Term): Term {
    const { onRoll } = this.findings;
    if (!onRoll) return build(this);
    const checker = new FormulaChecker(this.variables, this.findings);
    const term = build(checker);
    return checker.hasDrawn ? onRoll(term, tree) : term;
  }

  private name(typed: string): Term {
    const constant = findName(typed, Object.keys(CONSTANTS));
    if (constant) return constantTest(CONSTANTS[constant]);
    const names = Object.keys(this.variables);
    const name = findName(typed, names);
    if (name) return this.variable(name);
    const handful = handfulOf(typed);
    if (handful) return handfulTerm(handful, this);
    const [, dice = '', sides] = /^(.+)d(\d+)$/i.exec(typed) ?? [];
    if (findName(dice, names))
      throw new InputError(`for ${dice} dice of ${sides} sides, write roll(${dice}, ${sides}).`);
    const called = this.functions[findName(typed, Object.keys(this.functions)) ?? ''];
    throw new InputError(
      this.variables[REACH]?.excuse?.(typed) ??
        (called ? `${typed} needs brackets. Write ${called.usage}.` : unknownName(this.findings.noun, typed, names)),
    );
  }

  private get functions(): Record<string, FormulaFunction> {
    return { ...FUNCTIONS, ...this.variables[REACH]?.functions };
  }

  private variable(name: string): Term {
    const { type, words, isSetting } = this.variables[name];
    const read = this.variables[name].read as Read<never>;
    this.reads(name);
    if (type === 'word') return { type, read, quoted: [], among: words };
    if (type === 'yesNo') return { type, read };
    if (type) return { type, read, most: LARGEST_COUNT, isSetting };
    return { type: 'fraction', read: (subject, asking) => Number(read(subject, asking)), most: Infinity, risky: true };
  }

  private binary(operator: string, leftTree: Tree, rightTree: Tree): Term {
    if (operator === 'and' || operator === 'or') {
      const [left, right] = [this.test(leftTree).read, this.test(rightTree).read];
      return operator === 'and'
        ? { type: 'yesNo', read: (subject, asking) => left(subject, asking) && right(subject, asking) }
        : { type: 'yesNo', read: (subject, asking) => left(subject, asking) || right(subject, asking) };
    }
    const left = this.term(leftTree);
    const isEquality = operator === '==' || operator === '!=';
    if (isEquality && left.type === 'word') this.refuseUnquoted(rightTree);
    const right = this.term(rightTree);
    if (isEquality && left.type === 'word' && right.type === 'word') return this.sameWord(left, right, operator);
    if (isEquality && leftTree.kind === 'name' && right.type === 'word')
      throw new InputError(`${leftTree.name} is not a word. Compare it with a number.`);
    const [a, b] = [this.asNumber(left), this.asNumber(right)];
    if (operator in ARITHMETIC) return folded(ARITHMETIC[operator](a, b), [a, b]);
    return comparison(operator, a, b, this.fail);
  }

  private refuseUnquoted(tree: Tree): void {
    if (tree.kind !== 'name' || findName(tree.name, Object.keys(this.variables))) return;
    throw new InputError(`${tree.name} is not a ${this.findings.noun}. If it is a word, write '${tree.name}'.`);
  }

  private sameWord(left: WordTerm, right: WordTerm, operator: string): TestTerm {
    this.expectWords(left, right.among);
    this.expectWords(right, left.among);
    const [a, b, wanted] = [left.read, right.read, operator === '=='];
    return { type: 'yesNo', read: (subject, asking) => (a(subject, asking) === b(subject, asking)) === wanted };
  }

  private call(typed: string, args: Tree[]): Term {
    const reach = this.variables[REACH];
    const { functions } = this;
    const name = findName(typed, Object.keys(functions));
    if (!name) throw new InputError(reach?.excuse?.(typed) ?? unknownName('function', typed, Object.keys(functions)));
    const { args: allowed, usage, build } = functions[name];
    if (args.length < allowed[0] || args.length > allowed[1]) {
      throw new InputError(`${name} was given ${counted(args.length, 'value')}. Write ${usage}.`);
    }
    return build(args, this);
  }
}
