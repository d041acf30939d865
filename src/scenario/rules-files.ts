import { findName, unknownName } from '../text/names.js';
import { InputError } from '../text/problem.js';
import { entriesOf, type Input, inputFromText, refuse } from './input.js';
import type { Open } from './sheets/table-files.js';
import { readText } from './values.js';

/** The files that a scenario names, and the rulesets that some of them make. */

const LONGEST_CHAIN = 10;

/** A file that another file names is found from that one's folder. Each is read once. */
export function opener(readFile: ((name: string) => string) | undefined): Open {
  const texts = new Map<string, string>();
  return (name) => {
    const typed = readText(name);
    if (!readFile) refuse(name, 'a file cannot be read here. Write what it holds into the scenario.');
    const { file: from = '' } = name.place;
    const isNested = texts.has(from) && !/^([a-z]:)?[\\/]/i.test(typed);
    const file = isNested ? from.replace(/[^\\/]*$/, '') + typed : typed;
    try {
      const text = texts.get(file) ?? readFile(file);
      texts.set(file, text);
      return { file, text };
    } catch (error) {
      if (error instanceof InputError && error.place.line === undefined) refuse(name, error.message);
      throw error;
    }
  };
}

/** The built-in ruleset that a choice rests on, and the changes that rules files lay on it, in order. */
export function rulesetLayers(
  presets: string[],
  chosen: Input | undefined,
  open: Open,
  depth = 0,
): { preset: string; layers: Input[] } {
  const typed = chosen ? readText(chosen) : presets[0];
  const preset = findName(typed, presets);
  if (preset !== undefined || !chosen) return { preset: preset ?? typed, layers: [] };
  if (!/\.(ya?ml|json)$/i.test(typed))
    refuse(chosen, `${unknownName('ruleset', typed, presets)} A rules file must end in .yaml or .json.`);
  if (depth === LONGEST_CHAIN)
    refuse(
      chosen,
      `these rules files extend each other in a circle, or more than ${LONGEST_CHAIN} deep. End the chain.`,
    );
  const { file, text } = open(chosen);
  const rules = inputFromText(text, { file });
  const entries = entriesOf(rules);
  const parent = entries.find(([key]) => findName(key, ['extends']));
  const below = rulesetLayers(presets, parent?.[1], open, depth + 1);
  const own = { ...rules, value: new Map(entries.filter((entry) => entry !== parent)) };
  return { ...below, layers: [...below.layers, own] };
}
