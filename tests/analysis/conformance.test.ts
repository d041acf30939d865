import { describe, expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { run } from '../../src/index.js';
import { amount, checkGame, columnChart, defineGame, share, whole } from '../../src/library/game-kit.js';

it.each(GAMES.map((game) => [game.name, game]))('finds no fault in %s', (_, game) => {
  expect(checkGame(game, { careers: 20 })).toEqual([]);
});

/** A sound game of one d20, in which `meddle` has the last word on each career. */
function rolling(meddle = () => {}, changes = {}) {
  return defineGame({
    name: 'rolling',
    rules: { bonus: whole({ default: 0, meaning: 'Added to the roll' }) },
    metrics: [amount('roll', 'Roll'), share('high', 'High rolls')],
    headline: ['roll'],
    tallies: () => ({ faces: { rows: 1, columns: 2 } }),
    play(setup, block) {
      const kept = { total: 0 };
      while (block.next()) {
        block.metrics[0] = block.dice.d20(0, 0) + setup.rules.bonus;
        block.tallies.faces[0]++;
        meddle(block, kept, setup);
      }
    },
    ...changes,
  });
}

const declaring = (changes) => rolling(undefined, changes);
const drawing = (changes) => {
  const figure = {
    title: 'Why?',
    caption: 'Because.',
    table: 'faces',
    spec: columnChart([], { x: '', y: { title: '' } }),
  };
  return declaring({ tables: () => ({ faces: [] }), figures: { faces: () => ({ ...figure, ...changes }) } });
};
const refuse = () => {
  throw new Error('no dice');
};

const inSession = (dice, session) => [dice.startSession(session), dice.d20(1, 2)];
const gold = (metric) => ({
  name: 'gold',
  label: 'Gold',
  held: 'roll',
  lines: [{ name: 'found', label: 'Found', metric, kind: 'gain' }],
});

describe('a planted fault', () => {
  it('is not there until planted', () => {
    expect(checkGame(rolling(), { careers: 300 })).toEqual([]);
    expect(checkGame(drawing({}))).toEqual([]);
    expect(checkGame(rolling(({ dice }) => [3, 4].map((session) => inSession(dice, session))))).toEqual([]);
    expect(checkGame(declaring({ resources: () => [gold('roll')] }))).toEqual([]);
  });

  let calls = 0;
  it.each([
    ['plays', /"rolling" failed: no dice, in career 7/, rolling((block) => block.career === 7 && refuse())],
    ['plays', /gave NaN for roll/, rolling((block) => block.metrics.fill(undefined, 0, 1))],
    ['plays', /gave 2 for high, which must be 1 or 0/, rolling((block) => block.metrics.fill(2))],
    ['plays', /negative roll/, rolling((block) => block.metrics.fill(-1, 0, 1))],
    ['plays', /stopped before/, declaring({ play: (_, block) => block.next() })],
    ['repeatable', /career 1 .* when played again/, rolling((block) => block.metrics.set([Math.random()]))],
    ['repeatable', /when played again/, rolling((block) => block.metrics.set([calls++]))],
    ['repeatable', /when played again/, rolling((_block, _kept, setup) => setup.rules.bonus++)],
    [
      'independent',
      /gave 99 for roll, and then 0 when played alone/,
      rolling((block, kept) => block.metrics.set([kept.total++])),
    ],
    ['writes', /wrote to metrics\[2\], and there are only places 0 to 1/, rolling(({ metrics }) => metrics[2]++)],
    ['writes', /tallies.faces\[-1\].*in career 1/, rolling(({ tallies }) => tallies.faces[-1]++)],
    ['writes', /tallies.faces\[0.5\]/, rolling(({ tallies }) => tallies.faces[0.5]++)],
    [
      'writes',
      /tallies.faces\[NaN\].*in career 9/,
      rolling((block) => block.tallies.faces[block.career === 9 ? NaN : 1]++),
    ],
    ['plays', /property gold.*in career 1/, rolling(({ metrics }) => Object.assign(metrics, { gold: 1 }))],
    ['plays', /whole numbers, not "attack"/, rolling(({ dice }) => dice.d20('attack', 0))],
    ['dice', /drew twice with purpose 0 and seat 0 in session 0/, rolling(({ dice }) => dice.pool(3, 9, 0, 0))],
    [
      'dice',
      /purpose 1 and seat 2 in session 3/,
      rolling(({ dice }) => [3, 4, 3].map((session) => inSession(dice, session))),
    ],
    ['books', /Gold are out by \d+ in career 1/, declaring({ resources: () => [gold('high')] })],
    ['tallies', /"faces" is not the sum/, rolling((block) => block.tallies.faces.set([1], 1))],
    ['tallies', /"faces" holds something other than whole/, rolling((block) => block.tallies.faces.set([0.5], 1))],
    ['replay', /when narrated/, rolling((block) => block.narrator?.say(`${block.metrics[0]++}`))],
    ['figures', /no dice/, declaring({ tables: refuse })],
    ['figures', /names the table "rolls"/, drawing({ table: 'rolls' })],
    ['figures', /gap in its caption/, drawing({ caption: 'NaN% win.' })],
    ['figures', /needs a title/, drawing({ title: undefined })],
    ['declarations', /there is no game here/, undefined],
    ['declarations', /lacks play and headline/, declaring({ play: undefined, headline: undefined })],
    ['declarations', /Pass it through defineGame/, { name: 'bare', metrics: [], play() {}, headline: ['roll'] }],
    ['declarations', /unknown key "stratgies". Did you mean "strategies"/, declaring({ stratgies: {} })],
    ['declarations', /"seats" must be/, declaring({ seats: [1, 17] })],
    ['declarations', /rules.bonus is not a setting/, declaring({ rules: { bonus: 3 } })],
    ['declarations', /needs "bonus"/, declaring({ rules: { bonus: whole({ meaning: 'No default' }) } })],
    ['declarations', /each metric must be made by/, declaring({ metrics: ['roll'] })],
    [
      'declarations',
      /two metrics are named "roll"/,
      declaring({ metrics: [amount('roll', 'A'), amount('roll', 'B')] }),
    ],
    ['declarations', /unknown metric "rol". Did you mean "roll"/, declaring({ headline: ['rol'] })],
    ['declarations', /merit .* cannot be worked out/, declaring({ merit: 'luck' })],
    ['declarations', /tally "faces" needs "rows"/, declaring({ tallies: () => ({ faces: { rows: 1 } }) })],
    ['declarations', /bonsu/, declaring({ rulesets: { old: { changes: {} }, new: { changes: { bonsu: 1 } } } })],
  ])('fails %s: %s', (check, message, game) => {
    expect(checkGame(game)).toEqual([{ check, message: expect.stringMatching(message) }]);
  });

  it('stops a run too, if it is a lost write in an early career', async () => {
    const game = rolling((block) => block.tallies.faces[block.career === 9 ? 2 : 1]++);
    await expect(run({}, { game, careers: 20 })).rejects.toThrow(/tallies.faces\[2\].*career 9/);
  });

  it('is found in a ruleset that is not the default, or in the scenario given', () => {
    const meddle = (_block, _kept, setup) => setup.rules.bonus > 0 && refuse();
    const rulesets = { old: { changes: {} }, new: { changes: { bonus: 1 } } };
    expect(checkGame(rolling(meddle, { rulesets }))[0].message).toMatch(/^In ruleset new, /);
    expect(checkGame(rolling(meddle))).toEqual([]);
    expect(checkGame(rolling(meddle), { scenario: 'rules: { bonus: 2 }' })).toHaveLength(1);
  });
});
