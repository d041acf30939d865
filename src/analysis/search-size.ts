import type { Game } from '../kit/game.js';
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

/** The time that a career of this length takes, where one of that band takes 1. A length of 0 is not known. */
export function costOf({ slowness = 1 }: Game, sessions: number, members: number): number {
  return Math.max(LEAST_COST, slowness * (sessions > 0 ? (sessions * members) / USUAL_TURNS : 1));
}

function careerCost(scenario: Scenario, cell: Cell): number {
  let chapters = 0;
  for (let career = 1; career <= SAMPLED_CAREERS; career++) chapters += tell(scenario, cell, career).chapters.length;
  return costOf(scenario.game, chapters / SAMPLED_CAREERS, cell.setup.members.length);
}

/** A scenario that asks for more careers than usual is given more to match. */
export function affordableCareers(scenario: Scenario, cell: Cell): number {
  return Math.round((USUAL_WORK * Math.max(1, scenario.careers / DEFAULT_CAREERS)) / careerCost(scenario, cell));
}
