import { entryFor, namedRows, roundUp, weighted } from '../../kit/index.js';
import type { BandSetup, BandStart } from './players.js';
import { ATTRIBUTES, type Rules } from './rules.js';

export function careerLength({ career }: Rules): number {
  return career.sessions ?? career.years * career.sessionsPerYear;
}

/** A variant's rules, with each table as a list of its rows. */
export function rulebook({ rules, members, start: given }: BandSetup) {
  const start: BandStart = given ?? {};
  const vices = namedRows(rules.life.vices, (name) => ({ attribute: ATTRIBUTES.indexOf(name) }));
  const clubs = namedRows(rules.clubs, (club) => ({ ...club, hitAt: roundUp(club.needs * members.length) }));
  return {
    rules,
    sessions: careerLength(rules),
    start,
    city: start.clubs?.map((tier) => clubs.findIndex(({ name }) => name === tier)),
    songs: [...(start.setList ?? []), ...(start.unplayed ? [start.unplayed] : [])],
    founders: members.map(({ part, age, hope, attributes, partner, skill, hooked, escapes = 0, tnLost }) => ({
      part: { name: part, word: part.toLowerCase(), playsOn: ATTRIBUTES.indexOf(rules.characters.parts[part]) },
      ...{ age, hope, skill, escapes },
      // A d20 always shows 20 or less, and never 0.
      partnerTn: partner === undefined ? rules.characters.partnerTn : partner ? 20 : 0,
      hookedOn: vices.find(({ name }) => name === hooked)?.index,
      tnLost: vices.map(({ name }) => entryFor(tnLost, name) ?? 0),
      attributes: ATTRIBUTES.map((name) => attributes[name]),
    })),
    ages: namedRows(rules.ages, (row) => ({ ...row, adjustments: ATTRIBUTES.map((name) => row.adjust[name]) })),
    vices,
    statuses: namedRows(rules.statuses),
    cards: namedRows(rules.nasty),
    clubs: weighted(clubs),
    mishaps: weighted(namedRows(rules.mishaps)),
    demoChart: namedRows(rules.demo.chart),
    /** All roll for a song at one TN, so their dice are one pool unless some rule asks whose were whose. */
    rollsApart: rules.house.premiereHope?.reads.includes('ownSuccesses') ?? rules.songs.payout === 'own',
  };
}

export type Rulebook = ReturnType<typeof rulebook>;
export type Club = Rulebook['clubs']['rows'][number];
export type Vice = Rulebook['vices'][number];
