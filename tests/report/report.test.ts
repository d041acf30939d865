import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { readResult, run, writeReport } from '../../src/index.js';
import { isChart } from '../../src/report/document.js';
import { standalone } from '../../src/report/render/exports.js';
import { drawSvg } from '../../src/report/render/svg.js';
import { runReport } from '../../src/report/run/report.js';
import { project } from '../support/command.js';

async function drawn(scenario, width) {
  const result = await run(scenario, { threads: 1 });
  const report = runReport(
    result,
    GAMES.find(({ name }) => name === result.game),
  );
  const charts = [];
  for (const chart of report.sections.filter(isChart)) {
    const warnings = [];
    charts.push({ ...chart, svg: await drawSvg(chart.spec, (warning) => warnings.push(warning), width) });
    expect(warnings, chart.name).toEqual([]);
    expect(chart.title, chart.name).toMatch(/\?$/);
    expect(chart.caption + charts.at(-1).svg.replace(/<style.*?style>/g, ''), chart.name).not.toMatch(
      /NaN|undefined|Infinity|null/,
    );
    expect(report.tables[chart.table]().split('\n').length, chart.name).toBeGreaterThan(2);
  }
  return { result, charts };
}

// A snapshot shows that a picture has changed. It does not show that it is right.
test.each([
  ...GAMES.map(({ name }) => [name, { game: name }]),
  [
    'variants',
    {
      variants: { bold: { 'members.*.strategy': 'bold' }, trio: { 'members.Joey': null } },
      report: { charts: ['variants', 'differences'] },
    },
  ],
  ['line', { sweep: { 'rules.hope.grindDice': [6, 7, 8] }, report: { charts: ['sweep'] } }],
  ['words', { sweep: { ruleset: ['draft', 'revised'] }, report: { charts: ['sweep'] } }],
  [
    'heat',
    {
      sweep: { 'rules.hope.grindDice': [6, 7, 8], 'rules.demo.gap': [1, 2] },
      report: { charts: [{ chart: 'sweep', metrics: 'signed' }] },
    },
  ],
])('the charts of %s draw without warnings, as before', async (name, scenario) => {
  const { charts } = await drawn({ careers: 1500, ...scenario });
  expect(charts.length).toBeGreaterThan(0);
  for (const chart of charts)
    await expect(standalone(chart.svg, chart)).toMatchFileSnapshot(`snapshots/${name}-${chart.name}.svg`);
});

test.each([
  ['one career', { careers: 1 }],
  [
    'a solo act that never plays',
    { members: [{ part: 'vocal', age: 50 }], rules: { booking: { clubs: 0 } }, policy: { write: false } },
  ],
  ['one session', { rules: { career: { years: 1, sessionsPerYear: 1 } } }],
  [
    'a runaway of eight',
    {
      members: Array(8).fill({ part: 'riff', age: 25, strategy: 'bold' }),
      rules: { demo: { 'chart.nationalLabel.deal': null } },
    },
  ],
  [
    'a thousand sessions',
    { careers: 40, rules: { career: { years: 250 }, lineup: { replacements: 9999 } }, policy: { demo: false } },
  ],
  [
    'a variant with nothing defined',
    { variants: { mute: { 'policy.write': false } }, report: { headline: ['sessionsToSign', 'signed'] } },
  ],
])('%s still draws at phone width', async (_, scenario) => {
  expect((await drawn({ careers: 300, ...scenario }, 340)).charts.length).toBeGreaterThan(1);
});

test('captions are computed from the data', async () => {
  const { result, charts } = await drawn({ careers: 100, ruleset: 'revised', report: { charts: ['endings'] } });
  const [signed, brokeUp] = ['signed', 'brokeUp'].map((metric) =>
    Math.round(100 * result.cells[0].estimates[metric].mean),
  );
  expect(charts[0].caption).toContain(
    `After 40 sessions, ${signed}% of bands have signed and ${brokeUp}% have broken up`,
  );
});

describe("users' text stays text", () => {
  const NASTY = ['</script><img src=x onerror=alert(1)>', '=HYPERLINK("x")', 'constructor', '$& "\\\' [a](b)'];
  const scenario = {
    title: NASTY[0],
    description: NASTY[3],
    careers: 300,
    members: NASTY.map((name) => ({ name, part: 'riff', age: 25 })),
    variants: Object.fromEntries(NASTY.map((name, index) => [name, { 'rules.hope.grindDice': index + 8 }])),
    sweep: { 'rules.demo.gap': [1, 2] },
    claims: [{ says: NASTY[0], metric: 'signed', min: 0 }],
    report: { charts: ['sweep', 'differences', 'variants', 'hope', { chart: 'thefts', title: NASTY[0] }] },
  };

  test('in the page, the pictures, the README and the CSVs', async () => {
    const { path, snapshot, read } = project();
    await run(scenario, { out: path('out'), perCareer: true });
    for (const [name, content] of Object.entries(snapshot('out'))) {
      if (/html|svg|md/.test(name)) expect(content, name).not.toMatch(/(?<!\\)<img src=x/);
      if (name.endsWith('.csv'))
        expect(
          parse(content)
            .flat()
            .filter((cell) => /^[=+@]|^-\D/.test(cell)),
          name,
        ).toEqual([]);
    }
    expect(read('out/index.html')).toContain('<h1>&lt;/script&gt;&lt;img');
    expect(read('out/README.md')).toContain('\\[a\\](b)');
    expect(read('out/summary.csv')).toContain(`\n"'=HYPERLINK(""x"")",1,signed`);
    expect(read('out/differences.csv')).toMatch(/\nconstructor,1,signed,300,-0\./);
  });
});

test('the library writes the same report from a result as from a run', async () => {
  const { path, snapshot } = project();
  const result = await run({ careers: 300, report: { charts: ['endings'] } }, { out: path('run') });
  await writeReport(readResult(JSON.stringify(result)).result, path('again'));
  expect(snapshot('again')).toEqual(snapshot('run'));
});

test('a listed chart with nothing to show is named, and a usual one is passed over', async () => {
  const undrawn = async (report) => {
    const scenario = { careers: 50, variants: { saints: { 'members.*.nasty': false } }, report };
    const { result } = readResult(JSON.stringify(await run(scenario, { threads: 1 })));
    return runReport(result, GAMES[0]).sections.find(({ heading }) => heading === 'Charts that were not drawn');
  };
  expect((await undrawn({ charts: ['thefts', { chart: 'thefts', variant: 'saints' }] })).paragraphs).toEqual([
    'The chart "thefts" has nothing to show for "saints".',
    expect.stringContaining('came up seldom or never'),
  ]);
  expect(await undrawn({ charts: ['thefts'] })).toBeUndefined();
  const solo = await run({ careers: 50, members: [{ part: 'vocal', age: 20 }] }, { threads: 1 });
  const { sections } = runReport(solo, GAMES[0]);
  expect(sections.map((section) => section.name ?? section.heading)).not.toContain('thefts');
  expect(sections.map(({ heading }) => heading)).not.toContain('Charts that were not drawn');
});
