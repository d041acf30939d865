import { additionOf } from '../../formula/operators.js';
import type { Tree } from '../../formula/parse.js';
import type { Checker, FormulaFunction, Variables } from '../../formula/scope.js';
import { type Asking, type Facts, inexactIfOver, type NumberTerm, oneOrZero, type Read } from '../../formula/term.js';
import { InputError } from '../../text/problem.js';
import type { Someone } from './career.js';

/** The formula functions that go over the members. Inside one, bare names are each member's. */

type Join = (a: number, b: number) => number;

const MOST_SEATS = 16;
/** Each level multiplies the work by the number of seats. */
const DEEPEST = 3;

function over(term: NumberTerm, join: Join, most: number): NumberTerm {
  const each = inexactIfOver(most, term.read);
  const read: Read<number> = (subject, asking) => {
    // Each asker's round of the members has dice of its own.
    const { occasion, facts, outcome, locals, named } = asking as Facts;
    const values = (subject as Someone).career.members.map((member) =>
      each(member, { occasion: occasion * MOST_SEATS + subject.seat, facts, outcome, locals, named } as Asking),
    );
    return values.reduce((total, value, seat) => (seat === 0 ? value : join(total, value)), 0);
  };
  return { type: term.type, read, most, risky: term.risky };
}

export function overMembers(variables: () => Variables<never>): Record<string, FormulaFunction> {
  let depth = 0;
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
      if (depth === DEEPEST) throw new InputError(`sumOf and its kin may stand ${DEEPEST} deep in one another.`);
      depth++;
      try {
        return build(tree, checker.within(variables()));
      } finally {
        depth--;
      }
    },
  });
  const sum = (term: NumberTerm): NumberTerm => over(term, additionOf(term), term.most * MOST_SEATS);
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
