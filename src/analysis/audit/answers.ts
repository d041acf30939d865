import type { Listed } from '../../scenario/listing.js';
import type { Value } from '../../scenario/values.js';
import { tidy } from '../../text/numbers.js';
import { type FormulaNumber, mayFail, numbersIn, type Settings } from './formula-numbers.js';

/** What `audit` tries for a decision to which the game offers no answers, as one of a scenario's mechanics. */

export interface Decision extends Listed {
  settings: Settings;
}

const MOST_NUMBERS = 9;
export const MOST_VARIED = 3;
const RUNGS = 10;
const MULTIPLES = [0.5, 0.75, 1.25, 1.5, 2];

/** A mechanic's decision knows its own settings by their bare names, and others' by their full ones. */
export function settingsFor(path: string, rules: object): Settings {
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

function numbersOf({ setting, settings }: Decision, answer: Value): FormulaNumber[] {
  return setting.kind === 'formula' ? numbersIn(String(answer), settings) : [];
}

/** Whether this answer is a formula with numbers that cannot safely be varied. */
export const isTooFrail = (listed: Decision, answer: Value): boolean =>
  numbersOf(listed, answer).length > 0 && mayFail(String(answer));

export const isPartlyVaried = (listed: Decision, answer: Value): boolean =>
  numbersOf(listed, answer).length > MOST_VARIED && !mayFail(String(answer));

const variedIn = (listed: Decision, answer: Value): FormulaNumber[] =>
  isTooFrail(listed, answer) ? [] : numbersOf(listed, answer).slice(0, MOST_VARIED);

/** The same formula with one number changed: from `haul < 7`, `haul < 9` and others. */
function variationsOf(own: FormulaNumber): string[] {
  const { value, isThreshold, isDivisor } = own;
  // Only a threshold may change its sign. A chance or a count of dice may not.
  const isSafe = (number: number): boolean => isThreshold || (number === 0 ? !isDivisor : number < 0 === value < 0);
  return multiplesOf(value)
    .filter((number) => number !== value && isSafe(number))
    .map(own.with);
}

/** For each threshold in an answer, and each way: the answer, then others whose distance from it doubles. */
export function laddersFrom(listed: Decision, answer: Value): string[][] {
  const thresholds = variedIn(listed, answer).filter(({ isThreshold }) => isThreshold);
  return thresholds.flatMap((own) => {
    const quarter = Math.abs(own.value) / 4;
    const stride = Number.isInteger(own.value) ? Math.max(1, Math.round(quarter)) : tidy(quarter, 1);
    return [-stride, stride].map((first) => [
      String(answer),
      ...Array.from({ length: RUNGS }, (_, rung) => own.with(tidy(own.value + first * 2 ** rung))),
    ]);
  });
}

/** Answers like this one. A plain number that has a range is tried across that instead. */
export function answersAround(listed: Decision, answer: Value): string[] {
  const { setting, range } = listed;
  const number = Number(answer);
  if (setting.kind === 'formula' && Number.isNaN(number)) return variedIn(listed, answer).flatMap(variationsOf);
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
