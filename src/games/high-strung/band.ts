import {
  ANY,
  type Career,
  count,
  counts,
  deckOf,
  flag,
  gain,
  gameKit,
  given,
  loss,
  type Member,
  maybe,
  missesRoll,
  pileOf,
  pileOfRows,
  resetAfter,
  rowOf,
  type StateOf,
} from '../../kit/index.js';
import { DECISIONS, MEMBER, POLICY } from './players.js';
import { type Rulebook, rulebook } from './rulebook.js';
import { ATTRIBUTES, MOST_CLUBS, RULES, type Rules } from './rules.js';

/** What a band and its musicians keep track of. */

const SONG = { number: 0, total: 0, stakes: counts((book: Rulebook) => book.founders.length) };
export type Song = StateOf<typeof SONG>;

const AT_A_DEMO = resetAfter('demo');
const OFF_STAGE = resetAfter(
  ...['career starts', 'premiere', 'life', 'member hooked', 'member escapes', 'demo', 'a row of demo.chart'],
  ...['grind', 'session ends', 'member leaves', 'member arrives', 'career ends'],
);

const BAND = {
  status: rowOf((book: Rulebook) => book.statuses),
  notice: count({ meaning: "The band's Notice", changes: 0 }),
  interest: count({
    meaning: 'Added to booking TNs until the next demo',
    changes: ANY,
    tooLate: [missesRoll('booking'), AT_A_DEMO],
  }),
  demoBonus: count({ meaning: "Added to the next demo's TN", changes: ANY, tooLate: [AT_A_DEMO] }),
  calledOff: flag({
    meaning: "Whether this session's gig is called off",
    changes: true,
    tooLate: [resetAfter('performance', 'gig played'), OFF_STAGE],
    start: false,
  }),
  reveals: count({ meaning: 'Times that stakes have been revealed', least: 0 }),
  gigs: count({ meaning: 'Gigs played so far', metric: 'Gigs played', least: 0 }),
  songs: count({ meaning: 'Important Songs written so far', metric: 'Important Songs written', least: 0 }),
  demos: count({ meaning: 'Demos recorded so far', metric: 'Demos recorded', least: 0 }),
  bestDemo: count({ meaning: 'The best demo score so far', metric: 'Best demo score', least: 0 }),
  localDeal: flag({ meaning: 'Whether any demo has drawn a local deal', metric: 'Bands offered a local deal' }),
  runaway: flag({ metric: 'Bands whose Hope runs away' }),
  sinceDemo: count({ start: 'Sessions since the last demo', least: 0 }),
  departures: count({ start: 'Members who have left', least: 0 }),
  lastSong: 0,
  /** In the order that the band tries them. */
  clubs: pileOfRows(MOST_CLUBS, (book: Rulebook) => book.clubs.rows),
  pack: {
    ...deckOf(
      (book: Rulebook) => book.cards,
      (card) => card.cards,
    ),
    start: false as const,
  },
  /** Every song that still has a use, oldest first: the set list, and then any that is unplayed. */
  repertoire: pileOf((book: Rulebook) => book.rules.songs.keep + 1, SONG),
  unplayed: maybe((_, band): Song => band.repertoire.at(0)),
};

const MUSICIAN = {
  part: given((book: Rulebook, seat) => book.founders[seat].part),
  hope: count('Their Hope'),
  age: count('Their age'),
  bracket: rowOf((book: Rulebook) => book.ages),
  /** As dealt, before age adjusts them. */
  attributes: counts(() => ATTRIBUTES.length),
  skill: count('Their skill'),
  /** The TN of their performance checks, with any penalty for being Hooked. */
  partTn: 0,
  partner: flag({ meaning: 'Whether they have a partner', changes: true }),
  stage: count({
    meaning: 'Added to their TN on stage this session',
    changes: ANY,
    tooLate: [missesRoll('performance'), OFF_STAGE],
    start: false,
  }),
  openingHope: 0,
  trend: count('Their change in Hope over the last session'),
  freeRides: count({ meaning: 'Songs in a row on which only others staked', least: 0 }),
  lastStake: count({ meaning: 'Their last revealed stake', least: 0 }),
  ownSuccesses: 0,
  /** They may rework the songs numbered above the first of these, up to the second. */
  lastRework: 0,
  songsBeforeThem: 0,
  nastyDraws: count({ metric: 'Nasty Cards drawn', founders: 'draws Nasty Cards' }),
  burnedOut: flag({ founders: 'burns out' }),
  isLeaving: false,

  hookedOn: maybe((book: Rulebook) => book.vices[0]),
  hookedTarget: 0,
  tnLost: counts((book: Rulebook) => book.vices.length),
  viceTns: counts((book: Rulebook) => book.vices.length),
  bestVice: rowOf((book: Rulebook) => book.vices),
  /** The session in which they were last Hooked or freed. */
  since: 0,
  hookings: count({ metric: 'Times Hooked' }),
  escapes: count('Times that they have escaped a habit'),
  newEscapes: 0,
  relapses: count({ metric: 'Relapses after an escape' }),
  hookedSessions: count({ metric: 'Member-sessions begun Hooked' }),
  hasSpiralled: flag({ start: 'Whether they count as having spiralled' }),
};

export interface Band extends Career<Rulebook, Rules, Musician>, StateOf<typeof BAND> {}
export interface Musician extends Member<Rulebook, Rules, Band>, StateOf<typeof MUSICIAN> {}

export const game = gameKit<Band, Musician>()({
  name: 'high-strung',
  rules: RULES,
  member: MEMBER,
  decisions: DECISIONS,
  policy: POLICY,
  rulebook,
  lastSession: (book) => book.sessions,
  shared: BAND,
  own: MUSICIAN,
});
export const { ask } = game;

export const hope = game.resource('hope', 'Hope', {
  cap: (book) => book.rules.hope.cap,
  timeline: true,
  isVital: true,
  groups: {
    count: (book) => book.ages.length,
    of: (member) => member.bracket.index,
    onLeaving: { burnouts: (member) => member.burnedOut },
  },
  lines: {
    start: gain('Starting Hope', 'to start with'),
    recruit: gain('Newcomers', 'to start with', { only: 'career' }),
    gig: gain('Gigs', 'from the gig'),
    premiere: gain('Premieres', 'from the song'),
    life: gain('Life Experiences', 'from the experience'),
    refund: gain('Refunds', 'refunded', { only: 'career' }),
    taken: gain('Nasty Cards won', 'from the card', { only: 'founders' }),
    invest: loss('Stakes', 'on the stake', { buys: 'premiere' }),
    grind: loss('Daily grind', 'to the grind'),
    stolen: loss('Nasty Cards lost', 'to the card', { kind: 'transfer' }),
    dumped: loss('Members who leave', 'on leaving'),
  },
});

export const signed = game.ending('signed', 'Bands signed', 'A national label signs the band.');
export const brokeUp = game.ending('brokeUp', 'Bands that break up', 'Too many have left. The band breaks up.');
export const faded = game.ending('faded', 'Bands that fade away', 'Time runs out. The band fades away.');

/** Notice never falls below 0. */
export function addNotice(band: Band, amount: number): void {
  band.notice = Math.max(0, band.notice + amount);
}
