import { changesOf, groundOf, withChanges } from '../../scenario/edit/changes.js';
import { readScenario, type Scenario, type ScenarioOptions } from '../../scenario/scenario.js';
import { InputError } from '../../text/problem.js';
import { readingOptions, type ScenarioFile } from './work.js';

type Overrides = Pick<ScenarioOptions, 'careers' | 'seed' | 'set'>;

/** Writes a command's options into the text, so that the workbench opens on the very scenario that they gave. */
export function withOverrides(file: ScenarioFile, overrides: Overrides, scenario: Scenario): ScenarioFile {
  const changes = changesOf(overrides);
  if (changes.length === 0) return file;
  const options = readingOptions(file);
  const { text } = withChanges(file.text, groundOf(scenario.game, options), changes);
  if (JSON.stringify(readScenario(text, options).cells) !== JSON.stringify(scenario.cells)) {
    throw new InputError(`the workbench cannot write this into ${file.name}. Make the change in that file.`, {
      file: '--set',
    });
  }
  return { ...file, text };
}
