import { mean, sampleStandardDeviation } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { generator } from '../../src/dice/dice.js';
import { estimate, pairedDifference } from '../../src/stats/estimate.js';
import { binMiddle, binOf, histogramQuantile } from '../../src/stats/histogram.js';
import { gammaInterval, reach, unevenChance, wilson } from '../../src/stats/intervals.js';
import { emptySums } from '../../src/stats/sums.js';
import { decisiveInterval } from '../../src/stats/support.js';
import { survival } from '../../src/stats/survival.js';
import { addBatch, RATE_SLOTS, RateTally } from '../../src/stats/tallies.js';

const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);
const sum = (a) => a.reduce((total, value) => total + value, 0);
const ones = (a) => a.map(() => 1);
const moments = (y, x = ones(y)) => ({
  n: y.length,
  y: sum(y),
  yy: dot(y, y),
  x: sum(x),
  xx: dot(x, x),
  xy: dot(x, y),
});
const extremes = (values) => ({ least: Math.min(...values), most: Math.max(...values) });
const residuals = (y, x) => ((ratio) => y.map((value, at) => value - ratio * x[at]))(sum(y) / sum(x));
const difference = (ya, yb, xa = ones(ya), xb = ones(yb)) => {
  const [ofA, ofB] = [residuals(ya, xa), residuals(yb, xb)];
  return pairedDifference(
    moments(ya, xa),
    moments(yb, xb),
    { yy: dot(ya, yb), yx: dot(ya, xb), xy: dot(xa, yb), xx: dot(xa, xb) },
    ya.length,
    [...ya, ...yb].every((value) => value === 0 || value === 1)
      ? 'shares'
      : { ...extremes(ofA.map((value, at) => value - ofB[at])), residuals: true },
  );
};
const meanOf = (values, kind) => estimate(moments(values), kind, extremes(values));
const sample = (n, draw) => Array.from({ length: n }, draw);

describe('known answers', () => {
  test("Student's t, from printed tables", () => {
    expect([1, 4, 30, 300].map((degrees) => reach(0.05, degrees).toFixed(3))).toEqual([
      '12.706',
      '2.776',
      '2.042',
      '1.968',
    ]);
    expect(reach(0.001)).toBeCloseTo(3.2905, 4);
    expect(reach(1e-6)).toBeCloseTo(4.8916, 3);
  });

  test("Wilson's interval: 81 of 263 is Newcombe's (1998) example, and 0 of n reaches z² / (n + z²)", () => {
    expect(wilson(81 / 263, 263, 1.959964).map((end) => end.toFixed(4))).toEqual(['0.2553', '0.3662']);
    expect(estimate(moments(Array(20000).fill(0)), 'share')).toMatchObject({
      mean: 0,
      low: 0,
      high: expect.closeTo(3.8415 / 20003.84, 8),
    });
  });

  test("the gamma interval of 10 events is the Poisson table's 4.80 to 18.39", () => {
    const [low, high] = gammaInterval(10, Math.sqrt(10), 1, 1.959964);
    expect([low, high]).toEqual([expect.closeTo(4.8, 1), expect.closeTo(18.39, 1)]);
  });

  test('spread and error are different columns', () => {
    const values = [2, 4, 4, 4, 5, 5, 7, 9];
    const sd = sampleStandardDeviation(values);
    expect(estimate(moments(values), 'number')).toMatchObject({
      n: 8,
      mean: 5,
      sd: expect.closeTo(sd, 4),
      se: expect.closeTo(sd / Math.sqrt(8), 5),
    });
  });

  test('a constant fraction has no spread and no interval, and nothing has no mean', () => {
    expect(estimate(moments(Array(999).fill(0.1)), 'amount')).toMatchObject({
      mean: 0.1,
      sd: 0,
      low: null,
      high: null,
    });
    expect(estimate(moments([]), 'amount')).toMatchObject({ n: 0, mean: null, low: null });
  });

  test('a huge figure that varies a little is not called constant', () => {
    // With only two values, the most that the extremes allow is the spread itself.
    const coins = Array.from({ length: 1000 }, (_, at) => Number(at % 4 === 0));
    const pots = coins.map((coin) => 1e8 + 0.5 + coin);
    const sd = sampleStandardDeviation(coins);
    expect(estimate(moments(pots), 'amount', extremes(pots)).sd).toBeCloseTo(sd, 5);

    const [poor, rich] = [0, 1].map((more) => coins.map((coin, at) => 1e7 * (at % 7) + more * coin));
    const cross = { yy: dot(rich, poor), yx: sum(rich), xy: sum(poor), xx: 1000 };
    const gap = pairedDifference(moments(rich), moments(poor), cross, 1000, extremes(coins));
    expect(gap.mean).toBeCloseTo(0.25, 6);
    expect(gap.sd).toBeCloseTo(sd, 5);

    const dusty = coins.map((coin) => (coin ? 0.1 * 3 : 0.3));
    expect(estimate(moments(dusty), 'amount', extremes(dusty))).toMatchObject({ sd: 0, low: null });
  });

  test('a paired difference is the plain estimate of the differences', () => {
    const [a, b] = [
      [5, 9, 2, 14, 7],
      [4, 9, 1, 11, 7],
    ];
    const gaps = a.map((value, index) => value - b[index]);
    expect(difference(a, b)).toMatchObject({
      mean: expect.closeTo(mean(gaps), 9),
      sd: expect.closeTo(sampleStandardDeviation(gaps), 4),
    });
  });

  test('Kaplan-Meier, by hand: of 4 spells one ends at 1, one is cut short at 1, one ends at 2, one is cut short at 3', () => {
    expect(survival([0, 1, 1, 0], [0, 1, 0, 1]).map(({ over }) => over)).toEqual([
      0,
      1 / 4,
      1 - (3 / 4) * (1 / 2),
      5 / 8,
    ]);
  });

  test('the lower bound of the share of spells that are over never falls, even as the last one ends', () => {
    const random = generator('spells');
    for (let round = 0; round < 200; round++) {
      const counts = () => sample(12, (_, length) => Math.floor((random() * 60) / (1 + length) ** 2));
      const points = survival([...counts(), 1], [...counts(), 0]);
      const lows = points.map(({ low }) => low);
      expect(lows).toEqual(lows.toSorted((a, b) => a - b));
      expect(points.filter(({ low, over, high }) => low > over || over > high)).toEqual([]);
    }
    // With none cut short it is a plain share: all 100 of 100, whose Wilson bound is n / (n + z²).
    expect(survival([0, 99, 1], [0, 0, 0])[2].low).toBeCloseTo(100 / 103.8415, 4);
  });

  test('histogram bins are exact below 64 and within 2% above', () => {
    for (let value = 0; value < 100_000; value++) {
      if (Math.abs(binMiddle(binOf(value)) - value) > (value < 64 ? 0 : value / 50))
        expect.fail(`${value} is in the wrong bin`);
    }
    expect([0.1, 0.5, 0.51, 1].map((share) => histogramQuantile([0, 2, 3, 0, 5], share))).toEqual([1, 2, 4, 4]);
  });
});

describe('95% intervals cover the truth', () => {
  const random = generator('coverage');
  const chance = (p) => (random() < p ? 1 : 0);
  const length = () => 1 + Math.floor(random() * 9);
  const longTail = () => -Math.log(1 - random());
  const hits = (trials, p) => sum(sample(trials, () => chance(p)));
  // 2,000 samples put the standard error of a coverage near 0.5 points.
  const coverage = (truth, measure) =>
    mean(
      sample(2000, measure)
        .filter(({ low }) => low !== null)
        .map(({ low, high }) => Number(low <= truth && truth <= high)),
    );

  // With few events, coverage jumps about as the rate changes, so one rate would be luck either way.
  test('rare shares, over rates that give 1 to 10 events', () => {
    const rates = sample(4000, () => 0.001 + 0.009 * random());
    const covered = mean(
      rates
        .map((p) => ((events) => wilson(events / 1000, 1000, reach(0.05)))(hits(1000, p)))
        .map(([low, high], index) => Number(low <= rates[index] && rates[index] <= high)),
    );
    expect(covered).toBeGreaterThan(0.94);
    expect(covered).toBeLessThan(0.965);
  });

  test.each([
    ['a common share', 0.5, 0.965, () => estimate(moments(sample(400, () => chance(0.5))), 'share')],
    ['a common amount', 5, 0.965, () => meanOf(sample(400, length), 'amount')],
    // With a handful of events, no interval can be both safe and tight.
    [
      'a rare amount',
      0.003 * 5,
      1,
      () =>
        meanOf(
          sample(2000, () => chance(0.003) * length()),
          'amount',
        ),
    ],
    [
      'a rare prize with a long tail',
      0.01,
      1,
      () =>
        meanOf(
          sample(400, () => chance(0.01) * longTail()),
          'amount',
        ),
    ],
    [
      'a rare loss from a steady sum',
      9.99,
      1,
      () =>
        meanOf(
          sample(400, () => 10 - chance(0.01) * longTail()),
          'number',
        ),
    ],
    [
      'a rare difference',
      0.01,
      1,
      () =>
        difference(
          sample(400, () => 2 + chance(0.01) * longTail()),
          Array(400).fill(2),
        ),
    ],
    [
      'a rare difference of shares',
      0.005,
      1,
      () =>
        difference(
          sample(400, () => chance(0.005)),
          Array(400).fill(0),
        ),
    ],
    ['the mean of a dozen careers', 5, 0.975, () => meanOf(sample(12, length), 'number')],
    [
      'a ratio of sums',
      0.3,
      0.97,
      () =>
        ((x) =>
          estimate(
            moments(
              x.map((trials) => hits(trials, 0.3)),
              x,
            ),
            'amount',
          ))(sample(300, length)),
    ],
    [
      'a mean given a condition',
      5,
      0.97,
      () =>
        ((x) =>
          estimate(
            {
              ...moments(
                x.map((kept) => kept * length()),
                x,
              ),
              n: sum(x),
            },
            'amount',
          ))(sample(400, () => chance(0.2))),
    ],
    [
      'a paired difference of shares',
      0.05,
      0.965,
      () =>
        ((draws) =>
          difference(
            draws.map((u) => Number(u < 0.55)),
            draws.map((u) => Number(u < 0.5)),
          ))(sample(1500, random)),
    ],
    [
      'a paired difference of ratios',
      0.2,
      0.965,
      () => {
        const xb = sample(200, length);
        const xa = xb.map((trials) => trials + chance(0.5));
        const yb = xb.map((trials) => hits(trials, 0.3));
        return difference(
          xa.map((trials, i) => yb[i] + hits(trials - xb[i], 0.3) + hits(trials, 0.2)),
          yb,
          xa,
          xb,
        );
      },
    ],
    [
      'a rate from batches whose occasions are not independent',
      0.5,
      0.975,
      () => {
        const sums = emptySums(2 * RATE_SLOTS);
        for (let batch = 0; batch < 12; batch++) {
          const lengths = sample(20, length);
          addBatch(
            sums,
            Float64Array.of(
              sum(lengths),
              dot(
                lengths,
                sample(20, () => chance(0.5)),
              ),
            ),
            2,
          );
        }
        return new RateTally(sums, 1, 2).rate(0, 1, 'number');
      },
    ],
  ])('%s', (_, truth, most, measure) => {
    const covered = coverage(truth, measure);
    expect(covered).toBeGreaterThan(0.935);
    expect(covered).toBeLessThanOrEqual(most);
  });
});

describe('intervals to decide by', () => {
  test('hold their level far out in the tail of a rare share, by exact Poisson sums', () => {
    const [n, alpha] = [20000, 0.001];
    for (const expected of [0.02, 0.2, 1, 3, 10, 40]) {
      let missed = 0;
      for (let events = 0, p = Math.exp(-expected); events < 150; p *= expected / ++events) {
        const [low, high] = decisiveInterval(
          estimate({ n, y: events, yy: events, x: n, xx: n, xy: events }, 'share'),
          alpha,
        );
        if (expected / n < low || expected / n > high) missed += p;
      }
      expect(missed).toBeLessThan(alpha);
    }
  });

  test.each([
    ['prize', 'amount', 0, 700],
    ['loss', 'number', 10, -700],
    ['shortfall from a usual amount', 'amount', 40, -27],
  ])('hold their level for a rare %s, by exact Poisson sums', (_, kind, usual, size) => {
    const [n, alpha] = [20000, 0.001];
    for (const expected of [0.2, 1, 3, 10, 20, 40, 100]) {
      const truth = usual + (size * expected) / n;
      let missed = 0;
      for (let events = 0, p = Math.exp(-expected); events < 250; p *= expected / ++events) {
        const [y, yy] = [1, 2].map((power) => (n - events) * usual ** power + events * (usual + size) ** power);
        const seen = extremes(events > 0 ? [usual, usual + size] : [usual]);
        const [low, high] = decisiveInterval(estimate({ n, y, yy, x: n, xx: n, xy: y }, kind, seen), alpha);
        if (truth < low || truth > high) missed += p;
      }
      expect(missed).toBeLessThan(alpha);
    }
  });

  test('twins that have not yet differed are not taken to be equal', () => {
    const same = sample(1000, (_, index) => index % 2);
    // A difference in 1 career in 200 would go unseen in 1,000 with a chance of 0.7%.
    expect(decisiveInterval(difference(same, same), 0.005)[1]).toBeGreaterThan(1 / 200);
  });
});

test('a rate has no interval until there are four batches', () => {
  const sums = emptySums(2 * RATE_SLOTS);
  const rates = [40, 60, 45, 55].map((hits) => {
    addBatch(sums, Float64Array.of(100, hits), 2);
    return new RateTally(sums, 1, 2).rate(0, 1, 'number');
  });
  expect(rates.slice(0, 3).map(({ low, high }) => low ?? high)).toEqual([null, null, null]);
  // The four shares have a standard error of 0.04564, and t is 3.182.
  expect(rates[3]).toMatchObject({ mean: 0.5, low: expect.closeTo(0.355, 2), high: expect.closeTo(0.645, 2) });
});

test.each([
  [0, 0],
  [1, 0],
  [0, 22],
  [7, 7],
  [8, 7],
  [30, 75],
  [900, 1130],
  [4000, 3950],
])("the sign test of %i against %i is the sum of Pascal's triangle", (heads, tails) => {
  const tosses = BigInt(heads + tails);
  let [ways, uneven] = [1n, 0n];
  for (let k = 0n; k <= tosses; ways = (ways * (tosses - k)) / ++k)
    if (Math.abs(Number(2n * k - tosses)) >= Math.abs(heads - tails)) uneven += ways;
  const exact = Number((uneven << 100n) >> tosses) / 2 ** 100;
  expect(unevenChance(heads, tails) / exact).toBeCloseTo(1, 4);
});
