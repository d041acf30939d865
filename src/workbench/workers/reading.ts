import { ifLegal } from '../../analysis/search.js';
import { bareScenario } from '../../scenario/edit/changes.js';
import { type Address, childrenOf, type Data, dataAt, toData } from '../../scenario/edit/data.js';
import { entriesAt, fieldOf, nameOf, writtenAt } from '../../scenario/edit/paths.js';
import { readable, ScenarioText } from '../../scenario/edit/text.js';
import { type Input, inputFromText } from '../../scenario/input.js';
import { readScenario, type Scenario } from '../../scenario/scenario.js';
import { InputError } from '../../text/problem.js';
import { readingOptions, type ScenarioFile } from '../storage/work.js';
import type { Mistake } from './messages.js';

/** Reads as much of a scenario as is sound, so that the controls keep working beside a mistake. */

export interface Reading {
  /** Without its mistakes. */
  scenario: Scenario;
  /** The text that `scenario` was read from, and the text as it is. The latter is missing if none of it could be used. */
  sound: ScenarioText;
  written?: ScenarioText;
  mistakes: Mistake[];
}

const MOST_MISTAKES = 30;
const MOST_IN_SECTION = 4;
const SPARE = /^(claims|report|answer|question|baseline|tune|measures)$/i;
/** Stands in for the number by which a row takes its place, where no other row's would do. */
const LAST_PLACE = '1000000';

function inputsOf(input: Input, address: Address = []): [Address, Input][] {
  const { value } = input;
  const children = value instanceof Map ? [...value] : Array.isArray(value) ? [...value.entries()] : [];
  return [[address, input], ...children.flatMap(([step, child]) => inputsOf(child, [...address, step]))];
}

/** A mistake in a file beside the scenario is blamed on the value that names that file. */
function addressOf({ place }: InputError, text: ScenarioText, { name }: ScenarioFile): Address | undefined {
  const beside = place.file !== undefined && place.file !== name;
  const blamed = ([address, { value, place: own }]: [Address, Input]): boolean =>
    address.length > 0 && (beside ? value === place.file : own.key === place.key);
  const found = inputsOf(inputFromText(text.text, {})).find(blamed)?.[0];
  return found ?? (place.key === undefined ? undefined : entriesAt(text.data, [place.key])[0]?.address);
}

function pathOf(address: Address, { data }: ScenarioText): string[] {
  return address.flatMap((step, depth) => {
    const item = dataAt(data, address.slice(0, depth + 1));
    if (typeof step === 'string') return step;
    return item instanceof Map && (fieldOf(item, 'name') || depth === 1) ? nameOf(item, step) : [];
  });
}

function whereIs(path: string[], [, place]: Address, text: ScenarioText): string {
  const [root, name = '', ...rest] = path;
  const [key, ...field] = [name, ...rest].join('.').split('.');
  const words: Record<string, string> = {
    variants: `the variant "${name}"`,
    strategies: `the strategy "${name}"`,
    measures: `the measure "${name}"`,
    mechanics: `the mechanic "${name}"`,
    members: [writtenAt(text, ['members', key, 'name']) || key, ...field].join('.').replace(/\.(?=[^.]*$)/, "'s "),
    claims: `claim ${Number(place) + 1}`,
    sweep: 'the sweep',
    tune: 'what tune may change',
    report: 'the report',
    answer: "the report's answer",
  };
  return Object.hasOwn(words, root.toLowerCase()) ? words[root.toLowerCase()] : path.join('.');
}

function writtenText(data: Data | undefined): string | undefined {
  if (Array.isArray(data) && data.every(Array.isArray)) return data.map(writtenText).join('; ');
  if (Array.isArray(data) && data.every((item) => typeof item === 'string')) return data.join(', ');
  return typeof data === 'string' ? data : undefined;
}

/** `address` is where it lies in the file as written. By default, that is found from the error's place. */
export function mistakeOf(error: InputError, file?: ScenarioFile, address?: Address): Mistake {
  const { reason, place } = error;
  const text = file && readable(file.text);
  const at = address ?? (text && addressOf(error, text, file));
  const inputs = at && text ? inputsOf(inputFromText(text.text, {})) : [];
  const own = place.file === undefined || place.file === file?.name;
  const line = inputs.find(([each]) => String(each) === String(at))?.[1].place.line ?? (own ? place.line : undefined);
  const { message } = new InputError(reason, own ? { line, key: place.key } : place);
  if (!at || !text) return { reason, message, line, where: 'the scenario' };
  // A mistake in one of a list's values is shown with the whole list.
  const value = text.at(
    text.at(at) instanceof Map ? at : at.slice(0, at.findLastIndex((step) => typeof step === 'string') + 1),
  );
  const path = pathOf(at, text);
  return {
    reason: own ? reason : message,
    message,
    line,
    path,
    address: at,
    where: whereIs(path, at, text),
    written: writtenText(value),
  };
}

function attempt(text: string, file: ScenarioFile): Scenario | InputError {
  try {
    return readScenario(text, readingOptions(file));
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

const holds = (outer: Address, inner: Address): boolean => outer.every((step, depth) => step === inner[depth]);

/** Values that might do for a setting that a member or a row cannot be without: those that the game's own have. */
function standIns(text: ScenarioText, address: Address, file: ScenarioFile): Data[] {
  const setup = ifLegal(() => bareScenario(text, readingOptions(file)))?.cells[0].setup;
  const steps = pathOf(address, text).flatMap((step) => step.split('.'));
  const fellows = steps.slice(0, -2).reduce<Data | undefined>(fieldOf, setup && toData(setup));
  const value = fieldOf(childrenOf(fellows)[0]?.[1], steps[steps.length - 1]);
  return value ? [value, LAST_PLACE] : [];
}

interface Mended {
  text: ScenarioText;
  outcome: Scenario | InputError;
  removed: boolean;
}

/** Takes a mistake out, unless that would take its member or row with it. */
function mended(text: ScenarioText, address: Address, file: ScenarioFile): Mended {
  const tried = (changed: ScenarioText, removed: boolean): Mended => ({
    text: changed,
    outcome: attempt(changed.text, file),
    removed,
  });
  const spreads = ({ text: changed, outcome }: Mended): boolean => {
    const next = outcome instanceof InputError && addressOf(outcome, changed, file);
    return next ? holds(next, address) || (address.length > 2 && holds(address.slice(0, -1), next)) : false;
  };
  // The steps of a mechanic lean on one another, so they go together.
  if (/^mechanics$/i.test(String(address[0])) && /^when$/i.test(String(address[2])))
    return tried(text.remove(address.slice(0, 3)), false);
  const without = tried(text.remove(address), true);
  if (!spreads(without)) return without;
  const others = standIns(text, address, file).map((value) => tried(text.put(address, value), false));
  return others.find((each) => !spreads(each)) ?? others[0] ?? without;
}

/** Where an address was before these items were taken out of their lists. */
function original(address: Address, removed: Address[]): Address {
  return removed.reduceRight((at, gone) => {
    const depth = gone.length - 1;
    const moved = typeof at[depth] === 'number' && holds(gone.slice(0, -1), at) && at[depth] >= Number(gone[depth]);
    return moved ? at.with(depth, Number(at[depth]) + 1) : at;
  }, address);
}

/** What is left of an entry that has lost a part is no new mistake, nor is whatever misses a part of a mechanic. */
function followsFrom(at: Address, earlier: Address): boolean {
  const isOtherMechanic = at[0] === earlier[0] && at[1] !== earlier[1];
  return holds(at, earlier) || (/^mechanics$/i.test(String(earlier[0])) && !isOtherMechanic);
}

export function readLeniently(file: ScenarioFile): Reading {
  const written = readable(file.text);
  const mistakes: Mistake[] = [];
  const [blamed, removed]: Address[][] = [[], []];
  let [text, outcome] = [written, attempt(file.text, file)];
  const others = outcome instanceof InputError ? outcome.others.slice(0, MOST_MISTAKES) : [];
  for (let tries = 0; outcome instanceof InputError && tries < MOST_MISTAKES; tries++) {
    const address: Address | undefined = text && addressOf(outcome, text, file);
    const at = address && original(address, removed);
    if (!at || !blamed.some((earlier) => followsFrom(at, earlier))) mistakes.push(mistakeOf(outcome, file, at));
    // However many claims or charts lean on a mistake, the controls need none of them.
    const isHopeless =
      at && blamed.filter(([section]) => section === at[0] && SPARE.test(String(section))).length >= MOST_IN_SECTION;
    const next: Mended | undefined =
      text && address && ifLegal(() => mended(text as ScenarioText, isHopeless ? address.slice(0, 1) : address, file));
    if (!at || !address || !next) break;
    blamed.push(at);
    if (next.removed) removed.push(address);
    ({ text, outcome } = next);
  }
  for (const other of others.map((each) => mistakeOf(each, file)))
    if (!mistakes.some(({ message }) => message === other.message)) mistakes.push(other);
  if (text && !(outcome instanceof InputError)) return { scenario: outcome, sound: text, written, mistakes };
  const game = /^\W*game\W*:\W*([\w-]+)/im.exec(file.text)?.[1];
  const bare = attempt(`game: ${game}`, file) instanceof InputError ? '' : `game: ${game}`;
  return { scenario: readScenario(bare), sound: new ScenarioText(bare), mistakes };
}
