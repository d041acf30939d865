import type { Game } from '../kit/game.js';
import type { ScenarioFile } from '../node/output/workbench-page.js';
import { readScenario, type Scenario } from '../scenario/scenario.js';
import { InputError } from '../text/problem.js';

/** What the reader has on the bench. It is what a link carries, and what survives a reload. */
export interface Work {
  file: ScenarioFile;
  /** The scenario that changes are measured from. */
  pinned?: ScenarioFile;
}

export function baseName(path: string): string {
  return path.replace(/^.*[\\/]/, '');
}

/** A browser gives files without their folders, so a rules file is also found by its name alone. */
export function readScenarioFile({ name, text, files }: ScenarioFile): Scenario {
  const readFile = (path: string): string => {
    const key = [path, baseName(path)].find((each) => Object.hasOwn(files, each));
    if (key !== undefined) return files[key];
    throw new InputError(`the rules file "${path}" is not here. Choose Open, and pick it together with the scenario.`);
  };
  return readScenario(text, { file: name, readFile });
}

export function freshFile(game: Game): ScenarioFile {
  const text = `# The controls write here, and they follow what you type. Ctrl-Space lists what fits.
title: My ${game.title} scenario
game: ${game.name}
`;
  return { name: `my-${game.name}.yaml`, text, files: {} };
}

function asFile(value: unknown): ScenarioFile | undefined {
  const { name, text, files } = Object(value);
  const rules = Object.entries(Object(files));
  if (![name, text, ...rules.flat()].every((part) => typeof part === 'string')) return undefined;
  return { name: baseName(name).slice(-120), text, files: Object.fromEntries(rules) as ScenarioFile['files'] };
}

/** Keeps only the text that work is made of, whatever else a link or the browser's storage holds. */
export function asWork(value: unknown): Work | undefined {
  const file = asFile(Object(value).file);
  return file && { file, pinned: asFile(Object(value).pinned) };
}
