// Measures how often `check` cries wolf. Usage, after a build: node scripts/false-alarms.js [SEEDS]
import { check, odds } from '../dist/index.js';
import { markdownTable } from './support.js';

const SEEDS = Number(process.argv[2] ?? 300);

/** Counts verdicts over fresh seeds. */
async function verdicts(name, checkWith) {
  const counts = { pass: 0, fail: 0, undecided: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) counts[(await checkWith(`${name} ${seed}`)).verdict]++;
  return [name, counts.pass, counts.fail, counts.undecided];
}

// Each seed's run is checked against the last one's, so no single lucky baseline serves them all.
const REVISED = { ruleset: 'revised' };
let { newBaseline: baseline } = await check(REVISED, { update: true });
const unchanged = await verdicts('An unchanged scenario against its baseline', async (seed) => {
  const checked = await check(REVISED, { baseline, seed, update: true });
  baseline = checked.newBaseline;
  return { verdict: checked.baseline.moved.length > 0 ? 'fail' : 'pass' };
});

// One musician with ten sure gigs and no grind: `odds life` gives the true chance of being Hooked.
const truth = odds.life({ gigs: 10, tn: 10 }).everHooked;
const soloist = (max) => ({
  baseline: false,
  maxCareers: 320_000,
  members: [{ part: 'vocal', age: 40, seek: 'drugs', attributes: { SMRT: 9 } }],
  policy: { write: false },
  rules: {
    career: { years: 1, sessionsPerYear: 10 },
    hope: { grindDice: 0 },
    booking: { need: 0 },
    clubs: { local: { mishapTn: 0 }, metropolitan: null, regional: null, national: null },
  },
  claims: [{ metric: 'seat1.hooked', max }],
});
const claims = [];
for (const [name, margin] of [
  ['A true claim, exactly on its bound', 0],
  ['A true claim, 0.3 points inside', 0.003],
  ['A false claim, 0.3 points outside', -0.003],
]) {
  claims.push(await verdicts(name, (seed) => check(soloist(truth + margin), { seed })));
}
console.log(markdownTable([`Over ${SEEDS} seeds`, 'Passed', 'Failed', 'Undecided'], [unchanged, ...claims]));
