import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { CHROMIUM, inBrowser, reader } from '../support/browser.js';
import { project } from '../support/command.js';
import { control, csv, played, press, saved, site, soon, tab, type } from './page.js';
import { servedAt } from './served.js';

if (!CHROMIUM) process.stderr.write('The browser tests were skipped: there is no Chromium on PATH.\n');

async function served(text) {
  const made = project({ 'band.yaml': text });
  const url = await servedAt(made.start('workbench', 'band.yaml', '--port', 0));
  return { ...made, page: await (await reader()).visit(url) };
}

inBrowser('the workbench', () => {
  test("a slider changes the charts and the text, and the CSVs are the command's, byte for byte", async () => {
    const text = '# Mine.\nseed: eleven\ncareers: 2100\nvariants:\n  free: { members.Jonny.strategy: parasite }\n';
    const { page, hopesim, read } = await served(text);
    await played(page);
    const chart = page.locator('.chart svg').first();
    const before = await chart.textContent();
    await page.getByRole('slider', { name: 'Grind dice', exact: false }).first().press('ArrowRight');
    await played(page);
    expect(await chart.textContent()).not.toBe(before);
    expect(await saved(page)).toBe(`${text}rules:\n  hope.grindDice: 8\n`);

    hopesim('run', 'band.yaml', '--set', 'rules.hope.grindDice=8', '--no-report', '--out', 'out');
    for (const name of ['summary.csv', 'differences.csv', 'timeline.csv'])
      expect(await csv(page, name)).toEqual({ name, text: read(`out/${name}`) });
  });

  test('a pinned base gives the differences of a variant, and a career is told as replay tells it', async () => {
    const { page, hopesim, csv: rows, read, write } = await served('careers: 1000\n');
    await played(page);
    await press(page, 'Pin this as the base');
    await type(page, 'rules.hope.grindDice', '9');
    await page.getByText('Changed since the pin: Roll 9 dice for the daily grind.').waitFor();
    await played(page);
    write('pair.yaml', 'careers: 1000\nvariants: { hard: { rules.hope.grindDice: 9 } }');
    hopesim('run', 'pair.yaml', '--no-report', '--out', 'out');
    expect((await csv(page, 'pinned.csv')).text).toBe(read('out/differences.csv').replace(/^hard,/gm, 'base,'));
    const { mean } = rows('out/differences.csv').find(({ metric }) => metric === 'signed');
    expect(await page.locator('.cards small').first().innerText()).toContain(`−${+(-100 * mean).toFixed(1)} points`);

    await press(page, 'worst');
    await page.getByRole('heading', { name: /^Career \d+$/ }).waitFor();
    await page.getByRole('spinbutton', { name: 'Career' }).fill('17');
    await press(page, 'Next');
    await page.getByRole('heading', { name: 'Career 18', exact: true }).waitFor();
    await page.getByRole('heading', { name: /^Where now and pinned part/ }).waitFor();
    await page.getByRole('combobox', { name: 'Beside' }).selectOption({ label: 'nothing' });
    const told = JSON.parse(hopesim('replay', 'pair.yaml', '--variant', 'hard', '--career', 18, '--json').stdout);
    const events = told.chapters.flatMap((chapter) => chapter.events.map((event) => event.text));
    await soon(() => page.locator('.events li').allTextContents()).toEqual(events);
    await page.getByRole('img', { name: 'Chart: How did career 18 go?' }).locator('svg').waitFor();
  });

  test('the editor completes, shows a mistake on its line, and moves the controls', async () => {
    const { page } = await served('careers: 250\nrules:\n  ');
    await played(page);
    await tab(page, 'Text');
    await page.getByRole('textbox', { name: 'Scenario text' }).press('Control+End');
    await page.keyboard.type('hope.grindD');
    await page.getByRole('option', { name: /^hope.grindDice/ }).click();
    await page.keyboard.type('x');
    await page.locator('.cm-editor').getByText('Expected a whole number, but found "x".').waitFor();
    expect(await page.locator('.cm-lintRange-error').allTextContents()).toEqual(['hope.grindDice: x']);
    expect(await page.getByRole('alert').textContent()).toContain('Line 3');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('5');
    await played(page);
    expect(await control(page, 'rules.hope.grindDice').inputValue()).toBe('5');
    expect(await page.locator('.cm-lintRange-error').count()).toBe(0);
  });

  test('a band and a strategy are made with the controls alone, and a bad value is undone', async () => {
    const { page, hopesim, write } = await served('careers: 250\n');
    await tab(page, 'Players');
    await press(page, 'Add a strategy');
    await type(page, 'strategies.my-strategy-1.invest', 'min(2, hope - 3)');
    await control(page, 'members.Joey.strategy').selectOption('my-strategy-1');
    await type(page, 'members.Joey.age', '18 to 30');
    await type(page, 'members.Joey.name', 'Jo: the voice');
    await press(page, 'Add a member');
    await type(page, 'policy.dump', 'hoep < 2');
    await page.locator('.knob .problem').getByText('Did you mean "hope"?').waitFor();
    await press(page, 'Undo the last change');
    await played(page);
    expect(await control(page, 'policy.dump').inputValue()).toBe('false');

    write('saved.yaml', await saved(page));
    const [{ setup }] = JSON.parse(hopesim('run', 'saved.yaml', '--no-report', '--json').stdout).cells;
    expect(setup.members).toHaveLength(5);
    expect(setup.members[0]).toMatchObject({ name: 'Jo: the voice', age: [18, 30], invest: 'min(2, hope - 3)' });
  });

  test('a formula typed slowly keeps its spaces, and one that fails in play is blamed', async () => {
    const { page } = await served('careers: 250\n');
    await tab(page, 'Players');
    await control(page, 'policy.dump').fill('hope < 2 ');
    await page.getByRole('button', { name: 'Reset to false' }).waitFor();
    await control(page, 'policy.dump').pressSequentially('or 0 / (age - age) > 0');
    await page.getByRole('alert').getByText('Guard each division').waitFor();
    expect(await control(page, 'policy.dump').inputValue()).toBe('hope < 2 or 0 / (age - age) > 0');
    await press(page, 'Reset to false');
    await played(page);
    expect(await saved(page)).toBe('careers: 250\n');
  });

  test('an endless run sharpens, stops when asked, and is dropped for the next', async () => {
    const { page } = await served('careers: 2000000000\n');
    const footer = () => page.locator('.report footer p').first().textContent();
    const first = await footer();
    await soon(footer).not.toBe(first);
    await press(page, 'Stop');
    await page.waitForSelector('[data-state=stopped]');
    expect((await csv(page, 'summary.csv')).name).toMatch(/^summary-first-\d+-careers.csv$/);
    await press(page, 'Play again');
    await tab(page, 'Run');
    await type(page, 'careers', '300');
    await played(page);
    expect(await footer()).toMatch(/^300 careers/);
  });

  test('a scenario that is slow to read can be left at once', async () => {
    const axis = '{ from: 1, to: 100 }';
    const { page } = await served(`sweep:\n  rules.hope.cap: ${axis}\n  rules.hope.runaway: ${axis}\n`);
    await tab(page, 'Text');
    await page.getByRole('textbox', { name: 'Scenario text' }).fill('careers: 250');
    await played(page);
    expect(await page.locator('#status').textContent()).toBe('250 careers played');
  });

  test.each(GAMES.map(({ name }) => name))('plays %s from a folder, on a phone, as the command does', async (game) => {
    const { example, read } = site(`game: ${game}\ncareers: 600\n`);
    const page = await (await reader({ viewport: { width: 360, height: 740 } })).visit(example);
    await page.waitForSelector('[data-state=done]');
    expect((await csv(page, 'summary.csv')).text).toBe(read('site/band/summary.csv'));
    for (const name of ['Players', 'Run', 'Rules']) {
      await tab(page, name);
      const spills = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className);
      expect(await page.locator('body, .top, .bar, .page, .scroller').evaluateAll(spills)).toEqual([]);
    }
    await tab(page, 'One career');
    await page.locator('.events li').first().waitFor();
  });
});
