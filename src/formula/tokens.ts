/** Cuts a formula into numbers, dice, names, quoted words and signs. */

export interface Token {
  /** As the parser knows it: in lower case, and in the usual spelling. */
  text: string;
  typed: string;
  spaceBefore: boolean;
}

/** Other languages' signs, and what a word processor makes of the keyboard's. */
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
    '·': '*',
    '÷': '/',
    '⁄': '/',
  }),
);
const DASH = /^[−‐‑‒–—]$/;
export const QUOTES = `"'“”„‘’`;

const DICE = String.raw`\d+d\d+(?:k[hl]\d+)?\b`;
const NUMBER = String.raw`(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?`;
const NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*(?:\.[\p{L}\p{M}\p{N}_]+)*`;
const WORD = `["“”„][^"“”„]*["“”]|['‘’][^'‘’]*['‘’]`;
const TOKEN = new RegExp(String.raw`(\s*)(${DICE}|${NUMBER}|${NAME}|${WORD}|[<>=!]=|<>|&&|\|\||\S)`, 'giu');

export function tokensOf(formula: string): Token[] {
  return [...formula.trim().matchAll(TOKEN)].map(([, space, typed]) => ({
    text: DASH.test(typed) ? '-' : (SPELLINGS.get(typed) ?? typed.toLowerCase()),
    typed,
    spaceBefore: space !== '',
  }));
}

export const isNumber = (text: string): boolean => /^\.?\d/.test(text);
/** Nobody would write the two numbers 1 and 0 as 1,000. */
export const isSurelyThousands = (text: string): boolean => /^[-+]?[1-9]\d{0,2},0\d\d$/.test(text);
export const isName = (text: string): boolean => /^[\p{L}_]/u.test(text) && text !== 'and' && text !== 'or';
export const isWord = (text: string): boolean => text.length > 1 && QUOTES.includes(text[0]);

/** A word as a formula writes it. */
export const quoted = (word: string): string => (/['‘’]/.test(word) ? `"${word}"` : `'${word}'`);
