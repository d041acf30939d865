import type { Measure, Metric } from '../../kit/game.js';
import { amount, share } from '../../kit/tables.js';
import type { NavySetup } from './players.js';

/** A career's values: every Count added up over the ship, then the same for each officer. */

export enum Count {
  /** First, because the ledger's tally gives the others per task. */
  Tasks,
  Captain,
  Killed,
  PassedOver,
  Promotions,
  Led,
  Followed,
  Successes,
  NoticeStart,
  NoticeWon,
  NoticeFailures,
  NoticeRefusals,
  NoticeEnd,
  LifeStart,
  LifeHealed,
  LifeGrowth,
  LifeWounds,
  LifeAgeing,
  LifeEnd,
  HonorStart,
  HonorGained,
  HonorLost,
  HonorEnd,
}
export const COUNTS = Count.HonorEnd + 1;
export type Ending = Count.Captain | Count.Killed | Count.PassedOver;

interface Counter {
  name: string;
  label: string;
  /** An ending is a share for one officer, and reads after their name. */
  ending?: string;
  /** A ledger's line adds to its account or takes from it. Each account's lines come to 0. */
  sign?: 1 | -1;
}

export const COUNTERS: Record<Count, Counter> = {
  [Count.Tasks]: { name: 'tasks', label: 'Tasks' },
  [Count.Captain]: { name: 'captain', label: 'Officers who make captain', ending: 'makes captain' },
  [Count.Killed]: { name: 'killed', label: 'Officers killed', ending: 'is killed' },
  [Count.PassedOver]: { name: 'passedOver', label: 'Officers passed over', ending: 'is passed over' },
  [Count.Promotions]: { name: 'promotions', label: 'Promotions' },
  [Count.Led]: { name: 'led', label: 'Tasks commanded by Leadership' },
  [Count.Followed]: { name: 'followed', label: 'Tasks in which the men follow' },
  [Count.Successes]: { name: 'successes', label: 'Tasks that succeed' },
  [Count.NoticeStart]: { name: 'notice.start', label: 'Notice at the start', sign: 1 },
  [Count.NoticeWon]: { name: 'notice.won', label: 'Notice won', sign: 1 },
  [Count.NoticeFailures]: { name: 'notice.failures', label: 'Notice lost by failing', sign: -1 },
  [Count.NoticeRefusals]: { name: 'notice.refusals', label: 'Notice lost when the men refuse', sign: -1 },
  [Count.NoticeEnd]: { name: 'notice.end', label: 'Notice at the end', sign: -1 },
  [Count.LifeStart]: { name: 'life.start', label: 'Life at the start', sign: 1 },
  [Count.LifeHealed]: { name: 'life.healed', label: 'Life healed', sign: 1 },
  [Count.LifeGrowth]: { name: 'life.growth', label: 'Life gained by growing up', sign: 1 },
  [Count.LifeWounds]: { name: 'life.wounds', label: 'Life lost to wounds', sign: -1 },
  [Count.LifeAgeing]: { name: 'life.ageing', label: 'Life lost to age', sign: -1 },
  [Count.LifeEnd]: { name: 'life.end', label: 'Life at the end', sign: -1 },
  [Count.HonorStart]: { name: 'honor.start', label: 'Honor at the start', sign: 1 },
  [Count.HonorGained]: { name: 'honor.gained', label: 'Honor gained', sign: 1 },
  [Count.HonorLost]: { name: 'honor.lost', label: 'Honor lost', sign: -1 },
  [Count.HonorEnd]: { name: 'honor.end', label: 'Honor at the end', sign: -1 },
};

export function metrics({ members }: NavySetup): Metric[] {
  const counters = Object.values(COUNTERS);
  return [
    ...counters.map(({ name, label }) => amount(name, label)),
    ...members.flatMap((member, seat) =>
      counters.map(({ name, label, ending }) =>
        ending
          ? share(`seat${seat + 1}.${name}`, `${member.name} ${ending}`)
          : amount(`seat${seat + 1}.${name}`, `${member.name}: ${label}`),
      ),
    ),
  ];
}

/** Totals mostly measure how long an officer served, so these give the same things per task. */
function rates(seat: string, whose: string): Measure[] {
  return [
    ['notice', 'Net Notice a task', `${seat}notice.end - ${seat}notice.start`],
    ['followed', 'Share of tasks in which the men follow', `${seat}followed`],
    ['success', 'Share of tasks that succeed', `${seat}successes`],
    ['wounds', 'Wounds a task', `${seat}life.wounds`],
  ].map(([name, label, value]) => ({ name: `${seat}rate.${name}`, label: whose + label, value, per: `${seat}tasks` }));
}

export function measures({ members, rules }: NavySetup): Measure[] {
  return [
    ...rates('', ''),
    ...members.flatMap(({ name }, index) => {
      const seat = `seat${index + 1}.`;
      const value = `${seat}tasks / ${rules.career.tasksPerYear}`;
      return [
        ...rates(seat, `${name}: `),
        { name: `${seat}yearsToCaptain`, label: `${name}: Years to make captain`, value, given: `${seat}captain` },
      ];
    }),
  ];
}
