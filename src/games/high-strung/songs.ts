import { atMost } from '../../dice/whole.js';
import type { Band } from './band.js';
import { gain, Line, pay } from './ledger.js';
import type { Member } from './member.js';
import { Count, count } from './metrics.js';
import { Occasion } from './purposes.js';
import { changeStake, type Song, setStake, songAt, songNumber, stakeIn, startSong } from './set-list.js';
import { afford, chooseStake, stakeCost, wish } from './stakes.js';

/** Step 2: each newcomer has one chance at each song from before their time, one song a session, oldest first. */
export function reworkSongs(band: Band): void {
  const songs = band.premiered + band.unplayed;
  band.reworking = 0;
  for (let member: Member | null = band.first; member !== null; member = member.next) {
    if (member.nextRework > member.lastRework) continue;
    let place = 0;
    while (place < songs && songNumber(songAt(place)) < member.nextRework) place++;
    const number = place < songs ? songNumber(songAt(place)) : band.songs + 1;
    member.nextRework = number + 1;
    if (number > member.lastRework) continue;
    band.reworking = 1;
    rework(member, songAt(place));
  }
}

function rework(member: Member, song: Song): void {
  const { band, seat } = member;
  const { songs } = band.rules;
  const held = stakeIn(song, seat);
  const wanted = wish(member, Occasion.Rework);
  const stake = wanted > held ? afford(member, held, wanted) : songs.revision === 'refund' ? wanted : held;
  band.observer?.reworks(member, song, stake);
  if (stake === held) return;

  const owed = (stakeCost(songs, stake) - stakeCost(songs, held)) | 0;
  if (stake > held) pay(member, owed, Line.Invest);
  else gain(member, -owed | 0, Line.Refund);
  changeStake(song, seat, stake - held);
  count(Count.Revisions);
}

/** Step 3. */
export function writeSong(band: Band): void {
  if (band.unplayed || !band.book.write(band.first)) return;

  // Stakes are secret: nothing that a formula can read changes until everyone has answered.
  let total = 0;
  for (let member: Member | null = band.first; member !== null; member = member.next) {
    chooseStake(member);
    total = (total + member.stake) | 0;
  }

  // With nothing staked the song is filler, and its slot stays free.
  const important = atMost(1, total);
  const song = songAt(band.premiered);
  band.reveals++;
  band.songs += important;
  band.unplayed = important;
  startSong(song, band.songs, total);
  band.observer?.reveals(song);
  for (let member: Member | null = band.first; member !== null; member = member.next) {
    const { stake } = member;
    setStake(song, member.seat, stake);
    member.lastStake = stake;
    member.freeRides = (member.freeRides + important) & -atMost(stake, 0);
    pay(member, member.due, Line.Invest);
  }
}
