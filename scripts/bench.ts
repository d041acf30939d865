// Times everything, and prints Markdown tables. Usage, after a build: npm run bench [-- PART...]
import { availableParallelism, cpus } from 'node:os';
import { analyses, commands, library, scaling } from './bench/commands.js';
import { games, inputs, race } from './bench/engine.js';
import { pig } from './bench/pig.js';
import { shown } from './bench/time.js';
import { benchWorkbench } from './bench/workbench.js';
import { markdownTable } from './support.js';

const workbench = async () =>
  markdownTable(
    ['The workbench, in Chromium', 'Figure'],
    (await benchWorkbench()).map(({ what, value, unit }) => [
      what.replace('workbench: ', ''),
      `${shown(value)} ${unit}`,
    ]),
  );
const PARTS: Record<string, () => string | Promise<string>> = {
  race,
  inputs,
  games,
  pig,
  commands,
  scaling,
  analyses,
  library,
  workbench,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const part of chosen) {
  try {
    if (!Object.hasOwn(PARTS, part)) throw new Error(`Choose from ${Object.keys(PARTS).join(', ')}.`);
    console.log(`\n${await PARTS[part]()}`);
  } catch (error) {
    console.error(`\n${part} could not be timed: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
