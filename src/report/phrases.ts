import type { ClaimResult } from '../analysis/claims.js';
import type { Metric } from '../kit/game.js';
import type { Point } from '../scenario/cells.js';
import type { Estimate } from '../stats/estimate.js';
import { figure, percent, signedFigure } from '../text/numbers.js';

/** Estimates in plain words. Shares read as percentages, and their differences as points. */

type Kind = Pick<Metric, 'kind'>;

export function valueText(value: number | null, { kind }: Kind, digits = 3): string {
  if (value === null) return 'not defined';
  return kind === 'share' ? percent(value, digits - 2) : figure(value, digits);
}

function changeNumber(change: number, { kind }: Kind): string {
  const size = kind === 'share' ? change * 100 : change;
  return signedFigure(size, Math.abs(size) < (kind === 'share' ? 10 : 1) ? 2 : 3);
}

export function changeText(change: number | null, metric: Kind): string {
  if (change === null) return 'not defined';
  const number = changeNumber(change, metric);
  return metric.kind === 'share' ? `${number} point${/^.1$/.test(number) ? '' : 's'}` : number;
}

/** "51.0% to 52.4%", with enough digits to tell the ends apart. */
export function intervalText({ low, high }: Pick<Estimate, 'low' | 'high'>, metric: Kind): string {
  if (low === null || high === null) return 'too few careers to tell';
  if (low === high) return 'always the same';
  const digits = [3, 4, 5].find((each) => valueText(low, metric, each) !== valueText(high, metric, each)) ?? 6;
  return `${valueText(low, metric, digits)} to ${valueText(high, metric, digits)}`;
}

export function estimateText(estimate: Pick<Estimate, 'mean' | 'low' | 'high'>, metric: Kind): string {
  const { mean, low, high } = estimate;
  return valueText(mean, metric) + (low === high ? '' : ` (${intervalText(estimate, metric)})`);
}

/** "+3.1 points (+2.6 to +3.6)". */
export function differenceText({ mean, low, high }: Pick<Estimate, 'mean' | 'low' | 'high'>, metric: Kind): string {
  if (mean === 0 && low === 0 && high === 0) return 'no difference';
  if (low === null || high === null || low === high) return changeText(mean, metric);
  return `${changeText(mean, metric)} (${changeNumber(low, metric)} to ${changeNumber(high, metric)})`;
}

/** Whether the 95% interval leaves out 0. */
export function isClear({ low, high }: Pick<Estimate, 'low' | 'high'>): boolean {
  return low !== null && high !== null && (low > 0 || high < 0);
}

export function pointText(point: Point): string {
  return Object.entries(point)
    .map(([path, value]) => `${path} = ${value}`)
    .join(', ');
}

export const VERDICT_WORDS = { pass: 'Holds', fail: 'Fails', undecided: 'Undecided' };

/** What was measured for a claim, and what it had to be. */
export function evidenceText(claim: ClaimResult, metric: Metric): string {
  const { min, max, versus, variant, estimate } = claim;
  const bound = (value: number): string =>
    versus ? changeText(value, metric) : metric.kind === 'share' ? `${figure(value * 100, 6)}%` : figure(value, 6);
  const wanted =
    min === undefined
      ? `at most ${bound(max ?? 0)}`
      : max === undefined
        ? `at least ${bound(min)}`
        : `${bound(min)} to ${bound(max)}`;
  const whose = versus ? `, ${variant} against ${versus}` : variant === 'base' ? '' : `, ${variant}`;
  const where =
    pointText(claim.point) &&
    `, ${claim.cells > 1 ? `worst of ${claim.cells} cells: ` : 'at '}${pointText(claim.point)}`;
  return `${metric.label}${whose}${where}: ${versus ? differenceText(estimate, metric) : estimateText(estimate, metric)}. Claimed: ${wanted}.`;
}
