import type { Facts, Read } from '../../formula/term.js';
import type { AnyCareer, Listener } from '../../kit/play/career.js';
import { playedBefore } from '../../kit/play/start.js';
import { addToTally } from '../../kit/play/tally.js';

/** What is noted at each session's look, and as a career ends. */

export type Watcher = (career: AnyCareer) => void;

/** `key` holds the value, and `seen` whether there is one yet. */
export interface Watched {
  read: Read<number>;
  key: string;
  seen: string;
  session: number;
}

const ASKING = { occasion: 0, facts: {} };

function keeping(
  { read, key, seen }: Watched,
  next: (held: number, value: number, isSeen: boolean) => number,
): Watcher {
  return (career) => {
    const holder: Facts = career;
    holder[key] = next(holder[key], read(career, ASKING), holder[seen]);
    holder[seen] = true;
  };
}

export const WATCHERS: Record<string, (watched: Watched) => Watcher> = {
  ever: (watched) => keeping(watched, (held, value) => Math.max(held, value)),
  sessionsWith: (watched) => keeping(watched, (held, value) => held + value),
  peak: (watched) => keeping(watched, (held, value, isSeen) => (isSeen ? Math.max(held, value) : value)),
  lowest: (watched) => keeping(watched, (held, value, isSeen) => (isSeen ? Math.min(held, value) : value)),
  first:
    ({ read, key, seen }) =>
    (career) => {
      const holder: Facts = career;
      if (holder[seen] || read(career, ASKING) === 0) return;
      holder[key] = career.session;
      holder[seen] = true;
    },
  at: (watched) => {
    const keep = keeping(watched, (_, value) => value);
    return (career) => {
      if (career.session === watched.session) keep(career);
    };
  },
};

/** The counters are tallied up to this session. */
export const LAST_TALLIED = 1000;

/** A session's row holds the careers that reached it, then each counter: for a member's, each seat's. */
export function tallyCounters(tally: string, counters: { key: string; isShared: boolean }[]): Watcher {
  const adders = counters.map(({ key, isShared }, place): Watcher => {
    const own = counters.slice(0, place).filter((earlier) => !earlier.isShared).length;
    return (career) => {
      const holders: readonly Facts[] = isShared ? [career] : career.members;
      const first = 1 + place + own * (career.members.length - 1);
      for (const [seat, holder] of holders.entries())
        addToTally(career, tally, career.session, first + seat, holder[key]);
    };
  });
  return (career) => {
    if (!career.kept.tallies || career.session > LAST_TALLIED) return;
    // Only a career that ends before its first session is looked at there, and it is no sample of the rest.
    if (career.session === playedBefore(career)) return;
    addToTally(career, tally, career.session, 0, 1);
    for (const adder of adders) adder(career);
  };
}

/** Gives a replay's chart a line for each counter: for a member's, each seat's. */
export function plotCounters(counters: { key: string; isShared: boolean; title: string }[]): Watcher {
  return (career) => {
    const { narrator } = career.kept;
    if (!narrator) return;
    for (const { key, isShared, title } of counters) {
      const holders: readonly Facts[] = isShared ? [career] : career.members;
      for (const holder of holders)
        narrator.plot(holders.length > 1 ? `${holder.seatName}'s ${title}` : title, holder[key]);
    }
  };
}

export function asListener(watch: Watcher): Listener {
  return ({ career }) => watch(career);
}

/** One row: the careers, then what each of these fields came to in them. */
export function tallyTotals(tally: string, keys: string[]): Listener {
  const adders = keys.map((key, place) => (career: AnyCareer): void => {
    addToTally(career, tally, 0, 1 + place, (career as Facts)[key]);
  });
  return ({ career }) => {
    addToTally(career, tally, 0, 0, 1);
    for (const adder of adders) adder(career);
  };
}
