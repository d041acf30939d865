import type { Game } from '../../kit/game.js';
import type { ScenarioFile } from '../../node/output/workbench-page.js';
import type { ScenarioOptions } from '../../scenario/scenario.js';
import { InputError } from '../../text/problem.js';

export type { ScenarioFile };

/** What the reader has on the bench. It is what a link carries, and what survives a reload. */
export interface Work {
  file: ScenarioFile;
  /** The scenario that changes are measured from. */
  pinned?: ScenarioFile;
}

export function baseName(path: string): string {
  return path.replace(/^.*[\\/]/, '');
}

/** A browser gives files without their folders, so a file beside the scenario is also found by its name alone. */
export function readingOptions({ name, files }: ScenarioFile): Pick<ScenarioOptions, 'file' | 'readFile'> {
  const readFile = (path: string): string => {
    const key = [path, baseName(path)].find((each) => Object.hasOwn(files, each));
    if (key !== undefined) return files[key];
    throw new InputError(`the file "${path}" is not here. Choose Open, and pick it together with the scenario.`);
  };
  return { file: name, readFile };
}

export function freshFile({ name, title }: Pick<Game, 'name' | 'title'>): ScenarioFile {
  const text = `# The controls write here, and they follow what you type. Ctrl-Space lists what fits.
title: ${title}
game: ${name}
`;
  return { name: `my-${name}.yaml`, text, files: {} };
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
