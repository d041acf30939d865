import type { Dice } from '../dice/dice.js';
import { stop } from '../dice/hints.js';
import type { Setup, Standing } from './game.js';
import type { Table } from './new-career.js';
import type { AnyCareer, Plan } from './play/career.js';
import { CAREER_ENDS } from './play/moment.js';
import type { Starts } from './start.js';

/** Looks inside careers, by playing them to a plan with something added. The usual program knows nothing of it. */

export interface Probe {
  plan: Plan;
  entry(career: AnyCareer, number: number): void;
  career(plan: Plan, setup: Setup, general: boolean, more: Pick<Table, 'dice'> & Partial<Table>): AnyCareer;
}

export function standingAt(
  { plan, entry, career: newCareer }: Probe,
  starts: Starts,
  setup: Setup,
  [dice, number, session]: [Dice, number, number],
): Standing | undefined {
  let standing: Standing | undefined;
  const pause = (career: AnyCareer): void => {
    if (career.session <= session) return;
    standing = starts.standing(Object.assign(career, { session }));
    stop();
  };
  const paused = {
    ...plan,
    openers: [pause, ...plan.openers],
    listeners: { ...plan.listeners, [CAREER_ENDS.name]: [] },
  };
  const career = newCareer(paused, setup, false, { dice });
  entry(career, number);
  return standing && { ...standing, metrics: [...career.kept.values] };
}
