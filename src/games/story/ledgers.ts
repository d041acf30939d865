import type { Character, Realm } from './character.js';

/** The books. In each ledger, what came in less what went out is what is held at the end. */

export interface Line {
  name: string;
  label: string;
  direction: 'in' | 'out' | 'held';
  read(character: Character): number;
}

export interface Ledger {
  name: string;
  label: string;
  lines: Line[];
}

const line =
  (direction: Line['direction']) =>
  (name: string, label: string, read: Line['read']): Line => ({ name, label, direction, read });
const comesIn = line('in');
const goesOut = line('out');
const held = (read: Line['read']): Line => line('held')('end', 'Held at the end', read);

function realmLedgers(pool: string, wound: string, of: (character: Character) => Realm): Ledger[] {
  return [
    {
      name: pool.toLowerCase(),
      label: `${pool} points`,
      lines: [
        comesIn('start', 'At the start', (character) => of(character).value),
        comesIn('rest', 'Rest', (character) => of(character).count.rested),
        goesOut('effort', 'Effort', (character) => of(character).count.exerted),
        goesOut('failure', 'Failures', (character) => of(character).count.lost),
        held((character) => of(character).pool),
      ],
    },
    {
      name: wound.toLowerCase(),
      label: wound,
      lines: [
        comesIn('danger', 'Danger', (character) => of(character).count.byDanger),
        comesIn('emptyPool', 'An empty pool', (character) => of(character).count.byEmptyPool),
        goesOut('refused', 'Refused', (character) => of(character).count.refused),
        goesOut('treated', 'Treated', (character) => of(character).count.treated),
        held((character) => of(character).wounds),
      ],
    },
  ];
}

export const LEDGERS: Ledger[] = [
  {
    name: 'story',
    label: 'Story points',
    lines: [
      comesIn('start', 'At the start', ({ book }) => book.rules.story.start),
      comesIn('scenes', 'Major scenes', ({ count }) => count.storyFromScenes),
      comesIn('style', 'Style', ({ count }) => count.storyFromStyle),
      comesIn('farmed', 'Style on side tasks', ({ count }) => count.storyFromSideTasks),
      goesOut('tasks', 'Tasks', ({ count }) => count.storyOnTasks),
      goesOut('refusals', 'Refusing Corruption and Corrosion', ({ count }) => count.storyOnRefusals),
      goesOut('removals', 'Removing complications', ({ count }) => count.storyOnRemovals),
      goesOut('specialisms', 'Specialisms', ({ count }) => count.storyOnSpecialisms),
      held(({ story }) => story),
    ],
  },
  {
    name: 'legend',
    label: 'Legend points',
    lines: [
      comesIn('earned', 'Earned', ({ count }) => count.legendEarned),
      comesIn('rest', 'Rest', ({ count }) => count.legendRested),
      goesOut('spent', 'Spent', ({ count }) => count.legendSpent),
      held(({ legend }) => legend),
    ],
  },
  {
    name: 'tragedy',
    label: 'Tragedy points',
    lines: [
      comesIn('taken', 'Taken', ({ count }) => count.tragedyTaken),
      goesOut('shed', 'Shed by the player', ({ count }) => count.tragedyShed),
      goesOut('called', 'Called in by the GM', ({ count }) => count.tragedyCalled),
      held(({ tragedy }) => tragedy),
    ],
  },
  ...realmLedgers('Body', 'Corruption', ({ body }) => body),
  ...realmLedgers('Soul', 'Corrosion', ({ soul }) => soul),
  {
    name: 'complications',
    label: 'Complications',
    lines: [
      comesIn('start', 'At the start', ({ player }) => player.complications),
      comesIn('gained', 'Gained', ({ count }) => count.complicationsGained),
      goesOut('removed', 'Removed', ({ count }) => count.complicationsRemoved),
      held(({ complications }) => complications),
    ],
  },
];
