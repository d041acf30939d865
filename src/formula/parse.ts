import { quote } from '../text/names.js';
import { InputError } from '../text/problem.js';
import { isName, isNumber, isSurelyThousands, isWord, QUOTES, type Token, tokensOf } from './tokens.js';

/** The formula language's grammar. It is parsed here because `not` binds more loosely than in JavaScript. */

export const LONGEST_FORMULA = 4000;
export const DEEPEST_FORMULA = 50;
export const MOST_TOKENS = 1000;

export type Tree =
  | { kind: 'number'; value: number }
  | { kind: 'word'; word: string }
  /** Dice such as `3d6` are names too, since a scenario may have a measure called `d6`. */
  | { kind: 'name'; name: string }
  | { kind: 'call'; name: string; args: Tree[] }
  | { kind: 'unary'; operator: 'not' | '-'; arg: Tree }
  | { kind: 'binary'; operator: string; left: Tree; right: Tree };

/** A part of a formula, written out again. */
export function treeText(tree: Tree): string {
  const inner = (part: Tree): string => (part.kind === 'binary' ? `(${treeText(part)})` : treeText(part));
  switch (tree.kind) {
    case 'number':
      return String(tree.value);
    case 'word':
      return `'${tree.word}'`;
    case 'name':
      return tree.name;
    case 'call':
      return `${tree.name}(${tree.args.map(treeText).join(', ')})`;
    case 'unary':
      return `${tree.operator === 'not' ? 'not ' : '-'}${inner(tree.arg)}`;
    case 'binary':
      return `${inner(tree.left)} ${tree.operator} ${inner(tree.right)}`;
  }
}

export const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='];
/** Binary operators, loosest first. */
const LEVELS = [['or'], ['and'], COMPARISONS, ['+', '-'], ['*', '/', '%']];
const COMPARISON_LEVEL = LEVELS.indexOf(COMPARISONS);

export const QUOTE_HINT = 'Inside { } or [ ], YAML ends a value at a comma: put the whole formula in quotes.';
const END: Token = { text: '', typed: '', spaceBefore: true };

class Parser {
  private readonly tokens: Token[];
  private at = 0;
  private depth = 0;

  constructor(private readonly text: string) {
    this.tokens = tokensOf(text);
  }

  whole(): Tree {
    if (this.tokens.length > MOST_TOKENS) this.fail(`the limit is ${MOST_TOKENS} numbers, names and signs`);
    const tree = this.binary(0);
    if (this.peek() !== '') this.unexpected('an operator');
    return tree;
  }

  private fail(reason: string, hint = ''): never {
    throw new InputError(`${reason}, in the formula ${quote(this.text)}.${hint && ` ${hint}`}`);
  }

  private unexpected(wanted: string): never {
    const { text, typed } = this.token();
    if (text === '=') this.fail('write == to compare');
    if (/^d\d+k\d/.test(text))
      this.fail('k does not say which dice to keep', 'Write kh for the highest, or kl for the lowest.');
    if (QUOTES.includes(text)) this.fail(`the quote ${typed} is never closed`);
    const code = typed.codePointAt(0) ?? 0;
    if (code > 126 && !isName(text) && !isWord(text)) {
      const number = code.toString(16).toUpperCase().padStart(4, '0');
      this.fail(`the character ${quote(typed)} (U+${number}) has no meaning`, 'Delete it, or type it again plainly.');
    }
    return this.fail(`expected ${wanted} before ${quote(typed)}`, this.notationHint());
  }

  /** For the ways that rulebooks and dice rollers write things. */
  private notationHint(): string {
    const [before, { text, typed }] = [this.token(-1).text, this.token()];
    if (typed === '!' && /d\d+$/.test(before)) return 'For a die that explodes, roll it again in a "while" loop.';
    if (/^d\d+(d[hl]?\d*|k[hl]?)$/.test(text)) return 'Say how many dice to keep, as in 4d6kh3 or 2d20kl1.';
    if (/^d\d+$/.test(text) && isNumber(before)) return `Write ${before}${text}, with no space.`;
    if (/^d\d+$/.test(text)) return `For a number of dice that varies, write roll(n, ${text.slice(1)}).`;
    if (/^(d\d+)?x\d*$/.test(text)) return 'To multiply, write *.';
    return text === ';' ? 'Give each action a line of its own, with a dash.' : '';
  }

  private token(ahead = 0): Token {
    return this.tokens[this.at + ahead] ?? END;
  }

  private peek(): string {
    return this.token().text;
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
      if (this.peek() === '%') this.checkRemainder();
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
    const { text, typed } = this.token();
    if (text === '') this.fail('a value is missing at the end');
    if (text === 'not') this.fail('"not" needs brackets here, as in (not hooked)');
    if (!isNumber(text) && !isName(text) && !isWord(text)) this.unexpected('a value');
    this.at++;
    if (isWord(text)) return { kind: 'word', word: typed.slice(1, -1).trim() };
    if (isNumber(text) && !text.includes('d')) return this.number(typed);
    if (!this.take('(')) return { kind: 'name', name: typed };
    const args: Tree[] = [];
    if (this.peek() !== ')') {
      do args.push(this.nested(() => this.binary(0)));
      while (this.take(','));
    }
    // A call that stops short at its first value was most likely cut at the comma.
    return this.closed({ kind: 'call', name: typed, args }, args.length === 1 ? QUOTE_HINT : '');
  }

  private number(typed: string): Tree {
    const value = Number(typed);
    if (!Number.isFinite(value)) this.fail(`${typed} is too large`);
    const [before, comma] = [this.token(-3).text, this.token(-2).text];
    if (comma === ',' && !this.token(-1).spaceBefore && isSurelyThousands(`${before},${typed}`))
      this.fail(`${before},${typed} reads as two numbers`, `Write ${before}${typed}.`);
    return { kind: 'number', value: this.isPercentSign() && this.take('%') ? value / 100 : value };
  }

  /** After a number, % makes a percentage unless a value follows. `50% - 1` is one, and `7 % -4` is a remainder. */
  private isPercentSign(): boolean {
    const [sign, next] = [this.token(), this.token(1).text];
    if (sign.text !== '%') return false;
    if (next === '-' || next === '+') return !sign.spaceBefore;
    return !(isNumber(next) || isName(next) || next === '(');
  }

  /** Spaced like a percentage, a remainder would give a wrong figure in silence. */
  private checkRemainder(): void {
    const [sign, next, after] = [this.token(), this.token(1), this.token(2)];
    if (this.token(-1).text === 'd' && !sign.spaceBefore && next.text === '')
      this.fail('there is no d%', 'Write d100.');
    const signed = next.text === '-' || next.text === '+';
    const doubtful = signed ? !sign.spaceBefore || after.spaceBefore : !sign.spaceBefore && next.spaceBefore;
    if (doubtful || next.text === 'of' || next.text === '') {
      this.fail(
        'this % could be a percentage or a remainder',
        'Write a percentage as in 50% * hope, and a remainder as in hope % 4.',
      );
    }
  }

  private closed(tree: Tree, hint = ''): Tree {
    if (this.take(')')) return tree;
    if (this.peek() === '') this.fail('a bracket is never closed', hint);
    return this.unexpected('an operator or ")"');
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
