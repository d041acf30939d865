import { describe, expect, test } from 'vitest';
import { readResult, run, scenarioAt, sensitivity, tune } from '../../src/index.js';
import { rowsIn } from '../../src/kit/charts/plots.js';
import { markdown } from '../../src/report/render/markdown.js';
import { runReport } from '../../src/report/run/report.js';
import { sensitivityReport } from '../../src/report/sensitivity/report.js';
import { tuneReport } from '../../src/report/tune/report.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { blank, careersOf, eventsOf, seats } from './play.js';

const partOf = ({ sections }, name) =>
  sections.find((section) => section?.name === name || section?.heading?.includes(name));

async function reported(source) {
  const { result, game } = readResult(JSON.stringify(await run(source, { careers: 200, threads: 1 })));
  const report = runReport(result, game);
  return { result, report, part: (name) => partOf(report, name) };
}

describe('an ending that a mechanic brings', () => {
  const fades = {
    mechanics: { deadline: { when: { 'session starts': { if: 'session == 2', do: { end: 'faded' } } } } },
  };

  test('leaves no band still trying', async () => {
    const { part } = await reported({ ...fades, rules: { lineup: { replacements: 9 } }, policy: { demo: false } });
    const share = (series, session) =>
      rowsIn(part('endings').spec).find((row) => row.series === series && row.x === session).y;
    expect([1, 2, 39].map((session) => share('Still trying', session))).toEqual([1, 0, 0]);
    expect(part('endings').caption).toContain('100% have faded away');
  });

  test("is not told with the game's own cause", () => {
    expect(eventsOf(fades).at(-1).text).toBe(
      'The deadline rule ends play, and this counts among "Bands that fade away".',
    );
  });

  test.each([true, false])('loses everyone, if it says so (as written: %s)', (asWritten) => {
    const doom = { game: 'story', mechanics: { doom: { when: { 'session ends': { end: 'wipedOut' } } } } };
    for (const career of careersOf(doom, 5, { asWritten }))
      expect(career).toMatchObject({ wipedOut: 1, survivors: 0, lost: 1, 'seat1.survived': 0 });
  });
});

test('what a mechanic passes between members is counted, and drawn in the flow', async () => {
  // Each of the other three has at least 2 to give, and the first gives nothing to themselves.
  const tithe = {
    choose: 'lead',
    where: 'lead.seat == 1',
    do: { each: 'm', do: { move: 2, from: 'm.hope', to: 'lead.hope' } },
  };
  const { result, part } = await reported({ mechanics: { tithe: { when: { 'career starts': tithe } } } });
  const { estimates } = result.cells[0];
  expect([estimates['hope.tithe'].mean, estimates['hope.tithe.passed'].mean]).toEqual([0, 6]);
  expect(part('flow').spec.data.values).toContainEqual(
    expect.objectContaining({ label: 'Tithe', kind: 'transfer', value: 6 }),
  );
});

test('what was passed before a start is not counted, as with the rest of the ledger', () => {
  const tithe = {
    choose: 'lead',
    where: 'lead.seat == 1',
    do: { each: 'm', do: { move: 1, from: 'm.hope', to: 'lead.hope' } },
  };
  const text = scenarioAt({ mechanics: { tithe: { when: { 'session starts': tithe } } } }, { career: 1, at: 1 });
  expect(text).toContain('played: 1');
  expect(text).not.toContain('passed');
});

describe('a variant that changes who goes first', () => {
  const swapped = (counter) =>
    blank(
      { counters: { member: { [counter]: 0 } }, when: { turn: [`${counter} = 1`, { end: 'over' }] } },
      { members: seats(2), words: { career: 'game' }, variants: { second: { members: seats(2).reverse() } } },
    );

  test('is headlined by the same person, whose wins go from all to none', async () => {
    const { result, report } = await reported(swapped('won'));
    expect(result.cells.map(({ estimates }) => estimates[result.report.headline[0]].mean)).toEqual([1, 0]);
    expect(result.cells[1].differences['A.m.won']).toMatchObject({ mean: -1, low: -1 });
    expect([result.unchanged, report.answer]).toEqual([[], expect.stringContaining('falls to 0%')]);
  });

  test('keeps to the seat, if another variant lacks that person', () => {
    const source = swapped('won');
    const { report } = readScenario({
      ...source,
      variants: { ...source.variants, solo: { members: [{ name: 'B' }] } },
    });
    expect(report.headline[0]).toBe('seat1.m.won');
  });

  test("adds no figure to a scenario's own headline", () => {
    expect(readScenario({ ...swapped('won'), report: { headline: 'sessions' } }).metrics).not.toContain('A.m.won');
  });

  test('is not blamed where nobody has moved', async () => {
    const { part } = await reported({
      ...swapped('steps'),
      variants: { other: { members: [{ name: 'A' }, { name: 'Z' }] } },
    });
    expect(part('did nothing').paragraphs).toEqual([expect.stringContaining('never came into play')]);
  });

  test('is not said never to have come into play', async () => {
    const { part, report } = await reported(swapped('steps'));
    expect(part('did nothing').paragraphs).toEqual([expect.stringContaining('these figures follow seats')]);
    expect(report.answer).toContain('Every game is identical');
  });
});

describe('what the numbers rest on', () => {
  const source = blank(
    { settings: { width: 6, bonus: 1 }, counters: { shared: { x: 0 } }, when: { turn: 'x = width + bonus' } },
    { careers: 100 },
  );
  const { game } = readScenario(source);
  const changes = (report) => partOf(report, 'rest on').paragraphs.slice(1).join(' ');

  test("does not take a swept value for the scenario's", async () => {
    const swept = { ...source, sweep: { 'rules.m.width': [4, 8] } };
    const reports = [(await reported(swept)).report, sensitivityReport(await sensitivity(swept, { threads: 1 }), game)];
    for (const report of reports) {
      expect(changes(report)).not.toContain('width');
      expect(partOf(report, 'Every reading').table.rows).toContainEqual(['M: width', '4', 'swept', 'rules.m.width']);
    }
  });

  test("does not take a tuning's nearest miss for the scenario's", async () => {
    const hopeless = { ...source, claims: [{ metric: 'm.x', min: 99 }], tune: { 'rules.m.bonus': [1, 2] } };
    const tuning = await tune(hopeless, { threads: 1 });
    expect(tuning.proposal.changes).toMatchObject([{ path: 'rules.m.bonus' }]);
    expect(changes(tuneReport(tuning, game))).not.toContain('bonus');
  });
});

test('a chart of those who last says so in the picture', async () => {
  const turn = ['x += 1', { if: 'd2 == 1', do: { end: 'out' } }];
  const { part } = await reported(
    blank({ counters: { shared: { x: 0 } }, when: { turn } }, { rules: { sessions: 3 }, words: { career: 'game' } }),
  );
  expect(part('counters').scope).toBe('Each session counts only the games that reach it.');
});

test.each([
  [['collapse', 'looted'], "the quickest to end in 'looted'"],
  [['bust'], 'the longest'],
  [[], 'the highest in "X"'],
])('with the endings %j, the best career is said to be %s', async (words, best) => {
  const turn = ['x += d6', ...words.map((end) => ({ if: 'd3 == 1', do: { end } }))];
  const { report } = await reported(
    blank({ counters: { shared: { x: 0 } }, when: { turn } }, { rules: { sessions: 3 } }),
  );
  expect(report.footer.join(' ')).toContain(`is the best (${best})`);
});

test.each([
  [1, 'Strokes', 3],
  [2, 'Strokes, summed over everyone', 6],
])("with %i members, their counter's total is called %s", async (count, label, mean) => {
  const golf = { counters: { member: { strokes: 0 } }, when: { turn: 'strokes = 3' } };
  const { result } = await reported(blank(golf, { members: seats(count) }));
  expect(result.metrics.find(({ name }) => name === 'm.strokes').label).toBe(label);
  expect(result.cells[0].estimates['m.strokes'].mean).toBe(mean);
});

test('a move of less than nothing is warned of', () => {
  const move = (amount) =>
    blank({ counters: { shared: { a: 9, b: 0 } }, when: { turn: { move: amount, from: 'a', to: 'b' } } });
  expect(readScenario(move(-3)).warnings).toEqual([expect.stringContaining('Swap "from" and "to"')]);
  expect(readScenario(move(3)).warnings).toEqual([]);
});

describe("a card's own actions", () => {
  // Only the first member draws, and each card then costs them 1.
  const costly = (take) => ({
    rules: {
      nasty: [{ name: 'karma', cards: 52, take, do: { move: take + 1, from: 'winner.hope', to: 'loser.hope' } }],
    },
    members: { '*': { nasty: false }, Joey: { nasty: true } },
  });

  test.each([0, 1])('count towards who does best from the cards, with a take of %i', async (take) => {
    const { part } = await reported(costly(take));
    expect(part('thefts').caption).toMatch(/The one who does worst is Joey \(−[\d.]+ Hope\)/);
    expect(part('cards-by-age')).toBeDefined();
  });
});

test.each([
  ['thefts', { mechanics: { x: { when: { 'card played': 'hope += 1' } } } }, 'the x rule'],
  ['thefts', { mechanics: { x: { when: { 'card played': 'notice += 1' } } } }, undefined],
  [
    'demos',
    { mechanics: { x: { when: { 'after demo': { if: 'successes > 15', do: { end: 'signed' } } } } } },
    'the x rule',
  ],
  ['demos', { mechanics: { agent: 'builtin' } }, undefined],
  [
    'demos',
    { rules: { demo: { chart: [{ name: 'gold', from: 0, do: { end: 'signed' } }] } } },
    'the actions in rules.demo.chart',
  ],
  ['dangers', { game: 'story', mechanics: { x: { when: { 'task failed': 'corruption += 1' } } } }, 'the x rule'],
  [
    'dangers',
    { game: 'story', rules: { x: { enabled: false } }, mechanics: { x: { when: { 'task failed': 'body -= 1' } } } },
    undefined,
  ],
])('the %s chart says what it cannot count: %j', async (chart, source, missed) => {
  const { part, report } = await reported(source);
  const caveat = missed && `This does not fully count ${missed}.`;
  expect(part(chart).scope).toBe(caveat);
  expect(markdown(report).includes('does not fully count')).toBe(missed !== undefined);
  expect(part(chart).caption).not.toContain('0% of demos get a result that signs');
});

test.each([
  ['gives', { 'task failed': 'tragedy += 1' }],
  ['forgives', { 'session ends': { each: 'm', do: 'm.tragedy -= 1' } }],
])('the parts of the overdraft add up, where a mechanic %s some', async (_, when) => {
  const { part } = await reported({ game: 'story', mechanics: { x: { when } } });
  const shares = [...part('overdraft').caption.matchAll(/([\d.]+)%/g)].map(([, share]) => Number(share));
  expect(Math.abs(shares.reduce((sum, share) => sum + share) - 100)).toBeLessThanOrEqual(2);
});

test('a task that is won stays won in the charts, whatever is then done to its difficulty', async () => {
  const harder = { x: { when: { 'task succeeded': 'difficulty += 2' } } };
  const [plain, changed] = await Promise.all([{}, harder].map((mechanics) => reported({ game: 'story', mechanics })));
  for (const table of ['difficulties', 'complications'])
    expect(changed.result.cells[0].tables[table]).toEqual(plain.result.cells[0].tables[table]);
});

test('a member who is leaving is not there at a signing', () => {
  const careers = careersOf({ mechanics: { x: { when: { 'member leaves': { end: 'signed' } } } } }, 60);
  const gone = careers.flatMap((career) =>
    [1, 2, 3, 4].flatMap((seat) =>
      career[`seat${seat}.burnedOut`] ? [[career.signed, career[`seat${seat}.signed`]]] : [],
    ),
  );
  expect(new Set(gone.map(String))).toEqual(new Set(['1,0']));
});

/** Each in turn draws from a bag of `good` winning cards and `bad` others, for one round. */
const bag = (more) =>
  blank(
    {
      settings: { good: { default: 4, range: [0, 6] }, bad: { default: 6, range: [2, 12], source: 'posted' } },
      counters: { member: { won: 0 } },
      decks: { bag: { 0: 'bad', 1: 'good' } },
      when: { turn: { if: 'draw(bag) > 0', do: ['won = 1', { end: 'win' }] } },
    },
    { careers: 8000, ...more },
  );

test('a claim is not said to survive a move that its variant or sweep undoes', async () => {
  // 4 in 10 win, and with 2 good cards only 2 in 8 do.
  const claim = (variant) => ({ says: variant, metric: 'ended.win', variant, min: 0.3 });
  const source = bag({
    variants: { same: { 'rules.m.good': 4, 'rules.sessions': 2 } },
    claims: ['base', 'same'].map(claim),
  });
  const found = await sensitivity(source, { threads: 1, settings: ['m.good'] });
  expect(found.claims.map(({ tried, overturnedBy }) => [tried, overturnedBy[0]?.to])).toEqual([
    [1, 2],
    [0, undefined],
  ]);
  const { answer } = sensitivityReport(found, readScenario(source).game);
  expect(answer).toMatch(/No claim survives.* 1 holds as written, with no assumption to try\.$/);
  const swept = await sensitivity(bag({ sweep: { 'rules.m.good': [4, 5] }, claims: [claim('base')] }), {
    threads: 1,
    settings: ['m.good'],
  });
  expect(swept.claims.map(({ tried }) => tried)).toEqual([0, 0]);
});

test("a tuning's cards name their swept value, and a member's figure is given once", async () => {
  // The first to draw wins 4 in 10 as written, and 4 in 16 with 12 bad cards.
  const source = bag({
    members: seats(2),
    sweep: { 'rules.m.good': [2, 4] },
    claims: [{ metric: 'A.m.won', max: 0.3, where: { 'rules.m.good': 4 } }],
    tune: { 'rules.m.bad': [6, 12] },
  });
  const report = tuneReport(await tune(source, { threads: 1 }), readScenario(source).game);
  expect(report.cards.map(({ label }) => label)).toContain('A wins, with "M: good" at 4');
  expect(partOf(report, 'What else').table.rows.filter(([label]) => label === 'A wins')).toHaveLength(1);
});

test('a variant says where someone who joins sits, if that moves the others along', async () => {
  const [a, b, c] = seats(3);
  const { part } = await reported(
    bag({ members: [a, b], variants: { first: { members: [c, a, b] }, last: { members: [a, b, c] } } }),
  );
  expect(part('What is compared').table.rows.map(([, words]) => words)).toEqual([
    'C joins. The seats go in the order C, A, B.',
    'C joins.',
  ]);
});
