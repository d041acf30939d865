import { describe, expect, test } from 'vitest';
import { audit, GAMES, run } from '../../src/index.js';
import { auditReport } from '../../src/report/audit/report.js';
import { isChart } from '../../src/report/document.js';
import { poolReport } from '../../src/report/odds/report.js';
import { markdown } from '../../src/report/render/markdown.js';
import { differenceOf } from '../../src/report/run/cast.js';
import { runReport } from '../../src/report/run/report.js';
import { changeWords, playWords, settingName, stated } from '../../src/report/wording.js';
import { readScenario } from '../../src/scenario/scenario.js';

const [GAME] = GAMES;
const played = (scenario) => run({ careers: 500, ...scenario }, { threads: 1 });
const reported = async (scenario) => runReport(await played(scenario), GAME);
const MUTE = { mute: { 'policy.write': false } };
const chartOf = (report, name) => report.sections.find((section) => section.name === name);

describe("a sweep's answer", async () => {
  const result = await played({ sweep: { 'rules.hope.grindDice': [7, 8] } });
  // Each interval is ±4 points, so that of their difference is ±5.7.
  const answerFor = (...means) => {
    const cells = result.cells.map((cell, at) => {
      const signed = { ...cell.estimates.signed, mean: means[at], low: means[at] - 0.04, high: means[at] + 0.04 };
      return { ...cell, estimates: { ...cell.estimates, signed } };
    });
    return runReport({ ...result, cells }, GAME).answer;
  };

  test('finds a change between ends whose intervals overlap a little', () => {
    expect(answerFor(0.5, 0.44)).toContain('That falls to 44.0% at 8.');
  });

  test('gives the figure of a change that is not clear', () => {
    expect(answerFor(0.5, 0.45)).toContain('It is 45.0% at 8, which at this many careers is no clear change.');
  });
});

describe('the answer', () => {
  const answer = { says: 'Without songs {mute} break up.', figures: { mute: { metric: 'brokeUp', variant: 'mute' } } };
  const claim = { says: 'They break up', metric: 'brokeUp', variant: 'mute' };

  test("is the author's, with the run's figure, while its claims hold", async () => {
    const result = await played({ variants: MUTE, answer, claims: [{ ...claim, min: 0.9 }] });
    result.cells[1].estimates.brokeUp.mean = 0.953;
    expect(runReport(result, GAME)).toMatchObject({ answer: 'Without songs 95% break up.' });
  });

  test('gives way to the claim that fails', async () => {
    const report = await reported({ variants: MUTE, answer, claims: [{ ...claim, max: 0.5 }] });
    expect(report.answer).toMatch(/^The author's answer no longer holds, as 1 claim fails: "They break up"\./);
    expect(report.answer).not.toContain('Without songs');
    expect(report.doubted).toBe(true);
  });

  test('stands if the claim that fails is not one that it rests on', async () => {
    const claims = [
      { ...claim, min: 0.9 },
      { says: 'Nobody signs', metric: 'signed', max: 0 },
    ];
    const report = await reported({ variants: MUTE, claims, answer: { ...answer, claims: 'They break up' } });
    expect(report.answer).toMatch(/^Without songs/);
  });

  test('is marked while a claim is undecided', async () => {
    const report = await reported({ careers: 3, variants: MUTE, answer, claims: [{ ...claim, min: 0.9 }] });
    expect(report.answer).toMatch(/^Not confirmed, as 1 claim behind it is undecided: Without songs/);
  });

  test('is the plainest true sentence if the author gives none', async () => {
    const report = await reported({ careers: 50, policy: { write: false }, rules: { 'hope.grindDice': 40 } });
    expect(report.answer).toBe('0% of bands are signed, and 100% of bands break up.');
  });

  test('is not claimed by a plain run of a scenario that asks for a search', async () => {
    expect((await reported({ careers: 10, question: 'audit' })).answer).toContain('does not answer its title');
  });
});

test('settings, changes and plays are given by their meanings', () => {
  expect(settingName(GAME, 'rules.ages.lifer.skill')).toBe('Musical skill (lifer)');
  expect(settingName(GAME, 'members.*.part')).toBe('What they play (everyone)');
  expect(settingName(GAME, 'rules.constructor.name')).toBe('rules.constructor.name');
  expect(changeWords(GAME, 'rules.house.mayDraw', 'age >= 38')).toBe('let only those aged 38 or more draw Nasty Cards');
  expect(changeWords(GAME, 'rules.demo.gap', 3)).toBe('set "Sessions from one demo to the next" to 3');
  expect(playWords(GAME, { strategy: 'backstabber', changes: { invest: 'max(1, buys(hope - 8))' } })).toBe(
    'Draws a Nasty Card every session, and stakes all but 8 Hope',
  );
});

test('every answer that an audit of High Strung tries has words, and none is shown as a formula', () => {
  const { setup } = readScenario({}).cells[0];
  const told = Object.keys(GAME.decisions).flatMap((decision) =>
    GAME.audit
      .answers(setup)
      [decision].map((answer) => playWords(GAME, { strategy: 'prudent', changes: { [decision]: answer } })),
  );
  expect(told.length).toBeGreaterThan(30);
  expect(told.filter((words) => /[(<>=]|^Answers/.test(words))).toEqual([]);
});

test.each([
  [{ 'members.*.strategy': 'token' }, 'Everyone always stakes 1.', 'members.*.invest: 1'],
  [{ 'members.*.strategy': 'all-in' }, 'Everyone stakes all but the last point.', 'members.*.invest: hope'],
  [{ 'members.*.age': 19 }, 'Everyone is aged 19.', 'members.*.age: 19'],
  [{ ruleset: 'revised' }, 'Use the revised rules.', 'ruleset: revised'],
  [{ 'members.Joey': null }, 'Joey is left out.', 'members.Joey: null'],
  [{ 'members.Jonny.age': 40 }, 'Jonny is aged 40.', 'members.Jonny.age: 40'],
  [{ 'rules.ages.lifer': null }, 'Leave out ages: lifer.', 'rules.ages.lifer: null'],
  [
    { 'rules.nasty.jab.cards': 4 },
    'Add nasty: jab. Put 4 jab cards in the pack.',
    'rules.nasty.jab: {}; rules.nasty.jab.cards: 4',
  ],
  [
    { 'rules.nasty.upstage.do': 'notice -= 5' },
    'Set "What else the card does (upstage)" to notice -= 5.',
    'rules.nasty.upstage.do: notice -= 5',
  ],
])('the variant %j is told in words, with its path at hand', (changes, words, typed) => {
  const [base, variant] = readScenario({ variants: { changes } }).cells;
  expect(differenceOf(GAME, base.setup, variant.setup)).toEqual({ words, typed });
});

test('a term is explained once, in the first unfolded part that uses it', async () => {
  const report = await reported({ report: { charts: ['endings', 'tn-lost', 'tn-lost'] } });
  const explaining = [report, ...report.sections].filter((part) => part.terms?.some(([term]) => term === 'TN'));
  expect(explaining.map(({ name }) => name)).toEqual(['tn-lost']);
});

test('a report of two rulesets names both', async () => {
  const report = await reported({ careers: 10, variants: { later: { ruleset: 'revised' } } });
  expect(markdown(report)).toContain('under the draft and revised rules');
});

test('colour follows good and bad news, and not up and down', async () => {
  const report = await reported({
    variants: { gentle: { 'rules.hope.grindDice': 3 } },
    measures: { gigging: 'gigs' },
    report: { charts: [{ chart: 'differences', metrics: ['signed', 'brokeUp', 'gigging'] }] },
  });
  const drawn = chartOf(report, 'differences').spec.concat.map(({ data }) => data.values[0]);
  expect(drawn.map(({ value, series }) => [Math.sign(value), series])).toEqual([
    [1, 'Better'],
    [-1, 'Better'],
    [-1, 'A clear change'],
  ]);
});

test('a measure that is a part of a whole reads as a percentage, in its own words', async () => {
  const measures = { half: { value: 'sessions', per: '2 * sessions', percent: true, says: '{} of the time' } };
  const report = await reported({ careers: 50, measures, report: { headline: 'half' } });
  expect([report.answer, report.cards[0].value]).toEqual(['50.0% of the time.', '50.0%']);
});

test("a sweep's caption says where one line passes another, and a hidden line is dashed", async () => {
  // The measure is 10 for a band that writes no songs, and else its number of sessions.
  const report = await reported({
    careers: 100,
    rules: { 'hope.grindDice': 0, 'career.sessionsPerYear': 1 },
    policy: { demo: false },
    variants: { ...MUTE, twin: { 'rules.demo.gap': 5 } },
    sweep: { 'rules.career.years': [6, 8, 12, 14] },
    measures: { score: 'if(songs > 0, sessions, 10)' },
    report: { headline: 'score', charts: 'sweep' },
  });
  const { caption, spec } = chartOf(report, 'sweep');
  expect(caption).toBe(
    'With "Years before an unsigned band fades" at 6, "Score" is 6. That rises to 14 at 14. That is for "base". "mute" falls below "base" somewhere between 8 and 12. "twin" is level with "base".',
  );
  expect([...new Set(spec.data.values.filter(({ dashed }) => dashed).map(({ series }) => series))]).toEqual(['twin']);
});

test('a sweep of two settings says which makes the most difference', async () => {
  // With no grind and no demos, a career lasts its years times its sessions a year.
  const { answer } = await reported({
    careers: 50,
    rules: { 'hope.grindDice': 0 },
    policy: { demo: false },
    sweep: { 'rules.career.sessionsPerYear': [2, 3], 'rules.career.years': [2, 10] },
    report: { headline: 'sessions', charts: 'sweep' },
  });
  expect(answer).toContain(
    '"Years before an unsigned band fades" makes the most difference. At 10, a career lasts 25 sessions, against 5 at 2. "Sessions between birthdays" moves that from 18 at 3 to 12 at 2.',
  );
});

test.each([
  ['has no variants', 'members: [{ name: Al, part: riff, age: 25 }]\n', (text, block) => text + block],
  [
    'has a variant of the same name',
    'variants:\n  cooperative: { policy.write: false }\nmembers: [{ name: Al, part: riff, age: 25 }]\n',
    (text, block) => text.replace('variants:\n', `variants:\n${block}`),
  ],
])("an audit's block can be pasted into a scenario that %s", async (_, text, paste) => {
  const found = await audit(text, { careers: 100, threads: 1, payoff: 'seatN.sessions', variants: false });
  const { code } = auditReport(found, GAME).sections.find((section) => !isChart(section) && section.code);
  expect(readScenario(paste(text, code)).variants.length).toBeGreaterThan(readScenario(text).variants.length);
});

test('a page of odds has no terminal bars, and no empty brackets', () => {
  const distribution = [0, 1].map((value) => ({ value, p: 0.5 }));
  expect(markdown(poolReport({ mean: 0.5, distribution }, 1, 10))).not.toMatch(/█|\(\)|\| +\|/);
});

test("a member's starting state is told in the game's words", async () => {
  const variants = { habit: { 'members.Joey.hooked': 'booze', 'members.Bison.partner': true } };
  const [base, habit] = (await played({ careers: 5, variants })).cells;
  expect(differenceOf(GAME, base.setup, habit.setup).words).toBe(
    'Joey starts Hooked on booze. Bison starts with a partner.',
  );
});

test('a bound below zero says which side of it is claimed', async () => {
  const claim = { says: 'Songs help', metric: 'signed', variant: 'mute', versus: 'base' };
  const claims = [
    { ...claim, max: -0.05 },
    { ...claim, min: -0.99 },
  ];
  const text = markdown(await reported({ careers: 50, variants: MUTE, claims }));
  expect(text.match(/Claimed: [^.]*/g)).toEqual(['Claimed: −5 points or lower', 'Claimed: −99 points or higher']);
});

test('a new order of seats is a difference, and a gap in the old one is not', () => {
  const band = (...names) => ({ members: names.map((name) => ({ name })) });
  const variants = { swapped: band('B', 'A', 'C'), short: band('A', 'C') };
  const { game, cells } = readScenario({ game: 'blank', ...band('A', 'B', 'C'), variants });
  expect(cells.slice(1).map(({ setup }) => differenceOf(game, cells[0].setup, setup).words)).toEqual([
    'The seats go in the order B, A, C.',
    'B is left out.',
  ]);
});

test('a figure of exactly 1 suits the plural that follows it', () => {
  const said = (says, value) => stated({ name: 'sessions', label: 'Sessions', kind: 'amount', says }, value);
  expect(said('a career lasts {} sessions', 1)).toBe('a career lasts 1.0 sessions');
  expect(said('a career lasts {} sessions', 2)).toBe('a career lasts 2 sessions');
  expect(said('"{label}" is {}', 1)).toBe('"Sessions" is 1');
});
