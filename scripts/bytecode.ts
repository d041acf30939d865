// Saves V8's bytecode beside each part of the bundle, for load-part.ts. Only functions that have run are compiled,
// so two commands are run first.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync } from 'rolldown/utils';
import { CLI, execute, ROOT, scratchFolder } from './support.js';

const PARTS = join(ROOT, 'dist/parts');
const SCENARIO = `
ruleset: revised
careers: 20
members:
  - { name: Kim, part: vocal, age: 20, invest: "max(1, (hope - 4) / 3)" }
  - { name: Lee, part: riff, age: 30 }
claims: [{ metric: signed, min: 0 }]
`;
const SAVE_ON_EXIT = `
process.on('exit', () => {
  for (const [file, script] of require(${JSON.stringify(join(ROOT, 'dist/load-part.cjs'))}).scripts)
    require('node:fs').writeFileSync(file + '.bytecode', script.createCachedData());
});`;

/** The first line of each program that the build makes. */
export const WITH_BYTECODE = `require = require('./load-part.cjs').requireFrom(__filename, require);`;

export function saveBytecode(): void {
  for (const file of readdirSync(PARTS).map((name) => join(PARTS, name))) {
    const code = readFileSync(file, 'utf8');
    const imports = code.includes('import(') && parseSync(file, code).module.dynamicImports.length > 0;
    if (!imports) writeFileSync(`${file}.bytecode`, '');
  }
  const cwd = scratchFolder('hopesim-bytecode-');
  writeFileSync(join(cwd, 'band.yaml'), SCENARIO);
  writeFileSync(join(cwd, 'save.cjs'), SAVE_ON_EXIT);
  for (const words of [['run', 'band.yaml', '--threads', 1], ['--help']])
    execute(process.execPath, ['-r', './save.cjs', CLI, ...words], { cwd });
}
