import { once } from 'node:events';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { downloaded, inBrowser, reader } from '../support/browser.js';
import { link, played, press, site, soon, tab } from './page.js';

const SHORT = 'careers: 250\nreport: { charts: [endings, hope] }\n';

/** Moves over a chart until a tooltip with this text shows, and gives all that it says. */
async function tooltip(page, text = '') {
  const chart = page.locator('.chart').first();
  await chart.scrollIntoViewIfNeeded();
  await chart.locator('div > svg').waitFor();
  const marks = await chart.locator('.role-mark > *').all();
  for (const mark of marks.reverse()) {
    const box = await mark.boundingBox();
    if (box) await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    const shown = await page.locator('#vg-tooltip-element.visible').allTextContents();
    if (shown[0]?.includes(text)) return shown[0];
  }
  return '';
}

function pages(text) {
  const made = site(text);
  made.hopesim('run', 'band.yaml', '--out', 'plain');
  const at = (name) => pathToFileURL(made.path(name));
  return { ...made, index: at('site/index.html'), reports: [at('plain/index.html'), at('site/band/index.html')] };
}

inBrowser('published pages', () => {
  test('show their charts with scripts off, and have tooltips and data with them on', async () => {
    const { reports, read } = pages(SHORT);
    const [without, withScripts] = [await reader({ javaScriptEnabled: false }), await reader()];
    for (const url of reports) {
      const still = await without.visit(url);
      expect(await still.locator('.chart > svg:visible').count()).toBe(2);
      expect(await still.locator('.chart > svg').first().textContent()).toContain('Signed');
      const live = await withScripts.visit(url);
      expect(await tooltip(live)).toMatch(/\d%/);
      const { name, text } = await downloaded(live.getByRole('link', { name: 'whole table' }).first());
      expect(text).toBe(read(`plain/${name}`));
    }
  });

  test('lead from the index to a report, its workbench and back, under a sub-path', async () => {
    const { read } = site(`title: The question\n${SHORT}`);
    const server = createServer(({ url }, response) => {
      const name = /^\/some\/where\/(.+)/.exec(url)?.[1];
      response.writeHead(name ? 200 : 404, { 'Content-Type': url.endsWith('.js') ? 'text/javascript' : 'text/html' });
      response.end(name && read(`site/${name}`));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const index = `http://127.0.0.1:${server.address().port}/some/where/index.html`;
    const page = await (await reader()).visit(index);
    await page.getByRole('link', { name: 'The question' }).click();
    expect(await tooltip(page)).not.toBe('');
    await page.getByRole('link', { name: 'Try a change' }).click();
    await played(page);
    expect(await page.locator('main h1').first().textContent()).toBe('The question');
    await page.getByRole('link', { name: 'Reports' }).click();
    await page.waitForURL(index);
  });

  test('keep markup in a title, a name or a link as text', async () => {
    const markup = '</script><img src=x onerror=alert(1)><!--"\'';
    const { index, reports, example } = pages(
      JSON.stringify({
        title: markup,
        description: markup,
        seed: markup,
        careers: 250,
        strategies: { [markup]: { invest: 1 } },
        members: [{ name: markup, part: 'vocal', age: 20, strategy: markup }],
        variants: { [markup]: { 'rules.hope.grindDice': 4 } },
        claims: [{ says: markup, metric: 'signed', max: 1 }],
        report: { charts: ['variants', 'hope'] },
      }),
    );
    const { visit } = await reader();
    const expectText = async (page, selector) => {
      await soon(() => page.locator(selector).first().textContent()).toContain(markup);
      expect(await page.locator('img').count()).toBe(0);
    };
    await expectText(await visit(index), 'article');
    for (const url of reports) {
      const page = await visit(url);
      expect(await tooltip(page, markup)).toContain(markup);
      await expectText(page, 'main h1');
    }
    const page = await visit(await link(await visit(example)));
    await played(page);
    expect(await tooltip(page, markup)).toContain(markup);
    await expectText(page, 'main h1');
    await expectText(page, '[aria-label=Players] summary');
    await tab(page, 'One career');
    await expectText(page, '.events');
    await press(page, 'Pin this as the base');
    await press(page, 'Open');
    await expectText(page, 'dialog li');
    expect(await page.title()).toContain(markup);
  });
});
