import type { Tree } from '../../formula/parse.js';
import type { Checker, FormulaFunction, Variables } from '../../formula/scope.js';
import { inexact, type NumberTerm, oneOrZero, type Read } from '../../formula/term.js';
import type { Someone } from './career.js';

/** The formula functions that go over the members. Inside one, bare names are each member's. */

type Join = (a: number, b: number) => number;

const MOST_SEATS = 16;

function over(term: NumberTerm, join: Join, most: number): NumberTerm {
  const each = most > Number.MAX_SAFE_INTEGER ? inexact(term.read) : term.read;
  const read: Read<number> = (subject, asking) => {
    const values = (subject as Someone).career.members.map((member) => each(member, asking));
    return values.reduce((total, value, seat) => (seat === 0 ? value : join(total, value)), 0);
  };
  return { type: term.type, read, most, risky: term.risky };
}

export function overMembers(variables: () => Variables<never>): Record<string, FormulaFunction> {
  const declared = (
    usage: string,
    meaning: string,
    build: (tree: Tree, inner: Checker) => NumberTerm,
  ): FormulaFunction => ({
    usage,
    meaning,
    args: [1, 1],
    build([tree], checker) {
      checker.reads('size');
      return build(tree, checker.within(variables()));
    },
  });
  const sum = (term: NumberTerm): NumberTerm => over(term, (a, b) => a + b, term.most * MOST_SEATS);
  const extreme = (term: NumberTerm, join: Join): NumberTerm => over(term, join, term.most);
  return {
    sumOf: declared('sumOf(f)', 'The sum over the members', (tree, inner) => sum(inner.number(tree))),
    countOf: declared('countOf(test)', 'How many members it holds for', (tree, inner) =>
      sum(oneOrZero(inner.test(tree))),
    ),
    maxOf: declared('maxOf(f)', 'The greatest among the members', (tree, inner) =>
      extreme(inner.number(tree), Math.max),
    ),
    minOf: declared('minOf(f)', 'The least among the members', (tree, inner) => extreme(inner.number(tree), Math.min)),
  };
}
