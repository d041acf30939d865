import type { ClaimResult } from '../analysis/claims.js';
import type { Metric } from '../kit/game.js';
import { BASE, type Point } from '../scenario/cells.js';
import type { Estimate } from '../stats/estimate.js';
import { FEWEST_COUNTED } from '../stats/support.js';
import { figure, percent, signedFigure, tidy, withinWhole } from '../text/numbers.js';

/** Estimates in plain words. Shares read as percentages, and their differences as points. */

type Kind = Pick<Metric, 'kind'>;
type Ranged = Pick<Estimate, 'low' | 'high'> & Partial<Estimate>;

export function valueText(value: number | null, { kind }: Kind, digits = 3): string {
  if (value === null) return 'not defined';
  return kind === 'share' ? percent(value, digits - 2) : figure(value, digits);
}

function changeNumber(change: number, { kind }: Kind, moreDigits = 0): string {
  const size = kind === 'share' ? change * 100 : change;
  const limits = kind === 'share' ? [0.1, 10] : [0, 1];
  return signedFigure(size, 1 + limits.filter((limit) => Math.abs(size) >= limit).length + moreDigits);
}

export function changeText(change: number | null, metric: Kind): string {
  if (change === null) return 'not defined';
  const number = changeNumber(change, metric);
  return metric.kind === 'share' ? `${number} point${/^.1$/.test(number) ? '' : 's'}` : number;
}

export function changeScale({ kind }: Kind, what = 'Change'): { title: string } {
  return { title: kind === 'share' ? `${what}, in percentage points` : what };
}

function digitsFor({ low, high }: Ranged, metric: Kind): number {
  if (low === high) return 3;
  return [3, 4, 5].find((each) => valueText(low, metric, each) !== valueText(high, metric, each)) ?? 6;
}

/** For a mean that stands beside its interval, and must not seem to lie outside it. */
export function meanText(estimate: Pick<Estimate, 'mean' | 'low' | 'high'>, metric: Kind): string {
  return valueText(estimate.mean, metric, digitsFor(estimate, metric));
}

/** "51.0% to 52.4%", with enough digits to tell the ends apart. */
export function intervalText(estimate: Ranged, metric: Kind): string {
  const { low, se, mean } = estimate;
  const high = metric.kind === 'share' ? withinWhole(mean ?? 0, estimate.high) : estimate.high;
  if (low === null || high === null) return se === 0 ? 'the same in every career seen' : 'too few careers to tell';
  if (low === high) return 'always the same';
  const digits = digitsFor({ low, high }, metric);
  return `${valueText(low, metric, digits)} to ${valueText(high, metric, digits)}`;
}

export function estimateText(estimate: Pick<Estimate, 'mean' | 'low' | 'high'>, metric: Kind): string {
  const { low, high } = estimate;
  return meanText(estimate, metric) + (low === high ? '' : ` (${intervalText(estimate, metric)})`);
}

/** "+3.1 points (+2.6 to +3.6)". */
export function differenceText({ mean, low, high }: Pick<Estimate, 'mean' | 'low' | 'high'>, metric: Kind): string {
  if (mean === 0 && !low && !high) return 'no difference';
  if (low === null || high === null || low === high) return changeText(mean, metric);
  return `${changeText(mean, metric)} (${changeNumber(low, metric)} to ${changeNumber(high, metric)})`;
}

/** Whether the 95% interval leaves out 0, or many twins have all differed by the same amount. */
export function isClear({ low, high, mean, se, n = 0 }: Ranged): boolean {
  return low === null || high === null ? se === 0 && mean !== 0 && n >= FEWEST_COUNTED : low > 0 || high < 0;
}

export function pointText(point: Point): string {
  return Object.entries(point)
    .map(([path, value]) => `${path} = ${value}`)
    .join(', ');
}

export const VERDICT_WORDS = { pass: 'Holds', fail: 'Fails', undecided: 'Undecided' };

export const CLAIMS_RANGE = "A claim's range is the wider one that decided it.";

/** For a claim that holds as written, once its assumptions have been moved. */
export const FOOTING_WORDS = { firm: 'Survives', shaky: 'In doubt', overturned: 'Can be overturned' };

/** The interval that gave a claim its verdict, to enough digits that no end is rounded onto or past a bound. */
function decidingRange({ interval, min, max, versus, estimate, seldomVaried }: ClaimResult, metric: Kind): string {
  const varied = `it has ${estimate.se === 0 ? 'never' : 'seldom'} varied`;
  const few = (estimate.support?.counted ?? estimate.n) < FEWEST_COUNTED;
  const doubt = few ? 'too few careers count to give a range' : `${varied}, so a rare career could change it`;
  if (!interval) return doubt;
  const unit = metric.kind === 'share' ? 100 : 1;
  const endText = (end: number): string => {
    const texts = [0, 1, 2, 3, 4, 5, 6, 7].map((more) =>
      versus ? changeNumber(end, metric, more) : valueText(end, metric, 3 + more),
    );
    const shown = (text: string): number => tidy(parseFloat(text.replace('−', '-').replaceAll(',', '')) / unit);
    const isFaithful = (text: string): boolean =>
      [min, max].every((bound) => bound === undefined || Math.sign(shown(text) - bound) === Math.sign(end - bound));
    return texts.find(isFaithful) ?? texts[7];
  };
  const [low, high] = interval;
  if (high === null) return low > 0 ? `at least ${endText(low)}; ${doubt}` : doubt;
  if (low === high) return `${varied}, and is taken as constant`;
  return `${endText(low)} to ${endText(high)}${seldomVaried ? `; ${varied}, and is taken as seen` : ''}`;
}

/** What to call variants and swept values. */
export interface Names {
  variant(name: string): string;
  point(point: Point): string;
  /** The base is never shown beside the others, so its name would mean nothing. */
  hidesBase?: boolean;
}

const AS_TYPED: Names = { variant: (name) => name, point: (point) => pointText(point) && `at ${pointText(point)}` };

/** Which variant a claim is about, to follow its metric's name. */
export function subjectText({ variant, versus }: Pick<ClaimResult, 'variant' | 'versus'>, names: Names): string {
  const named = (name: string): string => (names === AS_TYPED ? name : `"${names.variant(name)}"`);
  if (!versus) return names.variant(variant) === BASE ? '' : `, ${named(variant)}`;
  if (names.hidesBase && variant === BASE) return `, against ${named(versus)}`;
  if (names.hidesBase && versus === BASE) return `, changed by ${named(variant)}`;
  return `, ${named(variant)} against ${named(versus)}`;
}

/** What was measured for a claim, and what it had to be. */
export function evidenceText(claim: ClaimResult, metric: Metric, names = AS_TYPED): string {
  const { min, max, versus, estimate } = claim;
  const bound = (value: number): string =>
    versus ? changeText(value, metric) : metric.kind === 'share' ? `${figure(value * 100, 6)}%` : figure(value, 6);
  // "At most −5 points" would read as a loss of no more than 5.
  const oneSided = (value: number, usual: string, way: string): string =>
    value < 0 ? `${bound(value)} or ${way}` : `${usual} ${bound(value)}`;
  const wanted =
    min === undefined
      ? oneSided(max ?? 0, 'at most', 'lower')
      : max === undefined
        ? oneSided(min, 'at least', 'higher')
        : `${versus ? changeNumber(min, metric) : bound(min)} to ${bound(max)}`;
  const where =
    pointText(claim.point) &&
    `, ${names.point(claim.point)}${claim.cells > 1 ? `, the worst case of ${claim.cells}` : ''}`;
  const mean = (versus ? changeText : valueText)(estimate.mean, metric);
  const range = estimate.mean === null ? '' : ` (${decidingRange(claim, metric)})`;
  return `${metric.label}${subjectText(claim, names)}${where}: ${mean}${range}. Claimed: ${wanted}.`;
}
