import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { inBrowser, reader } from '../support/browser.js';
import { control, csv, link, played, press, saved, site, soon, type } from './page.js';

const DICE = 'rules.hope.grindDice';
const dice = (page) => control(page, DICE).inputValue();

inBrowser("the workbench's links and files", () => {
  test('a link carries the scenario and its rules file to another reader, whose own edits are kept', async () => {
    const { example, bench } = site('title: Ours\ncareers: 250\nruleset: house/soft.yaml\n', {
      'house/soft.yaml': 'hope: { cap: 40 }',
    });
    const sender = await (await reader()).visit(example);
    await type(sender, DICE, '5');
    await played(sender);
    const address = await link(sender);

    const receiver = await reader();
    const page = await receiver.visit(bench);
    await type(page, DICE, '9');
    await page.reload();
    expect(await dice(page)).toBe('9');
    await page.goto(address);
    await page.getByText('Your earlier edits are safe.').waitFor();
    await played(page);
    expect([await dice(page), await control(page, 'rules.hope.cap').inputValue()]).toEqual(['5', '40']);
    expect(await csv(page, 'summary.csv')).toEqual(await csv(sender, 'summary.csv'));

    await type(page, DICE, '6');
    await page.reload();
    expect(await dice(page)).toBe('6');
    const later = await receiver.visit(bench);
    expect(await dice(later)).toBe('6');
    await press(later, 'Open');
    await press(later, 'My High Strung scenario');
    await soon(() => dice(later)).toBe('9');
  });

  test('a damaged or swollen link is refused in words, and the page still works', async () => {
    const { bench } = site('careers: 250');
    const bomb = deflateSync(Buffer.alloc(40_000_000, ' ')).toString('base64url');
    const page = await (await reader()).visit(`${bench}#scenario=${bomb}`);
    await page.getByText('unpack to 1,000,000 bytes').waitFor();
    expect(await dice(page)).toBe('7');
    await page.goto(`${bench}#scenario=eJwrSS0u`);
    await page.getByText('This link is damaged').waitFor();
    await page.goto(`${bench}#example=gone.yaml`);
    await page.getByText('names a scenario that is not here').waitFor();
  });

  test('a scenario is opened with its rules file, and saved as it was written', async () => {
    const text = '# Mine\ncareers:   250\nruleset: rules/soft.yaml\n';
    const { example, path, write } = site('careers: 250');
    write('mine.yaml', text);
    write('soft.yaml', 'hope.grindDice: 4');
    const page = await (await reader()).visit(example);
    const open = async (...names) => {
      await press(page, 'Open');
      await page.getByLabel('Scenario file').setInputFiles(names.map(path));
    };
    await open('mine.yaml');
    await page.getByRole('alert').getByText('pick it together with the scenario').waitFor();
    await open('soft.yaml', 'mine.yaml');
    await soon(() => dice(page)).toBe('4');
    await page.reload();
    expect(await dice(page)).toBe('4');
    expect(await saved(page)).toBe(text);
  });
});
