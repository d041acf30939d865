// Measures how often `check` gives a wrong verdict. Usage, after a build: npm run false-alarms [-- SEEDS]
import { amount, check, defineGame, fraction, share, type Verdict } from 'hopesim';
import { markdownTable } from './support.js';

const SEEDS = Number(process.argv[2] ?? 300);

/** One career in a thousand is lucky. A prize is 1,000 on average, with a long tail, and is drawn in every career. */
const lottery = defineGame({
  name: 'lottery',
  rules: { luck: fraction({ default: 0.001, max: 1, meaning: 'The chance of a lucky career' }) },
  metrics: [share('lucky', 'Lucky'), share('heads', 'Heads'), amount('prize', 'Prize'), amount('roll', 'A d10')],
  play({ rules }, block) {
    const { dice, metrics } = block;
    while (block.next()) {
      metrics[0] = dice.uniform(0, 0) < rules.luck ? 1 : 0;
      metrics[1] = dice.pick(2, 1, 0);
      metrics[2] = -1000 * Math.log(1 - dice.uniform(2, 0));
      metrics[3] = 1 + dice.pick(10, 3, 0);
    }
  },
  headline: ['lucky'],
});

const PLAYING = { game: lottery, threads: 1 };
const SIZE = { careers: 1000, maxCareers: 256_000 };

interface Kind {
  measure: string | Record<string, string>;
  /** The exact mean. */
  truth: number;
  /** How far from it the nearby claims put their bounds. */
  gap: number;
  /** For a difference: the rules of the variant that is compared with the base. */
  variant?: Record<string, number>;
}

const KINDS: Record<string, Kind> = {
  'A common share': { measure: 'heads', truth: 0.5, gap: 0.005 },
  'A rare share': { measure: 'lucky', truth: 0.001, gap: 0.0005 },
  'A rare prize': { measure: 'if(lucky, prize, 0)', truth: 1, gap: 0.6 },
  'A rare loss': { measure: '10 - if(lucky, prize, 0)', truth: 9, gap: 0.6 },
  'A `given` that few meet': { measure: { value: 'if(roll <= 2, 13, 40)', given: 'lucky' }, truth: 34.6, gap: 4 },
  'A rare difference': { measure: 'if(lucky, prize, 0)', truth: 1, gap: 0.6, variant: { 'rules.luck': 0.002 } },
  'A ratio, rare above': { measure: { value: 'if(lucky, prize, 0)', per: 'roll' }, truth: 1 / 5.5, gap: 0.11 },
  'A ratio, rare below': { measure: { value: 'roll', per: 'lucky' }, truth: 5500, gap: 2500 },
};

function scenarioOf({ measure, variant }: Kind): object {
  return { ...SIZE, measures: { figure: measure }, ...(variant && { variants: { other: variant } }) };
}

/** The claims share their careers, but each has the whole 1% of false alarms, as if it were checked alone. */
async function countVerdicts(name: string, kind: Kind, bounds: object[]): Promise<Record<Verdict, number>[]> {
  const subject = { metric: 'figure', ...(kind.variant && { variant: 'other', versus: 'base' }) };
  const scenario = { ...scenarioOf(kind), baseline: false, claims: bounds.map((each) => ({ ...subject, ...each })) };
  const counts = bounds.map(() => ({ pass: 0, fail: 0, undecided: 0 }));
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { claims } = await check(scenario, { ...PLAYING, budget: 0.01 * bounds.length, seed: `${name} ${seed}` });
    for (const [at, { verdict }] of claims.entries()) counts[at][verdict]++;
  }
  return counts;
}

/** Each seed's run is checked against the last one's, so no single lucky baseline serves them all. */
async function countMoves(name: string, kind: Kind): Promise<number> {
  let baseline: string | undefined;
  let moves = 0;
  for (let seed = 0; seed <= SEEDS; seed++) {
    const options = { ...PLAYING, baseline, seed: `${name} ${seed}`, update: true };
    const checked = await check({ ...scenarioOf(kind), careers: 4000 }, options);
    if (typeof checked.baseline === 'object' && checked.baseline.moved.length > 0) moves++;
    baseline = checked.newBaseline;
  }
  return moves;
}

const rows = [];
for (const [name, kind] of Object.entries(KINDS)) {
  const { truth, gap } = kind;
  const [exact, near, tooLow, tooHigh] = await countVerdicts(name, kind, [
    { min: truth, max: truth },
    { min: truth - gap, max: truth + gap },
    { max: truth - gap / 100 },
    { min: truth + gap / 100 },
  ]);
  rows.push([name, exact.fail, tooLow.pass + tooHigh.pass, await countMoves(name, kind), near.pass]);
}
const columns = ['An exact claim fails', 'A barely false one passes', 'A baseline moves', 'A loose true one passes'];
console.log(markdownTable([`Of ${SEEDS} seeds`, ...columns], rows));
