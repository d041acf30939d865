import type { Variables } from '../../formula/formula.js';
import type { Officer } from './officer.js';

/** What an officer knows when they decide: their own sheet and the ship's orders, but no roll. */
export const VARIABLES: Variables<Officer> = {
  age: { meaning: 'Their age', read: (officer) => officer.age },
  rank: { meaning: 'Their rank, from 0', read: (officer) => officer.rank.index },
  notice: { meaning: 'Their Notice', read: (officer) => officer.notice },
  toPromotion: {
    meaning: 'The Notice that they lack for the next rank',
    read: ({ book, rank, notice }) => Math.max(0, book.ranks[rank.index + 1].from - notice),
  },
  life: { meaning: 'What is left in their life pool', read: (officer) => officer.life },
  lifePool: { meaning: 'Their life when unhurt', read: (officer) => officer.lifePool },
  honor: { meaning: 'Their Honor', read: (officer) => officer.honor },
  practicality: { meaning: 'Their Practicality', read: (officer) => officer.practicality },
  seamanship: { meaning: 'Their Seamanship', read: (officer) => officer.seamanship },
  leadership: { meaning: 'Their Leadership, without Honor', read: (officer) => officer.leadership },
  discipline: { meaning: 'Their Discipline, without Practicality', read: (officer) => officer.discipline },
  dice: { meaning: 'Their dice for this duty', read: (officer) => officer.dutyDice(officer.orders.unfamiliar) },
  tn: {
    meaning: 'Their TN for this duty in these conditions, before difficulty and conduct',
    read: (officer) => officer.dutyTn(officer.orders.duty, officer.orders.conditions.tn),
  },
  modifier: { meaning: 'The TN modifier of these conditions', read: ({ orders }) => orders.conditions.tn },
  unfamiliar: { meaning: 'Whether this task calls for an unfamiliar skill', read: ({ orders }) => orders.unfamiliar },
  dilemma: { meaning: 'Whether this task forces a choice of conduct', read: ({ orders }) => orders.dilemma },
  task: { meaning: "This task's number in the career, from 1", read: ({ orders }) => orders.task },
  year: { meaning: 'This year of the career, from 1', read: ({ orders }) => orders.year },
  yearsLeft: {
    meaning: 'Years of the career after this one',
    read: ({ book, orders }) => book.rules.career.years - orders.year,
  },
};
