import type { Value } from '../../scenario/values.js';
import { type Decision, laddersFrom } from './answers.js';
import { dropUnplayable } from './playable.js';
import { distinct, keyOf, type Table, withAnswer, withinPolicy } from './plays.js';
import { RACE } from './responses.js';
import type { Climb, TableTrials } from './table-trials.js';

/**
 * Scouts the thresholds in players' formulas, such as the 0 of `cash < 0`. A climb follows only what wins, so it would
 * settle for a plain no that beats `cash < -1`, and never come to the `cash < -4` that beats them both.
 */

/** In shares of the search's `careers`. */
const LOOK = 0.1;
const MOST_STEPS = 8;

/** The answers along these ladders that change play. The rest lie where the counter never goes, or skips. */
async function tellingRungs(trials: TableTrials, decision: string, ladders: Value[][]): Promise<Value[]> {
  const { repertoire, payoffs } = trials;
  const everyone = [...repertoire.written.plays.keys()];
  const telling: Value[] = [];
  for (const ladder of ladders) {
    // Near an answer that loops for ever lie others that do so too seldom for a short trial to see.
    for (const rung of ladder) if (!repertoire.stopsPlay.has(decision)) await dropUnplayable(trials, decision, [rung]);
    if (repertoire.stopsPlay.has(decision)) break;
    const tables = ladder.map((rung) => withAnswer(repertoire.written, everyone, decision, rung));
    const { estimate } = await trials.measure(tables, 'thresholds', LOOK, []);
    const results = ladder.map((_, at) =>
      JSON.stringify([payoffs.shared, ...payoffs.own].map(({ name }) => estimate(at, name))),
    );
    telling.push(...ladder.filter((_, at) => at > 0 && results[at] !== results[at - 1]));
  }
  return telling;
}

/** The best answer that has a threshold, followed until it stops improving or a climb would take it up. */
async function bestThreshold(trials: TableTrials, decision: string, climb: Climb): Promise<Value> {
  const { repertoire } = trials;
  const tableWith = (answer: Value): Table => withAnswer(climb.table, climb.seats, decision, answer);
  async function winner(answers: Value[]): Promise<Value> {
    if (answers.length === 1) return answers[0];
    const { ranked, lead } = await trials.race(answers.map(tableWith), climb);
    const isAhead = lead > trials.margin(climb.metric) / 4;
    return answers.find((each) => isAhead && keyOf(tableWith(each)) === keyOf(ranked[0])) ?? answers[0];
  }
  const known = repertoire.answersTo(decision);
  const listing = repertoire.unoffered.get(decision) as Decision;
  const plain = known.filter((answer) => laddersFrom(listing, answer).length === 0);
  let best = await winner(known.filter((answer) => !plain.includes(answer)));
  for (let step = 0; step < MOST_STEPS; step++) {
    if ((await winner([...plain, best])) === best) return best;
    const near = repertoire.untriedAround(decision, best);
    repertoire.setAnswers(decision, [...repertoire.answersTo(decision), ...near]);
    await dropUnplayable(trials, decision, near);
    const next = await winner([best, ...near.filter((each) => repertoire.answersTo(decision).includes(each))]);
    if (next === best) return best;
    best = next;
  }
  // One that has drawn level with a plain answer may well be that answer in other words.
  if ((await winner([best, ...plain])) !== best) repertoire.cutShort[decision] = best;
  return best;
}

export async function scoutThresholds(trials: TableTrials): Promise<void> {
  const { repertoire, payoffs } = trials;
  const { written } = repertoire;
  const together = { seats: [...written.plays.keys()], metric: payoffs.shared.name };
  const alone = payoffs.own.map(({ name }, seat) => ({ seats: [seat], metric: name }));
  for (const [decision, listing] of repertoire.unoffered) {
    const path = withinPolicy(decision);
    const own = path ? [written.policy[path]] : distinct(written.plays.map((play) => play[decision]));
    const ladders = own
      .flatMap((answer) => laddersFrom(listing, answer))
      .map((texts) => repertoire.readAny(decision, texts));
    if (ladders.length === 0) continue;
    repertoire.scouted.set(decision, 0);
    let kept = repertoire.answersTo(decision);
    const count = kept.length;
    // The game is told of them all at once, and so compiles once.
    repertoire.setAnswers(decision, distinct([...kept, ...ladders.flat()]));
    kept = distinct([...kept, ...(await tellingRungs(trials, decision, ladders))]);
    for (const goal of path ? [together] : [...alone, together]) {
      repertoire.setAnswers(decision, kept);
      const climb = { ...goal, table: written, dice: `thresholds ${goal.seats}`, effort: RACE };
      kept = distinct([...kept, await bestThreshold(trials, decision, climb)]);
    }
    repertoire.setAnswers(decision, kept);
    repertoire.scouted.set(decision, kept.length - count);
  }
}
