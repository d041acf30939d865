import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAMES, run } from '../../src/index.js';
import { columnChart, rowChart } from '../../src/kit/charts/bars.js';
import { flowFigure } from '../../src/kit/charts/flow.js';
import { coinciding, lineChart } from '../../src/kit/charts/lines.js';
import { sharedScales } from '../../src/kit/charts/plots.js';
import { isChart } from '../../src/report/document.js';
import { plottedCsv, standalone } from '../../src/report/render/exports.js';
import { chartView, drawSvg } from '../../src/report/render/svg.js';
import { runReport } from '../../src/report/run/report.js';

const SCALE = { title: 'Gold' };
const rowsOf = (chart) => parse(plottedCsv(chart), { columns: true });

async function domainOf(spec, channel) {
  const view = await chartView(spec, 680, (warning) => expect.fail(warning)).runAsync();
  return view.scale(channel).domain();
}

test.each([
  [
    'piled bars',
    'y',
    (values) =>
      columnChart(
        values.map((value, at) => ({ label: `${at % 2}`, series: `${at}`, value })),
        { x: '', y: SCALE },
      ),
  ],
  [
    'rows',
    'x',
    (values) =>
      rowChart(
        values.map((value, at) => ({ label: `${at}`, value, low: value - 9, high: value + 9 })),
        { x: SCALE },
      ),
  ],
  [
    'lines',
    'y',
    (values) =>
      lineChart(
        values.map((y, x) => ({ x, y, low: y - 9, high: y + 9 })),
        { x: SCALE, y: SCALE },
      ),
  ],
])('shared scales of %s are the same for all, and hold all that Vega would draw of each', async (_, channel, draw) => {
  const values = fc.array(fc.integer({ min: -90, max: 90 }), { minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(values, values, async (...both) => {
    const specs = both.map(draw);
    const share = sharedScales(specs);
    const [first, second] = await Promise.all(specs.map((spec) => domainOf(share(spec), channel)));
    expect(first).toEqual(second);
    for (const spec of specs) {
      // Unrounded, so that it is the reach of the marks themselves.
      const tight = JSON.parse(JSON.stringify(spec));
      for (const { encoding } of tight.layer) if (encoding?.[channel]?.field) encoding[channel].scale = { nice: false };
      const [low, high] = await domainOf(tight, channel);
      expect([first[0] <= low, first[1] >= high]).toEqual([true, true]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 6 });
});

const GOLD = {
  name: 'gold',
  label: 'Gold',
  held: 'held',
  lines: [
    { name: 'wage', label: 'Wages', metric: 'wage', kind: 'gain' },
    { name: 'prize', label: 'Prizes', metric: 'prize', kind: 'gain' },
    { name: 'bet', label: 'Bets', metric: 'bet', kind: 'loss', buys: 'prize' },
    { name: 'tax', label: '<b>Tax', metric: 'tax', kind: 'net' },
    { name: 'gift', label: 'Gifts', metric: 'gift', kind: 'transfer' },
    { name: 'never', label: 'Never', metric: 'never', kind: 'loss' },
  ],
};
const gold = (times = 1) => {
  const means = { wage: 40, prize: 60, bet: 20, tax: -50, gift: 5, never: 0, held: 30 };
  return flowFigure(GOLD, { estimate: (name) => ({ mean: means[name] * times, low: null, high: null }) });
};

test('a flow chart comes from a declaration alone', async () => {
  const figure = gold();
  expect(figure.caption).toContain('Of the 100 Gold gained in an average career, the largest source is "Prizes" (60%)');
  expect(figure.caption).toContain(
    'the largest drain is "<b>Tax" (50%). For each 1 that goes into "Bets", 3 comes back',
  );
  expect(rowsOf(figure).map((row) => Object.values(row).join())).toEqual([
    'Prizes,Source,60',
    '<b>Tax,Drain,50',
    'Wages,Source,40',
    'Bets,Stake,20',
    'Gifts,Transfer,5',
    'Left at the end,Left over,30',
  ]);
  expect(await drawSvg(figure.spec, (warning) => expect.fail(warning), 288)).toContain('&lt;b&gt;Tax: 50');
});

test("a flow's arrows are as thick as their amounts, and on a shared scale a smaller economy's are thinner", async () => {
  async function thickness(spec, label) {
    const view = await chartView(spec, 680, (warning) => expect.fail(warning)).runAsync();
    const marks = view.scenegraph().root.items[0].items.find(({ marktype }) => marktype === 'symbol').items;
    const [, top, bottom] = /^M[\d.]+,([\d.]+).*L[\d.]+,([\d.]+)v/.exec(
      marks.find(({ tooltip }) => tooltip?.startsWith(label)).shape,
    );
    return bottom - top - 5;
  }
  const [small, large] = [gold().spec, gold(2).spec];
  const wages = await thickness(small, 'Wages');
  expect((await thickness(small, '<b>Tax')) / wages).toBeCloseTo(50 / 40, 1);
  expect((await thickness(sharedScales([small, large])(small), 'Wages')) / wages).toBeCloseTo(1 / 2, 1);
});

test.each(GAMES.filter(({ name }) => name !== 'blank').map((game) => [game.name, game]))(
  "each chart of %s gives the rows that it plots, under readers' headings",
  async (name, game) => {
    const charts = runReport(await run({ game: name, careers: 200 }, { threads: 1 }), game).sections.filter(isChart);
    expect(charts[0].name).toBe('flow');
    for (const chart of charts) {
      const rows = rowsOf(chart);
      expect(rows.length, chart.name).toBeGreaterThan(1);
      expect(
        Object.keys(rows[0]).filter((heading) => !/^[A-Z\d]/.test(heading)),
        chart.name,
      ).toEqual([]);
    }
    // The books balance, so all that the picture shows coming in goes out or is left.
    const side = (...kinds) =>
      rowsOf(charts[0])
        .filter(({ Kind }) => kinds.includes(Kind))
        .reduce((sum, row) => sum + Number(Object.values(row)[2]), 0);
    expect(side('Drain', 'Stake', 'Left over') / side('Source')).toBeCloseTo(1, 3);
  },
);

test('every chart can be had for every variant and swept value, and its picture says which', async () => {
  const result = await run(
    {
      careers: 100,
      variants: { mute: { 'policy.write': false } },
      sweep: { ruleset: ['draft', 'revised'] },
      report: { charts: [{ chart: 'demos', title: 'Mine?', where: { ruleset: 'revised' } }, 'variants', 'sweep'] },
    },
    { threads: 1 },
  );
  const [demos, variants, sweep] = runReport(result, GAMES[0]).sections.filter(isChart);
  expect([...demos.views()].map(({ picks, spec, opens }) => [picks.Variant, picks.Ruleset, !!spec, !!opens])).toEqual([
    ['base', 'draft', true, false],
    ['mute', 'draft', false, false],
    ['base', 'revised', true, true],
    ['mute', 'revised', false, false],
  ]);
  expect([...demos.views()].filter(({ title }) => title === 'Mine?')).toHaveLength(1);
  expect([...variants.views()].map(({ picks }) => picks)).toEqual([{ Ruleset: 'draft' }, { Ruleset: 'revised' }]);
  expect([...sweep.views()]).toHaveLength(1);
  expect(standalone(await drawSvg(demos.spec), demos)).toContain('Shown for &quot;base&quot;, under the revised rules');
});

test('a long label keeps its value on the smallest phone', async () => {
  const label = 'a band with no songs, double the Hope and rules.statuses.fledgeling.songScale.and.more.besides';
  const svg = await drawSvg(rowChart([{ label, value: 123 }], { x: SCALE }), undefined, 288);
  expect(svg).toMatch(/123<\/tspan>/);
  expect(svg).not.toContain('…');
});

test('a spec that the kit did not make keeps its own scales, and gives its data as it is', () => {
  const layer = [{ mark: 'bar', encoding: { y: { field: 'gold', type: 'quantitative', aggregate: 'sum' } } }];
  const spec = { data: { values: [{ gold: 1 }, { gold: 2 }] }, params: [{ name: 'most', value: 1 }], layer };
  expect(sharedScales([spec, gold().spec])(spec)).toEqual(spec);
  expect(plottedCsv({ spec })).toBe('gold\n1\n2\n');
  expect(plottedCsv({ spec: { ...spec, data: { values: 'gold\n1', format: { type: 'csv' } } } }).trim()).toBe('');
});

test("a share's band stops at 100%, unless the figure itself is past it", () => {
  const share = { title: 'Failed', percent: true };
  const marks = [0.6, 1.2].map((y, x) => ({ x, y, label: `${x}`, value: y, low: y - 0.5, high: y + 0.7 }));
  const specs = [
    lineChart(marks, { x: SCALE, y: share }),
    rowChart(marks, { x: share }),
    columnChart(marks, { x: '', y: share }),
  ];
  for (const { data } of specs) {
    expect(data.values.map(({ high }) => high)).toEqual([1, 1.9]);
    expect(data.values[0].tip).toContain('10.0% to 100%');
  }
  expect(lineChart(marks, { x: SCALE, y: SCALE }).data.values[0].high).toBe(1.3);
});

test('lines that only set out together from 0 are not dashed', () => {
  const line = (series, y) => Array.from({ length: 20 }, (_, x) => ({ x, y: y(Math.max(0, x - 6)), series }));
  const points = [...line('up', (t) => t), ...line('down', (t) => -t), ...line('up at first', (t) => Math.min(t, 5))];
  expect([...coinciding(points)]).toEqual([['up at first', 'up']]);
});
