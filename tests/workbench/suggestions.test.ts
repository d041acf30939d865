import { expect, test } from 'vitest';
import { threadExecutor } from '../../src/node/threads/executor.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { search } from '../../src/workbench/workers/search.js';

test('sensitivity offers the largest steps each way', async () => {
  const text = `game: blank
careers: 250
rules: { sessions: 1 }
mechanics:
  sum:
    settings: { a: { default: 1, range: [0, 2] }, b: { default: 1, range: [1, 2] }, c: { default: 1, range: [0, 1] } }
    counters: { shared: { total: 0 } }
    when: { career ends: [total = d6 + a + 10 * b + 100 * c] }
`;
  const playing = { executor: threadExecutor(1), signal: new AbortController().signal };
  const choice = { kind: 'sensitivity', metric: 'sum.total' };
  const { suggestions } = await search(
    readScenario(text),
    { name: 'a.yaml', text, files: {} },
    choice,
    playing,
    () => {},
  );
  expect(suggestions.flatMap(({ changes }) => changes.map((change) => change.join('=')))).toEqual([
    'rules.sum.b=2',
    'rules.sum.a=2',
    'rules.sum.c=0',
    'rules.sum.a=0',
  ]);
});
