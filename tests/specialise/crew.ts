/** A small program for the specialiser. Each function here takes a crew, and tries something it could get wrong. */

export class Hand {
  constructor(crew, seat) {
    this.crew = crew;
    this.seat = seat;
    this.coins = 10 + seat;
    this.purse = { size: 3 };
  }
}

export class Crew {
  constructor(size, Kind = Hand) {
    this.chest = 0;
    this.rules = { wage: 2, strict: false, bonus: (hand) => hand.coins * 2 };
    this.hands = Array.from({ length: size }, (_, seat) => new Kind(this, seat));
  }

  take(amount = 1) {
    this.chest += amount;
    return this.chest;
  }
}

export const TABLE = Int32Array.of(5, 7, 11);

function twice(a, b) {
  return a * 100 + a * 10 + b;
}

function ignore(_) {
  return 0;
}

export function argumentsOnceAndInOrder(crew) {
  let count = 1;
  return twice(crew.take(), crew.take(5)) + ignore(crew.take()) + twice(count, count++) + twice(twice(1, count), 2);
}

export function shortCircuits(crew) {
  return (crew.rules.strict && crew.take()) || (crew.chest > 0 ? crew.take(3) : crew.take(4));
}

function spend(hand, amount) {
  const { coins } = hand;
  if (coins % 2 === 1) return 0;
  hand.coins -= amount;
  if (amount > 1) {
    const coins = 99;
    hand.crew.take(coins);
  } else hand.coins = 0;
  return coins;
}

export function guardsAndShadows(crew) {
  let total = 0;
  for (const hand of crew.hands) total = total * 3 + spend(hand, crew.rules.wage - hand.seat);
  return total;
}

function pairs(crew) {
  let total = 0;
  for (const { coins, seat } of crew.hands) {
    if (seat === 1) continue;
    for (const other of crew.hands) total += coins * other.coins++;
  }
  return total;
}

export function nestedSeats(crew) {
  return pairs(crew) - 2 * pairs(crew);
}

export const PRICES = [
  { cost: 3, tip: -1 },
  { cost: 4, tip: 0.5 },
];

export function constantLists(crew) {
  let total = 0;
  for (const { cost, tip } of PRICES) for (const hand of crew.hands) total = total * 2 - tip + cost * hand.coins;
  return total;
}

function climb(hand) {
  for (let step = 0; step < TABLE.length; step++) {
    if (step === hand.seat) continue;
    while (hand.coins % TABLE[step] !== 0) hand.coins++;
  }
}

export function loopsAndExits(crew) {
  for (const hand of crew.hands) {
    if (hand.seat === 1) continue;
    climb(hand);
    if (hand.seat === 2) return hand.coins;
  }
  return -1;
}

export function seatsChosenInPlay(crew) {
  const hand = crew.hands[crew.take(2) % crew.hands.length];
  hand.coins += hand.purse.size;
  crew.watcher?.hears(crew.take());
  return crew.rules.bonus(hand);
}

export function makesAnArray(crew) {
  return [crew.chest];
}

export function changesASetting(crew) {
  crew.rules.wage++;
}

export function changesAParameter(crew) {
  crew = undefined;
  return crew;
}

let turns = 0;

export function readsAVariable() {
  return turns++;
}
