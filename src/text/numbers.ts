/** Numbers as readers see them. No locale is consulted, so every machine writes the same bytes. */

function grouped(digits: string): string {
  return digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** To `digits` significant figures, but never rounding away the units: 1,234 or 12.3 or 0.0123. */
export function figure(value: number, digits = 3): string {
  const size = Math.abs(value);
  const text = size >= 10 ** digits ? String(Math.round(size)) : String(Number(size.toPrecision(digits)));
  return (value < 0 ? '−' : '') + grouped(text);
}

/** For a value in one career: a short decimal in full, and any other to two places or more. */
export function fullFigure(value: number): string {
  return figure(value, tidy(value, 9) === tidy(value, 14) ? 9 : String(Math.floor(Math.abs(value))).length + 2);
}

export function signedFigure(value: number, digits = 3): string {
  return (value > 0 ? '+' : '') + figure(value, digits);
}

/** A share as a percentage. Only never and always read as 0% and 100%. */
export function percent(given: number, decimals = 0): string {
  // Shares that were rounded for a table may add up to a hair off 1.
  const share = Math.abs(1 - given) < 1e-9 ? 1 : given;
  const gap = Math.min(Math.abs(share), Math.abs(1 - share)) * 100;
  let places = decimals;
  while (gap > 0 && places < 4 && gap * 10 ** places < 1) places++;
  return `${(share * 100).toFixed(gap === 0 ? 0 : places).replace('-', '−')}%`;
}

/** The upper end of a share's interval, which stops at 100% unless the figure itself has passed that. */
export function withinWhole<End extends number | null | undefined>(share: number, high: End): End {
  return (high != null && share <= 1 ? Math.min(1, high) : high) as End;
}

/** "1 session", "20,000 careers". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** Drops the digits that only show floating-point noise. */
export function tidy(value: number, digits = 10): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toPrecision(digits));
}
