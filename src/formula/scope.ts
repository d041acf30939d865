import type { Tree } from './parse.js';
import type { Asking, Fail, NumberTerm, Read, Subject, Term, TestTerm, Words } from './term.js';

/** All that a formula can reach. */

export interface Variable<S> {
  meaning: string;
  /** Without one, it is taken to be any number. */
  type?: Term['type'];
  /** For a word: those that can occur. It is read in lower case. */
  words?: Words;
  /** Reading it asks a player, who may roll dice. */
  isDecision?: boolean;
  /** It is the same throughout a variant's play. */
  isSetting?: boolean;
  read(subject: S, asking: Asking): number | boolean | string;
}

/** A user's game may bring its own copy of the library, so the symbol is one that all copies share. */
export const REACH = Symbol.for('hopesim.reach');
export type Variables<S> = Record<string, Variable<S>> & { [REACH]?: Reach };

/** What a game offers a formula beyond its variables. */
export interface Reach {
  functions?: Record<string, FormulaFunction>;
  /** Why a name that exists elsewhere cannot be used here. */
  excuse?(name: string): string | undefined;
  /** Is given each part that rolls dice or draws a card, and gives the term to use for it. */
  onRoll?(term: Term, tree: Tree): Term;
}

export interface FormulaFunction {
  usage: string;
  meaning: string;
  args: [fewest: number, most: number];
  build(args: Tree[], checker: Checker): Term;
}

/** One place in a formula that rolls dice. */
export interface DrawSite {
  purpose: number;
  /** Tells apart the times that it is reached. */
  index: Read<number>;
}

/** What a function builds its term with. */
export interface Checker {
  readonly fail: Fail;
  term(tree: Tree): Term;
  number(tree: Tree): NumberTerm;
  test(tree: Tree): TestTerm;
  /** The same formula, with other variables. */
  within(variables: Variables<never>): Checker;
  drawSite(): DrawSite;
  /** Notes that the formula depends on more than its text. */
  reads(name: string): void;
}

export type { Subject };
