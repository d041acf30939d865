import type { Game } from '../../kit/game.js';
import { findName } from '../../text/names.js';
import { InputError } from '../../text/problem.js';
import { readAssignment, readScenario, type Scenario, type ScenarioOptions } from '../scenario.js';
import { isCsvName } from '../sheets/sheet.js';
import { type Data, dataOf, leavesOf, toData } from './data.js';
import { type Cast, setOfMember } from './members.js';
import { fieldOf, type Path, putAt, removeAt, sectionOf, writtenAt } from './paths.js';
import { ScenarioText } from './text.js';

/** Writes changes by path into a scenario's own text, so that it reads as if `--set` had made them. */

/** What a text is laid on. */
export interface Ground {
  cast: Cast;
  /** Whether a rule or row would be there if the text said nothing of it. */
  has(text: ScenarioText, path: Path): boolean;
}

type Reading = Pick<ScenarioOptions, 'game' | 'readFile'>;

/** The scenario as it would be if it changed none of its game's members, nor any rule of its ruleset and CSV files. */
export function bareScenario(text: Pick<ScenarioText, 'data'>, options: Reading): Scenario {
  const sections = ['game', 'ruleset', 'mechanics'].map((key) => [key, fieldOf(text.data, key)] as const);
  const files = leavesOf(fieldOf(text.data, 'rules') ?? '').filter(([, value]) => isCsvName(value));
  try {
    const rules = new Map(files.map(([address, name]) => [address.join('.'), name]));
    return readScenario(new Map<string, unknown>([...sections, ['rules', rules]]), options);
  } catch (error) {
    // A table may make sense only beside the scenario's other changes.
    if (files.length === 0 || !(error instanceof InputError)) throw error;
    return readScenario(new Map(sections), options);
  }
}

export function castOf({ cast, decisions }: Game): Cast {
  return { members: cast.map(toData), decisions: Object.keys(decisions) };
}

export function groundOf(game: Game, options: Reading): Ground {
  const has = (text: ScenarioText, [root, ...steps]: Path): boolean => {
    const { setup } = bareScenario(text, options).cells[0];
    const found = [root, ...steps].reduce<unknown>((value, step) => {
      const own = Object(value);
      return own[findName(step, Object.keys(own)) ?? ''];
    }, setup);
    return found !== undefined;
  };
  return { cast: castOf(game), has };
}

/** Maps merge, lists replace, and null removes. Undefined takes out what the text says, which resets a setting. */
export function setPath(text: ScenarioText, ground: Ground, path: Path, value: Data | undefined): ScenarioText {
  const [root, ...rest] = path;
  if (value instanceof Map && value.size > 0)
    return inMergeOrder(value).reduce((each, [key, child]) => setPath(each, ground, [...path, key], child), text);
  if (findName(root, ['members']) && rest.length > 0) return setOfMember(text, ground.cast, rest, value);
  // A strategy with no decisions left is still a strategy.
  const isStrategy = findName(root, ['strategies']) !== undefined && rest.length > 1;
  const without = removeAt(text, [], path, isStrategy ? 2 : 0);
  // A whole table takes the place of all changes to its rows.
  const isTable = isCsvName(value) || (Array.isArray(value) && value[0] instanceof Map);
  if (isTable && findName(root, ['rules'])) return putAt(without, [], path, value as Data, 1);
  if (value !== undefined && value !== null) return putAt(text, [], path, value, isStrategy ? 2 : 1);
  if (value === undefined || isStrategy) return without;
  const above = path.map((_, steps) => writtenAt(text, path.slice(0, steps)));
  const isInFile = above.some(isCsvName) && without === text;
  return isInFile || (!above.some(Array.isArray) && ground.has(text, path))
    ? putAt(without, [], path, null, 1)
    : without;
}

/** A strategy goes first, as it clears a member's decisions, but not those that come with it. */
function inMergeOrder(value: Map<string, Data>): [string, Data][] {
  const rank = ([key]: [string, Data]): number => (/(^|\.)strategy$/i.test(key) ? 0 : 1);
  return [...value].sort((a, b) => rank(a) - rank(b));
}

export type Change = [path: string, value: Data];

/** The changes that a command's options make to a scenario. */
export function changesOf({ set = [], seed, careers }: Pick<ScenarioOptions, 'set' | 'seed' | 'careers'>): Change[] {
  const assigned = Array.isArray(set)
    ? set.map((each) => readAssignment(each, '--set')).map(([path, input]): Change => [path, dataOf(input)])
    : Object.entries(set).map(([path, value]): Change => [path, toData(value)]);
  const given = Object.entries({ careers, seed }).filter(([, value]) => value !== undefined);
  return [...assigned, ...given.map(([key, value]): Change => [key, String(value)])];
}

/** A later change wins. A scenario that was given as an object is written out first. */
export function withChanges(source: string | object, ground: Ground, changes: Change[]): ScenarioText {
  const start = typeof source === 'string' ? new ScenarioText(source) : writtenOut(toData(source));
  return changes.reduce((text, [path, value]) => setPath(text, ground, path.split('.'), value), start);
}

function writtenOut(data: Data): ScenarioText {
  if (!(data instanceof Map)) throw new InputError('a scenario holds keys with values.');
  return [...data].reduce((text, [key, value]) => text.put([key], value), new ScenarioText(''));
}

/** Makes the text name the files beside it by other names, as when it moves to another folder. */
export function withFilesRenamed(text: ScenarioText, names: Record<string, string>): ScenarioText {
  const prose = ['title', 'description', 'seed'].flatMap((key) => sectionOf(text, key));
  return leavesOf(text.data).reduce((each, [address, value]) => {
    const name = value?.trim() ?? '';
    return Object.hasOwn(names, name) && !prose.includes(String(address[0])) ? each.put(address, names[name]) : each;
  }, text);
}
