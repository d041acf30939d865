import { expect, test } from 'vitest';
import { threadExecutor } from '../../src/node/threads/executor.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { Run } from '../../src/workbench/workers/run.js';
import { withVariant } from '../../src/workbench/workers/variant.js';

const file = (text) => ({ name: 'a.yaml', text, files: {} });

async function compared(pinned, now, view = { cell: 0 }) {
  let last = {};
  const run = new Run(readScenario(now), { file: file(now), pinned: file(pinned) }, view, 1);
  await run.play(threadExecutor(1), new AbortController().signal, (news) => (last = news.stage ?? last));
  return { ...last, run };
}

const pack = (row) => `[{ name: a, cards: 9, ${row} }]`;

test.each([
  ['removed', 'take: 1'],
  ['rewritten', 'take: 1, do: hope -= d4'],
])("a row whose actions are %s since the pin gives a variant's differences", async (_, row) => {
  const text = (own) => `careers: 250\nmembers: { "*": { strategy: backstabber } }\nrules: { nasty: ${pack(own)} }\n`;
  const pinned = text('take: 1, do: hope -= d6');
  const { pin, run, baseCharts } = await compared(pinned, text(row), { cell: 0, besideBase: true });
  const varied = await compared(pinned, `${pinned}variants: { now: { rules.nasty: ${pack(row)} } }`);
  const figures = (csv) => /,sessions,.*/.exec(csv.text)[0];
  expect(pin.isPaired).toBe(true);
  expect(figures(run.csv('pinned'))).toBe(figures(varied.run.csv('differences')));
  expect(baseCharts).not.toEqual([]);
  const { parting } = await run.career({ career: 1, versus: true }, { executor: threadExecutor(1) });
  expect(parting.words).toContain('The twins part');
});

const blank = (mechanics, more = '') => `game: blank
careers: 250
rules: { sessions: 1 }
mechanics: { ${mechanics.join(', ')} }
${more}`;
const coin = (gain) => `coin: { counters: { shared: { won: 0 } }, when: { turn: [coin.won += ${gain}] } }`;
const TIP = `tip: {
  settings: { gift: { default: 1, meaning: The gift }, fee: { default: 0.5, meaning: The fee } },
  decisions: { pace: { default: slow, choices: [slow, fast], meaning: The pace }, dare: { default: true } },
  policy: { kitty: { default: 1, meaning: The kitty } },
  when: { turn: [coin.won += gift] } }`;

test.each([
  ['', '', ''],
  [', tip.gift: 4', '', 'Set "The gift" to 4. '],
  [', tip.enabled: false', '', 'Leave out the tip rule. '],
  ['', 'policy: { tip.kitty: 3 }', 'Set "The kitty" to 3. '],
  ['', 'members: { Player.tip.pace: fast }', 'Player answers "fast" to "The pace". '],
])('in unpaired careers, a new rule with %j and %j is told with what is not usual', async (rules, more, told) => {
  const now = blank([coin(2), TIP], more).replace('sessions: 1', `sessions: 1${rules}`);
  const { words } = (await compared(blank([coin(1)]), now)).pin;
  expect(words).toContain(`The tip rule is added. The coin rule is rewritten. ${told}As the steps`);
});

test('rules that have changed places are compared with the order that was pinned', async () => {
  const double = 'double: { when: { turn: [coin.won += coin.won] } }';
  const [pinned, now] = [blank([double, coin(3)]), blank([coin(3), double])];
  const { pin, cards } = await compared(pinned, now);
  // Twice 0 and then 3 more is 3, and twice 3 is 6.
  expect(cards[0].note).toBe('+3\nwas 3');
  expect(pin.words).toContain('in another order');
  const longer = now.replace('sessions: 1', 'sessions: 2');
  expect(() => withVariant(readScenario(longer), file(longer), pinned, 'v')).toThrow('Pin again');
});

const BET = `bet: {
  settings: { prize: { default: 3, range: [1, 9], meaning: The prize } },
  decisions: { stake: 1, pace: { default: slow, choices: [slow, fast] } },
  counters: { shared: { won: 0 } },
  when: { turn: ['won += d100 + prize * stake + if(pace == "fast", 10, 0)'] } }`;

// On the same dice the d100 cancels, so a change is exact and has no interval.
test.each([
  ['default: 3', 'default: 5', '+2'],
  ['stake: 1', 'stake: 2', '+3'],
  ['default: slow', 'default: fast', '+10'],
])('a rule whose %j becomes %j is still paired, also beside a new rule', async (from, to, change) => {
  for (const others of [[], ['idle: { settings: { rest: 1 } }']]) {
    const [pinned, now] = [blank([BET]), blank([BET.replace(from, to), ...others])];
    const { pin, cards } = await compared(pinned, now);
    expect(cards[0].note.split('\n').slice(0, -1)).toEqual([change]);
    expect([pin.words.includes('rewritten'), pin.baseChanged]).toEqual([false, false]);
    expect(() => withVariant(readScenario(now), file(now), pinned, 'v')).toThrow('Pin again');
  }
});

test("a setting's range and meaning change nothing in play", async () => {
  const now = blank([BET.replace('[1, 9], meaning: The prize', '[0, 20], meaning: The purse')]);
  expect((await compared(blank([BET]), now)).pin.words).toMatch(/^Pinned as the base/);
});

test('a decision that gave a fraction when pinned is not played as a whole number', async () => {
  const half = (stake) => `half: { decisions: { stake: ${stake} }, counters: { shared: { won: 0.0 } },
  when: { turn: [won += stake] } }`;
  expect((await compared(blank([half(0.5)]), blank([half(2)]))).cards[0].note).toBe('+1.5\nwas 0.5');
});

test("a counter that tonight's table starts elsewhere is no rewritten rule", async () => {
  const [fresh, ahead] = ['', 'start: { coin.won: 5 }'].map((start) => blank([coin('d6')], start));
  expect((await compared(fresh, ahead)).cards[0].note).toMatch(/^\+5\nwas /);
  const longer = ahead.replace('sessions: 1', 'sessions: 2');
  expect(withVariant(readScenario(longer), file(longer), ahead, 'v')).toContain('v: { rules.sessions: 2 }');
});

test('a counter that started at 5 when pinned is not read as a yes or no', async () => {
  const flag = 'flag: { counters: { shared: { up: 0 } }, when: { turn: [{ if: up == 0, do: up = 1 }] } }';
  const { cards } = await compared(blank([flag], 'start: { flag.up: 5 }'), blank([flag]));
  expect(cards[0].note).toBe('−4\nwas 5');
});

test('a rule that is removed since the pin is compared on the same dice, in the place that it had', async () => {
  const add = (name, gain) => `${name}: { when: { turn: [coin.won += ${gain}] } }`;
  const [dice, double] = [
    'dice: { counters: { shared: { won: 0 } }, when: { turn: [won += d100] } }',
    add('double', 'coin.won'),
  ];
  const headline = 'report: { headline: [coin.won, dice.won] }';
  const pinned = blank([coin(3), double, add('tip', 1), dice], headline);
  const { pin, cards } = await compared(pinned, blank([add('fee', -2), coin(3), add('tip', 1), dice], headline));
  // It was 3 * 2 + 1, and is -2 + 3 + 1. The d100 cancels only on the same dice.
  expect(cards.map(({ note }) => note)).toEqual(['−5\nwas 7', 'No change']);
  expect(pin).toMatchObject({ isPaired: true, baseChanged: false });
  expect(pin.words).toBe('Since the pin: The double rule is removed. Play the fee rule.');
});

test.each(['', 'start: { played: 9 }\n'])(
  'removing a rule gives the differences of a variant that switches it off, with %j',
  async (start) => {
    const plain = `careers: 250\n${start}`;
    const pinned = `${plain}mechanics: { dayJob: builtin }\nrules: { dayJob.sackTn: 20 }\n`;
    const varied = await compared(pinned, `${pinned}variants: { off: { rules.dayJob.enabled: false } }`);
    const { run, pin, baseCharts } = await compared(pinned, plain, { cell: 0, besideBase: true });
    const figures = (csv) => csv.text.replace(/^\w+,/gm, '');
    expect(pin.words).toBe('Since the pin: The day job rule is removed.');
    expect(figures(run.csv('pinned'))).toBe(figures(varied.run.csv('differences')));
    expect(baseCharts).not.toEqual([]);
    const { parting } = await run.career({ career: 1, versus: true }, { executor: threadExecutor(1) });
    expect(parting.words).toContain('The twins part');
  },
);

test('rules that cannot be in one game are compared unpaired', async () => {
  const { pin } = await compared(blank([coin(1)]), blank([coin(1).replaceAll('coin', 'Coin')]));
  expect(pin.isPaired).toBe(false);
});

test('a sweep that began after the pin is told at the point that the cards are of', async () => {
  const pinned = blank([BET]);
  const swept = `${pinned}sweep: { rules.bet.prize: [1, 3, 9] }`;
  const { pin, cards } = await compared(pinned, swept, { cell: 2 });
  expect(cards[0].note).toMatch(/^\+6\n/);
  expect(pin).toMatchObject({ words: 'Since the pin: Set "The prize" to 9.', baseChanged: false });
  expect((await compared(pinned, swept.replace('sessions: 1', 'sessions: 2'))).pin.baseChanged).toBe(true);
});
