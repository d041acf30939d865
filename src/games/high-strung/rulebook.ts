import { roundUp } from '../../dice/rounding.js';
import { namedRows, weighted } from '../../kit/index.js';
import { findName } from '../../text/names.js';
import type { BandSetup, BandStart } from './players.js';
import { ATTRIBUTES } from './rules.js';

/** A variant's rules, with each table as a list of its rows. */
export function rulebook({ rules, members, start: given }: BandSetup) {
  const start: BandStart = given ?? {};
  const onAttribute = (table: Record<string, (typeof ATTRIBUTES)[number]>) =>
    namedRows(
      Object.fromEntries(Object.entries(table).map(([name, of]) => [name, { attribute: ATTRIBUTES.indexOf(of) }])),
    );
  const parts = onAttribute(rules.characters.parts);
  const vices = onAttribute(rules.life.vices);
  const clubs = namedRows(rules.clubs).map((club) =>
    Object.assign(club, { hitAt: roundUp(club.needs * members.length) }),
  );
  return {
    rules,
    sessions: rules.career.sessions ?? rules.career.years * rules.career.sessionsPerYear,
    start,
    city: start.clubs?.map((tier) => clubs.findIndex(({ name }) => name === tier)),
    songs: [...(start.setList ?? []), ...(start.unplayed ? [start.unplayed] : [])],
    founders: members.map(({ part, age, hope, attributes, partner, skill, hooked, escapes = 0, tnLost }) => ({
      part: parts.filter(({ name }) => name === part)[0],
      ...{ age, hope, skill, escapes },
      partnerTn: partner === undefined ? rules.characters.partnerTn : partner ? 20 : 0,
      hookedOn: vices.find(({ name }) => name === hooked)?.index,
      tnLost: vices.map(({ name }) => tnLost[findName(name, Object.keys(tnLost)) ?? ''] ?? 0),
      attributes: ATTRIBUTES.map((name) => attributes[name]),
    })),
    ages: namedRows(rules.ages).map((row) =>
      Object.assign(row, { adjustments: ATTRIBUTES.map((name) => row.adjust[name]) }),
    ),
    vices,
    statuses: namedRows(rules.statuses),
    cards: namedRows(rules.nasty),
    clubs: weighted(clubs, (club) => club.weight),
    mishaps: weighted(namedRows(rules.mishaps), (mishap) => mishap.weight),
    demoChart: namedRows(rules.demo.chart),
    /** All roll for a song at one TN, so their dice are one pool unless some rule asks whose were whose. */
    rollsApart: rules.house.premiereHope?.reads.includes('ownSuccesses') ?? rules.songs.payout === 'own',
  };
}

export type Rulebook = ReturnType<typeof rulebook>;
export type Club = Rulebook['clubs']['rows'][number];
export type Vice = Rulebook['vices'][number];
