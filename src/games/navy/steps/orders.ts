import { signedFigure, spoken } from '../../../kit/index.js';
import { game, type Ship } from '../ship.js';

const dutyRoll = game.roll('orders');
const conditionsRoll = game.roll('conditions');
const unfamiliarRoll = game.roll('unfamiliar');
const dilemmaRoll = game.roll('dilemma');

/** The whole ship gets the same orders, and each officer seeks their own part in them. */
export function giveOrders(ship: Ship): void {
  const { book, rules } = ship;
  ship.duty = dutyRoll.row(ship, book.duties);
  ship.conditions = conditionsRoll.row(ship, book.conditions);
  ship.modifier = ship.conditions.tn;
  ship.unfamiliar = unfamiliarRoll.chance(ship, rules.skills.unfamiliar);
  ship.dilemma = dilemmaRoll.chance(ship, rules.reputation.dilemma);
  const { year, duty, conditions, unfamiliar, dilemma } = ship;
  ship.tell?.('orders', inWords(ship), { year, duty: duty.name, conditions: conditions.name, unfamiliar, dilemma });
}

function inWords({ year, duty, conditions, modifier, unfamiliar, dilemma }: Ship): string {
  const tn = modifier === 0 ? '' : ` (TN ${signedFigure(modifier)})`;
  return (
    `Year ${year}: ${spoken(duty.name)}, in ${spoken(conditions.name)} conditions${tn}.` +
    `${unfamiliar ? ' It calls for an unfamiliar skill.' : ''}${dilemma ? ' It forces a choice of conduct.' : ''}`
  );
}
