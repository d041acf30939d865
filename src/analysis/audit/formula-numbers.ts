import { COMPARISONS } from '../../formula/parse.js';
import { isName, isNumber, type Token, tokensOf } from '../../formula/tokens.js';
import type { Value } from '../../scenario/values.js';

/** The numbers in a player's formula, and the same formula with another number. */

/** The numeric settings that a formula can name, in lower case. A player is free to go by another number. */
export type Settings = Map<string, number>;

export interface FormulaNumber {
  value: number;
  /** Whether it is compared with something, as in `cash < 0` or `cash < debt + 2`. Any number is safe there. */
  isThreshold: boolean;
  isDivisor: boolean;
  /** The formula with this number in its place. */
  with(number: number): string;
}

const isPlainNumber = ({ text }: Token): boolean => isNumber(text.replace('-', '')) && !text.includes('d');
const endsValue = ({ text }: Token): boolean => /[\p{L}\p{N})%]$/u.test(text) && !/^(and|or|not)$/.test(text);

/** A minus sign that takes nothing away is part of the number or name that follows it. */
function signedTokens(formula: string): Token[] {
  const tokens: Token[] = [];
  for (const token of tokensOf(formula)) {
    const [last, before] = [tokens.at(-1), tokens.at(-2)];
    if (last?.text === '-' && !(before && endsValue(before)) && endsValue(token))
      tokens[tokens.length - 1] = { ...last, text: `-${token.text}`, typed: `-${token.typed}` };
    else tokens.push(token);
  }
  return tokens;
}

/** These take any numbers. A table may lack a row, or a roll have too few sides. */
const HARDY = /^(if|not|min|max|floor|ceil|round|abs|large|chance|pool|buys|(sum|count|max|min)of)$/;

/** With other numbers it might fail so seldom that a short trial would pass it, and the search would then stop. */
export function mayFail(formula: string): boolean {
  const tokens = tokensOf(formula);
  return tokens.some(({ text }, place) => {
    const next = tokens[place + 1]?.text ?? '';
    if (next === '(' && isName(text)) return !HARDY.test(text);
    return (text === '/' || text === '%') && (next === '(' || isName(next));
  });
}

function isThreshold(tokens: Token[], place: number): boolean {
  if ([place - 1, place + 1].some((at) => ['*', '/', '%'].includes(tokens[at]?.text))) return false;
  const meetsComparison = (step: number): boolean => {
    for (let at = place, depth = 0; tokens[at] && depth >= 0; at += step) {
      const { text } = tokens[at];
      if (depth === 0 && COMPARISONS.includes(text)) return true;
      if (depth === 0 && [',', 'and', 'or'].includes(text)) break;
      depth += text === '(' ? step : text === ')' ? -step : 0;
    }
    return false;
  };
  return meetsComparison(-1) || meetsComparison(1);
}

function withNumber(tokens: Token[], place: number, number: number): string {
  const texts = tokens.map(({ typed }) => typed);
  // `debt + -2` is written `debt - 2`.
  const opposite = number < 0 && { '+': '-', '-': '+' }[tokens[place - 1]?.text];
  if (opposite) texts[place - 1] = opposite;
  texts[place] = String(opposite ? -number : number);
  return tokens.map(({ spaceBefore }, at) => (spaceBefore ? ' ' : '') + texts[at]).join('');
}

/** Those that are typed, and then those that settings give. */
export function numbersIn(formula: string, settings: Settings): FormulaNumber[] {
  const tokens = signedTokens(formula);
  const typed = tokens.flatMap((token, place) => (isPlainNumber(token) ? { place, value: Number(token.text) } : []));
  const named = tokens.flatMap(({ text }, place) => {
    const value = settings.get(text.replace('-', ''));
    return value === undefined ? [] : { place, value: text.startsWith('-') ? -value : value };
  });
  return [...typed, ...named].map(({ place, value }) => ({
    value,
    isThreshold: isThreshold(tokens, place),
    isDivisor: ['/', '%'].includes(tokens[place - 1]?.text),
    with: (number) => withNumber(tokens, place, number),
  }));
}

/** Whether one of an answer's numbers is above or below that number in all of the others that are written like it. */
export function goesBeyond(answer: Value, others: Value[]): boolean {
  const own = signedTokens(String(answer));
  const isAlike = (tokens: Token[]): boolean =>
    tokens.length === own.length &&
    tokens.every((token, at) => token.text === own[at].text || isPlainNumber(token) || isPlainNumber(own[at]));
  const alike = others.map((other) => signedTokens(String(other))).filter(isAlike);
  return own.some(({ text }, at) => {
    const numbers = alike.map((tokens) => Number(tokens[at].text)).filter(Number.isFinite);
    return Number(text) > Math.max(...numbers) || Number(text) < Math.min(...numbers);
  });
}
