import type { Measure } from '../../kit/index.js';
import { rowWord } from '../../kit/settings.js';
import { dutyDice, dutyTn, practicality } from './character.js';
import type { NavySetup } from './players.js';
import { game, type Officer } from './ship.js';
import { noticeLacking } from './steps/promotion.js';

/** What formulas and reports can read, beyond the state that is declared with a meaning. */

function setRank(officer: Officer, rank: number): void {
  const { ranks, captain } = officer.book;
  officer.rank = ranks[Math.max(0, Math.min(captain.index, rank))];
}

game.variables({
  career: {
    yearsLeft: { meaning: 'Years of the career after this one', read: ({ rules, year }) => rules.career.years - year },
    duty: { ...rowWord('The duty that the orders name', 'duties'), read: (ship) => ship.duty.word },
    conditions: { ...rowWord('The conditions of this task', 'conditions'), read: (ship) => ship.conditions.word },
  },
  member: {
    rank: {
      meaning: 'Their rank, from 0. Setting it is not counted as a promotion, and brings no moment',
      read: (officer) => officer.rank.index,
      write: setRank,
    },
    toPromotion: { meaning: 'The Notice that they lack for the next rank', read: noticeLacking },
    practicality: { meaning: 'Their Practicality', read: practicality },
    dice: { meaning: 'Their dice for this duty', read: (officer) => dutyDice(officer, officer.career.unfamiliar) },
    tn: {
      meaning: 'Their TN for this duty in these conditions, before difficulty and conduct',
      read: (officer) => dutyTn(officer, officer.career.duty, officer.career.modifier),
    },
  },
});

game.metrics({
  everyone: {
    captain: ['Officers who make captain', (officer) => officer.captain],
    killed: ['Officers killed', (officer) => officer.killed],
    passedOver: ['Officers passed over', (officer) => officer.passedOver],
  },
});

/** Totals mostly measure how long an officer served, so these give the same things per task. */
function rates(seat: string, whose: string): Measure[] {
  return [
    ['notice', 'Net Notice a task', `${seat}notice.end - ${seat}notice.start`],
    ['followed', 'Share of tasks in which the men follow', `${seat}followed`],
    ['success', 'Share of tasks that succeed', `${seat}successes`],
    ['wounds', 'Wounds a task', `${seat}life.wounds`],
  ].map(([name, label, value]) => ({ name: `${seat}rate.${name}`, label: whose + label, value, per: `${seat}tasks` }));
}

export function measures({ members, rules }: NavySetup): Measure[] {
  return [
    ...rates('', ''),
    ...members.flatMap(({ name }, index) => {
      const seat = `seat${index + 1}.`;
      const value = `${seat}tasks / ${rules.career.tasksPerYear}`;
      return [
        ...rates(seat, `${name}: `),
        { name: `${seat}yearsToCaptain`, label: `${name}: Years to make captain`, value, given: `${seat}captain` },
      ];
    }),
  ];
}
