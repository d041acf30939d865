import { HAIR } from '../dice/rounding.js';
import type { FormulaFunction } from '../formula/scope.js';
import { defined, type Facts, type NumberTerm } from '../formula/term.js';
import type { Objection } from '../kit/game.js';
import { sum } from '../kit/tables.js';
import { findName, unknownName } from '../text/names.js';
import { InputError } from '../text/problem.js';
import {
  type Amount,
  LARGEST_SETTING,
  type Mechanic,
  type MechanicSetting,
  MOST_ENTRIES,
  type Pack,
  refuseAt,
  type Table,
} from './mechanic.js';
import { drawFrom, settingOf, tableLookUp } from './play/values.js';

/** A mechanic's tables and decks. A number in one may be a setting's name, so that variants and searches can change it. */

const isName = (amount: Amount): amount is string => typeof amount === 'string';

/** The amount, with any name spelt as its setting's is. */
function checked(amount: Amount, at: string, settings: MechanicSetting[]): Amount {
  if (!isName(amount)) return amount;
  const names = settings.flatMap((each) => (typeof each.default === 'number' ? each.name : []));
  const name = findName(amount, names);
  return (
    name ?? refuseAt(at, `${unknownName('setting', amount, names)} Give a number, or declare it under "settings".`)
  );
}

export function checkTable(table: Table, settings: MechanicSetting[]): Table {
  return { ...table, rows: table.rows.map(([from, value]) => [from, checked(value, table.at, settings)]) };
}

export function checkDeck(deck: Pack, settings: MechanicSetting[]): Pack {
  const kinds = deck.kinds.map((kind) => kind.map((amount) => checked(amount, deck.at, settings))) as Pack['kinds'];
  const uneven = kinds.find(([, copies]) => !isWhole(copies, settings));
  if (uneven) refuseAt(deck.at, `a card's copies must be a whole number, and ${uneven[1]} is not one.`);
  const usual = kinds.map(([, copies]) => Number(settings.find(({ name }) => name === copies)?.default ?? copies));
  const fault = sizeFault(deck, usual);
  return fault ? refuseAt(deck.at, fault) : { ...deck, kinds };
}

function sizeFault({ name }: Pack, copies: number[]): string | undefined {
  const [least, size] = [Math.min(...copies), sum(copies)];
  if (least < 0) return `the deck ${name} would have ${least} copies of a card. Give 0 or more.`;
  if (size < 1 || size > MOST_ENTRIES) return `the deck ${name} would have ${size} cards. Give 1 to ${MOST_ENTRIES}.`;
  return undefined;
}

function isWhole(amount: Amount, settings: MechanicSetting[]): boolean {
  return isName(amount)
    ? settings.some(({ name, isFraction }) => name === amount && !isFraction)
    : Number.isInteger(amount);
}

function rangeOf(amounts: Amount[], { settings }: Mechanic): Pick<NumberTerm, 'type' | 'most'> {
  return {
    type: amounts.every((amount) => isWhole(amount, settings)) ? 'whole' : 'fraction',
    most: Math.max(...amounts.map((amount) => (isName(amount) ? LARGEST_SETTING : Math.abs(amount)))),
  };
}

export function tableFunction(mechanic: Mechanic, { name, rows }: Table): FormulaFunction {
  const values = rows.map(([, value]) => value);
  const range = rangeOf(values, mechanic);
  const named = values.flatMap((value, row) =>
    isName(value) ? { row, read: settingOf(mechanic.name, value, range.type === 'fraction') } : [],
  );
  const table = {
    name,
    froms: rows.map(([from]) => from),
    values: values.map((each) => (isName(each) ? 0 : each)),
    named,
  };
  return {
    usage: `${name}(x)`,
    meaning: `The value of ${name} at the highest key not above x`,
    args: [1, 1],
    build([tree], checker) {
      const at = checker.number(tree);
      checker.reads(name);
      const read = tableLookUp(table, defined(at, checker.fail), at.type === 'whole' ? 0 : HAIR, checker.fail);
      return { ...range, read, choices: values.filter((value) => typeof value === 'number') };
    },
  };
}

/** A deck's cards and their copies, under a variant's rules. */
export function dealt({ name }: Mechanic, { kinds }: Pack, rules: Facts): Record<'cards' | 'copies', number[]> {
  const numberOf = (amount: Amount): number => (isName(amount) ? rules[name][amount] : amount);
  return { cards: kinds.map(([card]) => numberOf(card)), copies: kinds.map(([, copies]) => numberOf(copies)) };
}

/** Objects to each deck that a variant's settings leave with too few cards, or too many. */
export function deckObjections(mechanic: Mechanic, rules: Facts): Objection[] {
  return mechanic.decks.flatMap((deck) => {
    const reason = sizeFault(deck, dealt(mechanic, deck, rules).copies);
    const paths = deck.kinds.flatMap(([, copies]) => (isName(copies) ? `rules.${mechanic.name}.${copies}` : []));
    return reason ? { paths, reason } : [];
  });
}

/** A deck as a formula draws from it. `key` is its full name. */
interface Drawable extends Pick<NumberTerm, 'type' | 'most'> {
  key: string;
}

/** Every deck by its full name, and those of `own` by their bare ones too. */
export function decksFor(mechanics: Mechanic[], own?: Mechanic): Map<string, Drawable> {
  return new Map(
    mechanics.flatMap((mechanic) =>
      mechanic.decks.flatMap(({ name, kinds }) => {
        const key = `${mechanic.name}.${name}`;
        const deck = {
          key,
          ...rangeOf(
            kinds.map(([card]) => card),
            mechanic,
          ),
        };
        return (mechanic === own ? [name, key] : [key]).map((known) => [known, deck] as const);
      }),
    ),
  );
}

/** `decks` are by the names that the formula may call them. */
export function drawFunction(decks: Map<string, Drawable>): FormulaFunction {
  return {
    usage: 'draw(deck)',
    meaning: 'The next card of a deck',
    args: [1, 1],
    build([tree], checker) {
      const typed = tree.kind === 'name' ? tree.name : '';
      const deck = decks.get(findName(typed, [...decks.keys()]) ?? '');
      if (!deck) throw new InputError(unknownName('deck', typed, [...decks.keys()]));
      checker.reads('draw');
      return { type: deck.type, most: deck.most, read: drawFrom(deck.key, deck.type === 'whole', checker.drawSite()) };
    },
  };
}
