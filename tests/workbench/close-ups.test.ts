import { expect, test } from 'vitest';
import { inBrowser } from '../support/browser.js';
import { csv, drawn, soon, workbench } from './page.js';

const TEXT = `ruleset: revised
careers: 250
rules: { career: { years: 4 } }
variants: { hard: { rules.hope.grindDice: 9 } }
report:
  charts: [{ chart: decided, metric: brokeUp, variant: base }, spread, { chart: breakdown, metric: brokeUp, by: gigs }]
`;

inBrowser('close-ups in the workbench', () => {
  test("are the command's, and turn to a variant that the report did not replay", async () => {
    const { page, hopesim, read } = await workbench(TEXT);
    await drawn(page);
    hopesim('run', 'band.yaml', '--no-report', '--out', 'out');
    for (const name of ['decided.csv', 'spread.csv', 'breakdown.csv'])
      expect(await csv(page, name)).toEqual({ name, text: read(`out/${name}`) });

    await page.getByRole('combobox', { name: 'Figures and charts of' }).selectOption({ label: 'hard' });
    const decided = page.locator('figure', { hasText: 'is "Bands that break up" decided?' });
    await soon(() => decided.allTextContents()).toEqual([expect.stringContaining('Shown for "hard"')]);
  });
});
