import { HAIR } from '../dice/rounding.js';
import { CONSTANTS } from '../formula/check.js';
import { FUNCTIONS } from '../formula/functions.js';
import type { FormulaFunction } from '../formula/scope.js';
import { defined } from '../formula/term.js';
import { tokensOf } from '../formula/tokens.js';
import { type Declarations, declareState } from '../kit/declarations.js';
import { overMembers } from '../kit/play/over-members.js';
import { count, decimal, deckOf } from '../kit/play/state.js';
import { type Fields, fraction, type Setting, type Span, whole, yesNo } from '../kit/settings.js';
import { capitalised, findName, spoken, unknownName } from '../text/names.js';
import { InputError } from '../text/problem.js';
import type { Extension } from './extension.js';
import { blamingAt, type Mechanic, type MechanicSetting, refuseAt } from './mechanic.js';
import { drawFrom, settingOf, tableLookUp } from './play/values.js';

/** Declares a mechanic's settings, counters, tables and decks, under names such as `rehab.stays`. */

export const LARGEST_SETTING = 1e9;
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
  return {
    ...mechanic,
    settings: mechanic.settings.filter(isSound),
    counters: mechanic.counters.filter(isSound),
    decisions: mechanic.decisions.filter(isSound),
    tables: mechanic.tables.filter(isSound),
    decks: mechanic.decks.filter(isSound),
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
  const ifFraction = `${name} is a whole number. To let it have a fraction, write its default as ${given.default}.0.`;
  return isFraction
    ? fraction({
        ...about,
        ...bounds,
        step: step ?? 10 ** Math.floor(Math.log10((plausible[1] - plausible[0]) / 2 || 1)),
      })
    : whole({ ...about, ...bounds, step, ifFraction });
}

function tableFunction({ name, rows }: Mechanic['tables'][number]): FormulaFunction {
  const values = rows.map(([, value]) => value);
  return {
    usage: `${name}(x)`,
    meaning: `The value of ${name} at the highest key not above x`,
    args: [1, 1],
    build([tree], checker) {
      const at = checker.number(tree);
      checker.reads(name);
      const read = tableLookUp(name, rows, defined(at, checker.fail), at.type === 'whole' ? 0 : HAIR, checker.fail);
      return {
        type: values.every(Number.isInteger) ? 'whole' : 'fraction',
        read,
        most: Math.max(...values.map(Math.abs)),
        choices: values,
      };
    },
  };
}

/** `decks` are by the names that the formula may call them. */
function drawFunction(decks: Map<string, { key: string; cards: number[] }>): FormulaFunction {
  return {
    usage: 'draw(deck)',
    meaning: 'The next card of a deck',
    args: [1, 1],
    build([tree], checker) {
      const typed = tree.kind === 'name' ? tree.name : '';
      const deck = decks.get(findName(typed, [...decks.keys()]) ?? '');
      if (!deck) throw new InputError(unknownName('deck', typed, [...decks.keys()]));
      checker.reads('draw');
      const { key, cards } = deck;
      const type = cards.every(Number.isInteger) ? 'whole' : 'fraction';
      return { type, read: drawFrom(key, checker.drawSite()), most: Math.max(...cards.map(Math.abs)) };
    },
  };
}

/** Every deck by its full name, and those of `own` by their bare ones too. */
export function decksFor(mechanics: Mechanic[], own?: Mechanic): Map<string, { key: string; cards: number[] }> {
  return new Map(
    mechanics.flatMap((mechanic) =>
      mechanic.decks.flatMap(({ name, cards }) => {
        const key = `${mechanic.name}.${name}`;
        return (mechanic === own ? [name, key] : [key]).map((known) => [known, { key, cards }] as const);
      }),
    ),
  );
}

/** What to do instead of changing each of these under `rules`. */
function otherParts({ name: own, counters, decisions, tables, decks }: Mechanic): Record<string, string> {
  const twice = (kind: string, choice: string): string =>
    `a ${kind}, which is the same in every variant. To compare two, declare both and a yes-or-no setting, as in ${choice}.`;
  return Object.fromEntries([
    ...counters.map(({ name }) => [
      name,
      'a counter. To vary its start, declare a setting, and give the counter that value at "career starts" or "member arrives".',
    ]),
    ...decisions.map(({ name, of }) => [
      name,
      `the players' decision, and no rule. Write ${of === 'member' ? 'members.*' : 'policy'}.${own}.${name}.`,
    ]),
    ...tables.map(({ name }) => [name, twice('table', `if(useOther, other(x), ${name}(x))`)]),
    ...decks.map(({ name }) => [name, twice('deck', `if(useOther, draw(other), draw(${name}))`)]),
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
  for (const table of mechanic.tables) declarations.functions[full(table.name)] = tableFunction(table);
  for (const { name, cards } of mechanic.decks) {
    const kinds = [...new Set(cards)];
    const copies = (kind: number): number => cards.filter((card) => card === kind).length;
    declareState(declarations, 'career', { [full(name)]: deckOf(() => kinds, copies) });
  }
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
