import type { Dice } from '../dice/dice.js';
import { binOf } from '../stats/histogram.js';
import type { Declarations, MetricDeclaration } from './declarations.js';
import { Engine, type Playable } from './engine.js';
import {
  type Block,
  type Counted,
  defineGame,
  type Game,
  type Measure,
  type Metric,
  type Objection,
  type ResourceInfo,
  type Row,
  type Setup,
  type TallyShape,
} from './game.js';
import { Ledger } from './ledger.js';
import { looksOf } from './looks.js';
import { NarrowEngine } from './narrow-engine.js';
import { newCareer } from './new-career.js';
import type { MetricReader, Plan } from './play/career.js';
import { endingMetric, entryOf, heldMetric, lineMetrics } from './play/readers.js';
import { MOST_CHARTED, type Resource } from './play/resource.js';
import { countsIn, resetsOf } from './play/state.js';
import type { KitShape } from './play/tally.js';
import { type Probe, standingAt } from './probes.js';
import { formulaPaths, Repertoires } from './repertoire.js';
import { type Resumable, Starts } from './start.js';
import { usualCharts } from './usual-charts.js';
import { withVariables } from './vocabulary.js';

/** Makes a `Game` of what was declared. */

/** What a game's tables and measures are told of the declarations, with any that a scenario has added. */
export interface Books {
  endings: string[];
  resources: ResourceInfo[];
  /** Of every resource, or of one. */
  ledgers: Ledger[];
  ledger(resource: { resource: Resource }): Ledger;
}

type Described = Omit<
  Partial<Game>,
  | 'name'
  | 'headline'
  | 'rules'
  | 'decisions'
  | 'policy'
  | 'metrics'
  | 'measures'
  | 'tallies'
  | 'tables'
  | 'play'
  | 'start'
  | 'objections'
>;

export interface Blueprint extends Described, Pick<Game, 'name' | 'headline'> {
  rulebook(setup: never): unknown;
  /** Plays one career, from seating the founders to its ending. */
  career(career: never): void;
  /** The last session that a career can reach. */
  lastSession(book: never): number;
  /** What the game calls a session. */
  session: string;
  /** Its own moments as they come, for listing them. A roll's name stands for its `before` and `after`. */
  orderOfPlay?: readonly string[];
  /** The decisions of whoever takes over a seat. By default, the founder's. */
  newcomer?(setup: never, seat: number): unknown;
  /** What a replay's chart shows of each member. */
  plotted?(member: never): number;
  /** Its rules are all a scenario's, so any word may end it, and its report is about their counters. */
  isOpen?: boolean;
  start?: Resumable;
  objections?(setup: Setup): Iterable<Objection>;
  measures?(setup: never, books: Books): Measure[];
  tables?(setup: never, counted: Counted, books: Books): Record<string, Row[]>;
}

/** What a game on the kit was made from, so that a scenario's mechanics can make another from it. */
export interface Makings {
  blueprint: Blueprint;
  declarations: Declarations;
  engine: Engine;
  /** The engine that plays blocks which want only these metrics. */
  engineFor: NarrowEngine['engineFor'];
}

// A game of your own may have been made by another copy of this code.
const MAKINGS = Symbol.for('hopesim.makings');
export const KIT_OF = {
  get: (game: Game): Makings | undefined => (game as { [MAKINGS]?: Makings })[MAKINGS],
  set: (game: Game, makings: Makings): Game => Object.assign(game, { [MAKINGS]: makings }),
};

function allMetrics({ endings, metrics, resources, lines }: Declarations): MetricDeclaration[] {
  const held = resources.flatMap((resource) => [heldMetric(resource, 'everyone'), heldMetric(resource, 'founder')]);
  const all = [...endings.map(endingMetric), ...metrics, ...held, ...lines.flatMap(lineMetrics)];
  return [...all.filter(({ of }) => of !== 'founder'), ...all.filter(({ of }) => of === 'founder')];
}

function planOf(blueprint: Blueprint, declarations: Declarations, metrics: MetricDeclaration[]): Plan {
  const { state, resources, lines, listeners, openers, watchers, farewells, endings } = declarations;
  const firstOfFounders = metrics.filter(({ of }) => of !== 'founder').length;
  const readers = (wanted: MetricDeclaration['of'], first = 0): MetricReader<unknown>[] =>
    metrics.flatMap(({ of, kind, read, isFraction = false }, place) =>
      of === wanted ? [{ place: place - first, isShare: kind === 'share', isFraction, read } as never] : [],
    );
  return {
    ...{ resources, lines, listeners, openers, watchers, farewells, endings: endings.length },
    outOfTime: endings.findIndex(({ name }) => name === blueprint.outOfTime),
    resetCareer: resetsOf(state.career),
    resetMember: resetsOf(state.member),
    counts: { career: countsIn(state.career), member: countsIn(state.member) },
    careerMetrics: readers('career'),
    totalMetrics: readers('everyone'),
    founderMetrics: readers('founder', firstOfFounders),
    sessionWord: blueprint.session.replace(/^./, (letter) => letter.toUpperCase()),
    plotted: blueprint.plotted,
  };
}

function metricsFor(metrics: MetricDeclaration[], { members }: Setup): Metric[] {
  // A label that starts a sentence of its own is the member's; any other follows their name.
  const about = (name: string, label: string): string =>
    /^\p{Lu}/u.test(label) ? `${name}'s ${label}` : `${name} ${label}`;
  return [
    ...metrics.flatMap(({ name, label, ofSeveral = label, kind, of, isHidden }) =>
      of === 'founder'
        ? []
        : [{ name, label: members.length > 1 ? ofSeveral : label, kind, ...(isHidden && { isHidden }) }],
    ),
    ...members.flatMap((member, seat) =>
      metrics.flatMap(({ name, label, kind, of }) =>
        of === 'founder' ? [{ name: `seat${seat + 1}.${name}`, label: about(member.name, label), kind }] : [],
      ),
    ),
  ];
}

function shapesFor(
  { lastSession }: Blueprint,
  declarations: Declarations,
  book: never,
  seats: number,
): Record<string, TallyShape> {
  const rows = lastSession(book) + 1;
  const shapes = Object.entries(declarations.tallies).map(([name, shape]): [string, KitShape] => [
    name,
    shape(book, seats),
  ]);
  if (declarations.endings.length > 0) shapes.push(['endings', { rows, columns: declarations.endings.length }]);
  for (const resource of declarations.resources) {
    const { bySession, bySeat, byGroup, options, leavingColumns } = resource;
    const columns = declarations.lines.filter((line) => line.resource === resource).length;
    if (bySession) shapes.push([bySession, { rows, columns }]);
    if (bySeat)
      shapes.push([
        bySeat,
        { rows: rows * seats, columns: binOf(options.cap?.(book) ?? MOST_CHARTED) + 1, isCensus: true },
      ]);
    if (byGroup)
      shapes.push([
        byGroup,
        { rows: options.groups?.count?.(book) ?? seats, columns: 1 + leavingColumns.length + columns, rates: true },
      ]);
  }
  return Object.fromEntries(shapes);
}

export function assemble(blueprint: Blueprint, declarations: Declarations): Game {
  const {
    rulebook,
    career,
    lastSession,
    session,
    newcomer,
    plotted,
    isOpen,
    orderOfPlay,
    measures,
    tables,
    start,
    ...described
  } = blueprint;
  const [rules, decisions, policy] = (['rules', 'decisions', 'policy'] as const).map((key) =>
    withVariables(declarations, declarations[key]),
  );
  const metrics = allMetrics(declarations);
  const plan = planOf(blueprint, declarations, metrics);
  const starts = start && new Starts(start, declarations, described.member ?? {}, metrics);
  const ledgerOf = (resource: Resource): Ledger =>
    new Ledger(
      resource,
      declarations.lines.filter((line) => line.resource === resource),
    );
  const ledgers = declarations.resources.map(ledgerOf);
  const books: Books = {
    endings: declarations.endings.map(({ name }) => name),
    resources: ledgers.map(({ info }) => info),
    ledgers,
    ledger: ({ resource }) => ledgerOf(resource),
  };

  const rulebooks = new WeakMap<Setup, unknown>();
  const bookOf = (setup: Setup): never =>
    (rulebooks.get(setup) ?? rulebooks.set(setup, rulebook(setup as never)).get(setup)) as never;
  const tallies = (setup: Setup): Record<string, TallyShape> =>
    shapesFor(blueprint, declarations, bookOf(setup), setup.members.length);
  // A search has thousands of variants, and nearly all have the same seats.
  let listed: { seats: string; metrics: Metric[] } | undefined;
  const metricsOf = (setup: Setup): Metric[] => {
    const seats = JSON.stringify(setup.members.map(({ name }) => name));
    if (listed?.seats !== seats) listed = { seats, metrics: metricsFor(metrics, setup) };
    return listed.metrics;
  };
  const repertoires = new Repertoires(
    { decisions: formulaPaths(decisions), policy: formulaPaths(policy), rules: formulaPaths(declarations.rules) },
    (setup, seat) => newcomer?.(setup as never, seat) ?? setup.members[seat],
  );
  const probe: Probe = {
    plan,
    entry: entryOf(career),
    career: (own, setup, general, more) =>
      newCareer(declarations, own, {
        setup,
        book: bookOf(setup),
        shapes: tallies(setup),
        lastSession: lastSession(bookOf(setup)),
        start: setup.start && starts?.forPlay(setup, metricsOf(setup)),
        answers: repertoires.answersFor(setup, general),
        ...more,
      }),
  };
  const playable: Playable = {
    entry: probe.entry,
    rules: career,
    shapes: tallies,
    lastSession: (setup) => lastSession(bookOf(setup)),
    career: (...table) => probe.career(plan, ...table),
    expect: (setups) => {
      for (const setup of setups) repertoires.meet(setup);
    },
  };
  const engine = new Engine(playable);
  const narrowing = new NarrowEngine(probe, playable, engine);

  const usual = usualCharts(declarations, session, described.figures);
  const game: Game = defineGame({
    ...(described as Game),
    ...{ rules, decisions, policy, tallies },
    start: starts?.settings(described.seats?.[1]),
    standingAt:
      starts && ((setup: Setup, ...moment: [Dice, number, number]) => standingAt(probe, starts, setup, moment)),
    looks: looksOf(declarations, session, probe, playable, bookOf),
    objections: (setup: Setup) => {
      const own = [...(described.objections?.(setup) ?? [])];
      if (own.length > 0 || !starts || !setup.start) return own;
      return starts.objections(setup, bookOf(setup), lastSession(bookOf(setup)));
    },
    metrics: metricsOf,
    measures: (setup: Setup) => measures?.(setup as never, books) ?? [],
    resources: () => books.resources,
    tables: (setup: Setup, counted: Counted) => ({
      ...usual.tables(setup, counted),
      ...tables?.(setup as never, counted, books),
    }),
    figures: { ...usual.figures, ...described.figures },
    play: (setup: Setup, block: Block) => narrowing.play(setup, block),
    expect: (setups: readonly Setup[]) => engine.expect(setups),
  } as never);
  KIT_OF.set(game, { blueprint, declarations, engine, engineFor: (...wants) => narrowing.engineFor(...wants) });
  return game;
}
