import type { Listed } from '../../scenario/listing.js';
import type { Value } from '../../scenario/values.js';
import { tidy } from '../../text/numbers.js';

/** What `audit` tries for a decision to which the game offers no answers, as one of a scenario's mechanics. */

const MOST_NUMBERS = 9;
const MULTIPLES = [0.5, 0.75, 1.25, 1.5, 2];

export function isYesNo({ setting }: Listed): boolean {
  return setting.kind === 'yesNo' || (setting.kind === 'formula' && setting.answer === 'yesNo');
}

/** The words that a decision may take, if it takes words. */
export function wordsFor(listed: Listed): readonly string[] {
  return listed.choices ?? (isYesNo(listed) ? ['false', 'true'] : []);
}

/** Numbers across the plausible range, or else around the written answer if that is a plain number. */
function numbersFor({ setting, value, range }: Listed): number[] {
  if (setting.kind !== 'number' && setting.kind !== 'formula') return [];
  const written = Number(value);
  const whole = setting.kind === 'number' ? setting.whole : Number.isInteger(written);
  const rounded = (number: number): number => (whole ? Math.round(number) : tidy(number, 3));
  if (range) {
    const [low, high] = range;
    return Array.from({ length: MOST_NUMBERS }, (_, at) => rounded(low + ((high - low) * at) / (MOST_NUMBERS - 1)));
  }
  if (!Number.isFinite(written)) return [];
  return [...MULTIPLES.map((times) => rounded(written * times)), ...(whole ? [written - 1, written + 1] : [])];
}

/** With no range to keep to, the search may go on from a number that has done well. */
export function numbersAround(listed: Listed, answer: Value): string[] {
  return listed.range || wordsFor(listed).length > 0 ? [] : numbersFor({ ...listed, value: answer }).map(String);
}

export function usualAnswers(listed: Listed, strategies: string[]): readonly string[] {
  const { setting } = listed;
  if (setting.kind === 'strategy') return [...setting.besides, ...strategies];
  const words = wordsFor(listed);
  return words.length > 0 ? words : numbersFor(listed).map(String);
}
