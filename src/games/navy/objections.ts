import { HAIR } from '../../dice/rounding.js';
import { type Objection, uncovered, undrawable } from '../../kit/index.js';
import type { NavySetup } from './players.js';

/** Settings that are each legal but cannot be played together. */
export function* objections({ rules, members }: NavySetup): Iterable<Objection> {
  const ranks = Object.keys(rules.ranks);
  if (ranks.length < 2)
    yield { reason: 'there must be a rank to start at and a rank to reach. Add one.', paths: ['rules.ranks'] };
  if (Object.keys(rules.difficulties).length === 0)
    yield { reason: 'there must be a difficulty.', paths: ['rules.difficulties'] };
  yield* undrawable('rules.duties', rules.duties);
  yield* undrawable('rules.conditions', rules.conditions);
  const { seamanship, leadership, discipline } = rules.skills;
  if (seamanship + leadership + discipline > 1 + HAIR) {
    const paths = ['seamanship', 'leadership', 'discipline'].map((skill) => `rules.skills.${skill}`);
    yield { reason: "the three skills' shares of the points come to more than 1. Lower one.", paths };
  }
  for (const { name, age, rank, honor = 0 } of members) {
    const path = `members.${name}`;
    yield* uncovered('rules.ages', rules.ages, age[0], `${name}'s age`, [`${path}.age`]);
    if (rank !== undefined && rank === ranks.at(-1)) {
      const reason = `${name} starts as ${rank}, the rank that ends a career. Choose a lower one.`;
      yield { reason, paths: [`${path}.rank`, 'rules.ranks'] };
    }
    if (honor > rules.reputation.sum) {
      const reason = `${name}'s Honor of ${honor} is above ${rules.reputation.sum}, the sum of Honor and Practicality. Lower it.`;
      yield { reason, paths: [`${path}.honor`, 'rules.reputation.sum'] };
    }
  }
}
