import { expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import { KIT_OF } from '../../../src/kit/assemble.js';
import { run } from '../../../src/library/runs.js';
import { career, only } from './service.js';

const withRule = (when, scenario = {}) => ({ mechanics: { rule: { when } }, ...scenario });
const sureHits = { life: { hitOnSuccess: 20, woundDie: 1, heal: 0 } };

it('comes to each moment in the order of the manual', () => {
  const moments = KIT_OF.get(navy).declarations.moments.map(({ name }) => name);
  const when = Object.fromEntries(moments.map((name) => [name, [{ say: `at ${name}` }]]));
  const heard = (difficulty) => {
    const more = { ...sureHits, career: { years: 2, tasksPerYear: 1 }, reputation: { dilemma: 1 } };
    const { events } = career(withRule(when, { rules: only(difficulty, more) }));
    return events.flatMap(({ text }) => moments.filter((name) => text.replace(/\.$/, '').endsWith(`at ${name}`)));
  };
  const around = (roll) => [`before ${roll}`, `after ${roll}`];
  const whole = (task) => {
    const session = ['session starts', 'conduct chosen', ...around('command'), ...task, 'session ends'];
    return ['member arrives', 'career starts', ...session, 'birthday', ...session, 'member leaves', 'career ends'];
  };
  expect(heard({ follow: 100 })).toEqual(whole(['men refuse', 'task played']));
  expect(heard({ danger: 1, win: 50 })).toEqual(
    whole([...around('duty'), ...around('danger'), 'member wounded', 'task played', 'member promoted']),
  );
});

it.each([
  ['turn a refusal', { 'after command': 'successes = needs' }, only({ follow: 100 }), { followed: 40 }],
  ['take the danger away', { 'before danger': 'dice = 0' }, only({ danger: 9 }, sureHits), { 'life.wounds': 0 }],
  ['heal only up to the pool', { 'member wounded': 'life += 99' }, only({ danger: 2 }, sureHits), { 'life.rule': 80 }],
  ['save the dying', { 'member wounded': 'life = 1' }, only({ danger: 50 }, sureHits), { killed: 0, tasks: 40 }],
  ['kill before the task', { 'session starts': { each: 'm', do: 'm.life = 0' } }, only(), { killed: 1, tasks: 0 }],
  ['raise Honor only to the sum', { 'member arrives': 'honor += 99' }, only(), { 'honor.end': 8 }],
  ['promote on a birthday', { birthday: 'rank += 9' }, only(), { captain: 1, tasks: 4 }],
])('lets a mechanic %s', async (_, when, rules, expected) => {
  const scenario = { game: 'navy', members: [{ age: 25 }], rules, careers: 10 };
  const [{ estimates, tables }] = (await run(withRule(when, scenario), { threads: 1 })).cells;
  for (const [name, mean] of Object.entries(expected)) expect(estimates[name].mean, name).toBe(mean);
  for (const { account, line, perCareer } of tables.ledger)
    expect(perCareer).toBe(estimates[`${account}.${line}`].mean);
});

it("counts a mechanic's line in the ledger's figure", async () => {
  const scenario = { game: 'navy', members: [{ age: 25 }], rules: only({ win: 3 }), careers: 10 };
  const [{ tables }] = (await run(withRule({ 'task played': 'notice -= 1' }, scenario), { threads: 1 })).cells;
  const { caption } = navy.figures.ledger({
    setup: { members: [{ name: 'Seat 1' }] },
    tables,
    resources: navy.resources(),
  });
  expect(caption).toMatch(/gains 3 Notice.* lose 1,/);
});
