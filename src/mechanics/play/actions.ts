import { asFraction, changeable } from '../../dice/hints.js';
import type { Facts, Fail, Read } from '../../formula/term.js';
import type { AnyCareer, AnyMember, Listener } from '../../kit/play/career.js';
import type { Ending } from '../../kit/play/lifecycle.js';
import { highestAmong } from '../../kit/play/roll.js';
import type { Act } from './targets.js';
import { type Acting, deckAt, naming, nextOccasion } from './values.js';

/** Runs a mechanic's actions. */

/** In one moment, nested loops together. */
export const MOST_TURNS = 100_000;

export function inOrder(acts: Act[]): Act {
  return (subject, acting) => {
    for (const act of acts) act(subject, acting);
  };
}

/** Counts the times that a branch runs. */
export function counted(key: string, act: Act): Act {
  return (subject, acting) => {
    (subject.career as Facts)[key]++;
    act(subject, acting);
  };
}

export function either(test: Read<boolean>, yes: Act, no: Act): Act {
  return (subject, acting) => {
    if (test(subject, acting)) yes(subject, acting);
    else no(subject, acting);
  };
}

/** One turn of a loop. */
export function turn(act: Act, fail: Fail, weight: number): Act {
  const heavy = weight > 1 ? ` (a turn with so many dice counts as ${weight})` : '';
  const outcome = `has looped ${MOST_TURNS} times in one moment${heavy}, which is the limit. Make sure that it can stop`;
  return (subject, acting) => {
    const turns = acting.locals as number[];
    turns[0] += weight;
    if (turns[0] > MOST_TURNS) fail(outcome);
    act(subject, acting);
  };
}

export function repeat(count: Read<number>, act: Act): Act {
  return (subject, acting) => {
    for (let left = count(subject, acting); left > 0; left--) act(subject, acting);
  };
}

export function whileSo(test: Read<boolean>, act: Act): Act {
  return (subject, acting) => {
    while (test(subject, acting)) act(subject, acting);
  };
}

export function forEach(act: Act): Act {
  return (subject, acting) => {
    for (const member of subject.career.members) act(subject, naming(acting, member));
  };
}

export interface Choice {
  where: Read<boolean>;
  most: Read<number>;
  /** The dice that pick among ties, and their count of occasions. */
  purpose: number;
  key: string;
}

const MOST_SEATS = 16;

export function choose({ where, most, purpose, key }: Choice, act: Act, otherwise: Act): Act {
  return (subject, acting) => {
    const chosen = highestAmong<AnyMember>(
      subject.career.members,
      (member) => where(subject, naming(acting, member)),
      (member) => most(subject, naming(acting, member)),
      (ties) => subject.dice.pick(ties, purpose, nextOccasion(subject, key) * MOST_SEATS + subject.seat),
    );
    if (chosen) act(subject, naming(acting, chosen));
    else otherwise(subject, acting);
  };
}

export function shuffle(key: string): Act {
  return (subject) => deckAt(subject, key).shuffle();
}

export function say(mechanic: string, parts: Read<string>[]): Act {
  return (subject, acting) =>
    subject.career.tell?.('say', parts.map((part) => part(subject, acting)).join(''), { mechanic });
}

export function end(ending: Ending): Act {
  return ({ career }) => ending.reach(career);
}

export type LocalType = 'whole' | 'fraction' | 'word';

export function listener(
  isOn: (career: AnyCareer, facts: Facts) => boolean,
  types: readonly LocalType[],
  act: Act,
): Listener {
  const starts = types.map(
    (type) => (): number | string => (type === 'word' ? '' : type === 'whole' ? 0 : asFraction(0)),
  );
  return (subject, facts, outcome) => {
    if (!isOn(subject.career, facts)) return;
    const acting: Acting = { occasion: 0, facts, outcome, locals: changeable(starts.map((start) => start())) };
    act(subject, acting);
  };
}

export function isEnabled(mechanic: string): (career: AnyCareer) => boolean {
  return ({ rules }) => (rules as Facts)[mechanic].enabled;
}

export function isRowWith(text: string): (career: AnyCareer, facts: Facts) => boolean {
  return (_, facts) => facts.do === text;
}

/** Comes after every mechanic has had its say, so that one may make up for another. */
export function holdAtLeast(name: string, least: number, isOutcome = false): Listener {
  return (_, facts, outcome) => {
    if (isOutcome) outcome.value = Math.max(least, outcome.value);
    else facts[name] = Math.max(least, facts[name]);
  };
}
