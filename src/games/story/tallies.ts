import type { TallyShape } from '../../kit/game.js';
import { sum } from '../../kit/tables.js';
import type { Character } from './character.js';
import { hasStyle } from './effort.js';
import type { StorySetup } from './players.js';

/** The counters behind the charts. Side tasks are left out of them. */

/** Characters with more complications than this are counted with it. */
export const TOP_COMPLICATIONS = 12;

/** The columns of the three tallies of tasks. The first four after `Tasks` add up to it. */
export enum PerTask {
  Tasks,
  Style,
  Plain,
  Rescued,
  Failed,
  PoolLost,
  Wounds,
  Endings,
}
const PER_TASK = PerTask.Endings + 1;

export enum Reserve {
  Characters,
  Body,
  Soul,
  Story,
  Wounds,
  Complications,
}
const RESERVES = Reserve.Complications + 1;

export const ENDINGS = ['died', 'collapsed'] as const;

export function tallyShapes({ rules }: StorySetup): Record<string, TallyShape> {
  const scenes = rules.campaign.scenes + 1;
  const tasks = { columns: PER_TASK, rates: true };
  return {
    endings: { rows: scenes, columns: ENDINGS.length },
    reserves: { rows: scenes, columns: RESERVES, rates: true },
    byDanger: { rows: Object.keys(rules.dangers).length, ...tasks },
    byComplications: { rows: TOP_COMPLICATIONS + 1, ...tasks },
    byDifficulty: { rows: rules.gm.hardest + rules.gm.rise[1] + 1, ...tasks },
  };
}

function outcomeOf(character: Character): PerTask {
  const { task } = character;
  if (task.shortfall > 0) return PerTask.Failed;
  if (task.wasFailing) return PerTask.Rescued;
  return hasStyle(character) ? PerTask.Style : PerTask.Plain;
}

export class Tallies {
  constructor(private readonly all: Readonly<Record<string, Float64Array>>) {}

  /** `complications` is how many they carried into the task. */
  task(character: Character, complications: number): void {
    const { danger, difficulty, poolLost, wounds } = character.task;
    const row = Math.min(complications, TOP_COMPLICATIONS);
    this.add(danger.index, row, difficulty, outcomeOf(character), 1);
    if (poolLost + wounds === 0) return;
    this.add(danger.index, row, difficulty, PerTask.PoolLost, poolLost);
    this.add(danger.index, row, difficulty, PerTask.Wounds, wounds);
    if (!character.playing) this.add(danger.index, row, difficulty, PerTask.Endings, 1);
  }

  private add(danger: number, complications: number, difficulty: number, column: PerTask, amount: number): void {
    const { byDanger, byComplications, byDifficulty } = this.all;
    byDanger[danger * PER_TASK + column] += amount;
    byComplications[complications * PER_TASK + column] += amount;
    byDifficulty[difficulty * PER_TASK + column] += amount;
  }

  /** Once a block: a row's tasks are the sum of its outcomes. */
  close(): void {
    for (const tally of [this.all.byDanger, this.all.byComplications, this.all.byDifficulty]) {
      for (let first = 0; first < tally.length; first += PER_TASK) {
        tally[first + PerTask.Tasks] = sum(tally.subarray(first + PerTask.Style, first + PerTask.Failed + 1));
      }
    }
  }

  /** What a character holds after a scene and its rest, or else how they ended in it. */
  reserves(character: Character): void {
    const { body, soul, count } = character;
    const { endings, reserves } = this.all;
    if (!character.playing) {
      endings[count.scenes * ENDINGS.length + (character.dead ? 0 : 1)]++;
      return;
    }
    const first = count.scenes * RESERVES;
    reserves[first + Reserve.Characters]++;
    reserves[first + Reserve.Body] += body.pool;
    reserves[first + Reserve.Soul] += soul.pool;
    reserves[first + Reserve.Story] += character.story;
    reserves[first + Reserve.Wounds] += body.wounds + soul.wounds;
    reserves[first + Reserve.Complications] += character.complications;
  }
}
