import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { Run, RunChoices, Shard } from '../../analysis/run.js';
import { baseOf, extensionOf } from '../../mechanics/extend.js';
import { giveBack } from '../../simulate/buffers.js';
import { gameModules } from '../../simulate/executor.js';
import { type GroupResults, MOST_READY_CELLS } from '../../simulate/simulation.js';
import { packTotals, settleTotals, type Totals } from '../../simulate/totals.js';
import { InputError } from '../../text/problem.js';
import { VERSION } from '../../text/version.js';
import { onDisk, replaceFile } from '../files/disk.js';
import type { Source } from '../files/source.js';

/**
 * A run's finished blocks: a checkpoint, a shard, or a finished run's totals. Only the version that wrote one reads it.
 * It is a line of JSON about the run, a line for each group, and a checksum. Equal totals give equal bytes.
 */

export interface Progress {
  version: string;
  fingerprint: number;
  /** For each cell, once the run is finished. */
  careers: number;
  /** The length of `careers.csv` so far. */
  rowBytes: number;
  shard?: Shard & { source: Source; choices: RunChoices };
}

export interface SavedProgress extends Progress {
  /** For each group that has any careers. */
  totals: (Totals | null)[];
}

/** Equal for two runs only if their blocks can be added together and give the same report. */
export function fingerprint({ scenario, groups }: Run, { precision, versus }: RunChoices): number {
  const { game, maxCareers, title, description, claims, report, answer } = scenario;
  const module = gameModules.get(baseOf(game));
  const code = module && crc32(readFileSync(new URL(module)));
  const about = [
    game.name,
    extensionOf(game)?.additions,
    code,
    maxCareers,
    title,
    description,
    claims,
    report,
    answer,
    precision,
    versus?.toLowerCase(),
  ];
  return groups.reduce((sum, { group }) => crc32(JSON.stringify(group), sum), crc32(JSON.stringify(about)));
}

const ARRAYS = { Float64Array, Uint32Array };

function encoded(_: string, value: unknown): unknown {
  if (value instanceof Map)
    return { $map: [...value].sort(([a], [b]) => a - b).map(([at, rest]) => [at, String(rest)]) };
  if (!(value instanceof Float64Array || value instanceof Uint32Array)) return value;
  const bytes = Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64');
  return { $array: value.constructor.name, bytes };
}

function decoded(
  _: string,
  value: { $map?: [number, string][]; $array?: keyof typeof ARRAYS; bytes: string } | null,
): unknown {
  if (value?.$map) return new Map(value.$map.map(([at, rest]) => [at, BigInt(rest)]));
  return value?.$array ? new ARRAYS[value.$array](new Uint8Array(Buffer.from(value.bytes, 'base64')).buffer) : value;
}

/** A cell at a time, as fifty variants' tallies would be a string of many megabytes. */
function* groupLine(group: GroupResults): Generator<string> {
  if (group.careers === 0) return yield 'null\n';
  const { careers, cells, pairs, gaps } = settleTotals(group.totals);
  let before = `{"careers":${careers},"cells":[`;
  for (const [index, cell] of cells.entries()) {
    const { totals, buffer } = packTotals({ careers, cells: [cell], pairs: [], gaps: [] }, { isWide: true });
    const after = index < cells.length - 1 ? ',' : `],${JSON.stringify({ pairs, gaps }, encoded).slice(1)}\n`;
    yield before + JSON.stringify(totals.cells[0], encoded) + after;
    giveBack([buffer]);
    before = '';
  }
}

export function saveProgress(file: string, progress: Progress, { groups }: Run): void {
  function* lines(): Generator<string> {
    let sum = 0;
    const summed = (text: string): string => {
      sum = crc32(text, sum);
      return text;
    };
    yield summed(`${JSON.stringify(progress)}\n`);
    for (const group of groups) for (const part of groupLine(group)) yield summed(part);
    yield String(sum);
  }
  replaceFile(file, lines());
}

export function loadProgress(file: string): SavedProgress {
  const bytes = onDisk(file, () => readFileSync(file));
  const end = bytes.lastIndexOf('\n') + 1;
  if (end === 0 || bytes.toString('latin1', end) !== String(crc32(bytes.subarray(0, end)))) {
    const reason = 'this file is damaged, or from another version of hopesim. Delete it and play that part again.';
    throw new InputError(reason, { file });
  }
  const lines: string[] = [];
  for (let at = 0; at < end; at = bytes.indexOf('\n', at) + 1)
    lines.push(bytes.toString('utf8', at, bytes.indexOf('\n', at)));
  const progress: Progress = JSON.parse(lines[0]);
  if (progress.version !== VERSION) {
    throw new InputError(
      `hopesim ${progress.version} wrote this, and this is ${VERSION}. Use one version throughout.`,
      { file },
    );
  }
  return { ...progress, totals: lines.slice(1).map((line) => JSON.parse(line, decoded)) };
}

export function restore(run: Run, { totals }: SavedProgress): void {
  totals.forEach((each, group) => {
    if (!each) return;
    run.groups[group].add(each);
    if (run.scenario.cells.length > MOST_READY_CELLS) run.groups[group].rest();
  });
}
