import { expect, test } from 'vitest';
import { Drafts } from '../../src/workbench/storage/drafts.js';

const work = (text) => ({ file: { name: 'a.yaml', text, files: {} }, title: 'A', origin: '' });
const texts = (drafts) => drafts.all().map(({ file }) => file.text);

function stored(items = {}) {
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => Object.assign(items, { [key]: value }),
  };
  return new Drafts(() => Object.setPrototypeOf(items, methods));
}

test("a tab replaces its own draft, but never another tab's change to it", () => {
  const drafts = stored();
  const shared = drafts.keep(work('first'));
  drafts.keep(work('one tab'), shared);
  expect(texts(drafts)).toEqual(['one tab']);
  drafts.keep(work('another tab'), shared);
  expect(texts(drafts).sort()).toEqual(['another tab', 'one tab']);
});

test('whatever else is in storage is passed over', () => {
  const drafts = stored({ other: '1', 'hopesim.draft.a': '{', 'hopesim.draft.b': 'null' });
  drafts.keep(work('mine'));
  expect(texts(drafts)).toEqual(['mine']);
});

test('a browser that forbids storage keeps nothing, and says so', () => {
  const drafts = new Drafts(() => {
    throw new Error('denied');
  });
  expect([drafts.holds(drafts.keep(work('mine'))), drafts.all()]).toEqual([false, []]);
});
