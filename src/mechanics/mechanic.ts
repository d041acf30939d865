import type { Owner } from '../kit/declarations.js';
import type { Source, Span } from '../kit/settings.js';
import type { Nouns } from '../text/nouns.js';
import { blamingPlace, InputError } from '../text/problem.js';

/** What a scenario adds to its game, as plain data. Workers and `result.json` get it. */

export const LARGEST_SETTING = 1e9;
/** Rows of a table, or cards of a deck. */
export const MOST_ENTRIES = 1000;

/** Something that a user wrote. `at` is its path in the scenario, by which an error finds its line. */
export interface Written {
  text: string;
  at: string;
}

export type Action = { at: string } & (
  | { kind: 'set'; target: string; operator: '=' | '+=' | '-='; value: Written }
  | { kind: 'let'; name: string; value: Written }
  | { kind: 'move'; amount: Written; from: Written; to: Written }
  | { kind: 'if'; test: Written; do: Action[]; else: Action[] }
  | { kind: 'each'; name: string; where?: Written; do: Action[] }
  | { kind: 'choose'; name: string; where?: Written; most?: Written; do: Action[]; else: Action[] }
  | { kind: 'repeat'; count: Written; do: Action[] }
  | { kind: 'while'; test: Written; do: Action[] }
  | { kind: 'shuffle'; deck: string }
  | { kind: 'say'; text: string }
  | { kind: 'end'; word: string }
);

interface Named {
  name: string;
  at: string;
}

export interface MechanicSetting extends Named {
  default: number | boolean;
  isFraction: boolean;
  range?: Span;
  step?: number;
  meaning?: string;
  source?: Source;
}

export interface Counter extends Named {
  of: Owner;
  start: number;
  isFraction: boolean;
  /** Whether some variant starts it at a value other than 1 or 0. */
  isAmount?: boolean;
  /** Replays and charts leave it out. */
  isQuiet?: boolean;
  meaning?: string;
}

export interface Decision extends Named {
  /** The career's are those that the members answer together. */
  of: Owner;
  answer: string;
  /** Words that it may give, beyond those of its usual answer. */
  choices?: string[];
  meaning?: string;
}

/** A number, or the name of one of the mechanic's settings. */
export type Amount = number | string;

export interface Table extends Named {
  /** They rise by their first number. */
  rows: [from: number, value: Amount][];
}

export interface Pack extends Named {
  kinds: [card: Amount, copies: Amount][];
}

export interface Mechanic extends Named {
  says?: string;
  settings: MechanicSetting[];
  counters: Counter[];
  decisions: Decision[];
  tables: Table[];
  decks: Pack[];
  when: (Named & { actions: Action[] })[];
}

/** The `do` of some row of a table. `text` is the row's value for that column. */
export interface RowActions {
  table: string;
  text: string;
  at: string;
  actions: Action[];
}

export interface Additions {
  mechanics: Mechanic[];
  rows: RowActions[];
  /** The calls of `ever` and its kin in the scenario's measures. */
  watches: Written[];
  nouns?: Nouns;
}

export function refuseAt(at: string, reason: string): never {
  throw new InputError(reason, { key: at });
}

export function blamingAt<T>(at: string, check: () => T): T {
  return blamingPlace({ key: at }, check);
}
