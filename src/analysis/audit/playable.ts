import { valueText } from '../../scenario/listing.js';
import type { Value } from '../../scenario/values.js';
import type { Search } from '../search.js';
import type { Payoffs } from './payoffs.js';
import { withAnswer, withinPolicy } from './plays.js';
import type { Repertoire } from './repertoire.js';

/** Keeps a repertoire to the answers that can be played. A yes may keep a mechanic's loop going for ever. */

interface Auditing {
  search: Search;
  repertoire: Repertoire;
  payoffs: Payoffs;
}

export async function dropUnplayable(
  { search, repertoire, payoffs }: Auditing,
  decision: string,
  answers: Value[],
): Promise<void> {
  const { cell, tried, written } = repertoire;
  const path = withinPolicy(decision);
  for (const answer of answers) {
    if (path ? written.policy[path] === answer : written.plays.some((play) => play[decision] === answer)) continue;
    const table = withAnswer(written, [...written.plays.keys()], decision, answer);
    const change = `${path ? '' : 'members.*.'}${decision} = ${valueText(answer)}`;
    const more = { measures: payoffs.measures, tried };
    if (!(await search.canPlay(repertoire.setup(table), cell, payoffs.shared.name, change, more)))
      repertoire.drop(decision, answer);
  }
}

export async function screenAnswers(auditing: Auditing): Promise<void> {
  const { search, repertoire } = auditing;
  for (const decision of repertoire.decisions)
    if (search.isOfMechanic(decision)) await dropUnplayable(auditing, decision, repertoire.answersTo(decision));
}

/** Adds the answers around one that has won. Gives whether there were any. */
export async function addNear(auditing: Auditing, decision: string, winner: Value): Promise<boolean> {
  const { repertoire } = auditing;
  const [before, near] = [repertoire.answersTo(decision), repertoire.near(decision, winner)];
  // The game is told of them all at once, and so compiles once.
  repertoire.setAnswers(decision, [...before, ...near]);
  await dropUnplayable(auditing, decision, near);
  return repertoire.answersTo(decision).length > before.length;
}
