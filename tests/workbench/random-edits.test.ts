import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { run } from '../../src/library/runs.js';
import { worded } from '../../src/report/run/names.js';
import { headlineCards } from '../../src/report/run/report.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { inBrowser } from '../support/browser.js';
import { button, cards, kept, press, soon, tab, unfold, workbench } from './page.js';

const STEPS = Number(process.env.FUZZ_CASES ?? 24);
const START =
  '\uFEFF# Ours.\r\ncareers:   250\r\nRules:\r\n    Hope: {cap: &n 60, runaway: *n}  # low\r\n    demo.gap: 3\r\nmembers:\r\n    # the old hand\r\n    Jonny: {age: 40}';

/** What a box or menu should show for a path, by the library's reading of the text. */
function shown({ cells: [{ setup }] }, path) {
  const [root, ...steps] = path.replace(/ again$/, '').split('.');
  const start = root === 'members' ? Object.fromEntries(setup.members.map((each) => [each.name, each])) : setup[root];
  const value = steps.reduce((inner, step) => inner[step], start);
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : [...new Set([value ?? ''].flat())].join(' to ');
}

inBrowser('random edits through the controls', () => {
  test('keep the text, the controls and the figures in step, and Undo returns every byte', async () => {
    const random = seedrandom(process.env.FUZZ_SEED ?? '1977');
    const oneOf = (items) => items[Math.floor(random() * items.length)];
    const { page } = await workbench(START);
    const any = async (selector) => oneOf(await page.locator(selector).locator('visible=true').all());
    const text = () => kept(page).catch(() => START);
    for (const name of ['Hope and the daily', 'Important Songs', 'Getting a gig', 'Life Experiences'])
      await unfold(page, name);
    let names = 0;
    const slide = async () =>
      (await any('.page [type=range]')).press(oneOf(['ArrowLeft', 'ArrowRight', 'Home', 'End']));
    const edits = [
      slide,
      slide,
      async () => {
        await (await any('.page input.number')).click({ clickCount: 3 });
        await page.keyboard.type(`${oneOf([1, 2, 3, 4])}\n`);
      },
      async () => {
        const select = await any('.control select');
        await select.selectOption(oneOf(await select.locator('option:not([hidden])').allTextContents()));
      },
      async () => (await any('.page button:text-matches("^(Reset|Add a member|Remove)")'))?.click(),
      async () => (await any('.page [id$=".name"]'))?.pressSequentially(`${++names}\n`),
    ];

    const texts = [START];
    for (let step = 0; step < STEPS; step++) {
      await tab(page, oneOf(['Rules', 'Players']));
      await oneOf(edits)();
      // A slider or a removal first asks the worker whether it may.
      await page.waitForTimeout(100);
      await soon(async () => {
        const now = await text();
        const scenario = readScenario(now);
        const boxes = await page
          .locator('.control > :is(input, select)')
          .evaluateAll((all) => all.map(({ id, value }) => [id, value]));
        const wrong = boxes.filter(
          ([id, value]) => /^(rules|members|policy)\.[^*]/.test(id) && value !== shown(scenario, id),
        );
        const figures = headlineCards(worded(await run(now, { threads: 1 }), scenario.game)).map(({ value }) => value);
        return [
          wrong,
          String(await cards(page)) === String(figures),
          await page.locator('.report.stale').count(),
          (await text()) === now,
        ];
      }).toEqual([[], true, 0, true]);
      if ((await text()) !== texts.at(-1)) texts.push(await text());
    }

    expect(texts.length).toBeGreaterThan(STEPS / 2);
    for (const earlier of texts.slice(0, -1).reverse()) {
      await press(page, 'Undo');
      expect(await text()).toBe(earlier);
    }
    expect(await button(page, 'Undo').isDisabled()).toBe(true);
  });
});
