import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { inBrowser, reader } from '../support/browser.js';
import {
  button,
  control,
  csv,
  DICE,
  focused,
  kept,
  link,
  notice,
  pick,
  played,
  press,
  saved,
  soon,
  tab,
  type,
  unfold,
  workbench,
} from './page.js';

const dice = (page) => control(page, DICE).inputValue();
const slider = (page) => page.getByRole('slider', { name: 'Grind dice' });

inBrowser('work is never lost', () => {
  test('each of two tabs keeps its own, and Open tells them apart', async () => {
    const { page: first, visit, url } = await workbench('careers: 250\n');
    await type(first, DICE, '5');
    const second = await visit(url);
    expect(await dice(second)).toBe('5');
    await type(second, DICE, '9');
    await first.reload();
    await second.reload();
    expect([await dice(first), await dice(second)]).toEqual(['5', '9']);
    await first.close();
    await press(second, 'Open');
    expect(await second.locator('.kept li').allInnerTexts()).toEqual([
      expect.stringMatching(/grindDice: 9\n.*open in this tab/),
      expect.stringContaining('grindDice: 5'),
    ]);
  });

  test('a control changes only its own line of a file, however that is written', async () => {
    const { page, write, path } = await workbench('careers: 250\n');
    const files = {
      'aligned.yaml': [
        '\uFEFFtitle:    Zoë  # heading\r\ndescription: >\r\n  Folded\r\n  by hand.\r\ncareers:  250\r\n\r\n\r\nclaims:\r\n- {metric: signed, min: 5%}',
        (text) => `${text}\r\nrules:\r\n  hope.grindDice: 8`,
      ],
      'plain.json': [
        '{\n  "careers": 250\n}\n',
        () => '{\n  "careers": 250,\n  "rules": {\n    "hope.grindDice": 8\n  }\n}\n',
      ],
    };
    for (const [name, [text, changed]] of Object.entries(files)) {
      write(name, text);
      await pick(page, path(name));
      await soon(() => kept(page).catch(() => '')).toBe(text);
      await slider(page).press('ArrowRight');
      await soon(() => dice(page)).toBe('8');
      expect(await saved(page)).toBe(changed(text));
    }
  });

  test('a map of members stays a map, a reset keeps comments, and typing keeps line ends', async () => {
    const text =
      'careers: 250\r\nmembers:\r\n  # the old hand\r\n  Jonny: { age: 40 }\r\nrules:\r\n  # Harsh.\r\n  hope.grindDice: 6  # 12 May\r\n  demo.gap: 2\r\n';
    const { page } = await workbench(text);
    await press(page, 'Reset to 7');
    await tab(page, 'Players');
    await type(page, 'members.Joey.age', '30');
    await tab(page, 'Text');
    await page.getByRole('textbox', { name: 'Scenario text' }).press('Control+End');
    await page.keyboard.type('# Done\n');
    expect(await saved(page)).toBe(
      `${text.replace('hope.grindDice: 6  ', '').replace('40 }', '40 }\r\n  Joey: { age: 30 }')}# Done\r\n`,
    );
  });

  test('a file that is no scenario changes nothing', async () => {
    const { page, write, path } = await workbench('careers: 250\n');
    await type(page, DICE, '5');
    write('package.json', '{ "name": "shop", "description": "A shop", "version": "1.0.0" }');
    await pick(page, path('package.json'));
    await soon(() => notice(page)).toContain('This is not a scenario');
    expect(await dice(page)).toBe('5');
    await page.reload();
    expect(await dice(page)).toBe('5');
  });

  test('a scenario is opened with a rules file from a subfolder, and what is saved runs', async () => {
    const { page, write, path, hopesim } = await workbench('careers: 250');
    write('mine.yaml', '# Mine\ncareers:   250\nruleset: house/soft.yaml\n');
    write('house/soft.yaml', 'hope.grindDice: 4');
    await pick(page, path('mine.yaml'));
    await page.getByRole('alert').getByText('pick it together with the scenario').waitFor();
    await pick(page, path('house/soft.yaml'), path('mine.yaml'));
    await soon(() => dice(page)).toBe('4');
    const downloads = [];
    page.on('download', async (file) => downloads.push([file.suggestedFilename(), readFileSync(await file.path())]));
    await press(page, 'Save');
    await soon(() => downloads.length).toBe(2);
    for (const [name, content] of downloads) write(`downloads/${name}`, content);
    const { cells } = JSON.parse(hopesim('run', 'downloads/mine.yaml', '--no-report', '--json').stdout);
    expect(cells[0].setup.rules.hope.grindDice).toBe(4);
  });

  test("a scenario is opened with its book's cards and its log, which a link carries and the controls change", async () => {
    const { page, write, path, visit } = await workbench('careers: 250');
    write('mine.yaml', 'careers: 250\nrules:\n  nasty: cards.csv\nlog: played.csv\nreport: { charts: [log] }\n');
    write('cards.csv', 'Name;Cards;Take\nBlackmail;40;3\nGossip;12;1');
    write('played.csv', 'session,Joey\n1,11\n2,12');
    await pick(page, ...['cards.csv', 'played.csv', 'mine.yaml'].map(path));
    await page.getByText('could have produced the log').first().waitFor();
    const other = await visit(await link(page));
    await other.getByText('could have produced the log').first().waitFor();
    await unfold(other, /^Nasty/);
    await unfold(other, 'Gossip');
    await press(other, 'Remove Gossip');
    await soon(() => kept(other)).toContain('nasty: cards.csv\n  nasty.Gossip: null');
  });

  test('edits made after a file was saved over are pointed to', async () => {
    const { page, visit, url, serve } = await workbench('careers: 250\n');
    await type(page, DICE, '5');
    serve(await saved(page));
    await type(page, DICE, '6');
    await page.close();
    const later = await visit(url);
    expect(await dice(later)).toBe('5');
    await press(later, 'Open them');
    await soon(() => dice(later)).toBe('6');
  });

  test('members are renamed, added and removed without losing typing, focus or a second member', async () => {
    const { page } = await workbench('careers: 250\nmembers: { Bison.invest: 3 }\n');
    const panels = () => page.locator('[aria-label=Players] > fieldset > .panel > summary b').allTextContents();
    await tab(page, 'Players');
    await type(page, 'members.Joey.name', 'Dee', '');
    await page.getByRole('textbox', { name: 'Age', exact: true }).click({ clickCount: 3 });
    await page.keyboard.type('18 to 30', { delay: 30 });
    await soon(() => kept(page)).toContain('{ Bison.invest: 3, Joey: { name: Dee, age: [18, 30] } }');
    expect(await focused(page)).toBe('members.Dee.age');

    await press(page, 'Add a member');
    await soon(() => focused(page)).toBe('members.Newcomer 1.name');
    await soon(() => kept(page)).toContain('Newcomer 1: { new: true, part: vocal, age: 24 }');
    await button(page, 'Remove Dee').dblclick({ delay: 80 });
    await played(page);
    expect(await panels()).toEqual(['Carolann', 'Bison', 'Jonny', 'Newcomer 1', "Tonight's table"]);

    await control(page, 'members.*.strategy').selectOption('saint');
    expect(await notice(page)).toContain("replaced Bison's invest (3)");
    await press(page, 'Undo that');
    await unfold(page, 'Bison');
    expect(await kept(page)).toContain('invest: 3');
  });

  test('a link carries the scenario and its rules file to another reader, whose own edits are kept', async () => {
    const files = { 'house/soft.yaml': 'hope: { cap: 40 }' };
    const { page: sender, url } = await workbench('title: Ours\ncareers: 250\nruleset: house/soft.yaml\n', { files });
    await type(sender, DICE, '5');
    await played(sender);
    const page = await (await reader()).visit(url);
    await type(page, DICE, '9');
    await page.goto(await link(sender));
    await page.getByText('Your earlier edits are safe.').waitFor();
    await played(page);
    expect(await csv(page, 'summary.csv')).toEqual(await csv(sender, 'summary.csv'));
    await type(page, DICE, '6');
    await page.reload();
    expect(await dice(page)).toBe('6');
    await press(page, 'Open');
    await page.locator('.kept li', { hasText: 'grindDice: 9' }).getByRole('button', { name: 'Ours' }).click();
    await soon(() => dice(page)).toBe('9');
  });

  test('a damaged or swollen link is refused in words, and the page still works', async () => {
    const { page, url } = await workbench('careers: 250');
    await page.goto(`${url}#scenario=${deflateSync(Buffer.alloc(40_000_000, ' ')).toString('base64url')}`);
    await page.getByText('unpack to 1,000,000 bytes').waitFor();
    expect(await dice(page)).toBe('7');
    await page.goto(`${url}#scenario=eJwrSS0u`);
    await page.getByText('This link is damaged').waitFor();
    await page.goto(`${url}#example=gone.yaml`);
    await page.getByText('names a scenario that is not here').waitFor();
  });
});

inBrowser('a notice says only what is so', () => {
  test('of a file that has not changed, when work from a link is reloaded', async () => {
    const { page, visit } = await workbench('careers: 250\n');
    await type(page, DICE, '5');
    const linked = await visit(await link(page));
    await type(linked, DICE, '9');
    await linked.reload();
    await soon(() => notice(linked)).toContain('These edits did not begin from band.yaml as it is now.');
    expect(await dice(linked)).toBe('9');
  });

  test("of a table's file that is given as a log", async () => {
    const files = { 'cards.csv': 'name,cards,take\nsneer,9,2\n' };
    const { page, path } = await workbench('careers: 250\nrules: { nasty: cards.csv }\n', { files });
    await tab(page, 'Players');
    await page.getByLabel("Your table's log").setInputFiles(path('cards.csv'));
    await soon(() => notice(page)).toContain('reads a table from cards.csv');
  });
});
