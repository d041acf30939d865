import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Game } from '../../kit/game.js';
import { listed } from '../../text/names.js';
import { InputError } from '../../text/problem.js';
import { MANIFEST } from '../output/manifest.js';
import { onDisk } from './disk.js';
import { rulesFilesOf, scenarioName } from './source.js';

/** A folder stands for the scenarios directly in it, less their rules files, so that no shell has to expand a pattern. */

export const BASELINE_ENDING = '.baseline.csv';
const SCENARIO_FILE = /\.(ya?ml|json)$/i;
const MOST_NAMED = 8;
const DEEPEST = 8;

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** Installed packages, hidden folders and hopesim's own output hold nobody's scenarios. */
function filesBelow(folder: string, depth: number): string[] {
  return onDisk(folder, () => readdirSync(folder))
    .sort()
    .filter((name) => !name.startsWith('.') && name !== 'node_modules')
    .map((name) => join(folder, name))
    .flatMap((path) => {
      if (!isFolder(path)) return depth > 0 && SCENARIO_FILE.test(path) ? [path] : [];
      return depth < DEEPEST && !existsSync(join(path, MANIFEST)) ? filesBelow(path, depth + 1) : [];
    });
}

function named(files: string[]): string {
  const more = files.length - MOST_NAMED;
  return listed([...files.slice(0, MOST_NAMED), ...(more > 0 ? [`${more} more`] : [])]);
}

/** `passedOver` says what else the folders hold that looks as if it had been meant. */
export function scenariosIn(paths: string[], game?: Game): { files: string[]; passedOver: string[] } {
  const folders = new Map(
    paths.filter(isFolder).map((folder) => [folder, onDisk(folder, () => readdirSync(folder)).sort()]),
  );
  const inside = (folder: string, test: (name: string) => boolean): string[] =>
    (folders.get(folder) ?? []).filter(test).map((name) => join(folder, name));
  const listedIn = (folder: string): string[] => inside(folder, (name) => SCENARIO_FILE.test(name));
  const rulesFiles = [...folders.keys()].flatMap(listedIn).flatMap((file) => rulesFilesOf(file, game));
  const isScenario = (file: string): boolean => !rulesFiles.includes(resolve(file));
  const files = paths.flatMap((path) => (folders.has(path) ? listedIn(path).filter(isScenario) : [path]));

  const taken = new Set(files.map((file) => resolve(file)));
  const passedOver = [...folders.keys()].flatMap((folder) => {
    const below = filesBelow(folder, 0).filter((file) => isScenario(file) && !taken.has(resolve(file)));
    const deeper =
      below.length > 0
        ? `Left out, being in a folder below ${folder}: ${named(below)}. Name that folder to take it in.`
        : '';
    if (!listedIn(folder).some(isScenario))
      throw new InputError(`this folder has no scenario, as a .yaml or .json file. ${deeper}`.trim(), { file: folder });
    const baselines = listedIn(folder).map((file) => scenarioName(file) + BASELINE_ENDING);
    const orphans = inside(folder, (name) => name.endsWith(BASELINE_ENDING) && !baselines.includes(name));
    return [deeper, orphans.length > 0 ? `Not checked, having no scenario of the same name: ${named(orphans)}.` : ''];
  });
  return { files, passedOver: passedOver.filter(Boolean) };
}
