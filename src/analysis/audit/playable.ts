import { valueText } from '../../scenario/listing.js';
import type { Value } from '../../scenario/values.js';
import type { Search } from '../search.js';
import type { Payoffs } from './payoffs.js';
import { type Repertoire, type Table, withAnswers } from './repertoire.js';

/** Keeps a repertoire to the answers that can be played. A yes may keep a mechanic's loop going for ever. */

interface Auditing {
  search: Search;
  repertoire: Repertoire;
  payoffs: Payoffs;
}

function canPlay(
  { search, repertoire, payoffs }: Auditing,
  table: Table,
  path: string,
  answer: Value,
): Promise<boolean> {
  const { cell, tried } = repertoire;
  const change = `${path} = ${valueText(answer)}`;
  return search.canPlay(repertoire.setup(table), cell, payoffs.shared.name, change, {
    measures: payoffs.measures,
    tried,
  });
}

async function dropUnplayable(auditing: Auditing, decision: string, answers: Value[]): Promise<void> {
  const { repertoire } = auditing;
  const { written } = repertoire;
  for (const answer of answers) {
    if (written.plays.some((play) => play[decision] === answer)) continue;
    const table = withAnswers(written, [...written.plays.keys()], { [decision]: answer });
    if (!(await canPlay(auditing, table, `members.*.${decision}`, answer))) repertoire.drop(decision, answer);
  }
}

export async function screenAnswers(auditing: Auditing): Promise<void> {
  const { search, repertoire } = auditing;
  const { written, answers, policyAnswers } = repertoire;
  for (const decision of Object.keys(answers))
    if (search.isOfMechanic(decision)) await dropUnplayable(auditing, decision, answers[decision]);
  for (const path of Object.keys(policyAnswers).filter((each) => search.isOfMechanic(each))) {
    for (const answer of policyAnswers[path]) {
      const table = { ...written, policy: { ...written.policy, [path]: answer } };
      if (await canPlay(auditing, table, `policy.${path}`, answer)) continue;
      policyAnswers[path] = policyAnswers[path].filter((each) => each !== answer);
    }
  }
}

/** Adds the numbers around an answer that has won. Gives whether there were any. */
export async function addNear(auditing: Auditing, decision: string, winner: Value): Promise<boolean> {
  const { repertoire } = auditing;
  const [before, near] = [repertoire.answers[decision], repertoire.near(decision, winner)];
  // The game is told of them all at once, and so compiles once.
  repertoire.answers[decision] = [...before, ...near];
  await dropUnplayable(auditing, decision, near);
  return repertoire.answers[decision].length > before.length;
}
