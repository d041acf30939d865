import { expect, test } from 'vitest';
import { threadExecutor } from '../../src/node/threads/executor.js';
import { Job } from '../../src/workbench/job.js';

const CARDS = 'careers: 500\nreport: { charts: [], cards: [signed, { metric: signed, variant: other }] }\n';
const file = (text) => ({ name: 'a.yaml', text, files: {} });
const other = (strategy) => `${CARDS}variants: { other: { members.*.strategy: ${strategy} } }\n`;

async function notes(pinned, now) {
  let cards = [];
  await new Job({ file: file(now), pinned: file(pinned) }).play(
    threadExecutor(1),
    new AbortController().signal,
    (news) => {
      cards = news.stage?.report.cards ?? cards;
    },
  );
  return cards.map(({ note }) => note.split('\n')[0]);
}

test('each card is compared with its own variant as it was pinned', async () => {
  expect(await notes(other('bold'), other('parasite'))).toEqual([
    'No change',
    expect.stringMatching(/^−\d+.* points$/),
  ]);
});

test('a rule that play never reads changes nothing, even if the seed was another when pinned', async () => {
  const now = `${other('bold')}seed: 2\nrules: { hope.runaway: 150 }`;
  expect(await notes(other('bold'), now)).toEqual(['No change', 'No change']);
});

test('a variant that was not pinned is not compared', async () => {
  expect((await notes('rules: { hope.grindDice: 9 }', other('bold')))[1]).toBe('New since the pin');
});
