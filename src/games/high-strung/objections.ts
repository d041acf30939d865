import type { Objection } from '../../kit/game.js';
import { uncovered } from '../../kit/rows.js';
import { sum } from '../../kit/tables.js';
import type { BandSetup } from './players.js';
import { MOST_SESSIONS } from './rules.js';

const RESERVED = ['all', 'one', 'best', 'random'];

/** Settings that are each legal but cannot be played together. */
export function objections({ rules, members }: BandSetup): Objection[] {
  const found = [
    ...members.flatMap(({ name, age }) =>
      uncovered('rules.ages', rules.ages, age[0], `${name}'s age`, [`members.${name}.age`]),
    ),
    ...uncovered('rules.statuses', rules.statuses, 0, 'a Notice'),
    ...uncovered('rules.demo.chart', rules.demo.chart, 0, 'a demo score'),
  ];
  const object = (reason: string, ...paths: string[]): number => found.push({ paths, reason });

  if (rules.lineup.replacements > 0) {
    found.push(
      ...uncovered('rules.ages', rules.ages, rules.lineup.recruitAge[0], "a newcomer's age", [
        'rules.lineup.recruitAge',
      ]),
    );
  }
  const sessions = rules.career.sessions ?? rules.career.years * rules.career.sessionsPerYear;
  if (sessions > MOST_SESSIONS) {
    object(`a career may last ${MOST_SESSIONS} sessions, and this would last ${sessions}. Shorten it.`, 'rules.career');
  }
  const cards = sum(Object.values(rules.nasty).map((card) => card.cards));
  if (cards < members.length) {
    object(
      `the pack needs a Nasty Card for each of ${members.length} seats, and has ${cards}. To play without cards, set rules.house.mayDraw to false.`,
      'rules.nasty',
      'members',
    );
  }
  const clubs = Object.values(rules.clubs);
  if (rules.booking.clubs[1] > 0 && sum(clubs.map((club) => club.weight)) === 0) {
    object('no club can be drawn. Give a row of rules.clubs a weight above 0.', 'rules.clubs');
  }
  if (clubs.some((club) => club.mishapTn > 0) && sum(Object.values(rules.mishaps).map((row) => row.weight)) === 0) {
    object("no mishap can be drawn. Give one a weight above 0, or set every club's mishapTn to 0.", 'rules.mishaps');
  }
  const vices = Object.keys(rules.life.vices);
  if (vices.length === 0) object('there must be at least one vice.', 'rules.life.vices');
  const words = [...RESERVED, ...Object.keys(rules.characters.parts), ...vices];
  const clash = words.find((name, index) => words.indexOf(name) < index);
  if (clash) {
    object(
      `"${clash}" already means something else. Rename this part or vice.`,
      `rules.life.vices.${clash}`,
      `rules.characters.parts.${clash}`,
    );
  }
  return found;
}
