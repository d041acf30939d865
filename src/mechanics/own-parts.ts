import { CONSTANTS } from '../formula/check.js';
import { FUNCTIONS } from '../formula/functions.js';
import { tokensOf } from '../formula/tokens.js';
import { type Declarations, declareState } from '../kit/declarations.js';
import { overMembers } from '../kit/play/over-members.js';
import { count, dealtDeck, decimal } from '../kit/play/state.js';
import { type Fields, fraction, type Setting, type Span, whole, yesNo } from '../kit/settings.js';
import { capitalised, findName, spoken } from '../text/names.js';
import type { Extension } from './extension.js';
import { blamingAt, LARGEST_SETTING, type Mechanic, type MechanicSetting, refuseAt } from './mechanic.js';
import { settingOf } from './play/values.js';
import { checkDeck, checkTable, dealt, decksFor, drawFunction, tableFunction } from './tables-and-decks.js';

/** Declares a mechanic's settings, counters, tables and decks, under names such as `rehab.stays`. */

const KEYWORDS = ['and', 'or', 'not', 'let', 'name', 'enabled', ...Object.keys(CONSTANTS)];

export const ownNames = ({
  settings,
  counters,
  decisions,
  tables,
  decks,
}: Mechanic): { name: string; at: string }[] => [...settings, ...counters, ...decisions, ...tables, ...decks];

/** Throws unless a formula could use this as a name of its own, beside those that are taken. */
export function checkName(name: string, at: string, taken: readonly string[]): void {
  if (!/^\p{L}[\p{L}\p{N}_]{0,39}$/u.test(name)) {
    refuseAt(at, `"${name}" cannot be a name. Start with a letter, and use up to 40 letters and digits, as in dayJob.`);
  }
  if (/^d\d+(k[hl]\d+)?$/i.test(name)) refuseAt(at, `"${name}" would read as a die. Choose another name.`);
  const clash = findName(name, [...KEYWORDS, ...taken]);
  if (clash) refuseAt(at, `"${clash}" already means something here. Choose another name.`);
}

/** The mechanic, less any part whose name or formula cannot be read. `game` is the game's own declarations. */
export function checkNames(
  mechanic: Mechanic,
  game: Declarations,
  { blueprint, declarations, mistakes }: Extension,
): Mechanic {
  const { rules, decisions, policy, lines, resources } = declarations;
  const keys = [rules, decisions, policy, blueprint.member ?? {}].flatMap(Object.keys);
  const ledger = [...lines, ...resources].map(({ name }) => name);
  const prefixes = ['strategy', 'extends', 'end', 'ended', 'rate', 'rounding'];
  const facts = game.moments.flatMap(({ info }) => Object.entries(info.facts ?? {}));
  const people = facts.flatMap(([name, { type }]) => (type === 'member' ? [name] : []));
  checkName(mechanic.name, mechanic.at, [
    ...keys,
    ...ledger,
    ...prefixes,
    ...people,
    ...(/^seat\d+$/i.test(mechanic.name) ? [mechanic.name] : []),
  ]);
  const functions = Object.keys({ ...FUNCTIONS, ...overMembers(() => ({})), ...game.functions, draw: 0 });
  const taken = [...game.variables.map(({ name }) => name), ...functions];
  const isSound = ({ name, at, answer = '' }: { name: string; at: string; answer?: string }): unknown =>
    mistakes.past(() => {
      checkName(name, at, taken);
      blamingAt(at, () => tokensOf(answer));
      return taken.push(name);
    });
  const settings = mechanic.settings.filter(isSound);
  return {
    ...mechanic,
    settings,
    counters: mechanic.counters.filter(isSound),
    decisions: mechanic.decisions.filter(isSound),
    tables: mechanic.tables.filter(isSound).flatMap((table) => mistakes.past(() => checkTable(table, settings)) ?? []),
    decks: mechanic.decks.filter(isSound).flatMap((deck) => mistakes.past(() => checkDeck(deck, settings)) ?? []),
  };
}

/** Whether some formula has this name alone in `chance( )`. */
function isChance({ when, decisions }: Mechanic, name: string): boolean {
  return new RegExp(`chance\\s*\\(\\s*${name}\\s*\\)`, 'i').test(JSON.stringify([when, decisions]));
}

/** What a search tries where the author has not said what is plausible. */
function usualRange(value: number, isFraction: boolean, isWholeChance: boolean): Span {
  if (isFraction && value <= 0) return value === 0 ? [0, 1] : [value * 1.5, value / 2];
  // Below 1 it is most often a chance or a share, and 1.0 itself is most often a multiplier.
  if (isFraction) return [value / 2, Math.min(value * 1.5, value < 1 || isWholeChance ? 1 : Infinity)];
  const reach = Math.max(1, Math.round(Math.abs(value) / 2));
  return [value < 0 ? value - reach : Math.max(0, value - reach), value + reach];
}

function settingFor(mechanic: Mechanic, { name, isFraction, range, step, source, ...given }: MechanicSetting): Setting {
  const about = {
    default: given.default,
    source,
    meaning: given.meaning ?? `${capitalised(spoken(mechanic.name))}: ${spoken(name)}`,
  };
  if (typeof given.default === 'boolean') return yesNo(about);
  const plausible = range ?? usualRange(given.default, isFraction, given.default === 1 && isChance(mechanic, name));
  const bounds = { min: -LARGEST_SETTING, max: LARGEST_SETTING, range: plausible };
  const countsCards = mechanic.decks.some(({ kinds }) => kinds.some(([, copies]) => copies === name));
  const ifFraction = countsCards
    ? undefined
    : `${name} is a whole number. To let it have a fraction, write its default as ${given.default}.0.`;
  return isFraction
    ? fraction({
        ...about,
        ...bounds,
        step: step ?? 10 ** Math.floor(Math.log10((plausible[1] - plausible[0]) / 2 || 1)),
      })
    : whole({ ...about, ...bounds, step, ifFraction });
}

/** What to do instead of changing each of these under `rules`. */
function otherParts({ name: own, counters, decisions, tables, decks }: Mechanic): Record<string, string> {
  return Object.fromEntries([
    ...counters.map(({ name }) => [
      name,
      'a counter. To vary its start, declare a setting, and give the counter that value at "career starts" or "member arrives".',
    ]),
    ...decisions.map(({ name, of }) => [
      name,
      `the players' decision, and no rule. Write ${of === 'member' ? 'members.*' : 'policy'}.${own}.${name}.`,
    ]),
    ...tables.map(({ name }) => [
      name,
      'a table. To vary a value of it, put the name of a setting there, as in { 1: 0, 4: bonus }.',
    ]),
    ...decks.map(({ name }) => [
      name,
      'a deck. To vary it, give each card its copies, which may name a setting, as in { 0: traps, 3: 8 }.',
    ]),
  ]);
}

export function declareParts(mechanic: Mechanic, { declarations }: Extension): void {
  const full = (name: string): string => `${mechanic.name}.${name}`;
  const title = capitalised(spoken(mechanic.name));
  const enabled = yesNo({ default: true, meaning: `Whether the ${spoken(mechanic.name)} rule is played` });
  const fields: Fields = {
    enabled,
    ...Object.fromEntries(mechanic.settings.map((each) => [each.name, settingFor(mechanic, each)])),
  };
  declarations.rules[mechanic.name] = {
    kind: 'group',
    meaning: mechanic.says ?? title,
    fields,
    misplaced: otherParts(mechanic),
  };
  for (const [name, setting] of Object.entries(fields)) {
    const type = setting.kind !== 'number' ? 'yesNo' : setting.whole ? 'whole' : 'fraction';
    const read = settingOf(mechanic.name, name, type === 'fraction');
    declarations.variables.push({
      name: full(name),
      of: 'career',
      meaning: setting.meaning,
      type,
      read,
      isSetting: true,
    });
  }
  for (const { name, of, start, isFraction, meaning = `${title}: ${spoken(name)}` } of mechanic.counters) {
    declareState(declarations, of, { [full(name)]: (isFraction ? decimal : count)({ meaning, changes: true }, start) });
  }
  for (const table of mechanic.tables) declarations.functions[full(table.name)] = tableFunction(mechanic, table);
  for (const deck of mechanic.decks)
    declareState(declarations, 'career', { [full(deck.name)]: dealtDeck((_, rules) => dealt(mechanic, deck, rules)) });
}

/** The declarations as one mechanic's formulas see them, with its own names bare as well. */
export function seenFrom(own: Mechanic | undefined, mechanics: Mechanic[], declarations: Declarations): Declarations {
  const prefix = `${own?.name}.`;
  const bare = <T>(entries: [string, T][]): [string, T][] =>
    entries.flatMap(([name, value]): [string, T][] =>
      own && name.startsWith(prefix) ? [[name.slice(prefix.length), value]] : [],
    );
  const aliases = bare(declarations.variables.map((each) => [each.name, each])).map(([name, each]) => ({
    ...each,
    name,
    fullName: each.name,
  }));
  const decks = decksFor(mechanics, own);
  const functions = {
    ...declarations.functions,
    ...Object.fromEntries(bare(Object.entries(declarations.functions))),
    draw: drawFunction(decks),
  };
  return { ...declarations, variables: [...declarations.variables, ...aliases], functions };
}
