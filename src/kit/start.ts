import { fixed } from '../dice/hints.js';
import { type Facts, LARGEST_COUNT } from '../formula/term.js';
import { counted } from '../text/numbers.js';
import type { Declarations, MetricDeclaration, Owner } from './declarations.js';
import type { Metric, Objection, Setup, Standing } from './game.js';
import { valueAt } from './paths.js';
import type { AnyCareer } from './play/career.js';
import { heldMetric, lineMetrics } from './play/readers.js';
import type { Start } from './play/start.js';
import { type Field, fieldOf } from './play/state.js';
import { type Fields, fraction, group, items, type LeafSetting, optional, whole, yesNo } from './settings.js';

/**
 * A game's `start`. Every variable that is simply kept can be given, a member's as a list by seat, so the counters of
 * a scenario's mechanics need nothing of their own.
 */

export interface Resumable<C = never> {
  /** For whatever else the game keeps. */
  settings: Fields;
  /** Those settings, and each member's, as they stand in this career. */
  standing(career: C): Standing;
  /** Metrics that count only from the start on, as the ledger does. */
  afresh?: string[];
}

type Carried = [key: string, field: Field][];

const MOST_SEATS = 16;
const LONGEST_NAME = 150;
const MOST_KINDS = 10_000;
const WHO: Carried = [
  ['founder', { type: 'yesNo', start: 'Whether they were there from the first', make: () => true }],
  ['id', { type: 'whole', changes: 1, start: 'Their number, in order of arrival', make: () => 1 }],
];

/** A dotted name becomes a group, as that is how a scenario's dotted keys are read. */
function nested(entries: [string, Fields[string]][]): Fields {
  const fields: Fields = {};
  for (const head of new Set(entries.map(([key]) => key.split('.')[0]))) {
    const inside = entries.flatMap(([key, setting]): typeof entries =>
      key.startsWith(`${head}.`) ? [[key.slice(head.length + 1), setting]] : [],
    );
    fields[head] = optional(entries.find(([key]) => key === head)?.[1] ?? group(`Of ${head}`, nested(inside)));
  }
  return fields;
}

function settingOf({ type, start, meaning: usual, changes, least }: Field): LeafSetting {
  const meaning = start || usual || '';
  if (type === 'yesNo') return yesNo({ meaning }) as LeafSetting;
  const min = least ?? (typeof changes === 'number' ? changes : -LARGEST_COUNT);
  return (type === 'whole' ? whole : fraction)({ meaning, min, max: LARGEST_COUNT }) as LeafSetting;
}

export class Starts {
  private readonly shared: Carried;
  private readonly decks: Carried;
  private readonly own: Carried;
  /** What the scenario's measures have seen, by a name that a path can hold. */
  private readonly watches: { name: string; key: string; seen: string; field: Field }[];
  /** The metrics that `soFar` may add to. */
  private readonly counts: MetricDeclaration[];

  constructor(
    private readonly game: Resumable,
    declarations: Declarations,
    member: Fields,
    metrics: MetricDeclaration[],
  ) {
    const { state, lines, resources, endings } = declarations;
    const carried = (of: Owner): Carried =>
      Object.entries(state[of])
        .map(([key, declared]): Carried[number] => [key, fieldOf(declared)])
        .filter(([key, { start }]) => start !== false && !(of === 'member' && key in member));
    const isPlain = ([, { type, start, meaning }]: Carried[number]): boolean => Boolean(type && (start ?? meaning));
    this.shared = carried('career').filter(isPlain);
    this.decks = carried('career').filter(([, { copies }]) => copies);
    this.own = [...WHO, ...carried('member').filter(isPlain)];
    this.watches = metrics.flatMap(({ name, watch }, place) => {
      const short = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}… ${place}` : name;
      return watch ? { ...watch, name: short.replaceAll('.', '·'), field: fieldOf(state.career[watch.key]) } : [];
    });
    const booked = [...lines.flatMap(lineMetrics), ...resources.map((each) => heldMetric(each, 'everyone'))];
    const passed = lines.flatMap(({ declared }) => declared.passed ?? []);
    const apart = [...[...booked, ...endings].map(({ name }) => name), ...passed, ...(game.afresh ?? [])];
    const isKept = (name: string): boolean => this.shared.some(([key]) => key === name);
    this.counts = metrics.filter(
      ({ name, of, isHidden }) =>
        !isHidden && !apart.includes(name) && !isKept(name) && (of !== 'career' || name !== 'sessions'),
    );
  }

  settings(seats = MOST_SEATS): Fields {
    const soFar = this.countsFor(seats).map(([name, { kind, label: meaning }]): [string, Fields[string]] => [
      name,
      kind === 'share'
        ? yesNo({ meaning })
        : fraction({ meaning, min: kind === 'amount' ? 0 : -LARGEST_COUNT, max: LARGEST_COUNT }),
    ]);
    const drawn = whole({ meaning: 'Copies drawn' }) as LeafSetting;
    return nested([
      ['played', whole({ meaning: 'Sessions already played' })],
      ...this.shared.map(([key, field]): [string, LeafSetting] => [key, settingOf(field)]),
      ...Object.entries(this.game.settings),
      ...this.own.map(([key, field]): [string, Fields[string]] => {
        const item = settingOf(field);
        return [key, items({ item, most: seats, meaning: `${item.meaning}, by seat` })];
      }),
      ...this.decks.map(([key]): [string, Fields[string]] => [
        key,
        items({ item: drawn, most: MOST_KINDS, meaning: "How many of each of the deck's cards have been drawn" }),
      ]),
      [
        'arrived',
        yesNo({ meaning: 'The moments "member arrives" and "career starts" have been, and do not come again' }),
      ],
      ...this.watches.map(({ name, field }): [string, LeafSetting] => [
        `watched.${name}`,
        settingOf({ ...field, start: `What ${name} has come to` }),
      ]),
      ['soFar', group('What earlier sessions add to each metric', nested(soFar))],
    ]);
  }

  private countsFor(seats: number): [name: string, MetricDeclaration][] {
    return this.counts.flatMap((metric): [string, MetricDeclaration][] =>
      metric.of === 'founder'
        ? Array.from({ length: seats }, (_, seat) => [`seat${seat + 1}.${metric.name}`, metric])
        : [[metric.name, metric]],
    );
  }

  objections({ start, members, rules }: Setup, book: never, lastSession: number): Objection[] {
    const found: Objection[] = [];
    const object = (key: string, reason: string, ...causes: string[]): number =>
      found.push({ paths: [`start.${key}`, ...causes], reason });
    const listAt = (key: string): number[] | undefined => valueAt(start, key) as number[] | undefined;
    const played = Number(start?.played ?? 0);
    if (played > 0 && played >= lastSession)
      object(
        'played',
        `a career ends with session ${lastSession}, so after ${played} none is left to play. Lower start.played, or lengthen the career.`,
      );
    for (const [key] of this.own) {
      const { length } = listAt(key) ?? members;
      if (length !== members.length)
        object(
          key,
          `start.${key} needs a value for each of ${counted(members.length, 'seat')}, and has ${length}.`,
          'members',
        );
    }
    const ids = listAt('id') ?? [];
    if (new Set(ids).size < ids.length) object('id', 'no two members may have the same id.');
    for (const [key, field] of this.decks) {
      const [copies, drawn] = [field.copies?.(book, rules as Facts) ?? [], listAt(key)];
      if (drawn && (drawn.length !== copies.length || drawn.some((count, kind) => count > copies[kind])))
        object(key, `give how many of each card have been drawn, up to [${copies.join(', ')}].`);
    }
    const seated = this.countsFor(members.length).map(([name]) => name);
    for (const [name] of this.countsFor(MOST_SEATS))
      if (!seated.includes(name) && valueAt(start?.soFar, name) !== undefined)
        object(`soFar.${name}`, `start.soFar gives ${name}, but there is no such seat.`, 'members');
    return found;
  }

  forPlay({ start, members }: Setup, metrics: Metric[]): Start | undefined {
    if (!start) return undefined;
    const given = (carried: Carried): readonly string[] =>
      Object.freeze(carried.map(([key]) => key).filter((key) => valueAt(start, key) !== undefined));
    const values = (carried: Carried, seat?: number): never =>
      Object.fromEntries(
        given(carried).map((key) => [key, valueAt(start, seat === undefined ? key : `${key}.${seat}`)]),
      ) as never;
    const soFar = metrics.flatMap(({ name, kind }, place) => {
      const value = Number(valueAt(start.soFar, name) ?? 0);
      return value ? fixed({ place, isShare: kind === 'share', value }, 'place', 'isShare') : [];
    });
    const watched = this.watches.flatMap(({ name, key, seen }) => {
      const value = valueAt(start.watched, name);
      return value === undefined
        ? []
        : [
            [key, value],
            [seen, true],
          ];
    });
    const shared = Object.assign(values(this.shared), Object.fromEntries(watched));
    return {
      played: Number(start.played ?? 0),
      arrived: start.arrived === true,
      shared,
      decks: values(this.decks),
      own: members.map((_, seat) => values(this.own, seat)),
      given: { shared: Object.freeze(Object.keys(shared)), decks: given(this.decks), own: given(this.own) },
      soFar,
    };
  }

  /** All that a scenario needs to go on from this career, between two sessions, apart from `soFar`. */
  standing(career: AnyCareer): Standing {
    const own = this.game.standing(career as never);
    const bySeat = (key: string): unknown[] => career.members.map((member) => (member as Facts)[key]);
    const start = Object.fromEntries([
      ['played', career.session],
      ...this.shared.map(([key]) => [key, (career as Facts)[key]]),
      ...Object.entries(own.start),
      ...this.own.map(([key]) => [key, bySeat(key)]),
      ...this.decks.map(([key]) => [key, (career as Facts)[key].takenOut()]),
      ['arrived', true],
      ...this.watches.flatMap(({ name, key, seen }) =>
        (career as Facts)[seen] ? [[`watched.${name}`, (career as Facts)[key]]] : [],
      ),
    ]);
    return { start, members: own.members };
  }
}
