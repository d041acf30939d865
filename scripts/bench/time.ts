import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from 'hopesim';
import { median } from 'simple-statistics';
import { CLI, execute, scratchFolder, type Word } from '../support.js';

export const FOLDER = scratchFolder('hopesim-bench-');
const PEAK = join(FOLDER, 'peak');
const PRELOAD = join(FOLDER, 'peak.cjs');
writeFileSync(
  PRELOAD,
  `process.on('exit', () => require('node:fs').writeFileSync(${JSON.stringify(PEAK)}, String(process.resourceUsage().maxRSS)));`,
);

export function seconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** Saves a scenario, and gives its name. */
export function scenario(content: object, name = 'scenario.json'): string {
  writeFileSync(join(FOLDER, name), JSON.stringify(content));
  return name;
}

/** The whole process's median time, and its peak memory. */
export function timeCommand(args: Word[], rounds = 1): { seconds: number; megabytes: number } {
  const times = Array.from({ length: rounds }, () =>
    seconds(() => execute(process.execPath, ['-r', PRELOAD, CLI, ...args], { cwd: FOLDER })),
  );
  return { seconds: median(times), megabytes: Math.round(Number(readFileSync(PEAK, 'utf8')) / 1024) };
}

export const lastResult = (): Result => JSON.parse(readFileSync(join(FOLDER, 'out/result.json'), 'utf8'));
export const DATA_ONLY = ['--out', 'out', '--no-report', '--quiet'];
export const shown = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en');
