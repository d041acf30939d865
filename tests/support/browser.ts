import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, onTestFinished } from 'vitest';
import { CHROMIUM, launch } from '../../scripts/chromium.js';

export { CHROMIUM };

if (!CHROMIUM && process.env.CI) throw new Error('The browser tests need Chromium on PATH, and CI may not skip them.');

export const inBrowser = describe.skipIf(!CHROMIUM);

let starting: ReturnType<typeof launch> | undefined;
afterAll(async () => (await starting)?.close());

/** A reader with a browser profile of their own. A console error or a request to the network fails the test. */
export async function reader(options = {}) {
  starting ??= launch();
  const context = await (await starting).newContext({ viewport: { width: 1280, height: 860 }, ...options });
  const faults = [];
  context.setDefaultTimeout(90_000);
  context.on('console', (said) => ['error', 'warning'].includes(said.type()) && faults.push(said.text()));
  context.on('weberror', (thrown) => faults.push(thrown.error().stack));
  await context.route(
    ({ protocol, hostname }) => protocol.startsWith('http') && hostname !== '127.0.0.1',
    (route) => {
      faults.push(`asked the network for ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return {
    context,
    async visit(url) {
      const page = await context.newPage();
      await page.goto(String(url));
      return page;
    },
  };
}

/** The name and text of the file that clicking this downloads. */
export async function downloaded(locator) {
  const [download] = await Promise.all([locator.page().waitForEvent('download'), locator.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}
