import { FormulaError } from '../formula/formula.js';
import { type Tree, treeText } from '../formula/parse.js';
import { type Read, type Term, withRead } from '../formula/term.js';
import type { AnyMember, Someone } from '../kit/play/career.js';
import { theSubject } from '../kit/play/readers.js';
import { findName, spoken } from '../text/names.js';
import { fullFigure } from '../text/numbers.js';
import { InputError } from '../text/problem.js';
import { counterSentence } from './counters.js';
import type { Extension } from './extension.js';
import type { Written } from './mechanic.js';
import type { MomentScope } from './moment-scope.js';
import { toldRoll } from './play/rolls.js';
import type { Teller } from './play/targets.js';

/** What mechanics say in a replay. Nothing else runs this, so it may change nothing. */

export function counterTeller(key: string, extension: Extension): Teller {
  const counter = extension.counters.find((each) => each.key === key);
  return (who, was, value) => {
    if (!counter || counter.isQuiet || value === was) return;
    const sentence = counterSentence(counter, extension.isFlag(counter), who, was, value);
    who.career.tell?.('counter', sentence, { ...(who !== who.career && { seat: who.seat + 1 }), counter: key, value });
  };
}

/** For a roll's numbers and the game's own state, whose changes would otherwise look like the game's mistakes. */
export function changeTeller(rule: string, name: string): Teller {
  return (who, was, value) => {
    if (value === was) return;
    const isMember = who !== who.career;
    const thing = isMember ? `${(who as AnyMember).name}'s ${name}` : name;
    const sentence = `The ${spoken(rule)} rule changes ${thing} from ${inWords(was)} to ${inWords(value)}.`;
    who.career.tell?.('change', sentence, { ...(isMember && { seat: who.seat + 1 }), mechanic: rule, name, value });
  };
}

function tellRoll(who: Someone, name: string, formula: string, value: number | string | boolean, why = ''): void {
  const sentence = `${typeof value === 'boolean' ? 'a ' : ''}${inWords(value)} from ${formula}${why}`;
  who.tell?.('roll', who === who.career ? `They get ${sentence}.` : `gets ${sentence}`, { name, value });
}

/** For a named value that dice or cards decide. */
export function rollTeller(name: string, formula: string): Teller {
  return (who, _, value) => tellRoll(who, name, formula, value);
}

/** Any other dice or cards are told one roll at a time, with the decision that they are for, if any. */
export function toldDice(decision?: string): (term: Term, tree: Tree) => Term {
  const why = decision && `, to decide "${spoken(decision)}"`;
  return (term, tree) => {
    const text = treeText(tree);
    const read: Read<number | string | boolean> = term.read;
    return withRead(
      term,
      toldRoll(read, (who, value) => tellRoll(who, text, text, value, why)),
    );
  };
}

function inWords(value: number | string | boolean): string {
  return typeof value === 'number' ? fullFigure(value) : typeof value === 'string' ? value : value ? 'yes' : 'no';
}

function shown(term: Term): Read<string> {
  return (subject, asking) => {
    try {
      return inWords(term.read(subject, asking));
    } catch (error) {
      // A run would have gone on, and so must its replay.
      if (error instanceof FormulaError) return '?';
      throw error;
    }
  };
}

function filled(inner: string, at: string, scope: MomentScope, extension: Extension): Read<string> {
  const people = scope.people();
  const person = findName(inner.replace(/\.name$/i, ''), Object.keys(people));
  const isSubject = findName(inner, ['name']) !== undefined;
  if (isSubject && scope.moment.info.about !== 'member') {
    throw new InputError(
      `"${scope.moment.name}" is about no one member, so it has no {name}. Use each or choose, and write {m.name}.`,
    );
  }
  const whose = person ? people[person] : isSubject && theSubject;
  if (whose) return (subject, asking) => (whose(subject, asking) as AnyMember).name;
  const variables = scope.variables();
  return extension.formula({ text: inner, at }, variables, '', ({ term, findings }) => {
    if ([...findings.reads].some((name) => name === 'chance' || variables[name]?.isDecision)) {
      throw new InputError(
        `a sentence cannot roll dice or ask a decision. Name {${inner}} with "let" first, and show that.`,
      );
    }
    return shown(term);
  });
}

export function sentenceParts({ text, at }: Written, scope: MomentScope, extension: Extension): Read<string>[] {
  return text.split(/\{([^{}]*)\}/).map((part, place) => {
    if (place % 2 === 1) return filled(part.trim(), at, scope, extension);
    if (/[{}]/.test(part))
      throw new InputError('a brace in this sentence has no partner. Write {name} or a {formula}.');
    return () => part;
  });
}
