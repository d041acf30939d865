import type { Answers, Formula, Subject, Variables } from '../formula/formula.js';
import type { Words } from '../formula/term.js';
import type { Fact } from './play/moment.js';

/**
 * How a game declares what a scenario may set. Validation, the JSON Schema, `hopesim rules`, the reference pages,
 * sensitivity and the workbench's controls all read these declarations.
 */

/** Posted by the game's designer, one reading of an unclear post, or assumed by this model. */
export type Source = 'posted' | 'reading' | 'assumed';
export type Span = [low: number, high: number];

interface About {
  meaning: string;
  /** A function, where it depends on the table's row or on the ruleset. A group's source serves its fields. */
  source?: Source | ((at: { row: string; ruleset: string }) => Source);
  /** Without one, the setting is required, unless it is optional. */
  default?: unknown;
  optional?: boolean;
  /** For an optional rule: the path, under `rules`, of the rule that is not used while this one is set. */
  replaces?: string;
}

interface Bounds {
  /** What is legal. By default, 0 to a million. */
  min?: number;
  max?: number;
  /** What is plausible, for analyses and controls. A function is given the ruleset's value. */
  range?: Span | ((value: number) => Span);
  /** The smallest change worth printing in a rulebook. */
  step?: number;
}

/** Whom a formula is about, and what it can read beyond their variables and the career's. */
export interface Sight {
  about: 'career' | 'member';
  facts?: Record<string, Fact>;
  /** The tags of further variables. */
  sees?: string[];
}

export interface NumberSetting extends About, Bounds {
  kind: 'number';
  whole: boolean;
  /** For a whole number that its author could declare otherwise: what to tell someone who gives it a fraction. */
  ifFraction?: string;
}
/** Two whole numbers, low then high. One number stands for both. */
export interface SpanSetting extends About, Bounds {
  kind: 'span';
}
export interface ListSetting extends About, Bounds {
  kind: 'list';
  length: number;
}
/** Any number of values of one kind, which may be lists themselves. */
export interface ItemsSetting extends About {
  kind: 'items';
  item: LeafSetting;
  most: number;
}
export interface YesNoSetting extends About {
  kind: 'yesNo';
}
export interface WordSetting extends About {
  kind: 'word';
  /** A function, where the words are the names of a table's rows. */
  choices: readonly string[] | ((rules: never) => readonly string[]);
  /** Lets a scenario give a formula in place of a word. */
  orFormula?: {
    answer: 'number' | 'word';
    sight: Sight;
    variables: Variables<never>;
    /** The formula that each word stands for. Without this, a word stands for itself. */
    meanings?: Record<string, string>;
  };
}
/** The name of a strategy, or one of `besides`. */
export interface StrategySetting extends About {
  kind: 'strategy';
  besides: readonly string[];
}
export interface FormulaSetting extends About {
  kind: 'formula';
  answer: keyof Answers;
  variables: Variables<never>;
  /** For a game on the kit, which fills in the variables from this. */
  sight?: Sight;
  /** Names its dice. By default, its key does. */
  stream?: string;
  /** For one that gives a word: those that it may give. */
  words?: Words;
  /** It holds a mechanic's actions, and the game gets only their text. */
  isActions?: boolean;
}
export interface GroupSetting extends About {
  kind: 'group';
  fields: Fields;
  /** Names that may be taken for its settings, each with what it is and what to do instead. */
  misplaced?: Record<string, string>;
}
/** Named rows, which a scenario may change, add or remove. */
export interface TableSetting extends About {
  kind: 'table';
  row: Setting;
  /** A column that must rise from row to row. Games get the rows sorted by it. */
  orderedBy?: string;
  /** A column whose sum is the table's size, as the cards of a pack are. */
  countedBy?: string;
}

export type LeafSetting =
  | NumberSetting
  | SpanSetting
  | ListSetting
  | ItemsSetting
  | YesNoSetting
  | WordSetting
  | StrategySetting
  | FormulaSetting;
export type Setting = LeafSetting | GroupSetting | TableSetting;
export type Fields = Record<string, Setting>;

/** A declaration that also tells the compiler what type its value has. */
export type Declared<T> = Setting & { readonly valueType?: [T] };
export type ValueOf<S> = S extends { readonly valueType?: [infer T] } ? T : never;
export type ValuesOf<F> = { [K in keyof F]: ValueOf<F[K]> };

const MILLION = 1e6;

export function legalBounds(setting: Bounds): Span {
  return [setting.min ?? 0, setting.max ?? MILLION];
}

export function whole(about: About & Bounds & Pick<NumberSetting, 'ifFraction'>): Declared<number> {
  return { kind: 'number', whole: true, ...about };
}

export function fraction(about: About & Bounds): Declared<number> {
  return { kind: 'number', whole: false, ...about };
}

export function span(about: About & Bounds): Declared<Span> {
  return { kind: 'span', ...about };
}

export function list(about: About & Bounds & { length: number }): Declared<number[]> {
  return { kind: 'list', ...about };
}

export function items<S extends Setting>(about: About & { item: S; most: number }): Declared<ValueOf<S>[]> {
  return { kind: 'items', ...about, item: about.item as LeafSetting };
}

export function yesNo(about: About): Declared<boolean> {
  return { kind: 'yesNo', ...about };
}

export function word<const W extends string>(
  about: About & { choices: readonly W[] | ((rules: never) => readonly W[]) },
): Declared<W> {
  return { kind: 'word', ...about };
}

export function strategyName(about: About & { besides: readonly string[] }): Declared<string> {
  return { kind: 'strategy', ...about };
}

/** Scenarios give its text, and the game gets it compiled. */
export function formula<S extends Subject, K extends keyof Answers>(
  about: About & { answer: K; variables: Variables<S> },
): Declared<Formula<S, Answers[K]>> {
  return { kind: 'formula', ...about };
}

/** A formula of a game on the kit, which gives it the game's variables and those of a scenario's mechanics. */
export function asks<K extends keyof Answers>({
  about = 'member',
  facts,
  sees,
  ...rest
}: About & Partial<Sight> & { answer: K }): Declared<Formula<Subject, Answers[K]>> {
  return { kind: 'formula', variables: {}, sight: { about, facts, sees }, ...rest };
}

/** A table's column of actions, for the kit's `rowMoment`. */
export function actions(meaning: string): Declared<string | undefined> {
  return { kind: 'formula', answer: 'number', variables: {}, isActions: true, optional: true, meaning };
}

/** One of some words, or a formula. The game gets a formula either way, which gives a word or a number. */
export function wordOrFormula<M extends Record<string, string> | undefined = undefined>({
  meanings,
  facts,
  ...rest
}: About & Pick<WordSetting, 'choices'> & Pick<Sight, 'facts'> & { meanings?: M }): Declared<
  Formula<Subject, M extends undefined ? string : number>
> {
  const sight: Sight = { about: 'member', facts };
  return { kind: 'word', orFormula: { answer: meanings ? 'number' : 'word', sight, variables: {}, meanings }, ...rest };
}

export function group<F extends Fields>(meaning: string, fields: F, source?: About['source']): Declared<ValuesOf<F>> {
  return { kind: 'group', meaning, fields, source };
}

export function table<R extends Setting>(
  about: About & { row: R } & Pick<TableSetting, 'orderedBy' | 'countedBy'>,
): Declared<Record<string, ValueOf<R>>> {
  return { kind: 'table', ...about };
}

/** A group's fields, one for each of these names. */
export function perName<Name extends string, T>(
  names: readonly Name[],
  declare: (name: Name, index: number) => Declared<T>,
): Record<Name, Declared<T>> {
  return Object.fromEntries(names.map((name, index) => [name, declare(name, index)])) as Record<Name, Declared<T>>;
}

/** The names of the rows of the table at this path under `rules`, as a word's `choices`. */
export function rowNames(path: string): (rules: object) => string[] {
  const keys = path.split('.');
  return (rules) => Object.keys(keys.reduce((within, key) => within[key as never], rules));
}

/** A fact or a variable that is the name of one of a table's rows. */
export function rowWord(meaning: string, path: string) {
  return { meaning, type: 'word', words: rowNames(path) } as const;
}

export function optional<S extends Setting>(setting: S): Declared<ValueOf<S> | undefined> {
  return { ...(setting as Setting), optional: true };
}

/** A plausible range that reaches this far either side of the ruleset's value. */
export function around(reach: number): (value: number) => Span {
  return (value) => [value - reach, value + reach];
}
