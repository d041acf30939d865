import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { CHROMIUM, inBrowser, reader } from '../support/browser.js';
import { project } from '../support/command.js';
import { button, control, csv, DICE, drawn, PHONE, played, press, saved, soon, tab, type, workbench } from './page.js';
import { servedAt } from './served.js';

if (!CHROMIUM) process.stderr.write('The browser tests were skipped: there is no Chromium on PATH.\n');

inBrowser('the workbench plays as the command does', () => {
  test("a slider changes the charts and the text, and the CSVs are the command's", async () => {
    const text =
      '\uFEFF# Mine.\nseed: eleven\ncareers: 2100\nvariants:\n  free: { members.Jonny.strategy: parasite }\n';
    const { hopesim, read, start } = project({ 'band.yaml': text });
    const page = await (await reader()).visit(await servedAt(start('workbench', 'band.yaml', '--port', 0)));
    await drawn(page);
    const chart = page.locator('.chart svg').first();
    const before = await chart.textContent();
    await page.getByRole('slider', { name: 'Grind dice' }).press('ArrowRight');
    await soon(() => chart.textContent()).not.toBe(before);
    await played(page);
    expect(await saved(page)).toBe(`${text}rules:\n  hope.grindDice: 8\n`);

    hopesim('run', 'band.yaml', '--set', 'rules.hope.grindDice=8', '--no-report', '--out', 'out');
    for (const name of ['summary.csv', 'differences.csv', 'timeline.csv'])
      expect(await csv(page, name)).toEqual({ name, text: read(`out/${name}`) });
  });

  test('a pinned base gives the differences of a variant, and a career is told as replay tells it', async () => {
    const { page, hopesim, csv: rows, read, write } = await workbench('careers: 1000\n');
    await press(page, 'Pin this as the base');
    await type(page, DICE, '9');
    await played(page);
    write('pair.yaml', 'careers: 1000\nvariants: { hard: { rules.hope.grindDice: 9 } }');
    hopesim('run', 'pair.yaml', '--no-report', '--out', 'out');
    expect((await csv(page, 'pinned.csv')).text).toBe(read('out/differences.csv').replace(/^hard,/gm, 'base,'));
    const { mean } = rows('out/differences.csv').find(({ metric }) => metric === 'signed');
    expect(await page.locator('.cards small').first().innerText()).toContain(`−${+(-100 * mean).toFixed(1)} points`);

    await tab(page, 'One career');
    await page.getByRole('heading', { name: /^Career \d+$/ }).waitFor();
    await page.getByRole('textbox', { name: 'Career', exact: true }).fill('17');
    await press(page, 'Next');
    await page.getByRole('heading', { name: 'Career 18', exact: true }).waitFor();
    await page.getByRole('combobox', { name: 'Beside' }).selectOption({ label: 'nothing' });
    const told = JSON.parse(hopesim('replay', 'pair.yaml', '--variant', 'hard', '--career', 18, '--json').stdout);
    const events = told.chapters.flatMap((chapter) => chapter.events.map((event) => event.text));
    await soon(() => page.locator('.events li').allTextContents()).toEqual(events);
  });

  test('an endless run sharpens, stops when asked, and is dropped for the next', async () => {
    const { page } = await workbench('careers: 2000000000\n');
    const footer = () => page.locator('.report footer p').first().textContent();
    const first = await footer();
    await soon(footer).not.toBe(first);
    await press(page, 'Stop');
    await page.waitForSelector('[data-state=stopped]');
    expect((await csv(page, 'summary.csv')).name).toMatch(/^summary-first-\d+-careers.csv$/);
    await press(page, 'Play again');
    await tab(page, 'Run');
    await type(page, 'careers', '0.3k');
    await played(page);
    expect(await footer()).toMatch(/^300 careers/);
  });

  test('a scenario that is slow to read can be left at once, and Export fills when it has been played', async () => {
    const { page } = await workbench('careers: 250');
    const axis = '{ from: 1, to: 70 }';
    await tab(page, 'Text');
    for (const text of [`sweep:\n  rules.hope.cap: ${axis}\n  rules.hope.runaway: ${axis}\n`, 'careers: 500'])
      await page.getByRole('textbox', { name: 'Scenario text' }).fill(text);
    await press(page, 'Export');
    await button(page, 'summary.csv').waitFor();
    await soon(() => page.locator('#status').textContent()).toBe('500 careers played');
  });

  test.each(GAMES.filter(({ introduction }) => introduction?.keyRules.length))(
    '$name is introduced and played by touch, on a phone',
    async (game) => {
      const { page, hopesim, read, write } = await workbench(`game: ${game.name}\ncareers: 250\n`, PHONE);
      await page.getByText(game.introduction.about).waitFor();
      const [rule] = game.introduction.keyRules;
      const usual = await control(page, rule).inputValue();
      await page
        .getByRole('slider')
        .first()
        .tap({ position: { x: 5, y: 12 } });
      await soon(() => control(page, rule).inputValue()).not.toBe(usual);
      await played(page);
      write('moved.yaml', await saved(page));
      hopesim('run', 'moved.yaml', '--no-report', '--out', 'out');
      expect((await csv(page, 'summary.csv')).text).toBe(read('out/summary.csv'));
      for (const name of ['Players', 'Compare', 'Run', 'Rules', 'Ask', 'One career']) {
        await page.getByRole('tab', { name }).tap();
        const spills = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className);
        expect(await page.locator('body, .top, .bar, .page, .scroller').evaluateAll(spills), name).toEqual([]);
      }
      await page.locator('.events li').first().waitFor();
    },
  );
});
