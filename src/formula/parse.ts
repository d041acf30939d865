import { quote } from '../text/names.js';
import { InputError } from '../text/problem.js';

/** The formula language's grammar. It is parsed here because `not` binds more loosely than in JavaScript. */

export const LONGEST_FORMULA = 4000;
export const DEEPEST_FORMULA = 50;
/** Each operator nests the compiled code one level, and JavaScript's own parser has a limit. */
export const MOST_TOKENS = 1000;

export type Tree =
  | { kind: 'number'; value: number }
  | { kind: 'name'; name: string }
  | { kind: 'call'; name: string; args: Tree[] }
  | { kind: 'unary'; operator: 'not' | '-'; arg: Tree }
  | { kind: 'binary'; operator: string; left: Tree; right: Tree };

export const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='];
/** Binary operators, loosest first. */
const LEVELS = [['or'], ['and'], COMPARISONS, ['+', '-'], ['*', '/', '%']];
const COMPARISON_LEVEL = LEVELS.indexOf(COMPARISONS);

const SPELLINGS = new Map(
  Object.entries({
    '&&': 'and',
    '||': 'or',
    '!': 'not',
    '<>': '!=',
    '≠': '!=',
    '≤': '<=',
    '≥': '>=',
    '×': '*',
    '−': '-',
  }),
);
const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[a-z_]\w*(?:\.\w+)*|[<>=!]=|<>|&&|\|\||\S/gi;
export const QUOTE_HINT = 'Inside { } or [ ], YAML ends a value at a comma: put the whole formula in quotes.';

class Parser {
  private readonly tokens: string[];
  private at = 0;
  private depth = 0;

  constructor(private readonly text: string) {
    this.tokens = text.match(TOKEN) ?? [];
  }

  whole(): Tree {
    if (this.tokens.length > MOST_TOKENS) this.fail(`the limit is ${MOST_TOKENS} numbers, names and signs`);
    const tree = this.binary(0);
    if (this.peek() === '=') this.fail('write == to compare');
    if (this.peek() !== '') this.fail(`expected an operator before ${quote(this.tokens[this.at])}`);
    return tree;
  }

  private fail(reason: string, hint = ''): never {
    throw new InputError(`${reason}, in the formula ${quote(this.text)}.${hint && ` ${hint}`}`);
  }

  private peek(): string {
    const token = this.tokens[this.at] ?? '';
    return SPELLINGS.get(token) ?? token.toLowerCase();
  }

  private take(token: string): boolean {
    const found = this.peek() === token;
    if (found) this.at++;
    return found;
  }

  private nested(read: () => Tree): Tree {
    if (++this.depth > DEEPEST_FORMULA) this.fail(`the limit is ${DEEPEST_FORMULA} levels of nesting`);
    const tree = read();
    this.depth--;
    return tree;
  }

  private binary(level: number): Tree {
    if (level === LEVELS.length) return this.operand();
    if (level === COMPARISON_LEVEL && this.take('not')) {
      return { kind: 'unary', operator: 'not', arg: this.nested(() => this.binary(level)) };
    }
    let left = this.binary(level + 1);
    for (let chained = false; LEVELS[level].includes(this.peek()); chained = true) {
      if (chained && level === COMPARISON_LEVEL) this.fail('comparisons do not chain', 'Write a < b and b < c.');
      const operator = this.peek();
      this.at++;
      left = { kind: 'binary', operator, left, right: this.binary(level + 1) };
    }
    return left;
  }

  private operand(): Tree {
    if (this.take('-')) return { kind: 'unary', operator: '-', arg: this.nested(() => this.operand()) };
    if (this.take('+')) return this.nested(() => this.operand());
    if (this.take('(')) return this.closed(this.nested(() => this.binary(0)));
    const token = this.peek();
    const typed = this.tokens[this.at++];
    if (token === '') this.fail('a value is missing at the end');
    if (token === 'not') this.fail('"not" needs brackets here, as in (not hooked)');
    if (/^\.?\d/.test(token)) {
      if (!Number.isFinite(Number(token))) this.fail(`${typed} is too large`);
      return { kind: 'number', value: Number(token) };
    }
    if (!/^[a-z_]/.test(token) || token === 'and' || token === 'or')
      this.fail(`expected a value before ${quote(typed)}`);
    if (!this.take('(')) return { kind: 'name', name: typed };
    const args: Tree[] = [];
    if (this.peek() !== ')') {
      do args.push(this.nested(() => this.binary(0)));
      while (this.take(','));
    }
    return this.closed({ kind: 'call', name: typed, args });
  }

  private closed(tree: Tree): Tree {
    if (this.take(')')) return tree;
    if (this.peek() === '') this.fail('a bracket is never closed', QUOTE_HINT);
    if (this.peek() === '=') this.fail('write == to compare');
    return this.fail(`expected an operator or ")" before ${quote(this.tokens[this.at])}`);
  }
}

export function parseFormula(text: string): Tree {
  if (text.length > LONGEST_FORMULA) {
    throw new InputError(
      `a formula may be ${LONGEST_FORMULA} characters long, and this is ${text.length}. Shorten it.`,
    );
  }
  // Spreadsheet users start a formula with "=".
  return new Parser(text.replace(/^\s*=(?!=)/, '')).whole();
}
