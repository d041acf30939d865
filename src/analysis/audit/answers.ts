import { isName, isNumber, type Token, tokensOf } from '../../formula/tokens.js';
import type { Listed } from '../../scenario/listing.js';
import type { Value } from '../../scenario/values.js';
import { tidy } from '../../text/numbers.js';

/** What `audit` tries for a decision to which the game offers no answers, as one of a scenario's mechanics. */

export interface Decision extends Listed {
  /** The numeric settings that its formula can name, in lower case. A player is free to go by another number. */
  settings: Map<string, number>;
}

const MOST_NUMBERS = 9;
const MOST_VARIED = 3;
const MULTIPLES = [0.5, 0.75, 1.25, 1.5, 2];

/** A mechanic's decision knows its own settings by their bare names, and others' by their full ones. */
export function settingsFor(path: string, rules: object): Decision['settings'] {
  const [own] = path.split('.');
  const settings = Object.entries(rules).flatMap(([group, values]) =>
    Object.entries(Object(values)).flatMap(([name, value]) =>
      typeof value === 'number'
        ? [`${group}.${name}`, ...(group === own ? [name] : [])].map((each) => [each.toLowerCase(), value] as const)
        : [],
    ),
  );
  return new Map(settings);
}

export function isYesNo({ setting }: Listed): boolean {
  return setting.kind === 'yesNo' || (setting.kind === 'formula' && setting.answer === 'yesNo');
}

/** The words that a decision may take, if it takes words. */
export function wordsFor(listed: Listed): readonly string[] {
  return listed.choices ?? (isYesNo(listed) ? ['false', 'true'] : []);
}

function multiplesOf(number: number, isWhole = Number.isInteger(number)): number[] {
  const multiples = MULTIPLES.map((times) => (isWhole ? Math.round(number * times) : tidy(number * times, 3)));
  return isWhole ? [...multiples, number - 1, number + 1] : multiples;
}

const isPlainNumber = ({ text }: Token): boolean => isNumber(text) && !text.includes('d');

/** These take any numbers. A table may lack a row, or a roll have too few sides. */
const HARDY = /^(if|not|min|max|floor|ceil|round|abs|large|chance|pool|buys|(sum|count|max|min)of)$/;

/** With other numbers it might fail so seldom that a short trial would pass it, and the search would then stop. */
function mayFail(tokens: Token[]): boolean {
  return tokens.some(({ text }, place) => {
    const next = tokens[place + 1]?.text ?? '';
    if (next === '(' && isName(text)) return !HARDY.test(text);
    return (text === '/' || text === '%') && (next === '(' || isName(next));
  });
}

/** Those that are typed, and then those that settings give. */
function numbersIn(tokens: Token[], settings: Decision['settings']): { place: number; value: number }[] {
  const typed = tokens.flatMap((token, place) => (isPlainNumber(token) ? { place, value: Number(token.text) } : []));
  const named = tokens.flatMap(({ text }, place) => {
    const value = settings.get(text);
    return value === undefined ? [] : { place, value };
  });
  return [...typed, ...named];
}

/** Whether this answer is a formula with numbers that cannot safely be varied. */
export function isTooFrail({ setting, settings }: Decision, answer: Value): boolean {
  const tokens = setting.kind === 'formula' ? tokensOf(String(answer)) : [];
  return mayFail(tokens) && numbersIn(tokens, settings).length > 0;
}

/** The same formula with one of its first few numbers changed: from `haul < 7`, `haul < 9` and others. */
function variationsOf(formula: string, settings: Decision['settings']): string[] {
  const tokens = tokensOf(formula);
  if (mayFail(tokens)) return [];
  const withNumber = (number: number, at: number): string =>
    tokens.map(({ typed, spaceBefore }, place) => (spaceBefore ? ' ' : '') + (place === at ? number : typed)).join('');
  return numbersIn(tokens, settings)
    .slice(0, MOST_VARIED)
    .flatMap(({ place, value }) => {
      const isDivisor = ['/', '%'].includes(tokens[place - 1]?.text);
      const numbers = multiplesOf(value).filter((number) => number !== value && (isDivisor ? number > 0 : number >= 0));
      return numbers.map((number) => withNumber(number, place));
    });
}

/** Whether one of an answer's numbers is above or below that number in all of the others that are written like it. */
export function goesBeyond(answer: Value, others: Value[]): boolean {
  const own = tokensOf(String(answer));
  const isAlike = (tokens: Token[]): boolean =>
    tokens.length === own.length &&
    tokens.every((token, at) => token.text === own[at].text || isPlainNumber(token) || isPlainNumber(own[at]));
  const alike = others.map((other) => tokensOf(String(other))).filter(isAlike);
  return own.some(({ text }, at) => {
    const numbers = alike.map((tokens) => Number(tokens[at].text)).filter(Number.isFinite);
    return Number(text) > Math.max(...numbers) || Number(text) < Math.min(...numbers);
  });
}

/** Answers like this one. A plain number that has a range is tried across that instead. */
export function answersAround(listed: Decision, answer: Value): string[] {
  const { setting, settings, range } = listed;
  const number = Number(answer);
  if (setting.kind === 'formula' && Number.isNaN(number)) return variationsOf(String(answer), settings);
  const takesNumbers = (setting.kind === 'number' || setting.kind === 'formula') && wordsFor(listed).length === 0;
  if (range || !takesNumbers || !Number.isFinite(number)) return [];
  return multiplesOf(number, setting.kind === 'number' ? setting.whole : undefined).map(String);
}

function answersAcross({ setting, value, range }: Listed): string[] {
  if (!range || (setting.kind !== 'number' && setting.kind !== 'formula')) return [];
  const [low, high] = range;
  const isWhole = setting.kind === 'number' ? setting.whole : Number.isInteger(Number(value));
  const numbers = Array.from({ length: MOST_NUMBERS }, (_, at) => low + ((high - low) * at) / (MOST_NUMBERS - 1));
  return numbers.map((number) => String(isWhole ? Math.round(number) : tidy(number, 3)));
}

export function usualAnswers(listed: Decision, strategies: string[]): readonly string[] {
  const { setting, value } = listed;
  if (setting.kind === 'strategy') return [...setting.besides, ...strategies];
  return [...wordsFor(listed), ...answersAcross(listed), ...answersAround(listed, value as Value)];
}
