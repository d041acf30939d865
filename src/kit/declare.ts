import type { FormulaFunction } from '../formula/scope.js';
import type { Facts } from '../formula/term.js';
import type { MetricKind } from '../stats/estimate.js';
import { assemble, type Blueprint, type Books } from './assemble.js';
import type { Figure } from './charts/figure.js';
import { type Declarations, declareState, type VariableDeclaration } from './declarations.js';
import { type Play, withDefaults } from './defaults.js';
import type { Counted, Game, GameDefinition, Measure, Objection, Row, SetupOf, Shown, TallyShape } from './game.js';
import type { Someone } from './play/career.js';
import { Ending } from './play/lifecycle.js';
import {
  ANY,
  CAREER_ENDS,
  CAREER_STARTS,
  type Fact,
  MEMBER_ARRIVES,
  Moment,
  type MomentInfo,
  SESSION_ENDS,
  SESSION_STARTS,
} from './play/moment.js';
import { Rates } from './play/rates.js';
import { askerOf, counterOf, rounderOf, settingsAt, standardVariables } from './play/readers.js';
import { Line, type LineDeclaration, Resource, type ResourceOptions } from './play/resource.js';
import { type Around, Roll } from './play/roll.js';
import { count, decimal, type StateFields } from './play/state.js';
import { SeatTally, type ShapeOf, Tally } from './play/tally.js';
import { formulaPaths, policyPath } from './repertoire.js';
import type { Declared, Fields, ValuesOf } from './settings.js';
import type { Resumable } from './start.js';

/** How a game declares its parts. Each declaration gives a handle for the rules to use, and the kit keeps the books. */

export const gain = (label: string, cause = `(${label})`, more?: Partial<LineDeclaration>): LineDeclaration => ({
  kind: 'gain',
  label,
  cause,
  ...more,
});
export const loss = (label: string, cause = `(${label})`, more?: Partial<LineDeclaration>): LineDeclaration => ({
  kind: 'loss',
  label,
  cause,
  ...more,
});

export interface Foundations<R, M, D, P, Book> {
  name: string;
  rules?: R;
  member?: M;
  decisions?: D;
  policy?: P;
  /** Lays a variant's rules out, once, in the form that play looks them up in. By default, the setup serves. */
  rulebook?(setup: SetupOf<R, M, D, P>): Book;
  /** The last session that a career can reach. By default, the 100th. */
  lastSession?(book: Book): number;
  /** What the game calls a session. */
  session?: string;
  /** What the career keeps track of, and what each member does. */
  shared?: StateFields;
  own?: StateFields;
}

type Finishing<
  R extends Fields,
  M extends Fields,
  D extends Fields,
  P extends Fields,
  C,
  Who,
  T,
  S = SetupOf<R, M, D, P>,
> = Pick<Game, 'headline'> &
  Partial<
    Omit<
      GameDefinition<R, M, D, P, S>,
      | keyof Foundations<R, M, D, P, unknown>
      | 'metrics'
      | 'measures'
      | 'tallies'
      | 'tables'
      | 'figures'
      | 'objections'
      | 'play'
      | 'resources'
      | 'start'
    >
  > & {
    newcomer?(setup: S, seat: number): ValuesOf<D>;
    plotted?(member: Who): number;
    isOpen?: boolean;
    orderOfPlay?: Blueprint['orderOfPlay'];
    /** Lets a scenario start part way through. A whole `career` must then call `startCareer`, or `resume` and `openCareer`. */
    start?: Resumable<C>;
    objections?(setup: S): Iterable<Objection>;
    measures?(setup: S, books: Books): Measure[];
    tables?(setup: S, counted: Counted, books: Books): T;
    figures?: Record<string, (shown: Shown<S, T & Record<string, Row[]>>) => Figure | undefined>;
  } & Play<C, Who>;

type Askers<F> = { [K in keyof F as ValuesOf<F>[K] extends (...args: never) => unknown ? K : never]: ValuesOf<F>[K] };
type Described<S> = Omit<VariableDeclaration<S>, 'name' | 'of' | 'type'> & Partial<Pick<VariableDeclaration, 'type'>>;
/** A moment is about a member, unless it says otherwise. */
type Told = Omit<MomentInfo, 'about'> & Partial<Pick<MomentInfo, 'about'>>;
type Size<Book> = (book: Book, seats: number) => number;
type Reading<S> = [label: string, read: (subject: S) => number | boolean, kind?: MetricKind];

/** `C` is the game's career, with its own state, and `Who` a member. */
export class Kit<
  R extends Fields,
  M extends Fields,
  D extends Fields,
  P extends Fields,
  Book,
  C extends Someone,
  Who extends Someone,
> {
  /** Each decision of the members and of the policy, as a function to ask it with. */
  readonly ask: Askers<D> & Askers<P>;
  private readonly declarations: Declarations;

  constructor(private readonly foundations: Foundations<R, M, D, P, Book>) {
    const { rules, decisions = {}, policy = {}, session = 'session', shared = {}, own = {} } = foundations;
    this.declarations = {
      ...{
        rules: { ...rules },
        decisions,
        policy,
        state: { career: {}, member: {} },
        variables: standardVariables(session),
      },
      ...{
        functions: {},
        metrics: [],
        resources: [],
        lines: [],
        tallies: {},
        rolls: {},
        endings: [],
        listeners: {},
        openers: [],
        farewells: [],
        watchers: [],
      },
      moments: [MEMBER_ARRIVES, CAREER_STARTS, SESSION_STARTS, SESSION_ENDS, CAREER_ENDS],
    };
    declareState(this.declarations, 'career', shared);
    declareState(this.declarations, 'member', own);
    this.ask = Object.fromEntries([
      ...formulaPaths(decisions).map((path) => [path, askerOf(path, false)]),
      ...formulaPaths(policy).map((path) => [path, askerOf(policyPath(path), true)]),
    ]);
  }

  /** More rules for a scenario to set, under `rules.NAME`. Gives the function that reads them. */
  settings<T>(name: string, declared: Declared<T>): (subject: C | Who) => T {
    this.declarations.rules[name] = declared;
    return settingsAt(name) as (subject: Someone) => T;
  }

  /** Each member holds it in their state of the same name, which it adds if need be. Gives a handle for each line. */
  resource<const L extends string>(
    name: keyof Who & string,
    label: string,
    { lines, ...options }: ResourceOptions<Who, Book> & { lines: Record<L, LineDeclaration> },
  ): Record<L, Line> & { resource: Resource } {
    if (!(name in this.declarations.state.member))
      declareState(this.declarations, 'member', { [name]: count(`Their ${label}`) });
    const { resources, variables } = this.declarations;
    const resource = new Resource(name, label, options as ResourceOptions, resources.length);
    resources.push(resource);
    this.declarations.variables = variables.map((each) =>
      each.name === name && each.of === 'member' ? { ...each, resource } : each,
    );
    const handles = Object.entries<LineDeclaration>(lines).map(([line, declared]) => [
      line,
      this.line({ resource }, line, declared),
    ]);
    if (options.cap) resource.overflow = this.line({ resource }, 'overflow', loss('Over the cap', 'over the cap'));
    return { ...Object.fromEntries(handles), resource };
  }

  line({ resource }: { resource: Resource }, name: string, declared: LineDeclaration): Line {
    return declareLine(this.declarations, resource, name, declared);
  }

  /** `reason` is what a replay says that a pool is rolled for: "on stage". */
  roll(name: string, reason?: string, around?: Around): Roll {
    const { rolls } = this.declarations;
    if (Object.hasOwn(rolls, name)) throw new Error(`two rolls are called "${name}", and would have the same dice`);
    rolls[name] = 'once';
    return new Roll(name, reason, around);
  }

  /** A roll that is made again on purpose, to get the same dice: each member may make the party's, for example. */
  sharedRoll(name: string): Roll {
    const roll = this.roll(name);
    this.declarations.rolls[name] = 'shared';
    return roll;
  }

  /** The moments `before NAME` and `after NAME`. Unless told otherwise, they change a pool's dice and TN, and its successes. */
  around(
    name: string,
    { comes, facts, ...info }: Told,
    rolled: Record<string, Fact> = POOL,
    result: [string, Fact] = SUCCESSES,
  ): Around {
    const settled = Object.fromEntries(Object.entries(rolled).map(([key, { meaning }]) => [key, { meaning }]));
    return {
      before: this.moment(`before ${name}`, { ...info, comes: `before ${comes}`, facts: { ...facts, ...rolled } }),
      after: this.moment(`after ${name}`, {
        ...info,
        comes: `after ${comes}`,
        facts: { ...facts, ...settled, [result[0]]: { ...result[1], isOutcome: true } },
      }),
    } as unknown as Around;
  }

  moment<S extends C | Who = Who, F extends Facts = Facts>(name: string, info: Told): Moment<S, F> {
    const moment = new Moment<S, F>(name, { about: 'member', ...info });
    this.declarations.moments.push(moment as unknown as Moment);
    return moment;
  }

  /** Where the `do` of a table's row is done. Give it that column as the fact `do`. `table` is its path under `rules`. */
  rowMoment<S extends C | Who = Who>(table: string, info: Omit<Told, 'comes'>): Moment<S> {
    return this.moment<S>(`a row of ${table}`, { ...info, table, comes: "just after the row's own effect" } as never);
  }

  /** Its share is a metric. */
  ending(name: string, label: string, sentence: string): Ending {
    const { endings } = this.declarations;
    return endings[endings.push(new Ending(name, label, sentence, endings.length)) - 1];
  }

  /** A metric that the rules add to. Gives the function that adds, by default 1. */
  count(name: string, label: string): (subject: C | Who, amount?: number) => void {
    declareState(this.declarations, 'career', { [name]: count({ metric: label }) });
    return counterOf(name);
  }

  /**
   * Gives the function that makes a formula's answer a whole number that is not negative. What the rounding takes is
   * the metric `rounding.NAME`.
   */
  rounding(name: string, label: string): (subject: C | Who, answer: number) => number {
    declareState(this.declarations, 'career', { [`rounding.${name}`]: decimal({ metric: label }) });
    return rounderOf(`rounding.${name}`);
  }

  /** Something to do for each member as they leave, or as the career ends. */
  onLeaving(farewell: (member: Who) => void): void {
    this.declarations.farewells.push(farewell as never);
  }

  /** Metrics that are read from the state: at the career's end, from everyone as they leave, and from each founder. */
  metrics(readings: {
    career?: Record<string, Reading<C>>;
    everyone?: Record<string, Reading<Who>>;
    founder?: Record<string, Reading<Who>>;
  }): void {
    for (const of of ['career', 'everyone', 'founder'] as const) {
      for (const [name, [label, read, kind = 'amount']] of Object.entries<Reading<never>>(readings[of] ?? {})) {
        this.declarations.metrics.push({ name, label, kind, of, read });
      }
    }
  }

  /** Variables of formulas that are worked out, and not simply kept. They are whole numbers unless they say otherwise. */
  variables(described: { career?: Record<string, Described<C>>; member?: Record<string, Described<Who>> }): void {
    for (const of of ['career', 'member'] as const) {
      for (const [name, each] of Object.entries<Described<never>>(described[of] ?? {})) {
        this.declarations.variables.push({ name, of, type: 'whole', ...each });
      }
    }
  }

  formulaFunction(name: string, declared: FormulaFunction): void {
    this.declarations.functions[name] = declared;
  }

  tally(name: string, shape: ShapeOf<Book>): Tally {
    this.declarations.tallies[name] = shape;
    return new Tally(name);
  }

  /** A tally of how much of each measure there is on an average occasion, row by row. */
  rates<const Name extends string>(name: string, rows: Size<Book>, measures: readonly Name[]): Rates<Name>;
  /** The same, with so many measures, numbered from 0. */
  rates(name: string, rows: Size<Book>, measures: Size<Book>): Rates<number>;
  rates(name: string, rows: Size<Book>, measures: readonly string[] | Size<Book>): Rates<never> {
    const [names, count] = typeof measures === 'function' ? [[], measures] : [measures, () => measures.length];
    const tally = this.tally(name, (book, seats) => ({
      rows: rows(book, seats),
      columns: 1 + count(book, seats),
      rates: true,
    }));
    return new Rates(tally, names as never[]);
  }

  /** Each seat has a grid of this shape. */
  seatTally(name: string, shape: (book: Book) => TallyShape): SeatTally {
    this.tally(name, (book, seats) => ({ ...shape(book), rows: shape(book).rows * seats }));
    return new SeatTally(name);
  }

  /** Nothing may be declared after this. */
  finish<T extends Record<string, Row[]>>(finishing: Finishing<R, M, D, P, C, Who, T>): Game {
    const { rules, decisions, policy, shared, own, ...rest } = this.foundations;
    const { declarations } = this;
    for (const name of declarations.variables.flatMap(({ tooLate = [] }) => tooLate.flatMap(({ at }) => at)))
      if (!declarations.moments.some((moment) => moment.isCalled(name)))
        throw new Error(`"tooLate" names "${name}", which is no moment of this game`);
    for (const list of [declarations, ...Object.values(declarations)]) Object.freeze(list);
    return assemble(withDefaults({ ...rest, ...finishing } as never, declarations), declarations);
  }
}

const POOL: Record<string, Fact> = {
  dice: { meaning: 'Dice in the pool', least: 0 },
  tn: { meaning: 'Their TN', least: ANY },
};
const SUCCESSES: [string, Fact] = ['successes', { meaning: 'Dice that show the TN or less', least: 0 }];

export function declareLine(
  { lines }: Declarations,
  resource: Resource,
  name: string,
  declared: LineDeclaration,
): Line {
  const own = lines.filter((line) => line.resource === resource);
  if (name === 'end' || own.some((line) => line.name === name))
    throw new Error(`${resource.label} already has a line "${name}"`);
  return lines[lines.push(new Line(resource, name, declared, lines.length, own.length)) - 1];
}
