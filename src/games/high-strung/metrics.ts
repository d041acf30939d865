import type { Measure, Metric } from '../../kit/game.js';
import { amount, share } from '../../kit/tables.js';
import type { Band } from './band.js';
import { booked, bookedByAll, Line } from './ledger.js';
import type { Member } from './member.js';
import { type BandSetup, MOST_SEATS } from './players.js';

/** A career's values: the band's counts, the band's ledger, then each founder's counts and ledger. */

export enum Count {
  Signed,
  BrokeUp,
  Faded,
  LocalDeal,
  Runaway,
  Sessions,
  MemberSessions,
  Gigs,
  Songs,
  Demos,
  BestDemo,
  Burnouts,
  Dumped,
  Hookings,
  Escapes,
  Relapses,
  HookedSessions,
  Spirals,
  NastyDraws,
  Backfires,
  Revisions,
  EndHope,
}
export type Ending = Count.Signed | Count.BrokeUp | Count.Faded;

export enum FounderCount {
  Signed,
  BurnedOut,
  Hooked,
  Sessions,
  NastyDraws,
  EndHope,
}

const BAND_COUNTS: Record<Count, Metric> = {
  [Count.Signed]: share('signed', 'Bands signed'),
  [Count.BrokeUp]: share('brokeUp', 'Bands that break up'),
  [Count.Faded]: share('faded', 'Bands that fade away'),
  [Count.LocalDeal]: share('localDeal', 'Bands offered a local deal'),
  [Count.Runaway]: share('runaway', 'Bands whose Hope runs away'),
  [Count.Sessions]: amount('sessions', 'Sessions in a career'),
  [Count.MemberSessions]: amount('memberSessions', 'Sessions times seats'),
  [Count.Gigs]: amount('gigs', 'Gigs played'),
  [Count.Songs]: amount('songs', 'Important Songs written'),
  [Count.Demos]: amount('demos', 'Demos recorded'),
  [Count.BestDemo]: amount('bestDemo', 'Best demo score'),
  [Count.Burnouts]: amount('burnouts', 'Burnouts in a career'),
  [Count.Dumped]: amount('dumped', 'Members dumped'),
  [Count.Hookings]: amount('hookings', 'Times Hooked'),
  [Count.Escapes]: amount('escapes', 'Escapes from a habit'),
  [Count.Relapses]: amount('relapses', 'Relapses after an escape'),
  [Count.HookedSessions]: amount('hookedSessions', 'Member-sessions begun Hooked'),
  [Count.Spirals]: amount('spirals', 'Members who spiral'),
  [Count.NastyDraws]: amount('nastyDraws', 'Nasty Cards drawn'),
  [Count.Backfires]: amount('backfires', 'Nasty Cards that backfire'),
  [Count.Revisions]: amount('revisions', 'Reworks that change a stake'),
  [Count.EndHope]: amount('hope.end', 'Hope held at the end'),
};

const FOUNDER_COUNTS: Record<FounderCount, Metric> = {
  [FounderCount.Signed]: share('signed', 'is there at the signing'),
  [FounderCount.BurnedOut]: share('burnedOut', 'burns out'),
  [FounderCount.Hooked]: share('hooked', 'is ever Hooked'),
  [FounderCount.Sessions]: amount('sessions', 'stays, in sessions'),
  [FounderCount.NastyDraws]: amount('nastyDraws', 'draws Nasty Cards'),
  [FounderCount.EndHope]: amount('hope.end', 'holds Hope at the end'),
};

export interface HopeLine {
  line: Line;
  name: string;
  label: string;
  sign: 1 | -1;
}

export const HOPE_LINES: HopeLine[] = [
  { line: Line.Start, name: 'start', label: 'Starting Hope', sign: 1 },
  { line: Line.Recruit, name: 'recruit', label: 'Newcomers', sign: 1 },
  { line: Line.Gig, name: 'gig', label: 'Gigs', sign: 1 },
  { line: Line.Premiere, name: 'premiere', label: 'Premieres', sign: 1 },
  { line: Line.Life, name: 'life', label: 'Life Experiences', sign: 1 },
  { line: Line.Refund, name: 'refund', label: 'Refunds', sign: 1 },
  { line: Line.Taken, name: 'taken', label: 'Nasty Cards won', sign: 1 },
  { line: Line.Invest, name: 'invest', label: 'Stakes', sign: -1 },
  { line: Line.Grind, name: 'grind', label: 'Daily grind', sign: -1 },
  { line: Line.Stolen, name: 'stolen', label: 'Nasty Cards lost', sign: -1 },
  { line: Line.Overflow, name: 'overflow', label: 'Over the cap', sign: -1 },
  { line: Line.Dumped, name: 'dumped', label: 'Dumped members', sign: -1 },
];

const hopeLabel = ({ label, sign }: HopeLine): string => `Hope ${sign > 0 ? 'in' : 'out'}: ${label}`;
/** Within the band, what is taken equals what is stolen. */
export const BAND_LINES = HOPE_LINES.filter(({ line }) => line !== Line.Taken);
const FOUNDER_LINES = HOPE_LINES.filter(({ line }) => line !== Line.Recruit && line !== Line.Refund);

const FIRST_BAND_LINE = Count.EndHope + 1;
const FIRST_FOUNDER = FIRST_BAND_LINE + BAND_LINES.length;
const FIRST_FOUNDER_LINE = FounderCount.EndHope + 1;
const PER_FOUNDER = FIRST_FOUNDER_LINE + FOUNDER_LINES.length;

export function metrics({ members }: BandSetup): Metric[] {
  return [
    ...Object.values(BAND_COUNTS),
    ...BAND_LINES.map((line) => amount(`hope.${line.name}`, hopeLabel(line))),
    ...members.flatMap((member, seat) =>
      [
        ...Object.values(FOUNDER_COUNTS).map((metric) => ({ ...metric, label: `${member.name} ${metric.label}` })),
        ...FOUNDER_LINES.map((line) => amount(`hope.${line.name}`, `${member.name}'s ${hopeLabel(line)}`)),
      ].map((metric) => ({ ...metric, name: `seat${seat + 1}.${metric.name}` })),
    ),
  ];
}

/** Totals mostly measure how long a career lasted, so the economy is also given per member-session. */
export function measures(): Measure[] {
  const per = 'memberSessions';
  return [
    ...BAND_LINES.map((line) => ({
      name: `rate.${line.name}`,
      label: `${hopeLabel(line)}, a member-session`,
      value: `hope.${line.name}`,
      per,
    })),
    {
      name: 'rate.songs',
      label: 'Net Hope from songs, a member-session',
      value: 'hope.premiere + hope.refund - hope.invest',
      per,
    },
    { name: 'rate.burnouts', label: 'Burnouts a member-session', value: 'burnouts', per },
    { name: 'sessionsToSign', label: 'Sessions to a signing', value: 'sessions', given: 'signed' },
  ];
}

/** The career's values so far. Scratch space, like the ledger's. */
export const VALUES = new Float64Array(FIRST_FOUNDER + MOST_SEATS * PER_FOUNDER);
const BAND_ORDER = BAND_LINES.map(({ line }, index) => ({ line, at: FIRST_BAND_LINE + index }));
const FOUNDER_ORDER = FOUNDER_LINES.map(({ line }, index) => ({ line, at: FIRST_FOUNDER_LINE + index }));

export function count(what: Count, times = 1): void {
  VALUES[what] += times;
}

function founderValue(member: Member, what: number): number {
  return FIRST_FOUNDER + member.seat * PER_FOUNDER + what;
}

export function countForFounder(member: Member, what: FounderCount): void {
  VALUES[founderValue(member, what)] += member.founder;
}

export function markFounder(member: Member, what: FounderCount): void {
  if (member.founder) VALUES[founderValue(member, what)] = 1;
}

/** Call as they leave, while their seat's account is all their own. */
export function recordFounder(member: Member): void {
  const first = founderValue(member, 0);
  VALUES[first + FounderCount.Signed] = VALUES[Count.Signed];
  VALUES[first + FounderCount.Sessions] = member.band.session;
  VALUES[first + FounderCount.EndHope] = member.hope;
  for (const { line, at } of FOUNDER_ORDER) VALUES[first + at] = booked(member, line);
}

export function recordCareer(band: Band): void {
  VALUES[Count.Sessions] = band.session;
  VALUES[Count.MemberSessions] = band.session * band.members.length;
  VALUES[Count.LocalDeal] = band.localDeal;
  VALUES[Count.Runaway] = band.runaway;
  VALUES[Count.Gigs] = band.gigs;
  VALUES[Count.Songs] = band.songs;
  VALUES[Count.Demos] = band.demos;
  VALUES[Count.BestDemo] = band.bestDemo;
  VALUES[Count.Burnouts] = bookedByAll(band, Line.Burnouts);
  for (const member of band.members) count(Count.EndHope, member.hope);
  for (const { line, at } of BAND_ORDER) VALUES[at] = bookedByAll(band, line);
}
