import { HAIR } from '../dice/whole.js';
import { findName, unknownName } from '../text/names.js';
import { InputError } from '../text/problem.js';
import { COMPARISONS, type Tree } from './parse.js';

/**
 * Turns a formula's tree into a JavaScript expression. None of the user's text reaches the output: a name becomes
 * an index into the checked variables, a number is printed afresh, and the rest comes from this file.
 */

export interface Code {
  source: string;
  /** A JavaScript boolean, and not a number. */
  yesNo?: boolean;
  /** May be a fraction, or not a number at all. */
  inexact?: boolean;
}

const CONSTANTS: Record<string, boolean> = { true: true, false: false, yes: true, no: false };

export const FUNCTIONS: Record<string, { args: [number, number]; usage: string }> = {
  if: { args: [3, 3], usage: 'if(test, a, b)' },
  min: { args: [1, Infinity], usage: 'min(a, b, ...)' },
  max: { args: [1, Infinity], usage: 'max(a, b, ...)' },
  floor: { args: [1, 1], usage: 'floor(x)' },
  ceil: { args: [1, 1], usage: 'ceil(x)' },
  round: { args: [1, 1], usage: 'round(x)' },
  abs: { args: [1, 1], usage: 'abs(x)' },
  chance: { args: [1, 1], usage: 'chance(p)' },
};

export function asNumber(code: Code): string {
  return code.yesNo ? `(${code.source} ? 1 : 0)` : code.source;
}

/** 0/0 would quietly count as "no" in a test, so it stops the run. */
function asDefined(code: Code): string {
  return code.inexact ? `defined(${code.source})` : asNumber(code);
}

function asTest(code: Code): string {
  return code.yesNo ? code.source : `(${asDefined(code)} !== 0)`;
}

const readOf = (index: number): string => `(+v${index}(subject))`;

export class Translator {
  /** The variables that the formula reads. The nth is called as `vN(subject)`. */
  readonly reads: string[] = [];
  chances = 0;

  constructor(
    private readonly variables: readonly string[],
    private readonly noun: string,
  ) {}

  translate(tree: Tree): Code {
    switch (tree.kind) {
      case 'number':
        return { source: String(tree.value), inexact: !Number.isInteger(tree.value) };
      case 'name':
        return this.name(tree.name);
      case 'call':
        return this.call(tree.name, tree.args);
      case 'unary': {
        const arg = this.translate(tree.arg);
        if (tree.operator === 'not') return { source: `(!${asTest(arg)})`, yesNo: true };
        return { source: `(0 - ${asNumber(arg)})`, inexact: arg.inexact };
      }
      case 'binary':
        return this.binary(tree.operator, this.translate(tree.left), this.translate(tree.right));
    }
  }

  private name(typed: string): Code {
    const constant = findName(typed, Object.keys(CONSTANTS));
    if (constant) return { source: String(CONSTANTS[constant]), yesNo: true };
    const name = findName(typed, this.variables);
    if (!name) throw new InputError(unknownName(this.noun, typed, this.variables));
    if (!this.reads.includes(name)) this.reads.push(name);
    return { source: readOf(this.reads.indexOf(name)) };
  }

  /** A function body that reads each repeated variable once. Some, such as a mean over the band, take a loop. */
  sparing(body: string): string {
    return this.reads.reduce((so, _, index) => {
      const parts = so.split(readOf(index));
      return parts.length > 2 ? `const x${index} = +v${index}(subject); ${parts.join(`x${index}`)}` : so;
    }, body);
  }

  private binary(operator: string, left: Code, right: Code): Code {
    if (operator === 'and' || operator === 'or') {
      return { source: `(${asTest(left)} ${operator === 'and' ? '&&' : '||'} ${asTest(right)})`, yesNo: true };
    }
    const inexact = left.inexact || right.inexact;
    if (!COMPARISONS.includes(operator)) {
      const source = `(${asNumber(left)} ${operator} ${asNumber(right)})`;
      return { source, inexact: inexact || operator === '/' || operator === '%' };
    }
    const sides = inexact ? [`gap(${asNumber(left)}, ${asNumber(right)})`, '0'] : [asNumber(left), asNumber(right)];
    return { source: `(${sides.join(` ${operator} `)})`, yesNo: true };
  }

  private call(typed: string, trees: Tree[]): Code {
    const name = findName(typed, Object.keys(FUNCTIONS));
    if (!name) throw new InputError(unknownName('function', typed, Object.keys(FUNCTIONS)));
    const [fewest, most] = FUNCTIONS[name].args;
    if (trees.length < fewest || trees.length > most) {
      throw new InputError(`${name} was given ${trees.length} values. Write ${FUNCTIONS[name].usage}.`);
    }
    const args = trees.map((tree) => this.translate(tree));
    const inexact = args.some((arg) => arg.inexact);
    const [first, yes, no] = args;
    switch (name) {
      case 'if':
        if (yes.yesNo && no.yesNo) return { source: `(${asTest(first)} ? ${yes.source} : ${no.source})`, yesNo: true };
        return { source: `(${asTest(first)} ? ${asNumber(yes)} : ${asNumber(no)})`, inexact };
      case 'chance':
        return { source: `(draw(subject, ${this.chances++}, occasion) < ${asDefined(first)})`, yesNo: true };
      case 'floor':
        return { source: `Math.floor(${asNumber(first)} + ${HAIR})`, inexact };
      case 'ceil':
        return { source: `(0 - Math.floor(${HAIR} - ${asNumber(first)}))`, inexact };
      case 'round':
        return { source: `Math.floor(${asNumber(first)} + ${0.5 + HAIR})`, inexact };
      default:
        return { source: `Math.${name}(${args.map(asNumber).join(', ')})`, inexact };
    }
  }
}
