import { either, greater, oneIf } from '../../dice/whole.js';
import type { Band } from './band.js';
import { gain, Line, lose } from './ledger.js';
import type { Member } from './member.js';
import { Count, count, countForFounder, FounderCount } from './metrics.js';
import { MOST_SEATS, Target } from './players.js';
import { Purpose } from './purposes.js';
import type { Card } from './rows.js';
import { tallyTheft } from './tallies.js';

// Scratch space for the session in play. V8 may move an array of 16 words or fewer, so it is slower to address.
/** The places in the pack of the cards drawn. */
const DRAWN = new Int32Array(32);
/** The seats that tie as a target. */
const TIED = new Int32Array(32);

/** Step 1. */
export function nastyCards(band: Band): void {
  const { mayDraw } = band.rules.house;
  if (band.members.length === 1) return;
  band.cardsDrawn = 0;
  for (const member of band.members) {
    if (mayDraw !== undefined && !mayDraw(member)) continue;
    if (member.player.nasty(member)) playCard(band, member);
  }
}

const NO_APPEAL = -(2 ** 29);

/** How much a drawer would like to play a card on this mate. */
function appeal(target: Target, mate: Member): number {
  if (target === Target.Richest) return mate.hope;
  if (target === Target.Poorest) return 0 - mate.hope;
  return target === Target.Parasite ? 0 - mate.lastStake : 0;
}

/** Picks among the mates with the most appeal. Gives a seat. */
function nameTarget(band: Band, drawer: Member): number {
  const { target } = drawer.player;
  let best = NO_APPEAL;
  let ties = 0;
  for (const mate of band.members) {
    const score = either(oneIf(mate.seat === drawer.seat), NO_APPEAL, appeal(target, mate));
    ties = either(oneIf(score > best), 0, ties);
    best = greater(best, score);
    TIED[ties] = mate.seat;
    ties += oneIf(score === best);
  }
  return TIED[band.dice.pick(ties, Purpose.Target, drawer.seat)];
}

function isDrawn(band: Band, place: number): boolean {
  for (let card = 0; card < band.cardsDrawn; card++) if (DRAWN[card] === place) return true;
  return false;
}

/** Draws again on meeting a card that is out of the pack for this session. */
function drawCard(band: Band, seat: number): Card {
  const { dice, book } = band;
  let place = dice.pick(book.pack.length, Purpose.Card, seat);
  for (let attempt = 1; isDrawn(band, place); attempt++) {
    place = dice.pick(book.pack.length, Purpose.Card, attempt * MOST_SEATS + seat);
  }
  DRAWN[band.cardsDrawn++] = place;
  return book.pack[place];
}

function playCard(band: Band, drawer: Member): void {
  const mate = nameTarget(band, drawer);
  const card = drawCard(band, drawer.seat);
  const winner = band.members[either(card.backfire, mate, drawer.seat)];
  const loser = band.members[either(card.backfire, drawer.seat, mate)];
  const splitsUp = card.splits & loser.partner;
  band.observer?.playsCard(drawer, band.members[mate], card, splitsUp);
  loser.partner -= splitsUp;
  loser.stageModifier += card.tn;
  const taken = lose(loser, either(splitsUp, card.takeWithPartner, card.take), Line.Stolen);
  gain(winner, taken, Line.Taken);

  count(Count.NastyDraws);
  count(Count.Backfires, card.backfire);
  countForFounder(drawer, FounderCount.NastyDraws);
  tallyTheft(band, winner, loser, taken);
}
