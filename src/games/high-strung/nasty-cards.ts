import { atMost, greater } from '../../dice/whole.js';
import type { Band } from './band.js';
import { gain, Line, lose } from './ledger.js';
import type { Member } from './member.js';
import { Count, count, countForFounder, FounderCount } from './metrics.js';
import { MOST_SEATS, Target } from './players.js';
import { Purpose } from './purposes.js';
import type { Card } from './rows.js';

/** Step 1. */
export function nastyCards(band: Band): void {
  const { mayDraw } = band.rules.house;
  if (band.book.size === 1) return;
  let drawn = 0;
  for (let member: Member | null = band.first; member !== null; member = member.next) {
    if (mayDraw !== undefined && !mayDraw(member)) continue;
    if (member.player.nasty(member)) playCard(band, member, drawn++);
  }
}

/** How much a drawer would like to play a card on this mate. */
function appeal(target: Target, mate: Member): number {
  if (target === Target.Richest) return mate.hope;
  if (target === Target.Poorest) return ~mate.hope;
  return target === Target.Parasite ? ~mate.lastStake : 0;
}

/** Picks among the mates with the most appeal. Gives a seat. */
function nameTarget(band: Band, drawer: Member): number {
  const { target } = drawer.player;
  let best = -(2 ** 29);
  // The seats that tie for best, three bits each.
  let tied = 0;
  let ties = 0;
  for (let mate: Member | null = band.first; mate !== null; mate = mate.next) {
    const score = (appeal(target, mate) - (atMost(mate.seat ^ drawer.seat, 0) << 28)) | 0;
    const asGood = -atMost(best, score);
    const noBetter = -atMost(score, best);
    best = greater(best, score);
    tied = ((tied & noBetter) << (3 & asGood)) | (mate.seat & asGood);
    ties = ((ties & noBetter) - asGood) | 0;
  }
  return (tied >> (3 * band.dice.pick(ties, Purpose.Target, drawer.seat))) & 7;
}

/** Draws again on meeting one of the session's `earlier` cards, which are out of the pack. */
function drawCard(band: Band, seat: number, earlier: number): Card {
  const { pack } = band.book;
  for (let attempt = 0; ; attempt++) {
    const place = band.dice.pick(pack.length, Purpose.Card, attempt * MOST_SEATS + seat);
    let seen = 0;
    while (seen < earlier && band.drawn[seen] !== place) seen++;
    if (seen < earlier) continue;
    band.drawn[earlier] = place;
    return pack[place];
  }
}

function playCard(band: Band, drawer: Member, earlier: number): void {
  const mate = nameTarget(band, drawer);
  const card = drawCard(band, drawer.seat, earlier);
  const swap = (drawer.seat ^ mate) & -card.backfire;
  const winner = band.members[drawer.seat ^ swap];
  const loser = band.members[mate ^ swap];
  const splitsUp = card.splits & loser.partner;
  band.observer?.playsCard(drawer, band.members[mate], card, splitsUp);
  loser.partner ^= splitsUp;
  loser.stageModifier += card.tn;
  const taken = lose(loser, card.take + ((card.takeWithPartner - card.take) & -splitsUp), Line.Stolen);
  gain(winner, taken, Line.Taken);

  count(Count.NastyDraws);
  count(Count.Backfires, card.backfire);
  countForFounder(drawer, FounderCount.NastyDraws);
  band.tallies.theft(winner, loser, taken);
}
