import type { Measure, Metric } from '../../kit/game.js';
import { amount, share } from '../../kit/tables.js';
import type { Character } from './character.js';
import { LEDGERS } from './ledgers.js';
import type { StorySetup } from './players.js';

/** A campaign's values: the party's, then each seat's. */

interface Reader extends Metric {
  read(character: Character): number;
}

function total(name: string, label: string, read: Reader['read']): Reader {
  return { ...amount(name, label), read };
}

function whether(name: string, label: string, test: (character: Character) => boolean): Reader {
  return { ...share(name, label), read: (character) => (test(character) ? 1 : 0) };
}

/** An amount is summed over the party, and a share is 1 if it holds for anyone. */
const PARTY: Reader[] = [
  whether('lost', 'Campaigns that lose a character', ({ playing }) => !playing),
  whether('died', 'Campaigns with a death', ({ dead }) => dead),
  whether('collapsed', 'Campaigns with a collapse', ({ collapsed }) => collapsed),
  whether('legendary', 'Campaigns that earn a Legend point', ({ count }) => count.legendEarned > 0),
  total('characters', 'Characters in the party', () => 1),
  total('survivors', 'Characters who see the end', ({ playing }) => (playing ? 1 : 0)),
  total('characterScenes', 'Scenes played, summed over characters', ({ count }) => count.scenes),
  total('tasks', 'Tasks played, with side tasks', ({ count }) => count.setTasks + count.sideTasks),
  total('setTasks', 'Tasks set by the GM', ({ count }) => count.setTasks),
  total('successes', 'Tasks won in a campaign', ({ count }) => count.successes),
  total('styles', 'Tasks won with style', ({ count }) => count.styles),
  total('rescues', 'Failing tasks won by effort', ({ count }) => count.rescues),
  total('borrowedRescues', 'Failing tasks won with Tragedy points', ({ count }) => count.borrowedRescues),
  total('thrown', 'Tasks failed to pay off Tragedy', ({ count }) => count.thrown),
  total('givenUp', 'Extended tasks given up', ({ count }) => count.givenUp),
  total('consequences', 'Story consequences', ({ count }) => count.consequences),
  total('learned', 'Broad specialisms bought', ({ count }) => count.learned),
  total('narrowed', 'Specialisms narrowed', ({ count }) => count.narrowed),
  ...LEDGERS.flatMap((ledger) =>
    ledger.lines.map(({ name, label, direction, read }) =>
      total(`${ledger.name}.${name}`, `${ledger.label}${direction === 'held' ? '' : ` ${direction}`}: ${label}`, read),
    ),
  ),
];

const SEAT: Reader[] = [
  whether('survived', 'sees the end', ({ playing }) => playing),
  whether('died', 'dies', ({ dead }) => dead),
  whether('collapsed', 'collapses', ({ collapsed }) => collapsed),
  total('scenes', 'lasts, in scenes', ({ count }) => count.scenes),
  total('successes', 'wins tasks', ({ count }) => count.successes),
  total('complications', 'ends with complications', ({ complications }) => complications),
];

export function metrics({ members }: StorySetup): Metric[] {
  return [
    ...PARTY.map(({ name, label, kind }) => ({ name, label, kind })),
    ...members.flatMap((member, seat) =>
      SEAT.map(({ name, label, kind }) => ({
        name: `seat${seat + 1}.${name}`,
        label: `${member.name} ${label}`,
        kind,
      })),
    ),
  ];
}

/** Totals mostly measure how long characters lasted, so these are rates. */
export function measures(): Measure[] {
  const perTask = (name: string, label: string, value: string): Measure => ({
    name,
    label: `${label} in 100 tasks`,
    value: `100 * (${value})`,
    per: 'setTasks',
  });
  return [
    perTask('rate.successes', 'Successes', 'successes'),
    perTask('rate.styles', 'Successes with style', 'styles'),
    perTask(
      'rate.wounds',
      'Corruption and Corrosion arriving',
      'corruption.danger + corruption.emptyPool + corrosion.danger + corrosion.emptyPool',
    ),
    {
      name: 'rate.story',
      label: 'Story points earned in a scene',
      value: 'story.scenes + story.style + story.farmed',
      per: 'characterScenes',
    },
  ];
}

export function record(party: readonly Character[], values: Float64Array): void {
  for (let seat = 0; seat < party.length; seat++) {
    for (let index = 0; index < PARTY.length; index++) {
      const { kind, read } = PARTY[index];
      const value = read(party[seat]);
      values[index] = kind === 'share' ? Math.max(values[index], value) : values[index] + value;
    }
    const first = PARTY.length + seat * SEAT.length;
    for (let index = 0; index < SEAT.length; index++) values[first + index] = SEAT[index].read(party[seat]);
  }
}
