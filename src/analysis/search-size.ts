import type { Cell } from '../scenario/cells.js';
import { DEFAULT_CAREERS, type Scenario } from '../scenario/scenario.js';
import { tell } from './replay.js';

/** How much a search may play by default. It is counted and never timed, so every machine gives the same answer. */

/** In careers of the default High Strung band under `revised`: under 30 seconds' work. */
const USUAL_WORK = 7_000_000;
/** That band's sessions times its members. */
const USUAL_TURNS = 100;
/** Even the shortest career takes time to set up and add up. */
const LEAST_COST = 0.25;
const SAMPLED_CAREERS = 12;

/** The time that one career takes, where one of that band takes 1. A game that narrates nothing gives no length. */
function careerCost(scenario: Scenario, cell: Cell): number {
  let chapters = 0;
  for (let career = 1; career <= SAMPLED_CAREERS; career++) chapters += tell(scenario, cell, career).chapters.length;
  const turns = (chapters / SAMPLED_CAREERS) * cell.setup.members.length;
  return Math.max(LEAST_COST, (scenario.game.slowness ?? 1) * (chapters > 0 ? turns / USUAL_TURNS : 1));
}

/** A scenario that asks for more careers than usual is given more to match. */
export function affordableCareers(scenario: Scenario, cell: Cell): number {
  return Math.round((USUAL_WORK * Math.max(1, scenario.careers / DEFAULT_CAREERS)) / careerCost(scenario, cell));
}
