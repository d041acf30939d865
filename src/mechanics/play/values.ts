import { asFraction, asWhole } from '../../dice/hints.js';
import { FormulaError } from '../../formula/formula.js';
import type { DrawSite } from '../../formula/scope.js';
import type { Asking, Facts, Fail, Read, Subject } from '../../formula/term.js';
import { askMember, askPolicy } from '../../kit/play/answers.js';
import type { AnyCareer, AnyMember, Someone } from '../../kit/play/career.js';
import type { Deck } from '../../kit/play/deck.js';
import type { Whose } from '../../kit/play/readers.js';
import type { Written } from '../mechanic.js';

/** What a mechanic's formulas read: its settings, decisions, tables, decks and named values. */

/** What each formula is told while a moment's actions run. */
export interface Acting extends Asking {
  readonly outcome: { value: number };
  /** The values that `let` has named, after a count of the loops' turns. */
  readonly locals: (number | string)[];
  /** The member of the innermost `each` or `choose`. */
  readonly named?: Named;
}
interface Named {
  member: AnyMember;
  outer?: Named;
}

export function naming({ occasion, facts, outcome, locals, named }: Acting, member: AnyMember): Acting {
  return { occasion, facts, outcome, locals, named: { member, outer: named } };
}

function outward(named: Named, steps: number): AnyMember {
  return steps === 0 ? named.member : outward(named.outer as Named, steps - 1);
}

/** The member who was named this many loops out. */
export function namedMember(steps: number): Whose {
  return (_, acting) => outward(acting.named, steps);
}

export function settingOf(
  mechanic: string,
  name: string,
  isFraction: boolean,
): (who: Pick<Someone, 'rules'>) => number {
  return ({ rules }) => {
    const value = (rules as Facts)[mechanic][name];
    return isFraction ? asFraction(value) : value;
  };
}

export function localAt(place: number): Read<number> {
  return (_, acting) => (acting as Acting).locals[place] as number;
}

/** How often this seat has come here in this session. It makes each time's dice fresh, and disturbs no others. */
export function nextOccasion(subject: Subject, key: string): number {
  return ((subject as Someone).career as Facts)[key][subject.seat]++;
}

export function afresh<T>(read: Read<T>, key: string): Read<T> {
  return (subject, acting) => {
    const { facts, outcome, locals, named } = acting as Acting;
    return read(subject, { occasion: nextOccasion(subject, key), facts, outcome, locals, named } as Acting);
  };
}

export function forgetOccasions(key: string): (career: AnyCareer) => void {
  return (career) => {
    for (const { seat } of career.members) (career as Facts)[key][seat] = 0;
  };
}

export function decisionOf(path: string, isPolicy: boolean, key: string): (who: Someone) => never {
  return (who) => {
    const occasion = nextOccasion(who, key);
    return (isPolicy ? askPolicy(path, who, occasion) : askMember(path, who as AnyMember, occasion)) as never;
  };
}

/** Asks with other counts of occasions in place of the usual ones. They run from `first`. */
export function onOwnDice(
  ask: (who: Someone) => number | boolean | string,
  keys: { usual: string; own: string }[],
  first: number,
): (who: Someone) => number | boolean | string {
  const swaps = keys.map(({ usual, own }) => (career: AnyCareer): void => {
    for (const { seat } of career.members) {
      const held = (career as Facts)[usual][seat];
      (career as Facts)[usual][seat] = (career as Facts)[own][seat] + first;
      (career as Facts)[own][seat] = held - first;
    }
  });
  return (who) => {
    for (const swap of swaps) swap(who.career);
    const answer = ask(who);
    for (const swap of swaps) swap(who.career);
    return answer;
  };
}

/** A table's rows. Those that are `named` take their values from settings. */
export interface Lookup {
  name: string;
  froms: number[];
  values: number[];
  named: { row: number; read: (who: Pick<Someone, 'rules'>) => number }[];
}

export function tableLookUp(
  { name, froms, values, named }: Lookup,
  at: Read<number>,
  hair: number,
  fail: Fail,
): Read<number> {
  const starts = froms.map((from) => from - hair);
  return (subject, asking) => {
    const wanted = at(subject, asking);
    let reached = 0;
    for (const start of starts) if (start <= wanted) reached++;
    if (reached === 0) fail(`looks up ${wanted} in ${name}, whose first row is for ${froms[0]}. Add a lower row`);
    let value = values[reached - 1];
    for (const { row, read } of named) if (row === reached - 1) value = read(subject as Someone);
    return value;
  };
}

export function deckAt({ career }: Someone, key: string): Deck<number> {
  return (career as Facts)[key];
}

/** The cards of all decks are kept alike, so one deck's fraction would make fractions of every other's. */
export function drawFrom(key: string, isWhole: boolean, { purpose, index }: DrawSite): Read<number> {
  return (subject, asking) => {
    const deck = deckAt(subject as Someone, key);
    const card = deck.draw((cards) => subject.dice.pick(cards, purpose, index(subject, asking)));
    return isWhole ? asWhole(Math.floor(card)) : asFraction(card);
  };
}

export function failing({ text, at }: Written): Fail {
  return (outcome) => {
    throw new FormulaError(text, at, outcome);
  };
}

export function within(value: number, most: number, name: string, fail: Fail): number {
  if (Math.abs(value) > most)
    fail(`takes ${name} to ${value}, and the limit is ${most} either way. Keep it lower with min()`);
  return value;
}
