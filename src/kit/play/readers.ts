import { HAIR, roundDown } from '../../dice/rounding.js';
import { LARGEST_WHOLE } from '../../formula/formula.js';
import type { FormulaFunction, Variable } from '../../formula/scope.js';
import { type Facts, heldWhole, type Subject } from '../../formula/term.js';
import { capitalised } from '../../text/names.js';
import type { MetricDeclaration, VariableDeclaration } from '../declarations.js';
import { askMember, askPolicy } from './answers.js';
import type { AnyCareer, AnyMember, Someone } from './career.js';
import { type Ending, playCareer } from './lifecycle.js';
import type { Fact } from './moment.js';
import { type Line, type Resource, WAYS } from './resource.js';

/** The small functions through which formulas, metrics and rules reach what was declared. */

/** Finds the member whom a name is about. */
export type Whose = (subject: Subject, asking: Facts) => Someone;

export const theSubject: Whose = (subject) => subject as Someone;

export function theMember(fact: string): Whose {
  return (_, { facts }) => facts[fact];
}

export function ownerOf({ of }: VariableDeclaration, whose: Whose): Whose {
  return of === 'career' ? (subject) => (subject as Someone).career : whose;
}

export function variableOf(declared: VariableDeclaration, whose: Whose): Variable<Subject> {
  const { meaning, type, words, read, isDecision, isSetting } = declared;
  const owner = ownerOf(declared, whose);
  return {
    meaning,
    type,
    words,
    isDecision,
    isSetting,
    read: (subject, asking) => read(owner(subject, asking) as never),
  };
}

export function factVariable(
  name: string,
  { meaning, type = 'whole', words, isOutcome, held }: Fact,
): Variable<Subject> {
  const read = held
    ? (subject: Facts): number => held.read(subject.career as never)
    : (_: Subject, asking: Facts): number => (isOutcome ? asking.outcome.value : asking.facts[name]);
  return { meaning, type: type === 'member' ? undefined : type, words, read };
}

export function standardVariables(session: string): VariableDeclaration[] {
  const whole = { type: 'whole' } as const;
  return [
    {
      ...whole,
      name: session,
      of: 'career',
      meaning: `This ${session}, from 1`,
      read: (career: AnyCareer) => career.session,
    },
    {
      ...whole,
      name: 'size',
      of: 'career',
      meaning: 'How many seats there are',
      read: (career: AnyCareer) => career.members.length,
    },
    {
      ...whole,
      name: 'seat',
      of: 'member',
      meaning: 'Their seat, from 1',
      read: (member: AnyMember) => member.seat + 1,
    },
  ];
}

export function endingMetric(ending: Ending): MetricDeclaration<AnyCareer> {
  return {
    name: ending.name,
    label: ending.label,
    kind: 'share',
    of: 'career',
    read: (career) => ending.isReached(career),
  };
}

export function lineMetrics(line: Line): MetricDeclaration<AnyMember>[] {
  const { resource, declared } = line;
  const metric = {
    name: `${resource.name}.${line.name}`,
    label: `${capitalised(resource.label)}${WAYS[declared.kind]}: ${declared.label}`,
    kind: declared.kind === 'net' ? 'number' : 'amount',
    read: (member: AnyMember) => line.total(member),
  } as const;
  return [
    ...(declared.only === 'founders' ? [] : [{ ...metric, of: 'everyone' } as const]),
    ...(declared.only === 'career' ? [] : [{ ...metric, of: 'founder' } as const]),
  ];
}

/** A member who is replaced has nothing left, so this is also what is held at the career's end. */
export function heldMetric(resource: Resource, of: 'everyone' | 'founder'): MetricDeclaration<AnyMember> {
  const label =
    of === 'founder' ? `holds ${resource.label} at the end` : `${capitalised(resource.label)} held at the end`;
  return { name: `${resource.name}.end`, label, kind: 'amount', of, read: (member) => resource.heldBy(member) };
}

/** Stands for a metric that nobody wants. */
export function unread(): number {
  return 0;
}

export function counterOf(key: string): (subject: Someone, amount?: number) => void {
  return ({ career }, amount = 1) => {
    (career as Facts)[key] += amount;
  };
}

/** Rounded down, and held between 0 and a billion. */
export function wholeAnswer(answer: number): number {
  return Math.max(0, Math.min(LARGEST_WHOLE, roundDown(answer)));
}

export function rounderOf(key: string): (subject: Someone, answer: number) => number {
  return ({ career }, answer) => {
    const whole = wholeAnswer(answer);
    if (!Number.isInteger(answer) && answer - whole > HAIR) (career as Facts)[key] += answer - whole;
    return whole;
  };
}

/** A function for formulas, from one whole number that is not negative to another. */
export function wholeFunction<S>(
  usage: string,
  meaning: string,
  work: (subject: S, value: number) => number,
): FormulaFunction {
  return {
    usage,
    meaning,
    args: [1, 1],
    build([tree], checker) {
      const argument = heldWhole(checker.number(tree), LARGEST_WHOLE, checker.fail);
      checker.reads(usage.replace(/\(.*/, ''));
      return {
        type: 'whole',
        read: (subject, asking) => work(subject as S, argument(subject, asking)),
        most: LARGEST_WHOLE,
      };
    },
  };
}

export function settingsAt(key: string): (subject: Someone) => unknown {
  return ({ rules }) => (rules as Facts)[key];
}

export function askerOf(path: string, isPolicy: boolean): (who: never, occasion?: number, facts?: Facts) => unknown {
  return isPolicy
    ? (who, occasion, facts) => askPolicy(path, who, occasion, facts)
    : (who, occasion, facts) => askMember(path, who, occasion, facts);
}

export function entryOf(rules: (career: never) => void): (career: AnyCareer, number: number) => void {
  return (career, number) => playCareer(career, number, rules);
}
