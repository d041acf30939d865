import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from '../../scripts/chromium.js';
import { inBrowser } from '../support/browser.js';
import { project, ROOT } from '../support/command.js';

const [ADVISED] = /^script-src .*/m.exec(readFileSync(join(ROOT, 'docs/guides/publishing.md'), 'utf8'));
const STRICT = [
  "default-src 'self'",
  "script-src 'unsafe-inline' blob:",
  "script-src 'unsafe-inline' 'unsafe-eval'; worker-src 'none'",
];

inBrowser('the workbench on a host with a content policy', () => {
  test("says that it is blocked, and plays under the manual's policy", async () => {
    const { hopesim, read } = project({ 'band.yaml': 'careers: 100\nreport: { charts: endings }' });
    hopesim('site', 'band.yaml');
    const server = createServer(({ url }, response) => {
      const policy = [...STRICT, ADVISED][url.slice(1)] ?? '';
      response.writeHead(200, { 'content-type': 'text/html', 'content-security-policy': policy });
      response.end(read('site/workbench.html'));
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const browser = await launch();
    onTestFinished(() => browser.close().then(() => void server.close()));
    const page = await browser.newPage();
    const visit = (at) => page.goto(`http://127.0.0.1:${server.address().port}/${at}#example=band.yaml`);

    for (const at of STRICT.keys()) {
      await visit(at);
      await expect.poll(() => page.innerText('body'), { timeout: 30_000 }).toMatch(/^This site does not let.*blob:$/s);
    }
    await visit(STRICT.length);
    await page.waitForSelector('.chart svg');
    expect(await page.isVisible('#blocked')).toBe(false);
  });
});
