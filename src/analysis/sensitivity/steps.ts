import { type Cell, cellLabel } from '../../scenario/cells.js';
import { valueText } from '../../scenario/listing.js';
import type { PlainSetup } from '../../scenario/setup.js';
import type { Value } from '../../scenario/values.js';
import { NOT_DEFINED, trial } from '../../simulate/simulation.js';
import type { Estimate } from '../../stats/estimate.js';
import { FALSE_ALARMS } from '../claims.js';
import { batches, ifLegal, isDetected, type Search } from '../search.js';
import { type Ladder, laddersOf, type Movable, type Named, named, type Skipped } from './movable.js';

/** One setting at a time: a quick look at them all, then fewer and fewer measured again, each time on fresh dice. */

export interface Step {
  direction: Ladder['direction'];
  value: Value;
  /** The metric with this value, less the metric without it, career by career. */
  effect: Estimate;
  /** Whether the effect is beyond chance, allowing for how many were tried. */
  detected: boolean;
}

export interface SettingEffect extends Named {
  steps: Step[];
  /** Whether it had the scenario's full count of careers, on dice that played no part in picking it. */
  confirmed: boolean;
}

interface Move {
  setting: SettingEffect;
  step: Step;
  setup: PlainSetup;
}

export const CONFIRMED_SETTINGS = 20;
const QUICK_SHARE = 1 / 25;
const SECOND_LOOKS = 75;
const SECOND_SHARE = 1 / 6;
/** Each group replays the unchanged cell, and is the least that a thread can be handed. */
const MOVES_IN_GROUP = 20;

export function largestEffect({ steps }: SettingEffect): number {
  return Math.max(...steps.map(({ effect }) => Math.abs(effect.mean ?? 0)));
}

export class Stepper {
  base: Estimate = NOT_DEFINED;
  readonly skipped: Skipped[] = [];
  private readonly settings: SettingEffect[] = [];
  private readonly moves: Move[] = [];

  /** `ends` goes to the ends of each plausible range, and not one step. */
  constructor(
    private readonly search: Search,
    private readonly cell: Cell,
    private readonly metric: string,
    movables: Movable[],
    ends: boolean,
  ) {
    for (const movable of movables) {
      const setting: SettingEffect = { ...named(movable), steps: [], confirmed: false };
      for (const { direction, rungs } of laddersOf(movable)) {
        for (const value of ends ? rungs.toReversed() : rungs.slice(0, 1)) {
          const setup = ifLegal(() => search.scenario.vary(cell, { [movable.path]: value }));
          if (!setup) continue;
          const step = { direction, value, effect: NOT_DEFINED, detected: false };
          setting.steps.push(step);
          this.moves.push({ setting, step, setup });
          break;
        }
      }
      if (setting.steps.length > 0) this.settings.push(setting);
      else this.skipped.push({ path: movable.path, reason: 'no step is both plausible and legal' });
    }
  }

  /** About how many careers `measure` plays. */
  get cost(): number {
    const { search, moves } = this;
    const stage = (settings: number, share: number): number =>
      Math.min(moves.length, 2 * settings) * search.share(share);
    return stage(Infinity, QUICK_SHARE) + stage(SECOND_LOOKS, SECOND_SHARE) + stage(CONFIRMED_SETTINGS, 1);
  }

  /** Those measured so far. Detected effects come first, the largest at the top. */
  get ranked(): SettingEffect[] {
    const detected = ({ steps }: SettingEffect): number => Number(steps.some((step) => step.detected));
    return this.settings
      .filter(({ steps }) => steps.some(({ effect }) => effect.n > 0))
      .sort((a, b) => detected(b) - detected(a) || largestEffect(b) - largestEffect(a));
  }

  async lookQuickly(): Promise<void> {
    this.search.stage(`Stepping ${this.settings.length} settings`);
    await this.play(this.moves, this.search.share(QUICK_SHARE), this.search.dice('quick look'));
  }

  async measure(): Promise<void> {
    const { search } = this;
    const top = (count: number): SettingEffect[] =>
      this.settings.toSorted((a, b) => largestEffect(b) - largestEffect(a)).slice(0, count);
    const movesOf = (settings: SettingEffect[]): Move[] => this.moves.filter((move) => settings.includes(move.setting));
    if (this.settings.length > CONFIRMED_SETTINGS) {
      await this.lookQuickly();
      await this.play(movesOf(top(SECOND_LOOKS)), search.share(SECOND_SHARE), search.dice('second look'));
    }
    const largest = top(CONFIRMED_SETTINGS);
    search.stage('Measuring the largest effects');
    await this.play(movesOf(largest), search.scenario.careers, search.scenario.seed);
    for (const setting of largest) setting.confirmed = true;
  }

  private async play(moves: Move[], careers: number, seed: string): Promise<void> {
    const { search, cell, metric } = this;
    // Half of the false alarms go to these effects, over three looks, and half to the claims.
    const alpha = FALSE_ALARMS / 6 / this.moves.length;
    const parts = batches(moves, MOVES_IN_GROUP);
    const groups = parts.map((part) => {
      const moved = part.map(({ setting, step, setup }) => ({
        setup,
        label: `${cellLabel(cell)}, with ${setting.path} = ${valueText(step.value)}`,
      }));
      return trial(search.scenario, [{ setup: cell.setup, label: cellLabel(cell) }, ...moved], {
        metrics: [metric],
        pairs: part.map((_, index) => [index + 1, 0]),
        seed,
      });
    });
    try {
      await search.play(groups, careers);
    } finally {
      // An interrupted stage keeps whatever it knows better than the stage before.
      groups.forEach((group, at) => {
        if (group.careers > this.base.n || group.careers === careers) this.base = group.estimate(0, metric);
        parts[at].forEach(({ step }, index) => {
          if (group.careers < careers && group.careers <= step.effect.n) return;
          step.effect = group.difference(index + 1, 0, metric);
          step.detected = isDetected(step.effect, alpha);
        });
      });
    }
  }
}
