import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { run } from '../../src/library/runs.js';
import { threadExecutor } from '../../src/node/threads/executor.js';
import { groundOf } from '../../src/scenario/edit/changes.js';
import { ScenarioText } from '../../src/scenario/edit/text.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { unpairedDifference } from '../../src/stats/unpaired.js';
import { addMechanic, addStep, exampleSteps, removeMechanic } from '../../src/workbench/controls/mechanic-edits.js';
import { recipesFor } from '../../src/workbench/controls/recipes.js';
import { typedValue } from '../../src/workbench/controls/typed-value.js';
import { outlineOf } from '../../src/workbench/workers/outline.js';
import { readLeniently } from '../../src/workbench/workers/reading.js';
import { Run } from '../../src/workbench/workers/run.js';
import { withVariant } from '../../src/workbench/workers/variant.js';
import { inBrowser } from '../support/browser.js';
import {
  button,
  cards,
  control,
  focused,
  kept,
  notice,
  PHONE,
  played,
  press,
  soon,
  tab,
  type,
  unfold,
  workbench,
} from './page.js';

const file = (text) => ({ name: 'a.yaml', text, files: {} });
const outline = (text) => outlineOf(readLeniently(file(text)), file(text));
const edited = (text, edit) => edit(new ScenarioText(text), groundOf(readScenario(text).game, {})).text;

describe.each(GAMES)('in $name', (game) => {
  test.each(recipesFor(game.name))(
    'the recipe $name is sound, takes each kind of step, and can be removed',
    ({ name, definition }) => {
      const fresh = `game: ${game.name}\n`;
      const text = edited(fresh, addMechanic(name, definition));
      const { mechanics, moments, mistakes } = outline(text);
      const { form } = mechanics.find((each) => each.name === name);
      const [block] = form.when;
      const steps = Object.values(
        exampleSteps(
          form,
          moments.find((each) => each.name === block.label),
        ),
      );
      const longer = steps.reduce((each, step) => edited(each, addStep(block.address, step)), text);
      expect([mistakes, outline(longer).mistakes]).toEqual([[], []]);
      expect(edited(text, removeMechanic(name))).toBe(fresh);
    },
  );
});

test.each([
  ['0: -30, 6: 0', { 0: '-30', 6: '0' }],
  ['0:-30,6:0', { 0: '-30', 6: '0' }],
  ['1\t0,5 2\t1.0', { 1: '0.5', 2: '1.0' }],
  ['-1 = 50%; 2 = 1', { '-1': '0.5', 2: '1' }],
])('%j is typed as a table', (typed, rows) => {
  expect(Object.fromEntries(typedValue(typed, { kind: 'lookup' }))).toEqual(rows);
});

test.each([
  ['1: 2, 1: 3', 'two rows for 1'],
  ['1: 2, 3', 'starts from'],
  ['1 to 3: 2', 'starts from'],
  ['1: 2x', 'expected a number'],
])('%j is refused as a table', (typed, words) => expect(() => typedValue(typed, { kind: 'lookup' })).toThrow(words));

test('a deck takes its cards one by one or with their copies, and either may name a setting', () => {
  expect(typedValue('3, 1 curse', { kind: 'deck' })).toEqual(['3', '1', 'curse']);
  expect([...typedValue('0: traps, gem: 8', { kind: 'deck' })]).toEqual([
    ['0', 'traps'],
    ['gem', '8'],
  ]);
});

test.each([
  ['2,5', '2.5'],
  ['2,0', '2.0'],
  ['1/4', '0.25'],
  ['10k', '10000'],
  ['12,5%', '0.125'],
  ['100%', '100%'],
  ['yes', 'yes'],
])('%j is typed as the usual value of a setting, or the start of a counter', (typed, written) => {
  const text = 'game: blank\nmechanics: { race: { settings: { goal: 9 }, counters: { shared: { laps: 0 } } } }';
  const { parts } = outline(text).mechanics[0].form;
  expect(parts.map(({ control }) => typedValue(typed, control))).toEqual([written, written]);
});

const coin = (gain) => `game: blank
careers: 1000
rules: { sessions: 1 }
mechanics: { coin: { counters: { shared: { won: 0 } }, when: { turn: [won += ${gain}] } } }
`;

async function stage(pinned, now) {
  let last = {};
  const playing = new Run(readScenario(now), { file: file(now), pinned: file(pinned) }, { cell: 0 }, 1);
  await playing.play(threadExecutor(1), new AbortController().signal, (news) => (last = news.stage ?? last));
  return last;
}

test('a mechanic that is new since the pin is compared on the same dice, and can be kept as a variant', async () => {
  const now = coin('d6').replace('mechanics: { ', 'mechanics: { tip: { when: { turn: [coin.won += 2] } }, ');
  const {
    pin,
    cards: [card],
  } = await stage(coin('d6'), now);
  expect([pin.isPaired, card.note.split('\n')[0]]).toEqual([true, '+2']);
  const { cells } = readScenario(withVariant(readScenario(now), file(now), coin('d6'), 'tipped'));
  expect(cells.map(({ setup }) => setup.rules.tip.enabled)).toEqual([false, true]);
});

test('a mechanic that was rewritten since the pin is compared with what it was, and the page says how', async () => {
  const {
    pin,
    cards: [card],
  } = await stage(coin('3'), coin('d6 + 10'));
  expect(pin.words).toContain('The coin rule is rewritten');
  // A d6 averages 3.5.
  expect(card.note).toMatch(/^\+10\.[3-7]\n.*\nwas 3$/);
  expect(() => withVariant(readScenario(coin('4')), file(coin('4')), coin('3'), 'v')).toThrow('Pin again');
});

test('settings and decisions that changed beside a rewritten rule are told too, but not those that it gained', async () => {
  const game = (settings, gain) => `game: blank
careers: 250
rules: { sessions: 1 }
members: [{ name: Ana }]
mechanics:
  coin:
    settings: { ${settings} }
    decisions: { bet: { default: 1, meaning: How much to bet } }
    counters: { shared: { won: 0 } }
    when: { turn: [won += ${gain}] }
`;
  const prize = 'prize: { default: 3, meaning: The prize }';
  const now = game(`${prize}, tip: { default: 1, meaning: The tip }`, 'prize * bet + tip')
    .replace('sessions: 1', 'sessions: 1, coin.prize: 5')
    .replace('name: Ana', 'name: Ana, coin.bet: 2');
  const { words } = (await stage(game(prize, 'prize * bet'), now)).pin;
  expect(words).toMatch(/The coin rule is rewritten\. .*prize.* 5\. Ana .*2.*How much to bet/);
  expect(words).not.toMatch(/tip/i);
});

test("a table that has lost a row's actions since the pin can be kept as a variant", async () => {
  const pack = (row) => `careers: 250\nrules: { nasty: [{ name: a, cards: 9, ${row} }] }\n`;
  const [pinned, now] = [pack('do: notice += 1'), pack('take: 3')];
  expect((await stage(pinned, now)).pin.baseChanged).toBe(true);
  const { cells } = readScenario(withVariant(readScenario(now), file(now), pinned, 'plain'));
  expect(cells.map(({ setup: { rules } }) => [rules.nasty.a.take, !rules.nasty.a.do])).toEqual([
    [0, false],
    [3, true],
  ]);
});

test('the errors of unpaired estimates add in quadrature', () => {
  const [now, before] = [
    { mean: 10, se: 1.5, low: 7, high: 13 },
    { mean: 4, se: 2, low: 0, high: 8 },
  ];
  expect(unpairedDifference(now, before)).toMatchObject({ mean: 6, se: 2.5, low: 1, high: 11 });
});

test('a mistake in a step is blamed alone, and the settings of its mechanic stay', () => {
  const { mistakes, mechanics } = outline(`game: blank
mechanics: { race: { settings: { goal: 9 }, when: { turn: [let x = d6 +, { if: x > goal, do: { end: won } }] } } }
claims: [{ metric: ended.won, min: 0.5 }]`);
  expect(mistakes.map(({ address }) => address)).toEqual([['mechanics', 'race', 'when', 'turn', 0]]);
  expect(mechanics[0].settings.map(({ label }) => label)).toEqual(['Enabled', 'Goal']);
});

test.each([
  ['decisions: { pace: { default: this, choices: [slow, fast] } }', 'pace', 'list it under "choices"'],
  ['decisions: { pace: { default: 1, choices: [] } }', 'Choices of pace', 'give 1 to'],
  ['settings: { goal: { default: 9, range: [5, 1] } }', 'goal', 'lowest and highest'],
])('the mistake in %j is shown at the box %j alone', (part, label, words) => {
  const { parts } = outline(`game: blank\nmechanics: { race: { ${part} } }`).mechanics[0].form;
  const shown = parts.flatMap(({ control }) => (control.mistake ? [[control.label, control.mistake.reason]] : []));
  expect(shown).toEqual([[label, expect.stringContaining(words)]]);
});

const figures = async (page, ...metrics) => {
  const { cells } = await run(await kept(page), { threads: 1 });
  return metrics.map((metric) => cells[0].estimates[metric].mean);
};

inBrowser('with controls alone, a designer can', () => {
  test("switch a shipped mechanic on and off, and start from tonight's table", async () => {
    const { page } = await workbench('careers: 250\n');
    const usual = await cards(page);
    await page.getByRole('checkbox', { name: 'Day job' }).check();
    await type(page, 'rules.dayJob.sackTn', '20');
    await played(page);
    expect(Number.parseFloat((await cards(page))[0])).toBeCloseTo(100 * (await figures(page, 'signed'))[0], 0);
    expect(await cards(page)).not.toEqual(usual);
    await page.getByRole('checkbox', { name: 'Day job' }).uncheck();
    await soon(() => cards(page)).toEqual(usual);
    await press(page, 'Remove Day job');
    await soon(() => kept(page)).toBe('careers: 250\n');

    await tab(page, 'Players');
    await unfold(page, "Tonight's table");
    await type(page, 'start.played', '9');
    await type(page, 'start.setList', '2 3 1 0; 4 4 3 2');
    await played(page);
    expect(await kept(page)).toBe('careers: 250\nstart:\n  played: 9\n  setList: [[2, 3, 1, 0], [4, 4, 3, 2]]\n');
  });

  test("drop in a table's log, and read whether the model could have produced it", async () => {
    const { page, write, path, hopesim } = await workbench('careers: 250\n');
    await tab(page, 'Players');
    write('wrong.csv', 'Session,Joey\n1,many\n');
    await page.getByLabel("Your table's log").setInputFiles(path('wrong.csv'));
    await soon(() => notice(page)).toMatch(/wrong.csv:2/i);
    const log = 'Session,Joey,Bison\n1,14,9\n2,12,8\n3,15,8\n';
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'ours.csv'));
      document.querySelector('.results').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, log);
    await page.locator('.report .answer').waitFor();
    await played(page);
    write('ours.csv', log);
    write('logged.yaml', await kept(page));
    const said = hopesim('run', 'logged.yaml', '--no-report').stdout.replace(/\s+/g, ' ');
    expect(said).toContain(await page.locator('.report .answer').textContent());
  });

  test('see the question and the button around the list of moments on a phone', async () => {
    const { page } = await workbench('careers: 250\nmechanics: { mine: { says: Nothing yet } }\n', PHONE);
    await press(page, 'Edit Mine');
    await press(page, 'Add a moment');
    for (const part of [page.locator('dialog h2'), button(page, 'Add the moment')]) {
      const { y, height } = await part.boundingBox();
      expect([y >= 0, y + height <= PHONE.viewport.height]).toEqual([true, true]);
    }
  });

  test('start a blank game, and write its rule from a recipe with its mistakes in place', async () => {
    const { page } = await workbench('game: blank\ncareers: 250\n');
    await press(page, 'Write the first rule');
    await press(page, 'Add the rule');
    await soon(() => focused(page)).toBe('mechanics.race.says');
    const step = 'mechanics.race.when.turn.0';
    await type(page, step, 'sqare += 10');
    await page.locator('.step .problem').getByText('Did you mean "square"?').waitFor();
    await type(page, step, 'square += 10');
    await played(page);
    // Ten squares a turn reach thirty in three.
    expect((await cards(page))[0]).toBe('3');

    await page.getByRole('button', { name: 'Add a step under turn' }).click();
    await press(page, 'Add the step');
    await soon(() => focused(page)).toBe('mechanics.race.when.turn.2');
    await page.keyboard.type('square += 10\n');
    await soon(async () => (await cards(page))[0]).toBe('2');

    for (const [kind, name] of [
      [/^A table/, 'pace'],
      [/^A deck/, 'moves'],
    ]) {
      await press(page, 'Add a setting, counter, table or more');
      await page.getByRole('option', { name: kind }).click();
      await page.getByRole('textbox', { name: 'Its name' }).pressSequentially(`${name}\n`);
      await soon(() => focused(page)).toMatch(new RegExp(`${name}$`));
    }
    await page.keyboard.type('4 4\n');
    await type(page, 'mechanics.race.tables.pace', '1-3: 0');
    await page.getByRole('alert').getByText('the number that it starts from').waitFor();
    await type(page, 'mechanics.race.tables.pace', '0: 9, 3: 5');
    await type(page, step, 'square += pace(draw(moves))');
    await type(page, 'mechanics.race.when.turn.2', 'square += 0');
    // Every card is a 4, which the table turns into five squares.
    await soon(async () => (await cards(page))[0]).toBe('6');
  });
});

inBrowser("a mechanic's decision among words", () => {
  test('offers them in a menu, which also shows a formula, and can be reset and swept', async () => {
    const { page } = await workbench(`game: blank
careers: 250
rules: { sessions: 1 }
mechanics:
  walk:
    decisions: { pace: { default: 'if(session > 1, "slow", "fast")', choices: [flat out] } }
    counters: { shared: { miles: 0 } }
    when: { turn: ['miles += if(pace == "slow", 1, if(pace == "fast", 2, 3))'] }
`);
    await tab(page, 'Players');
    await unfold(page, 'Decisions');
    await unfold(page, 'Walk');
    const menu = control(page, 'members.Player.walk.pace');
    const offered = () => menu.locator('option:not([hidden])').allTextContents();
    expect(await offered()).toEqual(['slow', 'fast', 'flat out', 'if(session > 1, "slow", "fast")']);
    await menu.selectOption('flat out');
    await soon(() => cards(page)).toEqual(['3']);
    expect([await menu.inputValue(), await offered()]).toEqual(['flat out', ['slow', 'fast', 'flat out']]);
    await page.getByRole('button', { name: /^Reset to if/ }).click();
    await soon(() => cards(page)).toEqual(['2']);
    await press(page, "Sweep Player's pace");
    await soon(() => kept(page)).toContain('members.Player.walk.pace: [slow, fast, flat out]');
  });
});
