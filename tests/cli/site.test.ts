import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { project } from '../support/command.js';

const SHORT = 'careers: 250\nreport: { charts: [endings] }\n';

test('every link in a site is relative and leads to a file, and a second build drops what has gone', () => {
  const { hopesim, read, path, snapshot } = project({ 'a #1 é.yaml': `title: First\n${SHORT}`, 'b.yaml': SHORT });
  expect(hopesim('site', 'a #1 é.yaml', 'b.yaml', '--title', 'Our game').status).toBe(0);
  expect(read('site/index.html')).toContain('<h1>Our game</h1>');
  for (const page of ['index.html', 'a #1 é/index.html']) {
    const links = [...read(`site/${page}`).matchAll(/(?:href|src)="(?!data:)([^"#]+)/g)].map(([, link]) => link);
    expect(links.some((link) => link.endsWith('workbench.html'))).toBe(true);
    expect(links.filter((link) => !existsSync(join(path('site'), dirname(page), decodeURIComponent(link))))).toEqual(
      [],
    );
  }
  const before = snapshot('site/b');
  hopesim('site', 'b.yaml');
  expect([existsSync(path('site/a #1 é')), snapshot('site/b')]).toEqual([false, before]);
});

test("a report's workbench scenario gives its figures, options included", () => {
  const { hopesim, read, write } = project({ 'a.yaml': `${SHORT}rules: { hope: { cap: 50 } }` });
  const set = ['rules.hope={ grindDice: 5 }', 'members.*.strategy=bold', 'members.Bison=null', 'ruleset=revised'];
  const options = ['--careers', 300, '--seed', 'x', ...set.flatMap((each) => ['--set', each])];
  expect(JSON.parse(hopesim('site', 'a.yaml', ...options, '--json').stdout).reports).toEqual([
    join('site/a/index.html'),
  ]);
  const { examples } = JSON.parse(/id="contents">(.*?)<\/script>/.exec(read('site/workbench.html'))[1]);
  write('opened.yaml', examples[0].text);
  hopesim('run', 'opened.yaml', '--no-report', '--out', 'opened');
  hopesim('run', 'a.yaml', ...options, '--no-report', '--out', 'run');
  expect(read('site/a/summary.csv')).toBe(read('run/summary.csv'));
  expect(read('opened/summary.csv')).toBe(read('run/summary.csv'));
});

test.each([
  [['a.yaml', 'bad.yaml'], 'bad.yaml:1'],
  [['a.yaml', 'more/A.yaml'], 'would take the folder of a.yaml'],
  [['index.html.yaml'], 'cannot be called "index.html"'],
  [['a.yaml', '--out', 'mine'], 'hopesim did not write this file'],
])('site %j is refused, and writes nothing', (args, refusal) => {
  const files = { 'a.yaml': SHORT, 'more/A.yaml': SHORT, 'index.html.yaml': SHORT, 'bad.yaml': 'rulez: 1' };
  const { hopesim, snapshot } = project({ ...files, 'mine/index.html': 'Mine' });
  const before = snapshot('.');
  expect(hopesim('site', ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(refusal) });
  expect(snapshot('.')).toEqual(before);
});

test("a site holds the search that a scenario asks for, the same as that command's own report", () => {
  const claims = 'claims: [{ says: Few sign, metric: signed, max: 50% }]\n';
  const { hopesim, read } = project({
    'a.yaml': `careers: 250\n${claims}question: { sensitivity: { metric: gigs, settings: rules.hope.grindDice } }`,
    'b.yaml': 'careers: 100\nmembers: [{ part: riff, age: 25 }]\nquestion: { audit: { payoff: seatN.sessions } }',
    'c.yaml': `careers: 250\n${claims}rules: { hope.grindDice: 20 }\ntune: { rules.hope.grindDice: [7, 20] }
question: { tune: { from: { rules.hope.grindDice: 7 } } }`,
  });
  expect(hopesim('site', 'a.yaml', 'b.yaml', 'c.yaml', '--threads', 1, '--quiet').stderr).toBe('');
  for (const [name, command, finding] of [
    ['a', 'sensitivity', 'Gigs played'],
    ['b', 'audit', 'real choices'],
    ['c', 'tune', 'rules.hope.grindDice: 20'],
  ]) {
    hopesim(command, `${name}.yaml`, '--out', name, '--threads', 1);
    expect(read(`site/${name}/README.md`)).toBe(read(`${name}/README.md`));
    expect(read(`site/${name}/index.html`)).toContain(finding);
  }
});

test('the index heads a game once, though its scenarios add to it, and counts in their own words', () => {
  const mechanic = (name) => `game: blank\ncareers: 20\nwords: { career: bet }
mechanics: { ${name}: { when: { turn: [{ end: win }] } } }`;
  const { hopesim, read } = project({ 'a.yaml': mechanic('one'), 'b.yaml': mechanic('two') });
  expect(hopesim('site', 'a.yaml', 'b.yaml', '--title', 'Ours').status).toBe(0);
  const index = read('site/index.html');
  expect([/<h2>/g, /those of this scenario/g, /20 bets played/g].map((each) => index.match(each)?.length)).toEqual([
    1, 1, 2,
  ]);
});

test('a folder stands for its scenarios', () => {
  const { hopesim } = project({ 'all/a.yaml': 'careers: 20', 'all/b.yaml': 'careers: 20' });
  const { reports } = JSON.parse(hopesim('site', 'all', '--json').stdout);
  expect(reports).toEqual([join('site', 'a', 'index.html'), join('site', 'b', 'index.html')]);
});
