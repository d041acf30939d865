import { counted, type Objection, playedBefore, type Standing, unknownRows } from '../../kit/index.js';
import type { Band, Song } from './band.js';
import type { BandSetup, BandStart } from './players.js';
import { ATTRIBUTES } from './rules.js';
import { addSong } from './songs.js';

/** Starting from a real table's city and songs. The kit carries whatever is a plain number. */

export function takeUpSongs(band: Band): void {
  const { start, songs } = band.book;
  // The songs that the band still has are numbered as its latest.
  const dropped = Math.max(0, band.songs - songs.length);
  band.lastSong = dropped;
  for (const stakes of songs) {
    const song = addSong(band, stakes);
    if (start.unplayed) band.unplayed = song;
  }
  for (const member of band.members) {
    member.since = playedBefore(band);
    member.songsBeforeThem = dropped + (start.songsBeforeThem ? start.songsBeforeThem[member.seat] : 0);
    member.lastRework = dropped + (start.reworked ? start.reworked[member.seat] : 0);
  }
}

export function standing({ book, clubs, members, repertoire, unplayed }: Band): Standing {
  const songs = [...repertoire];
  const upTo = (last: number): number => songs.filter(({ number }) => number <= last).length;
  const stakesOf = (song: Song): number[] => [...song.stakes];
  return {
    start: {
      clubs: [...clubs].map(({ name }) => name),
      setList: songs.filter((song) => song !== unplayed).map(stakesOf),
      unplayed: unplayed && stakesOf(unplayed),
      songsBeforeThem: members.map((member) => upTo(member.songsBeforeThem)),
      reworked: members.map((member) => upTo(member.lastRework)),
    },
    members: members.map(({ age, hope, partner, escapes, hookedOn, attributes, tnLost, founder, seat }) => ({
      ...{
        age,
        hope,
        partner,
        escapes,
        hooked: hookedOn?.name,
        skill: founder ? book.founders[seat].skill : undefined,
      },
      attributes: Object.fromEntries(ATTRIBUTES.map((name, place) => [name, attributes[place]])),
      tnLost: Object.fromEntries(
        book.vices.flatMap(({ name, index }) => (tnLost[index] ? [[name, tnLost[index]]] : [])),
      ),
    })),
  };
}

export function* startObjections({ rules, members, start: given }: BandSetup): Iterable<Objection> {
  const { setList = [], unplayed, departures = 0, ...start }: BandStart = given ?? {};
  const lists = { setList, unplayed: [unplayed], songsBeforeThem: [start.songsBeforeThem], reworked: [start.reworked] };
  for (const [key, each] of Object.entries(lists)) {
    const odd = each.find((list) => list && list.length !== members.length);
    if (!odd) continue;
    const reason = `give a number for each of ${counted(members.length, 'seat')}, and not [${odd.join(', ')}].`;
    yield { reason, paths: [`start.${key}`, 'members'] };
  }
  const songs = setList.length + Number(unplayed !== undefined);
  for (const key of ['songsBeforeThem', 'reworked'] as const)
    if (start[key]?.some((count) => count > songs))
      yield { reason: `the start has only ${counted(songs, 'song')}.`, paths: [`start.${key}`] };
  if (setList.length > rules.songs.keep) {
    const reason = `the set list holds ${counted(rules.songs.keep, 'song')}, and the start has ${setList.length}. Drop some, or raise rules.songs.keep.`;
    yield { reason, paths: ['start.setList', 'rules.songs.keep'] };
  }
  const isFiller = (stakes?: number[]): boolean => stakes?.every((stake) => stake === 0) === true;
  const filler = 'a song on which nobody staked is filler, and is not kept. Leave it out.';
  for (const key of ['setList', 'unplayed'] as const)
    if (rules.songs.revision === 'raise' && lists[key].some(isFiller))
      yield { reason: filler, paths: [`start.${key}`] };
  if (departures > rules.lineup.replacements) {
    const reason = `a band survives ${counted(rules.lineup.replacements, 'departure')}, so after ${departures} it has broken up already.`;
    yield { reason, paths: ['start.departures', 'rules.lineup.replacements'] };
  }
  for (const { name, tnLost } of members)
    yield* unknownRows(`members.${name}.tnLost`, tnLost, 'vice', 'rules.life.vices', rules.life.vices);
}
