import type { Value } from '../../scenario/values.js';

/** An answer to every decision, by its path. One in a group has a path such as `rehab.checkIn`. */
export type Play = Record<string, Value>;

/** One way for everyone to play. */
export interface Table {
  /** For each seat. */
  plays: Play[];
  /** What they decide together. */
  policy: Play;
}

/** Where a decision may be a member's or the whole table's, the table's has this before its path. */
export const POLICY = 'policy.';

/** Undefined for a member's decision. */
export const withinPolicy = (decision: string): string | undefined =>
  decision.startsWith(POLICY) ? decision.slice(POLICY.length) : undefined;

export const keyOf = (value: Play | Table | Value): string => JSON.stringify(value);

export function distinct<T extends Play | Table | Value>(items: T[]): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** The same table, with these seats' answers changed. */
export function withAnswers(table: Table, seats: number[], changes: Play): Table {
  return { ...table, plays: table.plays.map((play, seat) => (seats.includes(seat) ? { ...play, ...changes } : play)) };
}

/** The same table, with one answer changed: these seats', or the policy's. */
export function withAnswer(table: Table, seats: number[], decision: string, answer: Value): Table {
  const path = withinPolicy(decision);
  return path
    ? { ...table, policy: { ...table.policy, [path]: answer } }
    : withAnswers(table, seats, { [decision]: answer });
}

export function differences(play: Play, from: Play): Play {
  return Object.fromEntries(Object.entries(play).filter(([path, answer]) => keyOf(from[path]) !== keyOf(answer)));
}

/** By paths that start with `POLICY`. */
export function policyDifferences(policy: Play, from: Play): Play {
  return Object.fromEntries(Object.entries(differences(policy, from)).map(([path, answer]) => [POLICY + path, answer]));
}
