import { HAIR } from '../../dice/rounding.js';
import type { Objection } from '../../kit/game.js';
import { uncovered } from '../../kit/rows.js';
import { sum } from '../../kit/tables.js';
import type { NavySetup } from './players.js';

/** Settings that are each legal but cannot be played together. */
export function objections({ rules, members }: NavySetup): Objection[] {
  const found: Objection[] = [];
  const object = (reason: string, ...paths: string[]): number => found.push({ paths, reason });

  const ranks = Object.keys(rules.ranks);
  if (ranks.length < 2) object('there must be a rank to start at and a rank to reach. Add one.', 'rules.ranks');
  if (Object.keys(rules.difficulties).length === 0) object('there must be a difficulty.', 'rules.difficulties');
  for (const table of ['duties', 'conditions'] as const) {
    if (sum(Object.values(rules[table]).map(({ weight }) => weight)) > 0) continue;
    object(`no row of rules.${table} can be drawn. Give one a weight above 0.`, `rules.${table}`);
  }
  const { seamanship, leadership, discipline } = rules.skills;
  if (seamanship + leadership + discipline > 1 + HAIR) {
    const paths = ['seamanship', 'leadership', 'discipline'].map((skill) => `rules.skills.${skill}`);
    object("the three skills' shares of the points come to more than 1. Lower one.", ...paths);
  }
  for (const { name, age, rank, honor = 0 } of members) {
    const path = `members.${name}`;
    found.push(...uncovered('rules.ages', rules.ages, age[0], `${name}'s age`, [`${path}.age`]));
    if (rank !== undefined && rank === ranks.at(-1)) {
      object(
        `${name} starts as ${rank}, the rank that ends a career. Choose a lower one.`,
        `${path}.rank`,
        'rules.ranks',
      );
    }
    if (honor > rules.reputation.sum) {
      const reason = `${name}'s Honor of ${honor} is above ${rules.reputation.sum}, the sum of Honor and Practicality. Lower it.`;
      object(reason, `${path}.honor`, 'rules.reputation.sum');
    }
  }
  return found;
}
