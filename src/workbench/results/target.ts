import { tidy } from '../../text/numbers.js';
import { InputError } from '../../text/problem.js';
import { typedNumber } from '../controls/typed-value.js';
import type { NamedMetric } from '../workers/messages.js';

/** A figure that the reader names for a metric. Beside a percentage, 60 and 60% are the same. */
export function typedTarget(text: string, { percent }: NamedMetric): number {
  if (!percent) return typedNumber(text);
  const typed = typedNumber(text.replace('%', ''));
  if (!text.includes('%') && typed > 0 && typed < 1)
    throw new InputError(`${text} could mean ${typed}% or ${tidy(typed * 100)}%. Add the % sign.`);
  return tidy(typed / 100);
}

/** A round figure near a mean, to start from. */
export function roundTarget(mean: number | null, { percent }: NamedMetric, round = Math.round): string {
  if (!mean) return percent ? '0%' : '0';
  const unit = percent ? 0.05 : 10 ** (Math.floor(Math.log10(Math.abs(mean))) - 1);
  const target = tidy(round(mean / unit) * unit);
  return percent ? `${tidy(target * 100)}%` : String(target);
}
