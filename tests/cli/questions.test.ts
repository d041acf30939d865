import { existsSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { project } from '../support/command.js';

const DUO = `
careers: 500
rules: { career: { years: 3 } }
members: [{ name: "<b>Al</b>", part: vocal, age: 24 }, { name: "=Bo.", part: riff, age: 30 }]
variants: { gentle: { rules.hope.grindDice: 5 } }
claims: [{ says: Few burn out, metric: burnouts, max: 0.5 }]
tune: { rules.hope.grindDice: { from: 2, to: 7 } }
`;

describe.each([
  [
    'sensitivity',
    ['--metric', 'burnouts', '--setting', 'hope', '--setting', 'songs', '--careers', 4000],
    'effects.csv',
  ],
  ['sensitivity', ['--metric', 'burnouts', '--global', '--setting', 'hope', '--samples', 64], 'sobol.csv'],
  ['audit', ['--payoff', 'seatN.sessions', '--shared-payoff', 'sessions', '--no-variants'], 'options.csv'],
  ['tune', ['--careers', 20000], 'tuned.yaml'],
])('%s %j', (command, options, file) => {
  test("writes the same bytes on 1 and 3 threads, and keeps users' text as text", () => {
    const { hopesim, snapshot } = project({ 'duo.yaml': DUO });
    const [one, three] = [1, 3].map((threads) => {
      const { status, stdout } = hopesim(
        command,
        'duo.yaml',
        ...options,
        '--threads',
        threads,
        '--out',
        threads,
        '--json',
      );
      return { status, answer: JSON.parse(stdout), files: snapshot(String(threads)) };
    });
    expect(one).toEqual(three);
    expect(one.status).toBe(0);
    expect(Object.keys(one.files)).toEqual(expect.arrayContaining([file, 'index.html', 'README.md']));
    expect(one.files['index.html']).toContain('<svg');
    expect(one.files['README.md']).not.toMatch(/NaN|undefined|Infinity/);
    expect(one.files['index.html']).not.toContain('<b>Al');
    expect(one.files[file]).not.toMatch(/,=Bo/);
  });
});

const WIDE = 'claims: [{ metric: signed, min: 0.9 }]\ntune:\n';
test.each([
  ['{}', ['sensitivity', '--metric', 'singed'], 'unknown metric "singed". Did you mean "signed"?'],
  ['{}', ['sensitivity', '--setting', 'hope.grind'], 'unknown setting'],
  ['{}', ['sensitivity', '--setting', 'hope.grindDice=9..4'], 'the range from 9 to 4 is empty'],
  ['{}', ['sensitivity', '--setting', 'house.mayDraw'], 'has no steps'],
  ['{}', ['sensitivity', '--global', '--setting', 'ages'], 'the limit for --global is 12'],
  ['{}', ['sensitivity', '--global', '--samples', '1e9'], 'from 64 to 100000'],
  ['{}', ['audit', '--payoff', 'seatN.singed'], 'unknown payoff "seat1.singed". Did you mean "seat1.signed"?'],
  ['{}', ['audit', '--shared-payoff', 'signed + fame'], 'fame'],
  ['sweep: { rules.demo.gap: [1, 2, 3, 4, 5] }', ['audit'], 'the limit for an audit is 4'],
  ['{}', ['tune'], 'there are no "claims"'],
  [`${WIDE}  rules.demo.gap: { from: 5, to: 1 }`, ['tune'], 'is empty'],
  [`${WIDE}  rules.demo.gap: [2]`, ['tune'], 'none of these values changes'],
  [`${WIDE}  rules.demo.gap: [1]\nsweep: { rules.demo.gap: [2, 3] }`, ['tune'], 'the sweep sets this too'],
  [
    `${WIDE}  rules.demo.gap: { from: 1, to: 500 }\n  rules.hope.cap: { from: 1, to: 500 }`,
    ['tune'],
    'the limit is 200,000',
  ],
  [`${WIDE}  rules.demo.gap: [1]`, ['tune', '--write', 'a.yaml'], 'tune replaces no scenario'],
])('bad input exits 2 and names the cause: %j %j', (scenario, [command, ...options], cause) => {
  const { hopesim, path } = project({ 'a.yaml': scenario });
  const { status, stderr } = hopesim(command, 'a.yaml', ...options);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(existsSync(path(`reports/a-${command}`))).toBe(false);
});

test('tune leaves its input alone, and the tuned copies still find their rules file', () => {
  const scenario = `# Mine\nruleset: house.yaml${DUO}`;
  const { hopesim, read } = project({ 'in/duo.yaml': scenario, 'in/house.yaml': 'life: { hope: 2 }' });
  expect(hopesim('tune', 'in/duo.yaml', '--write', 'fixed.yaml', '--no-report').status).toBe(0);
  expect(read('in/duo.yaml')).toBe(scenario);
  for (const file of ['fixed.yaml', 'reports/duo-tune/tuned.yaml']) {
    const { claims, cells } = JSON.parse(hopesim('run', file, '--careers', 5000, '--no-report', '--json').stdout);
    expect([read(file).startsWith('# Mine'), claims[0].verdict, cells[0].setup.rules.life.hope]).toEqual([
      true,
      'pass',
      2,
    ]);
  }
  expect(hopesim('tune', 'reports/duo-tune/tuned.yaml', '--out', 'reports/duo-tune').stderr).toContain('would replace');
});

test('tune exits 1 and names the claims in conflict', () => {
  const claims = 'max: 0.5 }, { says: Many burn out, metric: burnouts, min: 0.6 }';
  const { hopesim, path } = project({ 'duo.yaml': DUO.replace('max: 0.5 }', claims) });
  const { status, stdout } = hopesim('tune', 'duo.yaml', '--no-report');
  expect([status, stdout]).toEqual([1, expect.stringContaining('in conflict: "Few burn out" and "Many burn out"')]);
  expect(existsSync(path('reports/duo-tune/tuned.yaml'))).toBe(false);
});

test('Ctrl-C gives the best so far, marked unconfirmed, and writes nothing', async () => {
  const { start, path } = project({ 'a.yaml': 'careers: 1000000' });
  const { child, output, done } = start('sensitivity', 'a.yaml', '--threads', 1);
  await vi.waitFor(() => expect(output.stderr).toContain('careers played'), { timeout: 120_000 });
  child.kill('SIGINT');
  const { status, stdout } = await done;
  expect(status).toBe(130);
  expect(stdout).toMatch(/\(unconfirmed\)[\s\S]*Bands signed +\d/);
  expect(existsSync(path('reports/a-sensitivity'))).toBe(false);
});

test('tune changes one value of a file, and keeps its byte order mark, line ends and no-break spaces', () => {
  const text =
    '\uFEFFcareers: 500\r\nrules:\r\n\u00a0\u00a0hope.grindDice: 9 # harsh\r\nclaims: [{ metric: signed, min: 80% }]\r\ntune: { rules.hope.grindDice: [5, 9] }';
  const { hopesim, read } = project({ 'a.yaml': text });
  expect(hopesim('tune', 'a.yaml', '--write', 'b.yaml', '--threads', 1).status).toBe(0);
  expect(read('b.yaml')).toBe(text.replace('9 #', '5 #'));
});
