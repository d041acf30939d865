/**
 * Points that fill the unit cube more evenly than random ones: Halton's sequence, with each digit of each dimension
 * permuted at random (Owen, "A randomized Halton algorithm in R", 2017). Every point is uniform, so independent
 * scrambles give honest errors.
 */

/** Digits finer than this are replaced by a plain random draw. */
const FINEST = 2 ** 20;

function primes(count: number): number[] {
  const found: number[] = [];
  for (let next = 2; found.length < count; next++) if (found.every((prime) => next % prime !== 0)) found.push(next);
  return found;
}

function shuffled(count: number, random: () => number): number[] {
  const order = Array.from({ length: count }, (_, index) => index);
  for (let last = count - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

/** `count` points, each with `dimensions` coordinates from 0 to below 1. */
export function scrambledHalton(count: number, dimensions: number, random: () => number): number[][] {
  const points = Array.from({ length: count }, () => new Array<number>(dimensions).fill(0));
  primes(dimensions).forEach((base, dimension) => {
    let place = 1;
    for (; place < FINEST; place *= base) {
      const digits = shuffled(base, random);
      for (let index = 0; index < count; index++)
        points[index][dimension] += digits[Math.floor(index / place) % base] / (place * base);
    }
    for (const point of points) point[dimension] += random() / place;
  });
  return points;
}
