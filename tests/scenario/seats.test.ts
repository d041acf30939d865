import { expect, test } from 'vitest';
import { check, run, validate } from '../../src/index.js';

const NO_JOEY = { careers: 250, baseline: false, variants: { 'no Joey': { 'members.Joey': null } } };
const labelOf = ({ metrics }, metric) => metrics.find(({ name }) => name === metric).label;

test("a member's name follows them to their new seat, in reports, claims and measures", async () => {
  const result = await run({
    ...NO_JOEY,
    measures: { twice: 'jonny.sessions * 2' },
    claims: [{ metric: 'Jonny.sessions', variant: 'no Joey', versus: 'base', max: 1000 }],
    report: { headline: ['JONNY.sessions', 'Joey.sessions'] },
  });
  const [base, trio] = result.cells.map(({ estimates }) => estimates);
  expect([base['Jonny.sessions'], trio['Jonny.sessions']]).toEqual([base['seat4.sessions'], trio['seat3.sessions']]);
  expect(trio.twice.mean).toBeCloseTo(2 * trio['seat3.sessions'].mean, 10);
  expect(result.claims[0].estimate.mean).toBeCloseTo(trio['seat3.sessions'].mean - base['seat4.sessions'].mean, 10);
  expect(trio['Joey.sessions']).toBeUndefined();
  expect(labelOf(result, 'Jonny.sessions')).toContain('Jonny');
});

test('a seat that changes hands is labelled as a seat, and naming it draws a warning', async () => {
  const scenario = { ...NO_JOEY, claims: [{ metric: 'seat1.burnedOut', variant: 'no Joey', min: 0.001 }] };
  const result = await run(scenario);
  expect(labelOf(result, 'seat1.burnedOut')).toMatch(/^Seat 1/);
  expect(labelOf(result, 'seat4.burnedOut')).toMatch(/^Jonny/);
  expect(labelOf(await check(scenario), 'seat1.burnedOut')).toMatch(/^Seat 1/);
  expect(validate(scenario)).toEqual([expect.stringContaining('seat1 is Joey in base, but Carolann in "no Joey"')]);
});

test('a claim about someone whom the variant lacks is refused', () => {
  const claims = [{ metric: 'Joey.burnedOut', variant: 'no Joey', min: 0.1 }];
  expect(() => validate({ ...NO_JOEY, claims })).toThrow('there is no Joey.burnedOut in no Joey');
});

test("names may hold spaces and accents, and never hide a metric of the game's", async () => {
  const members = ['Hope', 'Dee Dee', 'Zoë (2)'].map((name) => ({ name, part: 'vocal', age: 20 }));
  const measures = { a: 'Dee Dee.sessions', b: '0 + Zoë (2).sessions', c: 'hope.grind', d: 'Hope.sessions' };
  const [{ estimates }] = (await run({ careers: 100, members, measures })).cells;
  const means = (...names) => names.map((name) => estimates[name].mean);
  expect(means('a', 'b', 'c', 'd')).toEqual(means('seat2.sessions', 'seat3.sessions', 'hope.grind', 'seat1.sessions'));
});

test("an option may name a member's metric", async () => {
  const { cells } = await run({}, { precision: { 'Jonny.burnedOut': 0.2 } });
  expect(cells[0].estimates['Jonny.burnedOut']).toEqual(cells[0].estimates['seat4.burnedOut']);
});
