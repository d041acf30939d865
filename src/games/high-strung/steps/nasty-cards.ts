import { signedFigure, spoken } from '../../../kit/index.js';
import { ask, type Band, game, hope, type Musician } from '../band.js';
import { CARD_PLAYED } from '../facts.js';

const naming = game.roll('target');
const drawing = game.roll('card');
const cardPlayed = game.moment('card played', {
  comes: "after a card's own effect",
  facts: CARD_PLAYED,
});
const cardActs = game.rowMoment('nasty', { facts: CARD_PLAYED });
const countBackfire = game.count('backfires', 'Nasty Cards that backfire');
/** The Hope that each seat takes from each other in a career. */
const thefts = game.rates(
  'thefts',
  (_, seats) => seats,
  (_, seats) => seats,
);

export function countSeats(band: Band): void {
  for (const { seat } of band.members) thefts.count(band, seat);
}

/** Step 1. In seat order, each member decides whether to draw from the session's fresh pack. A solo act cannot. */
export function nastyCards(band: Band): void {
  const { mayDraw } = band.rules.house;
  if (band.members.length === 1) return;
  band.pack.shuffle();
  for (const member of band.members) {
    if ((!mayDraw || mayDraw(member)) && ask.nasty(member)) playCard(band, member);
  }
}

function playCard(band: Band, drawer: Musician): void {
  const appeal = (mate: Musician): number => ask.target(drawer, mate.seat, { mate });
  const mate = naming.highest(drawer, band.members, (other) => other !== drawer, appeal) ?? drawer;
  const card = band.pack.draw((cards) => drawing.below(drawer, cards));
  const winner = card.backfire ? mate : drawer;
  const loser = card.backfire ? drawer : mate;
  const splitsUp = card.takeWithPartner !== undefined && loser.partner;
  drawer.tell?.(
    'card',
    [
      `draws a Nasty Card on ${mate.name}: ${spoken(card.name)}`,
      card.backfire && 'It backfires',
      splitsUp && `${loser.name} loses a partner`,
      card.tn !== 0 && `${loser.name} plays at ${signedFigure(card.tn)} TN tonight`,
    ]
      .filter(Boolean)
      .join('. '),
    { card: card.name, target: mate.seat + 1 },
  );

  if (splitsUp) loser.partner = false;
  loser.stage += card.tn;
  const taken = hope.stolen.take(loser, splitsUp ? (card.takeWithPartner ?? 0) : card.take);
  hope.taken.give(winner, taken);

  drawer.nastyDraws++;
  if (card.backfire) countBackfire(band);
  thefts.add(band, winner.seat, loser.seat, taken);
  const played = { card: card.word, taken, mate, winner, loser, do: card.do };
  cardActs.happen(drawer, played);
  cardPlayed.happen(drawer, played);
}
