import { describe, expect, test } from 'vitest';
import { audit, sensitivity } from '../../src/index.js';
import { policySection } from '../../src/report/audit/policy.js';
import { auditReport } from '../../src/report/audit/report.js';
import { responseText, settlingText } from '../../src/report/audit/words.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { blank, seats } from './play.js';

/** A search chooses values that the author never wrote. */

const options = { careers: 500, threads: 1 };
const scoring = (more) => blank({ counters: { member: { score: 0 } }, ...more });
const changesIn = ({ unplayable }) => unplayable?.map(({ change }) => change);

describe('a value that stops play', () => {
  const sharing = scoring({
    settings: { share: { default: 2, range: [-2, 4] } },
    when: { turn: 'score += floor(12 / share)' },
  });
  const asked = { ...options, metric: 'm.score', settings: ['m.share'] };

  test('ends the range that sensitivity goes through', async () => {
    const found = await sensitivity(sharing, { ...asked, ends: true });
    expect(found.settings[0].steps.map(({ value, effect }) => [value, effect.mean])).toEqual([
      [1, 6],
      [4, -3],
    ]);
    expect(changesIn(found)).toEqual(['rules.m.share = 0']);
  });

  test('is not used to overturn a claim', async () => {
    const { claims } = await sensitivity({ ...sharing, claims: [{ metric: 'm.score', max: 7 }] }, asked);
    expect(claims[0].overturnedBy.map(({ to }) => to)).toEqual([1]);
  });

  test('is still an error if the scenario wrote it', async () => {
    await expect(sensitivity({ ...sharing, rules: { 'm.share': 0 } }, asked)).rejects.toThrow('infinite');
  });

  test.each([
    ['decisions', 'members.*.m.more = true'],
    ['policy', 'policy.m.more = true'],
  ])('is left out of an audit of %s, which says so', async (whose, change) => {
    const source = scoring({
      counters: { member: { score: 0 }, shared: { enough: 3 } },
      [whose]: { more: 'sumOf(score) < enough' },
      when: { turn: { while: 'more', do: 'score += 1' } },
    });
    const found = await audit(source, options);
    expect(found.audits[0].tables.selfish.shared.mean).toBe(3);
    expect(changesIn(found)).toEqual([change]);
    const { table } = auditReport(found, readScenario(source).game).sections[0];
    expect(table.rows).toEqual([[expect.stringContaining('has looped'), change]]);
  });

  test.each([
    ['score += 1', 'needed', -3, 'Needed'],
    ['score += 0', 'unneeded', 0, 'Not needed'],
  ])('leaves the ban of its option to be judged: %s', async (gain, label, loss, word) => {
    // Three goes are the usual play, and a ban leaves none.
    const source = blank({
      counters: { member: { score: 0, goes: 0 }, shared: { enough: 3 } },
      decisions: { more: 'goes < enough' },
      when: { turn: { while: 'more', do: ['goes += 1', gain] } },
    });
    const found = await audit(source, options);
    expect(found.audits[0].options).toMatchObject([{ label, banned: { mean: loss }, forced: { mean: null } }]);
    const { sections } = auditReport(found, readScenario(source).game);
    const [row] = sections.find(({ heading }) => heading === 'Each option, banned and forced').table.rows;
    expect([row[1], row[3]]).toEqual([word, 'Cannot be played']);
    expect(JSON.stringify(sections.find(({ name }) => name === 'options').spec)).toContain('it cannot be forced');
  });

  test('is named, if only two changes together bring it about', async () => {
    const turn = ['score = a + b', { while: 'a and b', do: 'score += 1' }];
    const source = scoring({ decisions: { a: false, b: false }, when: { turn } });
    await expect(audit(source, options)).rejects.toThrow('tries Player.m.a = true and Player.m.b = true');
  });
});

describe.each([
  ['policy', 'policy.m.bid'],
  ['decisions', 'members.Player.m.bid'],
])('a plain answer under %s', (whose, path) => {
  const steps = async (bid, turn, range = '') => {
    const source = scoring({ [whose]: { bid }, when: { turn } });
    const found = await sensitivity(source, { ...options, metric: 'm.score', settings: [path + range], ends: true });
    return Object.fromEntries(found.settings[0].steps.map(({ value, effect }) => [value, effect.mean]));
  };

  test('is stepped as a number, and below 0 only if asked', async () => {
    const square = 'score = bid * bid';
    expect(await steps(2, square)).toEqual({ 1: 1 - 4, 3: 9 - 4 });
    expect(await steps(2, square, '=-3..5')).toEqual({ '-3': 9 - 4, 5: 25 - 4 });
    expect(await steps(0, square)).toEqual({ 1: 1 });
    expect(await steps(-2, square)).toEqual({ '-3': 9 - 4, '-1': 1 - 4 });
    expect(await steps(0.5, 'score = round(100 * bid)')).toEqual({ 0.45: -5, 0.55: 5 });
    expect(await steps('50%', 'score = round(100 * bid)')).toEqual({ 0.45: -5, 0.55: 5 });
  });

  test('is stepped as yes or no, or as a word', async () => {
    expect(await steps(true, 'score = if(bid, 7, 3)')).toEqual({ false: -4 });
    expect(await steps('Yes', 'score = if(bid, 7, 3)')).toEqual({ false: -4 });
    const words = { default: 'high', choices: ['high', 'low'] };
    expect(Object.values(await steps(words, 'score = if(bid == "high", 7, 3)'))).toEqual([-4]);
  });

  test('stops short of a value that cannot be played', async () => {
    expect(await steps(2, 'score = floor(12 / bid)', '=0..4')).toEqual({ 1: 12 - 6, 4: 3 - 6 });
  });

  test('has no steps once it is a formula', () => expect(steps('d6', 'score = bid')).rejects.toThrow('has no steps'));
});

describe("a mechanic's switch", () => {
  const claims = [{ metric: 'm.score', min: 1 }];
  const asked = { ...options, metric: 'm.score' };
  const pathsIn = ({ settings }) => settings.map(({ path }) => path);

  test('stays on in a blank game, unless it is asked for', async () => {
    const source = { ...scoring({ when: { turn: 'score = 3' } }), claims };
    const found = await sensitivity(source, asked);
    expect(pathsIn(found)).toEqual(['rules.sessions']);
    expect(found.skipped.map(({ path }) => path)).toEqual(['rules.m.enabled']);
    const named = await sensitivity(source, { ...asked, settings: ['m.enabled'] });
    expect(named.settings[0].steps[0].effect.mean).toBe(-3);
  });

  test('is no assumption, and overturns no claim', async () => {
    const mechanics = { m: { counters: { shared: { score: 0 } }, when: { 'career starts': 'score = d6' } } };
    const found = await sensitivity({ mechanics, claims }, { ...asked, settings: ['m'] });
    expect(found.settings).toMatchObject([{ path: 'rules.m.enabled', source: 'scenario' }]);
    expect(found.claims[0]).toMatchObject({ claim: { verdict: 'pass' }, overturnedBy: [] });
  });
});

test('an audit goes on from a number that does well', async () => {
  // The score is b(20 − b), which is highest at 10.
  const found = await audit(scoring({ decisions: { bid: 2 }, when: { turn: 'score = bid * (20 - bid)' } }), options);
  expect(found.audits[0].responses[0].switched).toEqual({ 'm.bid': '10' });
  expect(changesIn(found)).toBeUndefined();
  expect(found.audits[0].settling.furthest).toBeUndefined();
});

test('an audit follows a number equally far for every seat, and says where it stopped', async () => {
  const greedy = scoring({ decisions: { bid: 1 }, when: { turn: 'score = bid' } });
  const [found] = (await audit({ ...greedy, members: seats(2) }, options)).audits;
  const [first, second] = found.responses.map(({ switched }) => switched['m.bid']);
  expect(first).toBe(second);
  expect(settlingText(found)).toContain(`the search goes no further than m.bid = ${first}.`);
});

describe("an audit follows a policy's number", () => {
  const bidding = (turn) => scoring({ policy: { bid: 2 }, when: { turn } });

  test('to its peak', async () => {
    // The score is b(20 − b), which is 36 at 2 and 100 at its highest.
    const [found] = (await audit(bidding('score = bid * (20 - bid)'), options)).audits;
    expect(found.tables.cooperative.policy).toEqual({ 'm.bid': '10' });
    expect([found.policyGain.mean, found.furthestPolicy]).toEqual([64, undefined]);
  });

  test('and says where it stopped, if there is none', async () => {
    const source = bidding('score = bid');
    const found = await audit(source, options);
    const bid = found.audits[0].tables.cooperative.policy['m.bid'];
    const [text] = policySection(found, readScenario(source).game).paragraphs;
    expect(text).toContain(`the search goes no further than policy.m.bid = ${bid}.`);
  });
});

test('a game with no ending is played for its first counter, as written', async () => {
  const counters = { member: { score: 0 }, shared: { rounds: 0 } };
  const found = await audit(blank({ counters, decisions: { go: true }, when: { turn: 'score = go' } }), options);
  expect([found.payoff, found.sharedPayoff]).toEqual(['seatN.m.score', 'm.score']);
});

describe("an audit's words", async () => {
  const source = {
    ...scoring({ decisions: { bold: true }, when: { turn: 'score = 5 * bold' } }),
    members: [{ name: 'A', m: { bold: false } }, { name: 'B' }],
  };
  const { game } = readScenario(source);
  const found = await audit(source, options);
  const [cell] = found.audits;

  test('name a return to the usual answer', () => {
    expect(auditReport(found, game).answer).toMatch(/^1 of 2 selfish players changes their play, and answers yes to/);
    expect(responseText(cell.responses[0], cell, game)).toBe('Answers yes to "M: bold".');
  });

  test('call no table stable while a large gain may be open', () => {
    const open = { ...cell.responses[0], pays: false };
    expect(settlingText(cell)).toContain('is stable');
    expect(settlingText({ ...cell, settling: { ...cell.settling, open } })).toContain('too few careers');
  });

  test('tell a gain that is small from one that is unsure', () => {
    const unpaid = { ...cell.responses[0], pays: false };
    expect(responseText(unpaid, { ...cell, margins: [6] }, game)).toContain('too small');
    expect(responseText(unpaid, { ...cell, margins: [4] }, game)).toContain('not sure enough');
  });
});

test("an audit names a mechanic's options in words, and keeps their paths in its data", async () => {
  // Going flat out scores 5, and daring costs 2.
  const pace = { default: 'slow', choices: ['slow', 'flatOut'], meaning: 'How fast to go' };
  const source = scoring({
    decisions: { pace, dare: false },
    when: { turn: "score = 3 + 5 * (pace == 'flatOut') - 2 * dare" },
  });
  const found = await audit(source, options);
  const { answer, sections } = auditReport(found, readScenario(source).game);
  expect(answer).toContain('answers "flat out" to');
  const { rows } = sections.find(({ heading }) => heading === 'Each option, banned and forced').table;
  expect(rows.map((row) => row.slice(0, 2))).toEqual([
    ['Answering "slow" to "How fast to go"', 'Trap'],
    ['Answering "flat out" to "How fast to go"', 'Mandatory'],
    ['Answering yes to "M: dare"', 'Trap'],
  ]);
  expect(sections.find(({ name }) => name === 'options').caption).toContain('without answering "flat out" to');
  expect(found.audits[0].options.map(({ name }) => name)).toEqual(['m.pace: slow', 'm.pace: flatOut', 'm.dare']);
});

describe('an audit of a race', () => {
  // With no dice: a pace of p, which costs p² / 20, covers 1000 in the fewest sessions when p is 10.
  const race = scoring({
    decisions: { faster: 'pace < 4' },
    counters: { member: { pace: 0, far: '0.0' } },
    when: {
      turn: [
        'pace = 0',
        { while: 'faster and pace < 30', do: 'pace += 1' },
        'far += pace - pace * pace / 20',
        { if: 'far >= 1000', do: { end: 'home' } },
      ],
    },
  });
  const source = { ...race, rules: { sessions: 400 }, variants: { slow: { 'members.*.m.faster': 'pace < 3' } } };

  test('follows the number in a formula, and tells of sessions without a minus sign', async () => {
    const found = await audit(source, options);
    expect(found.audits[0].tables.selfish.plays[0].changes).toEqual({ 'm.faster': 'pace < 10' });
    const { answer, cards, sections } = auditReport(found, readScenario(source).game);
    // 1000 / 5 against 1000 / 3.2, and 1000 / 2.55 for the slow variant.
    expect(answer).toContain('lasts 200 sessions, against 313');
    expect(cards.map(({ value }) => value)).toEqual(['313', '200', '200']);
    expect(sections.find(({ name }) => name === 'variants').caption).toContain('"slow" makes +80 of difference');
  });
});

test('an audit says so if the best cooperation keeps a policy', async () => {
  const source = scoring({
    policy: { copies: { default: 3, meaning: 'How many to print' } },
    when: { turn: 'score += copies * (6 - copies)' },
  });
  const { paragraphs } = policySection(await audit(source, options), readScenario(source).game);
  expect(paragraphs).toEqual(['The best cooperation found keeps the scenario\'s answer to "How many to print".']);
});

test('an audit does not vary a formula that another number could make divide by 0', async () => {
  const source = scoring({
    counters: { member: { score: 0, luck: 0 } },
    decisions: { bold: '10 / (luck + 1) > 2' },
    when: { turn: ['luck = d1000 - 1', 'score += bold'] },
  });
  const found = await audit(source, { ...options, careers: 20000 });
  expect(found.audits[0].responses[0].tried).toBe(2);
  expect(auditReport(found, readScenario(source).game).answer).toContain(
    'No other numbers were tried in "10 / (luck + 1) > 2"',
  );
});

test.each(['size < 1 + pool(1, 0)', 'size < large(1, 1, 0)'])('an audit varies the numbers of %s', async (bold) => {
  const source = scoring({ decisions: { bold }, when: { turn: 'score += bold' } });
  const [{ responses, unvaried }] = (await audit(source, options)).audits;
  expect([responses[0].tried > 2, unvaried]).toEqual([true, undefined]);
});

test.each(['hold', 'm.hold', 'HOLD'])('an audit tries other numbers for the setting in "score < %s"', async (name) => {
  // Past 6, the score is lost.
  const source = scoring({
    settings: { hold: 2 },
    decisions: { again: `score < ${name}` },
    when: { turn: [{ repeat: 9, do: { if: 'again', do: 'score += 1' } }, 'score = if(score > 6, 0, score)'] },
  });
  const [{ tables }] = (await audit(source, options)).audits;
  expect([tables.written.shared.mean, tables.selfish.shared.mean]).toEqual([2, 6]);
});

test.each([
  [{ default: 0.47, range: [0.4, 0.6] }, [40, 60]],
  [{ default: 0.25, range: [0.05, 0.9] }, [5, 90]],
  [{ default: 25, range: [0, 60], step: 10 }, [0, 6000]],
])('sensitivity reaches both ends of a range that is no whole number of steps away: %j', async (rate, scores) => {
  const source = scoring({ settings: { rate }, when: { turn: 'score += round(100 * rate)' } });
  const found = await sensitivity(source, { ...options, metric: 'm.score', settings: ['m.rate'], ends: true });
  expect(found.settings[0].steps.map(({ effect }) => found.base.mean + effect.mean)).toEqual(scores);
});
