import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { reportText } from '../../src/cli/terminal.js';
import { audit, GAMES, readResult, run, sensitivity, tune } from '../../src/index.js';
import { BAD } from '../../src/kit/charts/figure.js';
import { auditReport } from '../../src/report/audit/report.js';
import { markdown } from '../../src/report/render/markdown.js';
import { runReport } from '../../src/report/run/report.js';
import { sensitivityReport } from '../../src/report/sensitivity/report.js';
import { tuneReport } from '../../src/report/tune/report.js';
import { changeWords, replacementWords } from '../../src/report/wording.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { duel, shop } from '../analysis/games.js';
import { ROOT } from '../support/command.js';

const [GAME] = GAMES;
const published = (name) => readFileSync(join(ROOT, 'scenarios', `${name}.yaml`), 'utf8');
const sectionOf = (report, name) => report.sections.find((each) => (each.name ?? each.heading) === name);

async function reported(scenario, careers = 200) {
  const result = await run(scenario, { careers, threads: 1 });
  return runReport(result, readResult(JSON.stringify(result)).game);
}

test.each([
  ['rules.house.mayDraw', 'hope < age', 'decide "Who may draw a Nasty Card" by the formula hope < age'],
  ['rules.life.tnLossLasts', 'untilEscape', 'set "How long lost TN stays lost" to "until escape"'],
  ['policy.demo', 'false', 'say no to "Whether to record the best song as a demo"'],
])('%s at %s is told without code', (path, value, words) => {
  expect(changeWords(GAME, path, value)).toBe(words);
});

test('a change names the value that it replaces only if that is a number', () => {
  expect(replacementWords(GAME, 'rules.hope.grindDice', 4, 7)).toBe('roll 4 dice for the daily grind (it is 7 now)');
  expect(replacementWords(GAME, 'rules.songs.scalePremiere', true, false)).toBe(
    "let the band's status scale a premiere's TN",
  );
});

test("a mechanic's decisions and actions are told in words, and its switch is no assumption", async () => {
  const report = await reported(published('blank-ruin'));
  expect(sectionOf(report, 'Who plays, and how').table.rows[0][1]).toBe('Answers 1 to "How many coins to bet".');
  expect(sectionOf(report, 'moves').spec.data.values.map(({ label }) => label)).toEqual([
    'Lowered by subtracting "stake"',
    'Raised by adding "stake"',
  ]);
  expect(markdown(report)).not.toMatch(/roulette\.enabled|standard rules/);
});

test("a mechanic's decision is named beside a strategy only where it is not the usual one", async () => {
  const mechanics = { nap: { decisions: { doze: { default: false, meaning: 'Whether to doze' } }, when: {} } };
  const { rows } = sectionOf(
    await reported({ mechanics, members: { 'Joey.nap.doze': true } }, 5),
    'Who plays, and how',
  ).table;
  expect(rows.slice(0, 2).map(([, play]) => play.split(', but ')[1])).toEqual([
    'answers yes to "Whether to doze".',
    undefined,
  ]);
});

test('a chart of changes also prints the figures that its caption gives', async () => {
  // With no grind and no demos, a career lasts its years times 4 sessions.
  const report = await reported({
    rules: { 'hope.grindDice': 0, 'career.years': 2 },
    policy: { demo: false },
    variants: { longer: { 'rules.career.years': 3 } },
    report: { charts: [{ chart: 'differences', metrics: 'sessions' }] },
  });
  const { caption, spec } = sectionOf(report, 'differences');
  expect([caption, spec.data.values[0].heading]).toEqual([expect.stringContaining('rises to 12'), 'longer: 12 (+4)']);
});

test('a breakdown of bad news is in its colour, and its groups are yes and no', async () => {
  const charts = [{ chart: 'breakdown', metric: 'brokeUp', by: 'signed' }];
  const { spec } = sectionOf(await reported({ report: { charts } }, 500), 'breakdown');
  expect(spec.data.values.map(({ label }) => label)).toEqual(['No', 'Yes']);
  expect(spec.layer.find(({ mark }) => mark.type === 'bar').encoding.color).toEqual({ value: BAD });
});

test('a gap chart names the lines that hide one another', async () => {
  const mute = (gap) => ({ 'policy.write': false, 'rules.demo.gap': gap });
  const charts = [{ chart: 'gap', metric: 'signed' }];
  const report = await reported({ variants: { a: mute(1), b: mute(2), c: mute(3) }, report: { charts } });
  expect(sectionOf(report, 'gap').caption).toContain('"a", "b" and "c" share one line.');
});

describe("an audit's opening", () => {
  // Ann gains 1 by shirking, and Bob loses 1.
  const game = duel({ move: ['work', 'shirk'] }, ({ move, name }) => (move === 'work' ? 0 : name === 'Ann' ? 1 : -1));
  const opening = async (margin) =>
    auditReport(await audit({}, { game, threads: 1, careers: 1000, margin }), game).answer;

  test('says how many players change', async () => {
    expect(await opening(0.5)).toMatch(/^1 of 2 selfish players changes their play, and answers "shirk"/);
  });

  test("does not count a player whose answer to a mechanic's decision stays as it was", async () => {
    const scenario = {
      game: 'blank',
      rules: { sessions: 1 },
      members: [{ name: 'Ann' }, { name: 'Bob', pay: { take: true } }],
      mechanics: {
        pay: { counters: { member: { gold: 0 } }, decisions: { take: false }, when: { turn: 'gold += d6 + 5 * take' } },
      },
    };
    const { answer } = auditReport(await audit(scenario, { threads: 1, careers: 500 }), readScenario(scenario).game);
    expect(answer).toMatch(/^1 of 2 selfish players changes/);
  });

  test('does not deny a gain that is only too small to switch for', async () => {
    expect(await opening(2)).toMatch(/^No selfish player gains enough to change their play/);
  });
});

describe('a tuning', () => {
  // gold = 10 × wage + 5, with an error of mean 0. The wage is 5 as written.
  const game = shop();
  const tuned = async (min) => {
    const scenario = { tune: { 'rules.wage': [5, 7] }, claims: [{ says: 'Rich', metric: 'gold', min }] };
    return tuneReport(await tune(scenario, { game, threads: 1, careers: 500 }), game);
  };

  test('calls no claim out of reach while a combination is too close to call', async () => {
    const [close, far] = [markdown(await tuned(75)), markdown(await tuned(80))];
    expect(close).toContain('Nothing tried is shown to meet every claim, though 1 combination is too close to call');
    expect([close.includes('out of reach'), far.includes('This claim is out of reach')]).toEqual([false, true]);
  });

  test('opens with what the change does to the claim that it mends', async () => {
    const { value, note } = (await tuned(70)).cards.find(({ label }) => label === 'gold');
    expect([value, note].map((text) => Math.round(parseFloat(text)))).toEqual([75, 55]);
  });
});

test('every setting that ties for the most claims overturned is named', async () => {
  const game = shop();
  const claims = [
    { says: 'Rich', metric: 'gold', min: 40 },
    { says: 'Not too rich', metric: 'gold', max: 200 },
  ];
  const found = await sensitivity(
    { claims },
    { game, threads: 1, careers: 500, settings: ['rules.wage', 'rules.tax'] },
  );
  // A wage of 3, or a tax of 8, brings gold under 40.
  expect(sectionOf(sensitivityReport(found, game), 'weak-points').caption).toBe(
    '"A dial" and "A dial" can each overturn 1 of the 2 claims.',
  );
});

test('a page of a game without dice speaks of none, and explains its rulesets', async () => {
  const page = markdown(
    await reported(
      { game: 'story', sweep: { ruleset: ['dangers', 'first-draft'] }, report: { charts: ['endings'] } },
      20,
    ),
  );
  expect(page).toContain('under the six-danger and first-draft rules');
  expect(page).toContain('Six-danger and first-draft rules');
  expect(page.replace('The rules have no dice', '')).not.toMatch(/\bdice\b|dangers rules/);
});

test("only a terminal names a search's options, and a vice reads as English", async () => {
  const report = auditReport(
    await audit({ members: [{ name: 'Al', part: 'riff', age: 20 }] }, { careers: 20, threads: 1 }),
    GAME,
  );
  expect(markdown(report)).not.toMatch(/--[a-z]/);
  expect(markdown(report)).toContain('Seeking parties');
  expect(reportText(report)).toContain('--payoff');
});
