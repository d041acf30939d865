import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { reader } from '../../scripts/specialise.js';
import { Layout, packed } from '../../src/specialise/layout.js';
import { specialise } from '../../src/specialise/specialiser.js';

const source = await import('./crew.js');
const file = fileURLToPath(new URL('crew.ts', import.meta.url));
const shapes = {
  crew: { from: ['./crew.js', 'Crew'], links: { hands: 'seats', rules: 'setting', watcher: 'absent' } },
  hand: { from: ['./crew.js', 'Hand'], links: { crew: 'crew' } },
};
const sample = new source.Crew(1);
const [Crew, Hand] = [packed(source.Crew, sample), packed(source.Hand, sample.hands[0])];

function compile(entry, size, apart = []) {
  const { template, tops } = specialise(
    file,
    { entry, root: 'crew', seated: 'hand', shapes, apart, asWritten: [] },
    reader,
  );
  const write = new Function(...tops.map(({ alias }) => alias), `return ${template};`);
  const crew = new Crew(size, Hand);
  const program = new Layout(crew, { crew }, crew.hands).compile(write(...tops.map(({ name }) => source[name])));
  program.load();
  return { crew, program };
}

const state = (crew) => [crew.chest, ...crew.hands.map((hand) => hand.coins)];

describe.each([
  ['inlined', []],
  ['kept apart', ['twice', 'ignore', 'take', 'spend', 'pairs']],
])('with functions %s, the result and the state are those of the source', (_, apart) => {
  test.each([
    'argumentsOnceAndInOrder',
    'shortCircuits',
    'guardsAndShadows',
    'nestedSeats',
    'constantLists',
    'loopsAndExits',
    'seatsChosenInPlay',
  ])('%s', (entry) => {
    for (const size of [1, 2, 5]) {
      const plain = new source.Crew(size);
      const { crew, program } = compile(entry, size, apart);
      for (let run = 0; run < 2; run++)
        expect([program.run(), state(crew)]).toEqual([source[entry](plain), state(plain)]);
    }
  });
});

test('load takes up new settings, and refuses a fraction where a whole number was', () => {
  const { crew, program } = compile('guardsAndShadows', 1);
  crew.rules = { wage: 4 };
  program.load();
  program.run();
  expect(crew.hands[0].coins).toBe(10 - 4);
  crew.rules = { wage: 0.5 };
  expect(() => program.load()).toThrow('rules.wage is 0.5');
});

test.each([
  ['makesAnArray', 'ArrayExpression'],
  ['changesASetting', 'a change to a parameter or a setting'],
  ['changesAParameter', 'a change to a parameter or a setting'],
  ['readsAVariable', '"turns", which is not a constant'],
])('%s is refused, with its line', (entry, reason) => {
  expect(() => compile(entry, 1)).toThrow(new RegExp(`crew\\.ts:\\d+: .*${reason}`));
});
