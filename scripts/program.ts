// Prints what the compiler makes of a scenario: npm run program -- SCENARIO [--general]
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { importLowered } from './lower-rules.js';
import { scratchFolder } from './support.js';

try {
  const { values, positionals } = parseArgs({ options: { general: { type: 'boolean' } }, allowPositionals: true });
  if (positionals.length !== 1) throw new Error('Name one scenario: npm run program -- SCENARIO [--general]');
  const { listingOf } = await importLowered<typeof import('./compiled.js')>(
    'scripts/compiled.ts',
    scratchFolder('hopesim-program-'),
  );
  // npm runs a script from the package's folder, wherever it was typed.
  console.log(listingOf(resolve(process.env.INIT_CWD ?? '', positionals[0]), values.general === true));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
