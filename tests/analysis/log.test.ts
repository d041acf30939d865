import { describe, expect, test } from 'vitest';
import { cellFit, checkLog, notePlayer } from '../../src/analysis/log-check.js';
import { generator } from '../../src/dice/dice.js';
import { GAMES } from '../../src/games/index.js';
import { LEFT } from '../../src/kit/looks.js';
import { replay, run } from '../../src/library/runs.js';
import { runReport } from '../../src/report/run/report.js';
import { readResult } from '../../src/report/run/result-file.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { fitOf } from '../../src/stats/fit.js';

const read = (log, more = '') => readScenario(`log: log.csv\n${more}`, { file: 's.yaml', readFile: () => log });
const held = ({ log }) => ({
  sessions: log.sessions,
  ...Object.fromEntries(log.series.map(({ member = '', variable, values }) => [`${member} ${variable.name}`, values])),
});

describe('a log', () => {
  test.each([
    'session,Joey,Jonny,Joey.hooked,notice\n1,9,3,no,60\n2,,0,yes,\n4,12,14,,75\n5,,,,\n99,,,,',
    "Our band\r\n\r\nDate;Session no.;JOEY'S HOPE;Hope (Jonny);hooked joey;Notice;Notes\r\n2 May;Session 1;9;3;0;60;a, b\r\n;S2;-;0;x;?;\r\n;4;12,0;;;75;",
    'session,member,hope,hooked,notice\n1,Joey,9,false,60\n,jonny,3,,60\n2,Joey,,true,\n,Jonny,0,,\n4,Joey,12,,\n4,,,,75',
    'Who\tSession\tHope\tHooked\tNotice\nJoey\t1\t9\tn\t60\nJoey\t2\t\ty\nJoey\t4\t12\t\t75\nseat4\t1\t3\nseat4\t2\t0\nseat4\t4\tleft',
  ])('may be saved as %j', (text) => {
    expect(held(read(text))).toEqual({
      sessions: [1, 2, 4],
      'Joey hope': [9, undefined, 12],
      'Jonny hope': [3, 0, LEFT],
      'Joey hooked': [0, 1, undefined],
      ' notice': [60, undefined, 75],
    });
  });

  test.each([
    ['session,Joey,Jony\n1,9,3', 'log.csv:1: cell C1: unknown member or variable "Jony". Did you mean'],
    ['session,member,hope\n1,Joey,9\n1,Kim,3', 'log.csv:3: cell B3: unknown member "Kim"'],
    ['session,Joey\n1,9\n3,9\n2,9', 'log.csv:4: cell A4: session 2 comes after session 3.'],
    ['session,member,hope\n1,Joey,9\n1,Joey,8', 'cell A3: session 1 is given twice for Joey.'],
    ['session,member,notice\n1,Joey,9\n1,Jonny,8', 'cell C3: an earlier row gives another Notice'],
    ['session,Joey\n1,lots', 'cell B2: expected a whole number, but found "lots"'],
    ['session,Joey vice\n1,gin', 'cell B2: unknown vice "gin"'],
    ['session,Joey\n41,9', "cell A2: the model's careers end with session 40"],
    ['session,hope\n1,9', 'cell B1: say whose hope this is'],
    ['Joey,Jonny\n1,9', 'a log needs a column of sessions'],
    ['session,Joey\n1,', 's.yaml:1: log: log.csv holds no values yet'],
  ])('is refused as %j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test('is checked from the start on', () => {
    const scenario = read('session,Joey\n9,7\n10,8', 'start: { played: 9 }');
    expect([scenario.log.sessions, scenario.warnings.join()]).toEqual([[10], expect.stringContaining('1 row')]);
    expect(checkLog(scenario).cells[0].worse).toBeGreaterThan(0.05);
    expect(() => read('session,Joey\n9,7', 'start: { played: 9 }')).toThrow('the model starts with session 10');
  });
});

test('what the model notes is what measures see in the same careers', () => {
  const measures = `rules: { life.hookedAt: 12 }\nmembers: { Jonny.seek: love }\nmeasures:
  noticed: at(6, notice)
  held: at(6, sumOf(if(seat == 4 and founder, hope + 1, 0)))
  inLove: at(6, countOf(seat == 4 and vice == "love"))`;
  const scenario = read('session,Jonny,Jonny vice,notice\n2,1,none,1\n6,1,love,1', measures);
  const seen = notePlayer(scenario, scenario.log)(0, 40);
  const [notice, hope, vice] = [
    seen.values('notice', undefined, 1),
    seen.values('hope', 3, 1),
    seen.values('vice', 3, 1),
  ];
  for (let career = 0; career < 40; career++) {
    const { noticed, held, inLove } = replay(measures, { career: career + 1 }).metrics;
    expect([notice[career], hope[career]]).toEqual([
      noticed ?? Number.NaN,
      held === 0 ? LEFT : (held ?? Number.NaN) - 1,
    ]);
    if (held) expect(vice[career] === 0).toBe(inLove === 1);
  }
  expect([hope.includes(LEFT), vice.includes(0)]).toEqual([true, true]);
});

test('with each of many histories as the observed one, one in twenty is called unlikely, and no more', () => {
  const random = generator('walks');
  const walks = Array.from({ length: 120 }, () => {
    let at = 0;
    return Array.from({ length: 6 }, () => (at += Math.floor(random() * 7) - 3));
  });
  const shares = walks.map((_, last) => {
    const order = [...walks.toSpliced(last, 1), walks[last]];
    return fitOf([
      {
        group: '',
        times: walks[0].map((_, time) => ({ time, values: Float64Array.from(order, (walk) => walk[time]) })),
      },
    ]).worse;
  });
  expect([5, 6]).toContain(shares.filter((share) => share <= 0.05).length);
});

test("the model's own logs are seldom called unlikely", () => {
  const rows = Array.from({ length: 9 }, (_, session) => `${session + 1},1,1,1,1`);
  const scenario = read(['session,Joey,Carolann,Bison,Jonny', ...rows].join('\n'));
  const play = notePlayer(scenario, scenario.log);
  const [model, table] = [play(0, 300), play(0, 250, 'another seed')];
  const whole = [...table.reached.keys()].filter((career) => table.reached[career] >= 9).slice(0, 150);
  const shares = whole.map((career) => {
    const series = scenario.log.series.map((each, seat) => ({
      ...each,
      values: rows.map((_, row) => table.values('hope', seat, row)[career]),
    }));
    return cellFit({ ...scenario.log, series }, scenario.cells[0], model).worse;
  });
  expect(shares.filter((share) => share <= 0.05).length).toBeLessThan(18);
  expect(Math.abs(shares.filter((share) => share <= 0.5).length - 75)).toBeLessThan(25);
});

test('the log of a career that has ended is held against those that end there', () => {
  // One career in fifty is like this log, and they are all those that end in its session.
  const game = `game: blank
mechanics: { die: { counters: { member: { top: 0 } }, when: { turn: ['top = if(d100 <= 2, 1, 0)', { if: top == 1, do: { end: won } }] } } }`;
  const worse = (log) => checkLog(read(log, game)).cells[0].worse;
  expect(worse('session,top\n1,1')).toBeLessThan(0.07);
  expect(worse('session,top\n1,1\nEnded')).toBeGreaterThan(0.5);
  expect(() => worse('session,top\n1,1\nended,0')).toThrow('cell B3: the row that marks the end has no');
  expect(() => worse('session,top\n1,1\nended\n2,0')).toThrow('cell A4: this row comes after the end');
});

test('a model in which no career lasts as long as the log is ruled out', () => {
  const scenario = read('session,Joey\n1,12\n9,12', 'variants: { short: { rules.career.sessions: 8 } }');
  expect(checkLog(scenario).cells.map(({ worse }) => worse > 0.05)).toEqual([true, false]);
});

describe('the report', () => {
  const walk = `game: blank
log: log.csv
mechanics: { walk: { settings: { sides: 6 }, counters: { member: { place: 0 } }, when: { turn: 'place += roll(1, sides)' } } }
`;
  const reportOf = async (log, more = '') => {
    const { result, game } = readResult(
      JSON.stringify(await run(walk + more, { readFile: () => log, careers: 5, threads: 1 })),
    );
    return runReport(result, game);
  };
  const LOG = 'session,place\n1,3\n2,9\n3,10\n4,14\n5,19\n6,21\n7,27\n8,30';

  test('says in a sentence whether the model could have produced the log, and draws it', async () => {
    const { answer, sections, tables } = await reportOf(LOG);
    expect(answer).toMatch(/^This model could have produced the log: \d+% of its careers fit worse\.$/);
    expect(sections[0].spec.data.values.map(({ actual }) => actual)).toEqual([3, 9, 10, 14, 19, 21, 27, 30]);
    // A d6 has 1 as its 5th percentile, and 6 as its 95th.
    expect(tables['log-range']()).toMatch(/Place,Player,1,3,2000,1,2,[34],5,6\n/);
    expect((await reportOf(LOG.replace('8,30', '8,39'))).answer).toMatch(/unlikely.*Place in session 8 is far higher/);
  });

  test('says which values are ruled out, and when the log is too short to tell', async () => {
    const { answer } = await reportOf(LOG, 'sweep: { rules.walk.sides: [2, 6, 7, 40] }');
    expect(answer).toMatch(/rules out 2 and 40\. At 8 sessions, it is too short to choose among 6 and 7\./);
    const short = await reportOf('session,place\n1,3', 'variants: { d8: { rules.walk.sides: 8 } }');
    expect(short.answer).toContain('At 1 session, the log is too short to tell the 2 variants apart');
  });
});

test.each(GAMES.filter(({ looks }) => looks.chief))('every variable of $name can be logged', (game) => {
  const { session, variables } = game.looks;
  const setup = readScenario({}, { game }).cells[0].setup;
  const sample = ({ words }) => (typeof words === 'function' ? words(setup.rules)[0] : (words?.[0] ?? 1));
  const rows = [
    [session, 'member', ...variables.map(({ name }) => name)],
    [2, setup.members[0].name, ...variables.map(sample)],
  ];
  const scenario = read(rows.join('\n'), `game: ${game.name}`);
  expect(scenario.log.series).toHaveLength(variables.length);
  expect(checkLog(scenario).cells[0].worse).toBeLessThan(0.05);
});

test('a mangled log or table is read, or refused with its file', () => {
  const random = generator('mangled');
  const pick = (from) => from[Math.floor(random() * from.length)];
  const bits = [...',;\t\n\r"\'.-#0 é', 'sep=', 'sep="\n', 'left', 'Joey', 'name', 'session', '1e9', '__proto__', ''];
  const samples = [
    ['log: t.csv', 'session,member,hope,vice,notice\n1,Joey,9,none,60\n,Jonny,0,love,60\n2,Joey,7,,'],
    ['rules: { nasty: t.csv }', 'name,cards,take,backfire\nBlackmail,40,3,\nGossip,12,1,yes'],
  ];
  const outcomes = new Set();
  for (let tries = 0; tries < Number(process.env.FUZZ_CASES ?? 400); tries++) {
    let [scenario, text] = pick(samples);
    for (let edits = pick([1, 2, 4]); edits > 0; edits--) {
      const at = Math.floor(random() ** 2 * text.length);
      text = text.slice(0, at) + pick(bits) + text.slice(at + pick([0, 1, 5]));
    }
    try {
      readScenario(scenario, { file: 's.yaml', readFile: () => text });
      outcomes.add('read');
    } catch (error) {
      expect([error.name, error.place?.line > 0], JSON.stringify(text)).toEqual(['InputError', true]);
      outcomes.add('refused');
    }
  }
  expect(outcomes.size).toBe(2);
});
