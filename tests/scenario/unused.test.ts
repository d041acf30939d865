import { describe, expect, test } from 'vitest';
import { highStrung } from '../../src/games/high-strung/index.js';
import { run, validate } from '../../src/index.js';
import { runSummary } from '../../src/report/run/report.js';

const about = (...texts) => texts.map((text) => expect.stringContaining(text));
const HOUSE = 'rules: { house: { grindDice: "if(hooked, 8, 6)" } }';

test.each([
  ['{}', ['strategies.foo.invest=3'], ['--set strategies.foo.invest does nothing, because nobody plays']],
  ['strategies: { miser: { invest: 1, nasty: true } }', [], ['strategies.miser does nothing']],
  [HOUSE, ['rules.hope.grindDice=3'], ['rules.house.grindDice takes the place of rules.hope.grindDice']],
  [`${HOUSE}\nsweep: { rules.hope.grindDice: [3, 4] }`, [], ['sweep.rules.hope.grindDice does nothing']],
  [
    'strategies: { miser: { invest: 1 } }\nmembers: { Joey: { strategy: miser, invest: 2 } }',
    [],
    ['everyone who plays "miser" has another invest'],
  ],
  [
    'members: { Joey: { seek: drugs } }\nvariants: { b: { members.Joey.strategy: bold } }',
    [],
    ['drops members.Joey.seek (drugs)'],
  ],
  [
    'variants: { duo: { members: [{ name: Kim, part: vocal, age: 20 }] } }',
    ['members.*.hope=30'],
    ['"duo" lists its own members, so --set members.*.hope does not'],
  ],
  ['{}', ['rules.demo.gap=3', 'rules.demo.gap=4'], ['--set gives rules.demo.gap twice']],
  [
    'sweep: { rules.demo.gap: [1, 2] }\nreport: { cards: [{ metric: signed, where: { rules.demo.gap: [2, 1] } }] }',
    [],
    ['lists several values, and only 1 is shown'],
  ],
])('%s with %j draws a warning', (text, set, warnings) => {
  expect(validate(text, { set })).toEqual(about(...warnings));
});

test.each([
  ['strategies: { a: { invest: 1 }, b: { extends: a } }\nvariants: { v: { members.Joey.strategy: B } }', []],
  ['strategies: { a: { invest: 1 } }\ntune: { members.Joey.strategy: [bold, a] }', []],
  ['strategies: { a: { invest: 1 } }\nquestion: audit', []],
  ['rules: { hope.grindDice: 5 }\nvariants: { v: { rules.house.grindDice: 3 } }', []],
  ['variants: { v: { members.Joey: null } }', ['members.*.hope=30']],
  ['members: { Joey: { seek: drugs } }\nvariants: { b: { members.Joey: { strategy: bold, seek: null } } }', []],
])('%s with %j draws none', (text, set) => {
  expect(validate(text, { set })).toEqual([]);
});

describe('a change that did nothing', () => {
  const told = (result) => JSON.stringify(runSummary(result, highStrung).sections);

  test('is called identical, with its cause where that is known', async () => {
    const result = await run(
      `
careers: 300
${HOUSE}
measures: { third: { value: sessions / 3, per: sessions * 1.1 + songs } }
variants:
  never: { policy.dump: "hope < 3 and hope > 8" }
  harsh: { rules.hope.grindDice: 12 }
  real: { rules.demo.gap: 3 }`.replace('songs', 'signed'),
    );
    expect(result.unchanged).toEqual([{ variant: 'never' }, { variant: 'harsh', cause: about('takes the place')[0] }]);
    expect(told(result)).toContain('never: Identical to base in every career');
  });

  test('is found among swept paths', async () => {
    const sweep = { 'strategies.miser.invest': [0, 5], 'rules.demo.gap': [1, 3] };
    const result = await run({ careers: 200, strategies: { miser: { invest: 1 } }, sweep });
    expect(result.unchanged).toEqual([{ path: 'strategies.miser.invest', cause: 'nobody plays the strategy "miser"' }]);
    expect(told(result)).toContain('Every value gives identical figures');
  });
});
