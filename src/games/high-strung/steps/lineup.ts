import { MEMBER_ARRIVES, regardless, seatNewcomer } from '../../../kit/index.js';
import { ask, type Band, brokeUp, game, hope, type Musician } from '../band.js';
import { makeMusician } from '../musician.js';

const leaves = game.moment('member leaves', {
  comes: 'before they go, which they do regardless',
  facts: { dumped: { meaning: 'Whether they are dumped, and not burnt out', type: 'yesNo' } },
});
const countDumped = game.count('dumped', 'Members dumped');

/** Step 9. Everyone at 0 Hope burns out. If nobody did and a replacement remains, the band may dump one member. */
export function changeLineup(band: Band): void {
  const { members, rules } = band;
  const hasBurnout = members.some((member) => member.hope === 0);
  const mayDump = !hasBurnout && band.departures < rules.lineup.replacements;
  const dumped = mayDump ? members.find((member) => ask.dump(member)) : undefined;
  if (!hasBurnout && !dumped) return;

  for (const member of members) {
    member.burnedOut = member.hope === 0;
    member.isLeaving = member.burnedOut || member === dumped;
    if (member.burnedOut) member.tell?.('burnout', 'burns out and leaves');
    else if (member.isLeaving) member.tell?.('dumped', 'is dumped');
  }
  regardless(
    () => members.forEach(sayFarewell),
    () => members.forEach(leave),
  );
  if (band.departures > rules.lineup.replacements) brokeUp.reach(band);

  const isEmpty = members.map((member) => member.isLeaving);
  for (const member of members) if (isEmpty[member.seat]) seatNewcomer(member, makeMusician);
  for (const member of members) if (isEmpty[member.seat]) MEMBER_ARRIVES.happen(member);
}

function sayFarewell(member: Musician): void {
  if (member.isLeaving) leaves.happen(member, { dumped: !member.burnedOut });
}

function leave(member: Musician): void {
  if (!member.isLeaving) return;
  hope.dumped.take(member, member.hope);
  member.career.departures++;
  if (!member.burnedOut) countDumped(member);
}
