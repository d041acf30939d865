import type { ScenarioFile } from '../node/output/workbench-page.js';
import type { Input } from '../scenario/input.js';
import { readAssignment, type Scenario } from '../scenario/scenario.js';
import { InputError } from '../text/problem.js';
import { drafted, setValue, typedOf, writeMembers } from './edits.js';
import { readScenarioFile } from './scenario-file.js';
import { edited } from './yaml-edit.js';

interface Overrides {
  careers?: number | string;
  seed?: number | string;
  set?: string[] | Record<string, unknown>;
}

function leaves(path: string, input: Input): [string, Input][] {
  if (!(input.value instanceof Map)) return [[path, input]];
  return [...input.value].flatMap(([key, item]) => leaves(`${path}.${key}`, item));
}

/** Writes a command's options into the text, so that the workbench opens on the very scenario that they gave. */
export function withOverrides(file: ScenarioFile, { careers, seed, set }: Overrides, scenario: Scenario): ScenarioFile {
  const { game } = scenario;
  const changes = (Array.isArray(set) ? set : []).map((each) => readAssignment(each, '--set'));
  const ofMembers = changes.filter(([path]) => /^members\b/i.test(path));
  let { text } = file;
  if (careers !== undefined) text = setValue(text, game, ['careers'], String(scenario.careers));
  if (seed !== undefined) text = setValue(text, game, ['seed'], scenario.seed);
  for (const [path, input] of changes.flatMap((each) => (ofMembers.includes(each) ? [] : leaves(...each))))
    text = setValue(text, game, path.split('.'), typedOf(input));
  if (ofMembers.length > 0) {
    const { members } = drafted(text, game, ofMembers);
    text = edited(text, 'members', (top) => writeMembers(top, game, members));
  }
  const written = { ...file, text };
  if (changes.length > 0 && JSON.stringify(readScenarioFile(written).cells) !== JSON.stringify(scenario.cells)) {
    throw new InputError(`the workbench cannot write this into ${file.name}. Make the change in that file.`, {
      file: '--set',
    });
  }
  return written;
}
