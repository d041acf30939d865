/**
 * How many standard deviations Pearson's chi-square lies from its mean, by the Wilson–Hilferty cube root.
 * Neighbouring cells are merged until each expects 10.
 */
export function misfit(counts, chance = () => 1 / counts.length) {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const cells = [{ seen: 0, due: 0 }];
  counts.forEach((count, index) => {
    if (cells.at(-1).due >= 10) cells.push({ seen: 0, due: 0 });
    cells.at(-1).seen += count;
    cells.at(-1).due += total * chance(index);
  });
  if (cells.at(-1).due < 10) {
    const { seen, due } = cells.pop();
    cells.at(-1).seen += seen;
    cells.at(-1).due += due;
  }
  const freedom = cells.length - 1;
  const square = cells.reduce((sum, { seen, due }) => sum + (seen - due) ** 2 / due, 0);
  return Math.abs(Math.cbrt(square / freedom) - 1 + 2 / (9 * freedom)) / Math.sqrt(2 / (9 * freedom));
}

/** Passed by chance about once in 150,000 tries. */
export const TOO_FAR = 4.5;
