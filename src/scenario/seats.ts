import type { Game, Metric } from '../kit/game.js';
import { compileSetup, type PlainSetup } from './setup.js';

/** `seat2.signed` is about whoever sits second. `Carolann.signed` is about her, wherever a variant seats her. */

const SEAT_METRIC = /^seat(\d+)\.(.+)$/;

export const namesOf = ({ members }: { members: { name: string }[] }): string[] => members.map(({ name }) => name);

/** For each metric of a seat, its name as a metric of the member who sits there. A game's own metric keeps its name. */
export function memberMetrics(
  metrics: readonly string[],
  members: readonly (string | undefined)[],
): Map<string, string> {
  const taken = new Set(metrics.map((name) => name.toLowerCase()));
  return new Map(
    metrics.flatMap((metric): [string, string][] => {
      const [, seat, rest] = SEAT_METRIC.exec(metric) ?? [];
      const member = members[Number(seat) - 1];
      return member === undefined || taken.has(`${member}.${rest}`.toLowerCase())
        ? []
        : [[`${member}.${rest}`, metric]];
    }),
  );
}

/** Whether someone is in both setups, and not in the same seat. */
export function hasMoved(name: string, from: PlainSetup, to: PlainSetup): boolean {
  const [before, after] = [from, to].map((setup) => namesOf(setup).indexOf(name));
  return before >= 0 && after >= 0 && before !== after;
}

/** These metrics, with a seat's given as its holder's if they are in every cell, and some cell seats them elsewhere. */
export function followingMembers(metrics: readonly string[], cells: readonly { setup: PlainSetup }[]): string[] {
  const [base, all] = [cells[0].setup, seatings(cells.map(({ setup }) => setup))];
  const isFollowed = (name: string): boolean =>
    all.every((setup) => namesOf(setup).includes(name)) && all.some((setup) => hasMoved(name, base, setup));
  const followed = namesOf(base).map((name) => (isFollowed(name) ? name : undefined));
  return metrics.map((metric) => [...memberMetrics([metric], followed).keys()][0] ?? metric);
}

/** Finds each `Name.metric` in a text. Its first group is the name. */
export function memberMention(members: readonly string[]): RegExp {
  const names = members
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return new RegExp(`(?<![\\w.])(${names.join('|')})\\.[\\w.]+`, 'gi');
}

/** Gives a function that rewrites a formula's members as seats. A name may hold spaces or signs, which a formula may not. */
export function seatWriter(metrics: readonly string[], members: readonly string[]): (formula: string) => string {
  const seats = new Map([...memberMetrics(metrics, members)].map(([name, seat]) => [name.toLowerCase(), seat]));
  const mention = memberMention(members);
  return (formula) => formula.replace(mention, (typed) => seats.get(typed.toLowerCase()) ?? typed);
}

/** One setup for each different seating. */
function seatings(setups: readonly PlainSetup[]): PlainSetup[] {
  return [...new Map(setups.map((setup) => [namesOf(setup).join('\n'), setup])).values()];
}

function sharedSeatLabels(game: Game, setups: readonly PlainSetup[]): Map<string, string> {
  const distinct = seatings(setups);
  const isShared = (seat: number): boolean =>
    new Set(distinct.flatMap(({ members }) => members[seat]?.name ?? [])).size > 1;
  const labelled = (plain: PlainSetup): [string, string][] => {
    const setup = compileSetup(game, plain);
    return [...game.metrics(setup), ...(game.measures?.(setup) ?? [])].map(({ name, label }) => [name, label]);
  };
  return new Map(
    (distinct.length > 1 ? distinct : []).flatMap((setup) => {
      const named = new Map(labelled(setup));
      const members = setup.members.map((each, seat) =>
        isShared(seat) ? { ...each, name: `Seat ${seat + 1}` } : each,
      );
      return labelled({ ...setup, members }).filter(([name, label]) => named.has(name) && named.get(name) !== label);
    }),
  );
}

/** Metrics to show for all these cells. A seat that they give to different people is labelled as a seat. */
export function labelledFor(game: Game, cells: readonly { setup: PlainSetup }[], metrics: Metric[]): Metric[] {
  const labels = sharedSeatLabels(
    game,
    cells.map(({ setup }) => setup),
  );
  return metrics.map((metric) => ({ ...metric, label: labels.get(metric.name) ?? metric.label }));
}

/** Warns of each seat that these texts name, if a variant moves another of base's members into it. */
export function seatWarnings(texts: readonly string[], cells: { variant: string; setup: PlainSetup }[]): string[] {
  const base = namesOf(cells[0].setup);
  const mentions = texts.flatMap((text) => [...text.matchAll(/\bseat(\d+)\.([\w.]+)/gi)]);
  return [...new Map(mentions.map(([, seat, rest]) => [Number(seat) - 1, rest]))].flatMap(([seat, rest]) => {
    const holder = (cell: (typeof cells)[number]): string => cell.setup.members[seat]?.name;
    const moved = cells.find((cell) => holder(cell) !== base[seat] && base.includes(holder(cell)));
    if (!moved || base[seat] === undefined) return [];
    return `seat${seat + 1} is ${base[seat]} in base, but ${holder(moved)} in "${moved.variant}". To follow one person, write their name, as in ${holder(moved)}.${rest}.`;
  });
}
