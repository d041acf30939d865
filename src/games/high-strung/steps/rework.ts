import { type Band, game, hope, type Musician, type Song } from '../band.js';
import { affordable, wishedStake } from '../songs.js';
import { stakeCost } from '../stakes.js';

const countRevision = game.count('revisions', 'Reworks that change a stake');
const REWORKING = 1;

/** Step 2. A newcomer has one chance at each song from before their time: one song a session, the oldest first. */
export function reworkSongs(band: Band): void {
  for (const member of band.members) if (member.lastRework < member.songsBeforeThem) reworkOldest(band, member);
}

function reworkOldest(band: Band, member: Musician): void {
  for (const song of band.repertoire) {
    if (song.number <= member.lastRework || song.number > member.songsBeforeThem) continue;
    member.lastRework = song.number;
    rework(member, song);
    return;
  }
  member.lastRework = member.songsBeforeThem;
}

function rework(member: Musician, song: Song): void {
  const { songs } = member.rules;
  const held = song.stakes[member.seat];
  const wished = affordable(member, wishedStake(member, REWORKING), held);
  const stake = songs.revision === 'refund' ? wished : Math.max(wished, held);
  member.tell?.(
    'rework',
    stake === held
      ? `leaves the stake in song ${song.number} at ${held}`
      : `reworks song ${song.number}, from a stake of ${held} to ${stake}`,
    { song: song.number, held, stake },
  );
  if (stake === held) return;

  const difference = stakeCost(songs, stake) - stakeCost(songs, held);
  if (stake > held) hope.invest.take(member, difference);
  else hope.refund.give(member, -difference);
  song.stakes[member.seat] = stake;
  song.total += stake - held;
  countRevision(member);
}
