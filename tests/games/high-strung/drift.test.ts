import { expect, test } from 'vitest';
import { drift } from '../../../src/games/high-strung/charts/economy.js';

/** Each interval reaches 1 either way, so a mean is sure only if it is further than that from 0. */
const level = (hope, mean, more) => ({ hope, hopeTo: hope, n: 100, mean, low: mean - 1, high: mean + 1, ...more });
const levels = (...means) => means.map((mean, at) => level(at + 1, mean));
const caption = (rows) => drift({ tables: { drift: rows } }).caption;

test("the drift chart's caption leaves an unsure level out of a span", () => {
  const text = caption(levels(2, 2, 0.5, 2, 2, -2, -0.5, -2));
  expect(text).toContain('falls for a member who starts a session with 6 or 8 Hope.');
  expect(text).toContain('rises for a member who starts with 1–2 or 4–5 Hope.');
  expect(text).toContain('where it spans 0, Hope may do either');
});

test('it leaves out a level that was too seldom seen, and gives a wide bin whole', () => {
  const rows = [level(1, 2), level(2, 2, { n: 5 }), level(3, 2), level(64, 2, { hopeTo: 65 })];
  expect(caption(rows)).toContain('with 1, 3 or 64–65 Hope. The shading is the 95% interval. A loss');
});

test('of many spans it names the widest, and says that there are others', () => {
  expect(caption(levels(2, 0, 2, 2, 0, 2, 2, 0, 2, 2, 2))).toContain('with 3–4, 6–7 or 9–11 Hope, among other levels.');
});

test('with no intervals it calls nothing unclear', () => {
  const text = caption([1, 2].map((hope) => level(hope, -5, { low: null, high: null })));
  expect(text).toMatch(/^It takes more careers/);
  expect(text).not.toContain('At no level');
});

test('it says how much of the time is spent above the levels that it draws', () => {
  const rich = [30, 31].map((hope) => level(hope, 2, { n: 25 }));
  expect(caption([...levels(2, 2), ...rich])).toContain('no signing, members start 20% with over 2 Hope');
});
