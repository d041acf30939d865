import { ANY, type Around, type Roll, roundDown, sumOf } from '../../kit/index.js';
import { ask, type Band, game, hope, type Musician, type Song } from './band.js';
import { SONG_STAKE } from './facts.js';
import { earns } from './performance.js';
import { buys, stakeCost } from './stakes.js';

/** Staking on a song, playing it, and being paid for it. */

/** `occasion` gives a formula fresh dice when it is asked again in one session. */
export function wishedStake(member: Musician, occasion = 0): number {
  const { house, hope } = member.rules;
  return Math.min(ask.invest(member, occasion), hope.cap, house.maxStake?.(member, occasion) ?? hope.cap);
}

/** A stake is cut until raising it from `held` leaves the member at least 1 Hope. */
export function affordable(member: Musician, wished: number, held = 0): number {
  const { songs } = member.rules;
  const budget = stakeCost(songs, held) + Math.max(0, member.hope - 1);
  return stakeCost(songs, wished) <= budget ? wished : buys(songs, budget);
}

/** The song joins the band's repertoire, as its latest. */
export function addSong(band: Band, stakes: readonly number[]): Song {
  const song = band.repertoire.addSpare();
  song.number = ++band.lastSong;
  song.total = sumOf(stakes, (stake) => stake);
  for (const { seat } of band.members) song.stakes[seat] = stakes[seat];
  return song;
}

export function songMoments(name: string): Around {
  return game.around(
    name,
    { about: 'career', comes: `the song's roll at a ${name}`, facts: { songStake: SONG_STAKE } },
    { tn: { meaning: "The song's TN", least: ANY } },
    ['successes', { meaning: "The whole band's successes", least: 0 }],
  );
}

/** The band's total, as its status scales it for a song's TN. */
export function scaledTn(total: number, status: Band['status']): number {
  return roundDown(total * status.songScale);
}

/** Each member rolls stake + 1 dice. Gives the TN and the band's successes. */
export function playSong(band: Band, song: Song, usualTn: number, roll: Roll, { before, after }: Around) {
  const facts = before.happen(band, { songStake: song.total, tn: usualTn });
  const { tn } = facts;
  band.tell?.(
    'dice',
    `Each has their stake and one more in dice: ${band.members.map(({ name, seat }) => `${name} ${song.stakes[seat] + 1}`).join(', ')}.`,
  );
  const rolled = band.book.rollsApart
    ? sumOf(band.members, (member) => {
        member.ownSuccesses = roll.pool(member, { dice: song.stakes[member.seat] + 1, tn });
        return member.ownSuccesses;
      })
    : roll.pool(band, { dice: song.total + band.members.length, tn });
  return { tn, rolled, successes: after.judge(band, facts, rolled) };
}

interface Outcome {
  stake: number;
  songStake: number;
  ownSuccesses: number;
  successes: number;
}

export function outcomeFor(member: Musician, song: Song, successes: number): Outcome {
  return { stake: song.stakes[member.seat], songStake: song.total, ownSuccesses: member.ownSuccesses, successes };
}

/** What a song is worth to a member, before any rounding. */
export function songHope(member: Musician, outcome: Outcome, occasion = 0): number {
  const { house, songs } = member.rules;
  if (!earns(member)) return 0;
  if (house.premiereHope) return house.premiereHope(member, occasion, outcome);
  return songs.payout === 'own' ? outcome.ownSuccesses : outcome.successes;
}

const roundedHope = game.rounding('premiereHope', "Hope lost to rounding a premiere's pay");

/** All are worked out before any is paid. */
export function paySong(band: Band, song: Song, successes: number, occasion = 0): void {
  const pay = band.members.map((member) => songHope(member, outcomeFor(member, song, successes), occasion));
  for (const member of band.members) hope.premiere.give(member, roundedHope(member, pay[member.seat]));
}
