import { asWhole } from '../../dice/hints.js';
import { additionOf, subtractionOf } from '../../formula/operators.js';
import type { Facts, Fail, Read, Subject } from '../../formula/term.js';
import type { AnyMember, Someone } from '../../kit/play/career.js';
import type { Fact } from '../../kit/play/moment.js';
import type { Whose } from '../../kit/play/readers.js';
import type { Line } from '../../kit/play/resource.js';
import { type Acting, within } from './values.js';

/** Changes whatever a mechanic may change. */

export type Write<T = number> = (subject: Subject, acting: Acting, value: T) => void;
export type Act = (subject: Someone, acting: Acting) => void;

export function writeVariable(owner: Whose, write: (owner: never, value: never) => void): Write {
  return (subject, acting, value) => write(owner(subject, acting) as never, value as never);
}

/** Through the mechanic's own line, so a loss takes only what is there, and the cap holds. */
export function writeResource(owner: Whose, line: Line): Write {
  return (subject, acting, value) => line.bringTo(owner(subject, acting) as AnyMember, value);
}

export function writeFact(name: string, { isOutcome, held }: Fact): Write {
  if (held) return (subject, _, value) => held.write((subject as Someone).career as never, value);
  return (_, { facts, outcome }, value) => {
    if (isOutcome) outcome.value = value;
    else facts[name] = value;
  };
}

export function writeLocal(place: number): Write {
  return (_, { locals }, value) => {
    locals[place] = value;
  };
}

/** Hears of a change, in a replay. */
export type Teller = (who: Someone, was: number, now: number) => void;

export function told(write: Write, read: Read<number>, owner: Whose, teller: Teller): Write {
  return (subject, acting, value) => {
    const who = owner(subject, acting);
    if (!who.tell) return write(subject, acting, value);
    const was = read(subject, acting);
    // The game may hold a number in range. To set anything else may start events, which are told after their cause.
    if (typeof value !== 'number') teller(who, was, value);
    write(subject, acting, value);
    if (typeof value === 'number') teller(who, was, read(subject, acting));
  };
}

/** Adds up how far one action raises a counter, and how far it lowers it. */
export function tracked(write: Write, read: Read<number>, up: string, down: string): Write {
  return (subject, acting, value) => {
    const career: Facts = (subject as Someone).career;
    const change = value - read(subject, acting);
    const rise = Math.max(0, change);
    career[up] += rise;
    career[down] += rise - change;
    write(subject, acting, value);
  };
}

export function limited(write: Write, most: number, name: string, fail: Fail, isWhole: boolean): Write {
  return (subject, acting, value) => {
    const held = within(value, most, name, fail);
    write(subject, acting, isWhole ? asWhole(held) : held);
  };
}

export function assign<T>(write: Write<T>, value: Read<T>): Act {
  return (subject, acting) => write(subject, acting, value(subject, acting));
}

interface Holding {
  type: string;
  read: Read<number>;
  write: Write;
  place?: { owner: Whose; key: string };
}

export function add(target: Holding, amount: Read<number>, sign: number): Act {
  const { read, write } = target;
  const changed = (sign > 0 ? additionOf : subtractionOf)(target);
  return (subject, acting) => {
    const change = amount(subject, acting);
    write(subject, acting, changed(read(subject, acting), change));
  };
}

/** Only what is there can move, so a transfer creates nothing. Nothing moves from someone to themselves. */
export function move(amount: Read<number>, from: Holding, to: Holding): Act {
  const [less, more] = [subtractionOf(from), additionOf(to)];
  const [giver, taker] = from.place?.key === to.place?.key ? [from.place?.owner, to.place?.owner] : [];
  return (subject, acting) => {
    const wanted = amount(subject, acting);
    if (giver && taker && giver(subject, acting) === taker(subject, acting)) return;
    const held = from.read(subject, acting);
    const moved = Math.max(0, Math.min(wanted, held));
    from.write(subject, acting, less(held, moved));
    to.write(subject, acting, more(to.read(subject, acting), moved));
  };
}
