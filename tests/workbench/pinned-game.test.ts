import { expect, test } from 'vitest';
import { threadExecutor } from '../../src/node/threads/executor.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { Run } from '../../src/workbench/workers/run.js';

const file = (text) => ({ name: 'a.yaml', text, files: {} });

async function compared(pinned, now, view = { cell: 0 }) {
  let last = {};
  const run = new Run(readScenario(now), { file: file(now), pinned: file(pinned) }, view, 1);
  await run.play(threadExecutor(1), new AbortController().signal, (news) => (last = news.stage ?? last));
  return { ...last, run };
}

const pack = (row) => `[{ name: a, cards: 9, ${row} }]`;

test.each([
  ['removed', 'take: 1'],
  ['rewritten', 'take: 1, do: hope -= d4'],
])("a row whose actions are %s since the pin gives a variant's differences", async (_, row) => {
  const text = (own) => `careers: 250\nmembers: { "*": { strategy: backstabber } }\nrules: { nasty: ${pack(own)} }\n`;
  const pinned = text('take: 1, do: hope -= d6');
  const { pin, run, baseCharts } = await compared(pinned, text(row), { cell: 0, besideBase: true });
  const varied = await compared(pinned, `${pinned}variants: { now: { rules.nasty: ${pack(row)} } }`);
  const figures = (csv) => /,sessions,.*/.exec(csv.text)[0];
  expect(pin.isPaired).toBe(true);
  expect(figures(run.csv('pinned'))).toBe(figures(varied.run.csv('differences')));
  expect(baseCharts).not.toEqual([]);
  const { parting } = await run.career({ career: 1, versus: true }, { executor: threadExecutor(1) });
  expect(parting.words).toContain('The twins part');
});
