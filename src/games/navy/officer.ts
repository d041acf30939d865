import { counted, figure, spoken } from '../../kit/index.js';
import { practicality, setAge } from './character.js';
import { game, honor, life, notice, type Officer } from './ship.js';

/** Making an officer, and what a replay says of one. */

const ageRoll = game.roll('age');

export function enlist(officer: Officer): void {
  const { commission } = officer;
  setAge(officer, ageRoll.between(officer, commission.age));
  officer.rank = commission.rank;
  const { age, rank } = officer;
  officer.tell?.('muster', `joins as ${spoken(rank.name)}, aged ${age}: ${skillsOf(officer)}`, sheetOf(officer));
  notice.start.give(officer, rank.from);
  life.start.give(officer, officer.lifePool);
  honor.start.give(officer, commission.honor);
}

export function skillsOf({ seamanship, leadership, discipline, lifePool }: Officer): string {
  return `Seamanship ${seamanship}, Leadership ${leadership}, Discipline ${discipline}, life pool ${lifePool}`;
}

/** For `replay --json`. */
export function sheetOf(officer: Officer): Record<string, unknown> {
  const { name, age, rank, notice, life, lifePool, honor } = officer;
  const { seamanship, leadership, discipline, aptitude, attributes } = officer;
  return {
    ...{ officer: name, age, rank: rank.name, notice, life, lifePool, honor, practicality: practicality(officer) },
    ...{ seamanship, leadership, discipline, aptitude, attributes: [...attributes] },
  };
}

export function rolled({ dice, tn, needs }: Record<'dice' | 'tn' | 'needs', number>, successes: number): string {
  return `${counted(dice, 'die', 'dice')} at TN ${figure(tn)}: ${counted(successes, 'success', 'successes')}, ${needs} needed`;
}
