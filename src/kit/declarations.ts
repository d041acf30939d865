import type { FormulaFunction } from '../formula/scope.js';
import type { Words } from '../formula/term.js';
import type { MetricKind } from '../stats/estimate.js';
import type { AnyCareer, AnyMember, Listener } from './play/career.js';
import type { Ending } from './play/lifecycle.js';
import type { Moment } from './play/moment.js';
import type { Line, Resource } from './play/resource.js';
import { accessTo, fieldOf, type StateFields, type TooLate } from './play/state.js';
import type { KitShape, ShapeOf } from './play/tally.js';
import type { Fields } from './settings.js';

/** All that a game on the kit has declared, as lists. A scenario's mechanics add to a copy of them. */

export type Owner = 'career' | 'member';

export interface VariableDeclaration<S = never> {
  name: string;
  of: Owner;
  meaning: string;
  type: 'whole' | 'fraction' | 'yesNo' | 'word';
  words?: Words;
  /** Only formulas and moments that see this tag can read it. */
  during?: string;
  read(owner: S): number | boolean | string;
  /** How a mechanic changes it, if one may. */
  write?(owner: S, value: never): void;
  tooLate?: TooLate[];
  /** What a mechanic changes through a ledger line of its own. */
  resource?: Resource;
  /** For a mechanic's own: what it is, and its name outside the mechanic. */
  isSetting?: boolean;
  isDecision?: boolean;
  fullName?: string;
}

export interface MetricDeclaration<S = never> {
  name: string;
  label: string;
  /** Its label where there are several members, if a reader might else take their total for one's own. */
  ofSeveral?: string;
  kind: MetricKind;
  /** Read at the career's end; added up over everyone who played, or 1 if it held for any; or read for each founder. */
  of: 'career' | 'everyone' | 'founder';
  /** For one that watches the career: the state that holds its value, and whether it has one yet. */
  watch?: { key: string; seen: string };
  read(subject: S): number | boolean;
  isFraction?: boolean;
  isHidden?: boolean;
}

export interface Declarations {
  rules: Fields;
  decisions: Fields;
  policy: Fields;
  state: Record<Owner, StateFields>;
  variables: VariableDeclaration[];
  functions: Record<string, FormulaFunction>;
  metrics: MetricDeclaration[];
  resources: Resource[];
  lines: Line[];
  tallies: Record<string, ShapeOf<never, KitShape>>;
  /** By name: whether a roll is made once at each address, or again by everyone who shares it. */
  rolls: Record<string, 'once' | 'shared'>;
  moments: Moment[];
  endings: Ending[];
  /** By the moment's name. */
  listeners: Record<string, Listener[]>;
  openers: ((career: AnyCareer) => void)[];
  farewells: ((member: AnyMember) => void)[];
  watchers: ((career: AnyCareer) => void)[];
}

/** Adds state, with the variables and metrics that it asks for. */
export function declareState(declarations: Declarations, of: Owner, fields: StateFields): void {
  for (const [name, declared] of Object.entries(fields)) {
    if (name in declarations.state[of]) throw new Error(`the state "${name}" is declared twice`);
    declarations.state[of][name] = declared;
    const { type, meaning, during, changes, tooLate, metric, founders } = fieldOf(declared);
    if (!type) continue;
    const { read, write } = accessTo(name, changes);
    if (meaning) declarations.variables.push({ name, of, meaning, type, during, read, write, tooLate });
    const kind = type === 'yesNo' ? 'share' : 'amount';
    if (metric)
      declarations.metrics.push({
        name,
        label: metric,
        kind,
        of: of === 'member' ? 'everyone' : of,
        read,
        isFraction: type === 'fraction',
      });
    if (founders) declarations.metrics.push({ name, label: founders, kind, of: 'founder', read });
  }
}

/** A copy that can be added to without changing the original. */
export function copyOf(declarations: Declarations): Declarations {
  const shallow = (value: object): object => (Array.isArray(value) ? [...value] : { ...value });
  const copy = Object.fromEntries(Object.entries(declarations).map(([key, value]) => [key, shallow(value)]));
  return {
    ...copy,
    state: { career: { ...declarations.state.career }, member: { ...declarations.state.member } },
  } as Declarations;
}
