import { poolLaw } from '../../dice/binomial.js';
import type { Dice } from '../../dice/dice.js';
import { Chances, type Distribution } from '../../stats/distribution.js';
import { quote } from '../../text/names.js';
import { InputError } from '../../text/problem.js';
import { type Findings, FormulaChecker } from '../check.js';
import { checkFormula, FormulaError } from '../formula.js';
import { parseFormula, type Tree } from '../parse.js';
import { type Handful, handfulOf } from '../rolled.js';
import { REACH, type Variables } from '../scope.js';
import { defined, finite, type Read, roundedDown, type Term, withRead } from '../term.js';
import { Budget, handfulLaw, type Law, largestLaw } from './laws.js';
import { Paths } from './paths.js';

/** The exact distribution of a formula of dice and numbers. */

export interface FormulaOdds extends Distribution {
  /** Whether it gives yes or no, as 1 or 0. Its mean is then the chance of yes. */
  isTest: boolean;
}

const NO_VARIABLES: Variables<never> = {
  [REACH]: {
    excuse: (name) =>
      `exact odds know only numbers, dice such as 3d6 and a formula's own functions, and ${quote(name)} is none of them.`,
  },
};

/** Many values are taken two at a time, which gives the same with far fewer ways to fall. */
function inPairs(tree: Tree): Tree {
  if (tree.kind !== 'call' || !/^(min|max)$/i.test(tree.name) || tree.args.length <= 2) return tree;
  const half = tree.args.length >> 1;
  return { ...tree, args: [tree.args.slice(0, half), tree.args.slice(half)].map((args) => ({ ...tree, args })) };
}

/**
 * No two places in a formula share dice, so its parts are independent. Each part that rolls is replaced by a choice
 * from its law, and the formula's own operators then work out every way that the parts can fall.
 */
class OddsChecker extends FormulaChecker {
  private readonly budget = new Budget();
  private readonly paths = new Paths(this.budget);
  private readonly terms = new Map<Tree, Term>();
  private lastSides = 1;
  /** Every die shows 1, and a pool is a choice. */
  private readonly subject = {
    seat: 0,
    dice: {
      pick: (sides: number): number => {
        this.lastSides = sides;
        return 0;
      },
      pool: (count: number, tn: number): number => this.paths.choose(() => this.poolLaw(count, tn)),
    } as unknown as Dice,
  };

  constructor(private readonly found: Findings) {
    super(NO_VARIABLES, found);
  }

  override term(tree: Tree): Term {
    const known = this.terms.get(tree);
    if (known) return known;
    const { draws } = this.found;
    const term = super.term(inPairs(tree));
    if (this.found.draws === draws) return term;
    const law = this.partLaw(tree, term.read);
    const chosen = withRead(term, () => this.paths.choose(() => law));
    this.terms.set(tree, chosen);
    return chosen;
  }

  lawOf<T>(read: Read<T>): Law<T> {
    return this.paths.lawOf(() => this.value(read));
  }

  private value<T>(read: Read<T>): T {
    return read(this.subject, { occasion: 0, facts: {} });
  }

  private partLaw(tree: Tree, read: Read<unknown>): Law<unknown> {
    if (tree.kind === 'name') return handfulLaw(handfulOf(tree.name) as Handful, this.budget);
    const name = tree.kind === 'call' && tree.name.toLowerCase();
    const args = tree.kind === 'call' ? tree.args : [];
    if (name === 'chance') return this.chanceLaw(args[0]);
    if (name === 'large') return this.largeLaw(args, read);
    if (name !== 'roll') return this.lawOf(read);
    return this.paths.lawOf(() => {
      const count = this.value(read) as number;
      this.budget.spend(count);
      return this.paths.choose(() => handfulLaw({ count, sides: this.lastSides }, this.budget));
    });
  }

  private numberLaw(tree: Tree): Law {
    return this.lawOf(defined(this.number(tree), this.fail));
  }

  private poolLaw(count: number, tn: number): Law {
    const { first, chances } = poolLaw(count, tn, 1e-300);
    this.budget.spend(chances.length * 50);
    return chances.map((p, index) => [first + index, p]);
  }

  private chanceLaw(tree: Tree): Law<boolean> {
    const law = this.numberLaw(tree);
    return this.paths.lawOf(() => {
      const p = Math.min(
        1,
        Math.max(
          0,
          this.paths.choose(() => law),
        ),
      );
      const sides: Law<boolean> = [
        [true, p],
        [false, 1 - p],
      ];
      return this.paths.choose(() => sides);
    });
  }

  private largeLaw([place, ...trees]: Tree[], read: Read<unknown>): Law {
    const laws = trees.map((tree) => this.numberLaw(tree));
    const places = this.lawOf(roundedDown(this.number(place)).read);
    // The function itself says what is wrong with such a place.
    if (places.some(([k]) => !(k >= 1 && k <= laws.length))) this.lawOf(read);
    return this.paths.lawOf(() => {
      const k = this.paths.choose(() => places);
      return this.paths.choose(() => largestLaw(k, laws, this.budget));
    });
  }
}

/** Fractions that differ only by binary error are one value. */
const tidied = (value: number): number => (Number.isInteger(value) ? value : Number(value.toFixed(12))) + 0;

export function formulaOdds(text: string): FormulaOdds {
  const { findings, term: checked } = checkFormula(text, NO_VARIABLES, 'odds');
  const checker = new OddsChecker(findings);
  const chances = new Chances();
  try {
    for (const [value, p] of checker.lawOf(finite(checker.number(parseFormula(text)), checker.fail)))
      chances.add(tidied(value), p);
  } catch (error) {
    throw error instanceof FormulaError ? new InputError(`for some rolls, ${error.message}.`) : error;
  }
  return { ...chances.finish(), isTest: checked.type === 'yesNo' };
}
