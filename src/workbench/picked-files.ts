import type { ScenarioFile } from '../node/output/workbench-page.js';
import { LARGEST_FILE } from '../scenario/input.js';
import { figure } from '../text/numbers.js';
import { InputError } from '../text/problem.js';
import { baseName } from './scenario-file.js';

/** Files from the reader's disk, and back to it. */

async function textOf(file: File): Promise<string> {
  if (file.size > LARGEST_FILE)
    throw new InputError(`${file.name} is larger than the limit of ${figure(LARGEST_FILE)} bytes.`);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new InputError(`${file.name} is not UTF-8 text. Save it as UTF-8.`);
  }
}

/** Of several files, the scenario is the one that names the others. */
export async function scenarioAmong(picked: File[]): Promise<ScenarioFile> {
  const all = await Promise.all(picked.map(async (file) => ({ name: file.name, text: await textOf(file) })));
  const scenario = all.find((one) => all.every((other) => other === one || one.text.includes(other.name)));
  if (!scenario) throw new InputError('Pick one scenario, together with any rules files that it names.');
  const rules = all.filter((file) => file !== scenario).map(({ name, text }) => [name, text]);
  return { ...scenario, files: Object.fromEntries(rules) };
}

function isJson(text: string): boolean {
  try {
    return JSON.parse(text) !== undefined;
  } catch {
    return false;
  }
}

/** Each file's name and text. The controls write YAML, so JSON that they have changed is saved as that. */
export function filesToSave({ name, text, files }: ScenarioFile): [name: string, text: string][] {
  const stem = name.replace(/\.(ya?ml|json)$/i, '') || 'scenario';
  const fits = /\.ya?ml$/i.test(name) || (/\.json$/i.test(name) && isJson(text));
  const rules = Object.entries(files).filter(([path]) => /\.(ya?ml|json)$/i.test(path) && text.includes(path));
  return [[fits ? name : `${stem}.yaml`, text], ...rules.map(([path, own]): [string, string] => [baseName(path), own])];
}
