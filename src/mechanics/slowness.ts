import type { Action, Additions } from './mechanic.js';

/** How much work mechanics are, so that a search can play fewer careers to suit. */

/** As much work as one member's session of High Strung. */
const ACTIONS_IN_A_SESSION = 40;
/** For a loop whose length cannot be read off. */
const USUAL_TURNS = 6;

function workOf(actions: Action[]): number {
  return actions.reduce((work, action) => {
    if (!('do' in action)) return work + 1;
    if ('else' in action) return work + 1 + Math.max(workOf(action.do), workOf(action.else));
    const turns = (action.kind === 'repeat' && Math.abs(Number(action.count.text))) || USUAL_TURNS;
    return work + turns * (1 + workOf(action.do));
  }, 0);
}

export function addedSlowness({ mechanics }: Additions): number {
  return workOf(mechanics.flatMap(({ when }) => when.flatMap(({ actions }) => actions))) / ACTIONS_IN_A_SESSION;
}
