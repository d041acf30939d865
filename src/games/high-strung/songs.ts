import { oneIf, onlyIf } from '../../dice/whole.js';
import type { Band } from './band.js';
import { gain, Line, pay } from './ledger.js';
import type { Member } from './member.js';
import { Count, count } from './metrics.js';
import { Occasion } from './purposes.js';
import { changeStake, type Song, setStake, songAt, songNumber, stakeIn, startSong } from './set-list.js';
import { afford, chooseStake, stakeCost, wish } from './stakes.js';

/** Step 2: each newcomer has one chance at each song from before their time, one song a session, oldest first. */
export function reworkSongs(band: Band): void {
  band.reworking = 0;
  for (const member of band.members) if (member.nextRework <= member.lastRework) reworkOldest(member);
}

function reworkOldest(member: Member): void {
  const { band } = member;
  for (let place = 0; place < band.premiered + band.unplayed; place++) {
    const song = songAt(place);
    if (songNumber(song) < member.nextRework || songNumber(song) > member.lastRework) continue;
    member.nextRework = songNumber(song) + 1;
    band.reworking = 1;
    rework(member, song);
    return;
  }
  member.nextRework = member.lastRework + 1;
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
  else gain(member, 0 - owed, Line.Refund);
  changeStake(song, seat, stake - held);
  count(Count.Revisions);
}

/** Step 3. */
export function writeSong(band: Band): void {
  const { write } = band.book;
  if (band.unplayed || !write(band.first)) return;

  // Stakes are secret: nothing that a formula can read changes until everyone has answered.
  let total = 0;
  for (const member of band.members) {
    chooseStake(member);
    total += member.stake;
  }

  // With nothing staked the song is filler, and its slot stays free.
  const important = oneIf(total > 0);
  const song = songAt(band.premiered);
  band.reveals++;
  band.songs += important;
  band.unplayed = important;
  startSong(song, band.songs, total);
  band.observer?.reveals(song);
  for (const member of band.members) {
    const { stake } = member;
    setStake(song, member.seat, stake);
    member.lastStake = stake;
    member.freeRides = onlyIf(oneIf(stake === 0), member.freeRides + important);
    pay(member, member.due, Line.Invest);
  }
}
