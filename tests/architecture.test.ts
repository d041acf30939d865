import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { GAMES } from '../src/games/index.js';
import { ROOT } from './support/command.js';

const LAYERS = [
  'cli',
  'index.ts',
  'library',
  'workbench',
  'node',
  'report',
  'analysis',
  'simulate',
  'scenario',
  'games',
  'mechanics',
  'kit',
  'compile',
  'formula',
  'stats',
  'dice',
  'text',
];

const FILES = readdirSync(join(ROOT, 'src'), { recursive: true })
  .filter((file) => /(?<!\.d)\.tsx?$/.test(file))
  .map((file) => file.replaceAll('\\', '/'));
const source = (file) => readFileSync(join(ROOT, 'src', file), 'utf8');
const IMPORTS = FILES.flatMap((file) =>
  [...source(file).matchAll(/(?:from |import\()'([^']+)'/g)].map(([, target]) => ({
    file,
    target: target.startsWith('.') ? posix.join(posix.dirname(file), target).replace(/\.js$/, '.ts') : target,
  })),
);
const layer = (file) => LAYERS.indexOf(file.split('/')[0]);
const gameOf = (file) => GAMES.find(({ name }) => file.startsWith(`games/${name}/`))?.name;

test('imports point down the layers', () => {
  expect(IMPORTS.length).toBeGreaterThan(500);
  expect(FILES.filter((file) => layer(file) < 0)).toEqual([]);
  expect(IMPORTS.filter(({ file, target }) => FILES.includes(target) && layer(target) < layer(file))).toEqual([]);
});

test('only the list of games reaches into a game, apart from odds, which is about the dice of High Strung', () => {
  const reaching = IMPORTS.filter(({ file, target }) => gameOf(target) && gameOf(target) !== gameOf(file));
  expect([...new Set(reaching.map(({ file }) => file))].sort()).toEqual([
    'games/index.ts',
    'library/odds.ts',
    'report/odds/report.ts',
  ]);
});

test('nothing outside the games compares with the name of one', () => {
  const named = new RegExp(`(=== |!== |case )'(${GAMES.map(({ name }) => name).join('|')})'`);
  expect(FILES.filter((file) => !file.startsWith('games/') && named.test(source(file)))).toEqual([]);
});

test('the engine runs without Node', () => {
  const usingNode = IMPORTS.filter(
    ({ file, target }) =>
      target.startsWith('node:') && (layer(file) > LAYERS.indexOf('node') || file.startsWith('workbench/')),
  );
  expect(usingNode).toEqual([]);
});

test('no game has an import circle', () => {
  let left = IMPORTS.filter(({ file, target }) => gameOf(file) && gameOf(target));
  expect(left.length).toBeGreaterThan(100);
  // What is left when imports of files that import nothing have been taken away, again and again, leads to a circle.
  for (let before = Infinity; left.length < before; ) {
    before = left.length;
    left = left.filter(({ target }) => left.some(({ file }) => file === target));
  }
  expect(left).toEqual([]);
});
