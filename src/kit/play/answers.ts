import { isCompiled } from '../../dice/hints.js';
import type { Facts } from '../../formula/term.js';
import type { Answer, AnyMember, Someone } from './career.js';
import { checkMember } from './slips.js';

/** Asks a decision. A program knows several formulas for each, so that it need not be compiled again for every strategy. */

function among(
  answers: readonly Answer[],
  from: number,
  to: number,
  chosen: number,
  who: Someone,
  occasion: number,
  facts?: Facts,
): unknown {
  if (to - from === 1) return answers[from](who, occasion, facts);
  const middle = (from + to) >> 1;
  return chosen < middle
    ? among(answers, from, middle, chosen, who, occasion, facts)
    : among(answers, middle, to, chosen, who, occasion, facts);
}

export function askMember(path: string, member: AnyMember, occasion = 0, facts?: Facts): unknown {
  if (!isCompiled()) checkMember(member, path);
  const answers = member.career.kept.repertoire[path];
  const { founderAnswers, newcomerAnswers } = member.kept;
  const chosen = answers.length === 1 ? 0 : member.founder ? founderAnswers[path] : newcomerAnswers[path];
  return among(answers, 0, answers.length, chosen, member, occasion, facts);
}

export function askPolicy(path: string, who: Someone, occasion = 0, facts?: Facts): unknown {
  const { repertoire, answers } = who.career.kept;
  return among(repertoire[path], 0, repertoire[path].length, answers[path], who, occasion, facts);
}

/** Stands in for a rule that is a formula, so that the program is the same whichever formula a variant has. */
export function ruleAsker(path: string): Answer {
  return (who, occasion, facts) => askPolicy(path, who as Someone, occasion, facts);
}
