import { withFilesRenamed } from '../../scenario/edit/changes.js';
import { leavesOf } from '../../scenario/edit/data.js';
import { isJson } from '../../scenario/edit/layout.js';
import { asCounted } from '../../scenario/edit/splice.js';
import { readable } from '../../scenario/edit/text.js';
import { LARGEST_FILE } from '../../scenario/input.js';
import { SCENARIO_KEYS } from '../../scenario/scenario.js';
import { isCsvName } from '../../scenario/sheets/sheet.js';
import { findName, slipOf } from '../../text/names.js';
import { figure } from '../../text/numbers.js';
import { InputError } from '../../text/problem.js';
import { baseName, type ScenarioFile } from './work.js';

/** Files from the reader's disk, and back to it. */

/** A byte order mark is kept, so that a file is saved as it came. */
export async function textOf(file: File): Promise<string> {
  if (file.size > LARGEST_FILE)
    throw new InputError(`${file.name} is larger than the limit of ${figure(LARGEST_FILE)} bytes.`);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await file.arrayBuffer());
  } catch {
    throw new InputError(`${file.name} is not UTF-8 text. Save it as UTF-8.`);
  }
}

/** A scenario with a mistake is still one, so this asks only that nearly all its keys are a scenario's. */
export function isScenario(text: string): boolean {
  const lineKeys = (): string[] =>
    [...text.matchAll(/^\uFEFF?(?:\{? *"([^"\n]+)"|([^\s#:-][^:\n]*)) *:/gm)].map(([, quoted, bare]) => quoted ?? bare);
  const parsed = readable(text);
  const keys = parsed ? [...parsed.data.keys()] : lineKeys();
  const known = keys.filter((key) => findName(key, SCENARIO_KEYS)).length;
  const strangers = keys.filter((key) => !findName(key, SCENARIO_KEYS) && !slipOf(key, SCENARIO_KEYS)).length;
  // The keys of JSON that does not parse cannot be told from those inside it.
  return text.trimStart().startsWith('{') && !parsed ? known > 0 : strangers <= 1 && known > strangers;
}

/** Of several files, the scenario is the one that is not named by another. */
export async function scenarioAmong(picked: File[]): Promise<ScenarioFile> {
  const all = await Promise.all(picked.map(async (file) => ({ name: file.name, text: await textOf(file) })));
  const tops = all.filter((one) => !all.some((other) => other !== one && other.text.includes(one.name)));
  if (tops.length !== 1) throw new InputError('pick one scenario, together with any files that it names.');
  const [scenario] = tops;
  if (!isScenario(scenario.text))
    throw new InputError(
      `this is not a scenario: ${scenario.name}. A scenario is YAML or JSON, with keys such as "title" and "rules".`,
    );
  const beside = all.filter((file) => file !== scenario).map(({ name, text }) => [name, text]);
  return { ...scenario, files: Object.fromEntries(beside) };
}

/** Each file's name and text. Downloads all go to one folder, so the scenario is made to look for its files there. */
export function filesToSave({ name, text, files }: ScenarioFile): [name: string, text: string][] {
  const fits = /\.ya?ml$/i.test(name) || (/\.json$/i.test(name) && isJson(asCounted(text)));
  const own = fits ? name : `${name.replace(/\.json$/i, '') || 'scenario'}.yaml`;
  const saved = new Map([[own, text]]);
  const flatNames = new Map<string, string>();
  const save = (from: string, as: string, content: string): void => {
    const parsed = isCsvName(from) ? undefined : readable(content);
    const unread = from === '' ? Object.keys(files) : [];
    const mentioned = parsed ? leavesOf(parsed.data).map(([, value]) => value?.trim() ?? '') : unread;
    const renamed: Record<string, string> = {};
    saved.set(as, content);
    for (const path of new Set(mentioned)) {
      const key = [from.replace(/[^\\/]*$/, '') + path, baseName(path)].find((each) => Object.hasOwn(files, each));
      if (key === undefined || !/\.(ya?ml|json|[ct]sv)$/i.test(path)) continue;
      if (!flatNames.has(key)) {
        let flat = baseName(path);
        for (let copy = 2; saved.has(flat); copy++) flat = `${copy}-${baseName(path)}`;
        flatNames.set(key, flat);
        save(key, flat, files[key]);
      }
      renamed[path] = flatNames.get(key) as string;
    }
    if (parsed) saved.set(as, withFilesRenamed(parsed, renamed).text);
  };
  save('', own, text);
  return [...saved];
}
