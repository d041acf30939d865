import type { Variables } from '../../formula/formula.js';
import type { Character } from './character.js';
import { isFatal, isSafe, lossAtStake, woundsAtStake } from './stakes.js';
import { Kind } from './task.js';

/** What formulas may read. */

export const CHARACTER_VARIABLES: Variables<Character> = {
  scene: { meaning: 'This scene, from 1', read: (character) => character.count.scenes },
  scenesLeft: {
    meaning: 'Scenes after this one',
    read: ({ book, count }) => book.rules.campaign.scenes - count.scenes,
  },
  body: { meaning: 'Points in their Body pool', read: (character) => character.body.pool },
  soul: { meaning: 'Points in their Soul pool', read: (character) => character.soul.pool },
  bodyValue: { meaning: 'Their Body value', read: (character) => character.body.value },
  soulValue: { meaning: 'Their Soul value', read: (character) => character.soul.value },
  corruption: { meaning: 'Their Corruption', read: (character) => character.body.wounds },
  corrosion: { meaning: 'Their Corrosion', read: (character) => character.soul.wounds },
  complications: { meaning: 'Complications that they carry', read: (character) => character.complications },
  specialisms: { meaning: 'Specialisms that they hold', read: (character) => character.specialisms.count },
  story: { meaning: 'Their Story points', read: (character) => character.story },
  legend: { meaning: 'Their Legend points that are ready to spend', read: (character) => character.legend },
  tragedy: { meaning: 'Tragedy points that they owe', read: (character) => character.tragedy },
};

const price = { meaning: 'The price, in points', read: (character: Character): number => character.offer.price };

export const PURCHASE_VARIABLES: Variables<Character> = { price, ...CHARACTER_VARIABLES };

export const TASK_VARIABLES: Variables<Character> = {
  difficulty: { meaning: "The task's difficulty", read: ({ task }) => task.difficulty },
  shortfall: { meaning: 'The difficulty less their total; 0 or less succeeds', read: ({ task }) => task.shortfall },
  extended: { meaning: 'Whether the task is extended', read: ({ task }) => task.kind === Kind.Extended },
  accelerated: { meaning: 'Whether the task is accelerated', read: ({ task }) => task.kind === Kind.Accelerated },
  round: { meaning: "The task's round, from 1", read: ({ task }) => task.round },
  safe: { meaning: 'Whether no failure at this task can hurt', read: isSafe },
  loss: { meaning: 'Pool points that failing now would cost each realm at risk', read: lossAtStake },
  wounds: { meaning: 'Corruption and Corrosion that failing now would bring', read: woundsAtStake },
  fatal: { meaning: 'Whether failing now would mean death or collapse, with nothing refused', read: isFatal },
  ...CHARACTER_VARIABLES,
};

export const OFFER_VARIABLES: Variables<Character> = {
  gain: { meaning: 'What the aid on offer adds, before any description', read: ({ offer }) => offer.gain },
  price,
  pool: { meaning: 'Points in the pool that could pay; 0 if none may', read: ({ offer }) => offer.pool },
  reach: {
    meaning: 'The sum of the traits and specialisms not yet counted',
    read: ({ task, sumOf }) => sumOf[task.traitsLeft] + task.specialisms.sumLeft(),
  },
  ...TASK_VARIABLES,
};
