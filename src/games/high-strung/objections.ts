import { type Objection, sumOf, uncovered, undrawable } from '../../kit/index.js';
import type { BandSetup } from './players.js';
import { careerLength } from './rulebook.js';
import { MOST_SESSIONS } from './rules.js';

const RESERVED = ['all', 'one', 'best', 'random'];

/** Settings that are each legal but cannot be played together. */
export function* objections({ rules, members }: BandSetup): Iterable<Objection> {
  const { ages, clubs, lineup } = rules;
  for (const { name, age } of members)
    yield* uncovered('rules.ages', ages, age[0], `${name}'s age`, [`members.${name}.age`]);
  yield* uncovered('rules.statuses', rules.statuses, 0, 'a Notice');
  yield* uncovered('rules.demo.chart', rules.demo.chart, 0, 'a demo score');
  if (lineup.replacements > 0)
    yield* uncovered('rules.ages', ages, lineup.recruitAge[0], "a newcomer's age", ['rules.lineup.recruitAge']);

  const sessions = careerLength(rules);
  if (sessions > MOST_SESSIONS) {
    const reason = `a career may last ${MOST_SESSIONS} sessions, and this would last ${sessions}. Shorten it.`;
    yield { reason, paths: ['rules.career'] };
  }
  const cards = sumOf(Object.values(rules.nasty), (card) => card.cards);
  if (cards < members.length) {
    const reason = `the pack needs a Nasty Card for each of ${members.length} seats, and has ${cards}. To play without cards, set rules.house.mayDraw to false.`;
    yield { reason, paths: ['rules.nasty', 'members'] };
  }
  if (rules.booking.clubs[1] > 0) yield* undrawable('rules.clubs', clubs);
  if (Object.values(clubs).some((club) => club.mishapTn > 0))
    yield* undrawable('rules.mishaps', rules.mishaps, "set every club's mishapTn to 0");

  const vices = Object.keys(rules.life.vices);
  if (vices.length === 0) yield { reason: 'there must be at least one vice.', paths: ['rules.life.vices'] };
  const words = [...RESERVED, ...Object.keys(rules.characters.parts), ...vices];
  const clash = words.find((name, index) => words.indexOf(name) < index);
  if (clash) {
    const reason = `"${clash}" already means something else. Rename this part or vice.`;
    yield { reason, paths: [`rules.life.vices.${clash}`, `rules.characters.parts.${clash}`] };
  }
}
