import { KIT_OF } from '../kit/assemble.js';
import type { Declarations, Owner } from '../kit/declarations.js';
import type { Game } from '../kit/game.js';
import { CAREER_ENDS, type Moment, SESSION_ENDS } from '../kit/play/moment.js';
import { baseOf } from './extend.js';

/** What a game lets its mechanics read and change, for `rules --moments`, the schema and the reference. */

export interface ListedName {
  name: string;
  meaning: string;
  type: string;
  changes: boolean;
}

export interface ListedMoment {
  name: string;
  about: Owner;
  comes: string;
  /** What only this moment, or a few, can read. */
  names: ListedName[];
}

export interface Moments {
  moments: ListedMoment[];
  /** What every moment can read. */
  variables: (ListedName & { of: Owner })[];
  /** Whether `end` takes any word, and not only these. */
  isOpen: boolean;
  endings: string[];
  /** The tables whose rows may have a `do`. */
  tables: string[];
}

const variablesDuring = ({ variables }: Declarations, tag: string | undefined): Moments['variables'] =>
  variables
    .filter(({ during }) => during === tag)
    .map(({ name, of, meaning, type, write, resource }) => ({
      name,
      of,
      meaning,
      type,
      changes: !!(write || resource),
    }));

/** Those that the game does not place come as they were declared, before those that it does. */
function inOrderOfPlay(moments: Moment[], order: readonly string[] = []): Moment[] {
  const all = [...order, ...[SESSION_ENDS, CAREER_ENDS].map(({ name }) => name)];
  const place = (moment: Moment): number => all.findIndex((name) => moment.isCalled(name));
  return moments.toSorted((a, b) => place(a) - place(b));
}

/** Undefined for a game that is not built on the kit. */
export function listMoments(game: Game): Moments | undefined {
  const { declarations, blueprint } = KIT_OF.get(game) ?? {};
  if (!declarations) return undefined;
  const moments = inOrderOfPlay(
    declarations.moments.filter(({ info }) => !info.table),
    blueprint?.orderOfPlay,
  ).map(({ name, info: { about, comes, facts = {}, sees = [] } }) => {
    const own = Object.entries(facts).map(([fact, { meaning, type = 'whole', least }]) => ({
      ...{ name: fact, meaning, type },
      changes: least !== undefined,
    }));
    return { name, about, comes, names: [...own, ...sees.flatMap((tag) => variablesDuring(declarations, tag))] };
  });
  return {
    moments,
    variables: variablesDuring(declarations, undefined),
    isOpen: blueprint?.isOpen ?? false,
    endings: blueprint?.isOpen ? [] : declarations.endings.map(({ name }) => name),
    tables: declarations.moments.flatMap(({ info }) => info.table ?? []),
  };
}

/** The mechanics that a reader can open as examples: those that ship with the game, then its recipes. */
export function examplesOf(game: Game): Record<string, string> {
  const { mechanics, introduction } = baseOf(game);
  return { ...mechanics, ...introduction?.recipes };
}
