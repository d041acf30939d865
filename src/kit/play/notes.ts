import { stop } from '../../dice/hints.js';
import type { AnyCareer, AnyMember, Reset } from './career.js';

/**
 * Notes variables at some sessions' looks, in place of the career's metrics. First comes the last session that was
 * noted, or the one after if the career goes on. Then each of these sessions has the shared variables, and for each seat whether its founder holds it and theirs.
 */

export interface Noted {
  /** For each session up to the last that is wanted: its row, or −1. */
  rows: number[];
  shared: ((career: AnyCareer) => number)[];
  own: ((member: AnyMember) => number)[];
}

export function noter({ rows, shared, own }: Noted): (career: AnyCareer) => void {
  return (career) => {
    const { session, members } = career;
    const { values } = career.kept;
    if (session >= rows.length || rows[session] < 0) return;
    const first = 1 + rows[session] * (shared.length + members.length * (1 + own.length));
    values[0] = session;
    shared.forEach((read, place) => {
      values[first + place] = read(career);
    });
    for (const member of members) {
      const at = first + shared.length + member.seat * (1 + own.length);
      values[at] = Number(member.founder);
      own.forEach((read, place) => {
        values[at + 1 + place] = read(member);
      });
    }
  };
}

export const forgetNotes: Reset = (career) => {
  career.kept.values[0] = -1;
};

export function stopAfter(last: number): (career: AnyCareer) => void {
  return (career) => {
    if (career.session <= last) return;
    career.kept.values[0] = career.session;
    stop();
  };
}

export function asNumber(read: (owner: never) => unknown): (owner: unknown) => number {
  return (owner) => Number(read(owner as never));
}

/** A word's place among these, or −1. */
export function asPlace(read: (owner: never) => unknown, words: readonly string[]): (owner: unknown) => number {
  return (owner) => {
    const held = read(owner as never);
    let found = -1;
    words.forEach((word, place) => {
      if (word === held) found = place;
    });
    return found;
  };
}
