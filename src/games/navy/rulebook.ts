import { namedRows, weighted } from '../../kit/index.js';
import type { NavySetup } from './players.js';
import { ATTRIBUTES } from './rules.js';

/** A variant's rules, with each table as a list of its rows. */
export function rulebook({ rules, members }: NavySetup) {
  const ranks = namedRows(rules.ranks);
  const duties = namedRows(rules.duties, (duty) => ({ ...duty, tests: ATTRIBUTES.indexOf(duty.attribute) }));
  return {
    rules,
    /** How each officer joins the ship. Their attributes are those of their prime. */
    commissions: members.map(({ age, rank, honor, attributes }) => ({
      age,
      rank: ranks.find(({ name }) => name === rank) ?? ranks[0],
      honor: honor ?? Math.floor(rules.reputation.sum / 2),
      attributes: ATTRIBUTES.map((name) => attributes[name] ?? rules.attributes[name]),
    })),
    ages: namedRows(rules.ages),
    ranks,
    captain: ranks[ranks.length - 1],
    difficulties: namedRows(rules.difficulties),
    duties: weighted(duties),
    conditions: weighted(namedRows(rules.conditions)),
  };
}

export type Rulebook = ReturnType<typeof rulebook>;
export type Difficulty = Rulebook['difficulties'][number];
export type Duty = Rulebook['duties']['rows'][number];
