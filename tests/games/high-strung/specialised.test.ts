import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { build } from 'rolldown';
import { expect, test, vi } from 'vitest';
import { specialisedCareers } from '../../../scripts/specialise.js';
import { scenarios } from './scenarios.js';
import * as written from './table.js';

const folder = mkdtempSync(join(tmpdir(), 'hopesim-'));
const file = join(folder, 'table.cjs');
const input = 'tests/games/high-strung/table.ts';
await build({ input, platform: 'node', plugins: [await specialisedCareers()], output: { file, format: 'cjs' } });
const built = createRequire(import.meta.url)(file);
rmSync(folder, { recursive: true });

function expectSame(scenario, count) {
  const [fast, plain] = [built, written].map(({ playCareers }) => playCareers(scenario, { count }));
  expect(fast.careers).toEqual(plain.careers);
  for (const [name, counts] of Object.entries(plain.tallies)) {
    expect(Buffer.from(fast.tallies[name].buffer).equals(Buffer.from(counts.buffer)), name).toBe(true);
  }
}

test('a build plays the specialised career, and a replay the one as written', () => {
  const pool = vi.spyOn(built.Dice.prototype, 'pool');
  built.playCareers({}, {});
  expect(pool).not.toHaveBeenCalled();
  built.playCareers({}, { narrator: { chapter() {}, say() {}, plot() {} } });
  expect(pool).toHaveBeenCalled();
  pool.mockRestore();
});

test.each(['draft', 'revised'])('it equals the source under the %s rules, career for career', (ruleset) => {
  expectSame({ ruleset, policy: { dump: 'freeRides >= 2' } }, 1000);
});

test('it equals the source under any legal rules, one variant after another', () => {
  fc.assert(
    fc.property(scenarios, (scenario) => expectSame(scenario, 18)),
    { seed: 3, numRuns: 300 },
  );
});

test('a formula that fails leaves nothing behind for the next block', () => {
  const failing = { rules: { house: { grindDice: '7 / (3 - session)' } } };
  expect(() => built.playCareers(failing, { count: 5 })).toThrow('infinite');
  expectSame({}, 20);
});
