// Times the workbench in Chromium.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { median } from 'simple-statistics';
import { CHROMIUM, launch } from '../chromium.js';
import { hopesim, scratchFolder } from '../support.js';

declare global {
  interface Window {
    freezes: number[];
  }
}

const MOVES = [5, 8, 6, 9, 4, 10, 7];
const CAREERS = 600_000;
const ROUNDS = 3;

/** In the page: sets a control, and times the first chart to be painted and the end of the run. */
async function move([selector, value]: readonly [string, number]): Promise<{
  chart: number;
  done: number;
}> {
  const changed = (test: () => unknown) =>
    new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!test()) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(document.querySelector('.results') as Element, {
        subtree: true,
        childList: true,
        attributes: true,
      });
    });
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const control = Object.assign(document.querySelector(selector) as Element, { value });
  const start = performance.now();
  const elapsed = () => performance.now() - start;
  // A box takes its value when it is left, which a slider does not mind.
  for (const event of ['input', 'blur']) control.dispatchEvent(new Event(event));
  await changed(() => document.querySelector('.report.stale'));
  const [chart, done] = await Promise.all([
    changed(() => document.querySelector('.report:not(.stale) .chart:not(.old) svg'))
      .then(painted)
      .then(elapsed),
    changed(() => document.querySelector('[data-state=done]')).then(elapsed),
  ]);
  return { chart, done };
}

/** In the page: the browser reports each task of 50 ms or more. */
function watchForFreezes(): void {
  window.freezes = [];
  const note = (list: PerformanceObserverEntryList) =>
    window.freezes.push(...list.getEntries().map((task) => task.duration));
  new PerformanceObserver(note).observe({ type: 'longtask' });
}

/** Gives no rows if there is no Chromium on PATH. */
export async function benchWorkbench(): Promise<{ what: string; value: number; unit: string }[]> {
  if (!CHROMIUM) return [];
  const folder = scratchFolder('hopesim-bench-');
  const browser = await launch();
  try {
    writeFileSync(join(folder, 'band.yaml'), 'title: The default band\n');
    hopesim(['site', 'band.yaml', '--quiet'], { cwd: folder });
    const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
    // tsx wraps named functions in this helper, and the functions above are sent to the page as text.
    await page.addInitScript('globalThis.__name = (named) => named');
    await page.goto(`${pathToFileURL(join(folder, 'site/workbench.html'))}#example=band.yaml`);
    await page.waitForSelector('[data-state=done] .chart svg');
    await page.evaluate(watchForFreezes);
    const timeMoves = async (): Promise<number[]> => {
      const times: number[] = [];
      for (const dice of MOVES) {
        await page.waitForTimeout(500);
        times.push((await page.evaluate(move, ['[aria-label^="Grind dice"]', dice] as const)).chart);
      }
      return times;
    };
    const longestFreeze = async (): Promise<number> =>
      Math.max(0, ...(await page.evaluate(() => window.freezes.splice(0))));
    const charts = await timeMoves();
    const agent = page.getByRole('checkbox', { name: 'Agent' });
    await agent.check();
    await page.waitForSelector('[data-state=done] .report:not(.stale)');
    const withMechanic = await timeMoves();

    const freeze = await longestFreeze();
    await agent.uncheck();
    await page.getByRole('button', { name: 'Remove Agent' }).click();
    await page.waitForTimeout(1000);
    await page.getByRole('button', { name: 'Which rules matter most?' }).click();
    await page
      .getByRole('button', { name: /^Apply/ })
      .first()
      .waitFor({ timeout: 300_000 });
    await page.waitForTimeout(1000);
    const searchFreeze = await longestFreeze();
    await page.getByRole('tab', { name: 'Charts' }).click();
    const [inBrowser, inCommand]: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      const { done } = await page.evaluate(move, ['#careers', CAREERS + round] as const);
      inBrowser.push((CAREERS * 1000) / done);
      await page.waitForTimeout(500);
      const start = performance.now();
      hopesim(['run', 'band.yaml', '--no-report', '--careers', CAREERS, '--quiet'], { cwd: folder });
      inCommand.push((CAREERS * 1000) / (performance.now() - start));
    }

    return [
      { what: 'workbench: first chart after a control moves, median', value: median(charts), unit: 'ms' },
      { what: 'workbench: first chart after a control moves, slowest', value: Math.max(...charts), unit: 'ms' },
      { what: 'workbench: first chart with a mechanic on, median', value: median(withMechanic), unit: 'ms' },
      { what: 'workbench: longest freeze while a control moves (0 if under 50 ms)', value: freeze, unit: 'ms' },
      { what: 'workbench: longest freeze during a search and its answer', value: searchFreeze, unit: 'ms' },
      { what: 'workbench: playing and drawing', value: median(inBrowser), unit: 'careers/s' },
      { what: 'workbench: the command on the same scenario', value: median(inCommand), unit: 'careers/s' },
      { what: "workbench: speed against the command's", value: median(inBrowser) / median(inCommand), unit: '×' },
    ];
  } finally {
    await browser.close();
  }
}
