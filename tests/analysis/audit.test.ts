import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { group, whole, word, yesNo } from '../../src/kit/settings.js';
import { audit } from '../../src/library/questions.js';
import { run } from '../../src/library/runs.js';
import { strategiesYaml } from '../../src/report/audit/paste.js';
import { auditReport } from '../../src/report/audit/report.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { duel, shop, smallGame } from './games.js';

const audited = async (game, scenario = {}, options = {}) =>
  (await audit(scenario, { game, threads: 1, careers: 4000, ...options })).audits[0];
const near = (value) => ({ mean: expect.closeTo(value, 1) });

/** The textbook payoffs: 5 for betraying, 3 each for trust, 1 each for distrust, and 0 for being betrayed. */
const dilemma = (audit = { freeRide: { decision: 'move', answer: 'defect' } }) =>
  duel(
    { move: ['cooperate', 'defect'] },
    ({ move }, other, { fine }) =>
      move === 'defect' ? (other.move === 'defect' ? 1 : 5) - fine : other.move === 'defect' ? 0 : 3,
    { rules: { fine: whole({ default: 0, meaning: 'Paid for defecting' }) }, audit },
  );

describe("a prisoner's dilemma", () => {
  test('each player defects, and the table is stable at a cost of 4', async () => {
    const { responses, settling, tables, selfishness, freeRiding, options } = await audited(dilemma());
    const defects = { pays: true, to: { changes: { move: 'defect' } }, gain: { own: near(2), shared: near(-1) } };
    expect(responses).toMatchObject([defects, defects]);
    expect(settling).toMatchObject({
      outcome: 'stable',
      moves: [{ seat: 0 }, { seat: 1 }],
      open: { gain: { own: near(0) } },
    });
    expect(tables).toMatchObject({ selfish: { shared: near(2) }, cooperative: { shared: near(6) } });
    expect(selfishness).toMatchObject(near(-4));
    expect(freeRiding).toMatchObject({ alone: [{ pays: true }, { pays: true }], everyone: near(2) });
    expect(options.map(({ name, label }) => `${name} ${label}`)).toEqual(['cooperate trap', 'defect mandatory']);
  });

  test('a fine that nobody pays with play held fixed changes everything once players adapt', async () => {
    const { variants } = await audited(dilemma(), { variants: { fined: { 'rules.fine': 3 } } });
    expect(variants).toMatchObject([{ variant: 'fined', fixed: { mean: 0 }, adapted: near(4), outcome: 'stable' }]);
  });

  test('the payoff decides the answer, and may be a formula', async () => {
    const { responses } = await audited(dilemma(), {}, { payoff: '2 * total - seatN.pay' });
    expect(responses.map(({ pays }) => pays)).toEqual([false, false]);
  });

  test('a gain below the margin moves nobody, and is reported as still open', async () => {
    const { settling } = await audited(dilemma(), {}, { margin: 2.5 });
    expect(settling).toMatchObject({ outcome: 'stable', moves: [], open: { gain: { own: near(2) } } });
  });

  test('the YAML plays the tables that were found', async () => {
    const game = dilemma();
    const found = await audit({}, { game, threads: 1, careers: 2000 });
    const { cells } = await run(parse(strategiesYaml(found)), { game, threads: 1, careers: 2000 });
    expect(
      Object.fromEntries(cells.map(({ variant, estimates }) => [variant, Math.round(estimates.total.mean)])),
    ).toEqual({
      base: 6,
      'best-for-Ann': 5,
      'best-for-Bob': 5,
      selfish: 2,
      cooperative: 6,
    });
  });

  test("a scenario's own strategy is tried, and named", async () => {
    const game = dilemma({ answers: () => ({ move: [] }) });
    const { responses } = await audited(game, { strategies: { sneak: { move: 'defect' } } });
    expect(responses[0].to).toEqual({ strategy: 'sneak', changes: {} });
  });

  test('a game that declares no audit is judged by its merit, over the words of its decisions', async () => {
    const { own, responses, options } = await audited({ ...dilemma(), audit: undefined });
    expect(own.map(({ name }) => name)).toEqual(['total', 'total']);
    expect(responses.map(({ pays }) => pays)).toEqual([false, false]);
    expect(options.map(({ name, label }) => `${name} ${label}`)).toEqual([
      'move: cooperate mandatory',
      'move: defect trap',
    ]);
  });

  test('an interrupted audit keeps what it had found', async () => {
    const controller = new AbortController();
    const onStage = (label) => label.includes('cooperative') && controller.abort();
    const options = { game: dilemma(), threads: 1, careers: 2000, signal: controller.signal, onStage, bestSoFar: true };
    const { interrupted, audits } = await audit({}, options);
    expect([interrupted, audits[0].settling.outcome, audits[0].tables]).toEqual([true, 'stable', undefined]);
  });
});

test('rock, paper, scissors goes round a cycle of six moves', async () => {
  const hands = ['rock', 'paper', 'scissors'];
  const game = duel(
    { hand: hands },
    (own, other) => [0, 1, -1][(hands.indexOf(own.hand) - hands.indexOf(other.hand) + 3) % 3],
  );
  const { settling } = await audited(game);
  expect(settling.outcome).toBe('cycle');
  const cycle = settling.moves.slice(settling.repeatsFrom).map(({ to }) => to.changes.hand ?? 'rock');
  expect(cycle).toEqual(['scissors', 'rock', 'paper', 'scissors', 'rock', 'paper']);
  expect(settling.open.gain.own).toMatchObject(near(2));
});

test('a planted trap is found, with the other choices searched again', async () => {
  // The bow is as good as the sword, but only from afar, and it suits the ally better. No stance saves the cursed axe.
  const worth = { sword: { near: 4, far: 2 }, bow: { near: 1, far: 4 }, axe: { near: 1, far: 0 } };
  const game = duel(
    { hat: ['red', 'blue'], weapon: ['sword', 'bow', 'axe'], stance: ['near', 'far'] },
    ({ weapon, stance }, other) => worth[weapon][stance] + (other.weapon === 'bow' ? 1 : 0),
  );
  const options = Object.fromEntries((await audited(game)).options.map((option) => [option.name, option]));
  expect(options.axe).toMatchObject({ label: 'trap', sure: true, forced: near(-3), banned: near(0) });
  expect(options.bow).toMatchObject({ label: 'viable', forced: near(0) });
  expect(options.bow.seats[0].forcedPlay.changes).toMatchObject({ weapon: 'bow', stance: 'far' });
  expect([options.red.label, options.blue.label]).toEqual(['irrelevant', 'irrelevant']);
});

test('a play that needs two changes at once is found by forcing one of them', async () => {
  const worth = { sword: { near: 2, far: 1 }, bow: { near: 1, far: 4 } };
  const game = duel(
    { weapon: ['sword', 'bow'], stance: ['near', 'far'] },
    ({ weapon, stance }) => worth[weapon][stance],
  );
  const { responses, tables } = await audited(game);
  expect(responses[0]).toMatchObject({ to: { changes: { weapon: 'bow', stance: 'far' } }, gain: { own: near(2) } });
  expect(tables.selfish.shared).toMatchObject(near(8));
});

describe('decisions in groups, and those made together', () => {
  const yes = (meaning) => yesNo({ default: false, meaning });
  // Rowing costs the rower 1, and pays everyone 2 only if the boat goes by sea. The best load is 6.
  const game = smallGame({
    seats: 2,
    decisions: {
      boat: group('In the boat', { row: yes('Whether to row'), load: whole({ default: 4, meaning: 'Load' }) }),
    },
    policy: {
      route: group('The route', { bySea: yes('Whether to go by sea') }),
      pace: word({ default: 'slow', choices: ['slow', 'brisk', 'wild'], meaning: 'The pace' }),
    },
    metrics: ['total'],
    score({ members, policy }, draw) {
      const each = ({ boat }) => (boat.row ? (policy.route.bySea ? 3 : -1) : 0) - Math.abs(boat.load - 6);
      const way = (policy.route.bySea ? 1 : 0) + { slow: 0, brisk: 2, wild: -5 }[policy.pace];
      return [each(members[0]) + each(members[1]) + way + draw(0) - 0.5];
    },
  });

  test('a member keeps the rest of a group from their strategy', () => {
    const members = { Ann: { strategy: 'heavy', 'boat.row': true } };
    const { cells } = readScenario({ strategies: { heavy: { 'boat.load': 9 } }, members }, { game });
    expect(cells[0].setup.members[0].boat).toEqual({ row: true, load: 9 });
  });

  test('the best cooperation chooses the policy too, and its YAML plays it', async () => {
    const found = await audit({}, { game, threads: 1, careers: 2000 });
    const [{ tables, policyGain, options }] = found.audits;
    expect(tables.cooperative).toMatchObject({ policy: { 'route.bySea': true, pace: 'brisk' }, shared: near(9) });
    expect(tables.cooperative.plays[0].changes).toEqual({ 'boat.row': true, 'boat.load': 6 });
    expect([tables.selfish.policy, policyGain]).toMatchObject([{}, near(11)]);
    expect(options.map(({ name, label }) => `${name} ${label}`)).toEqual(['boat.row trap']);
    expect(JSON.stringify(auditReport(found, game).sections)).toContain('What should they decide together?');
    const { cells } = await run(parse(strategiesYaml(found)), { game, threads: 1, careers: 2000 });
    expect(cells.at(-1).estimates.total).toMatchObject(near(9));
  });
});

test('a flat payoff is not called an equilibrium', async () => {
  const { settling, responses } = await audited(duel({ hat: ['red', 'blue', 'green'] }, () => 1));
  expect([settling.outcome, ...responses.map(({ flat }) => flat)]).toEqual(['flat', true, true]);
});

test('equally good answers are shown as a tie', async () => {
  const { responses } = await audited(
    duel({ hat: ['none', 'red', 'blue'], coat: ['on'] }, ({ hat }) => Number(hat !== 'none')),
  );
  expect([responses[0].to, ...responses[0].ties].map(({ changes }) => changes.hat).sort()).toEqual(['blue', 'red']);
});

test('a payoff that no career has is refused', async () => {
  const measures = { never: { value: 'total', given: 'total > 100' } };
  await expect(audited(dilemma(), { measures }, { payoff: 'never' })).rejects.toThrow('no career counted');
});

test('a game without choices is refused', async () => {
  await expect(audited(shop())).rejects.toThrow('nothing to choose between');
});
