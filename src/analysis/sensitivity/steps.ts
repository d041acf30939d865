import { type Cell, cellLabel } from '../../scenario/cells.js';
import { valueText } from '../../scenario/listing.js';
import { DEFAULT_CAREERS } from '../../scenario/scenario.js';
import type { Value } from '../../scenario/values.js';
import type { GroupCell } from '../../simulate/group.js';
import { NOT_DEFINED } from '../../simulate/simulation.js';
import type { Estimate } from '../../stats/estimate.js';
import { decisiveInterval, hasSeldomVaried } from '../../stats/support.js';
import { tidy } from '../../text/numbers.js';
import { FALSE_ALARMS } from '../claims.js';
import { Comparison, playComparisons } from '../comparison.js';
import { batches, ifLegal, type Search } from '../search.js';
import { type Ladder, laddersOf, type Movable, type Named, named, type Skipped } from './movable.js';

/** One setting at a time. Each step is played until it clearly has an effect, or clearly has none worth knowing. */

export interface Step {
  direction: Ladder['direction'];
  value: Value;
  /** The metric with this value, less the metric without it, career by career. */
  effect: Estimate;
  /** Whether the effect is beyond chance, allowing for how many were tried. */
  detected: boolean;
  /** Whether it is not detected, and is known to be within the resolution. A step that is neither is still open. */
  negligible: boolean;
  /** The largest effect, either way, that the careers played leave room for. Null if they set no limit. */
  atMost: number | null;
}

export interface SettingEffect extends Named {
  steps: Step[];
  /** Whether it had the search's full count of careers, on dice that played no part in picking it. */
  confirmed: boolean;
}

interface Move {
  setting: SettingEffect;
  step: Step;
  cell: GroupCell;
}

export const CONFIRMED_SETTINGS = 20;
/** In shares or multiples of the search's `careers`. */
const [FIRST_LOOK, LAST_LOOK] = [1 / 25, 16];
const [ALLOWANCE, CONFIRMING] = [180, 45];
/** For each look. Over all of them, an effect at the resolution is called negligible about 2 times in 100. */
const CLEARING = 0.01;
/** A detected step plays on until its 95% interval is within this part of its effect, or of the resolution. */
const [OF_EFFECT, OF_RESOLUTION] = [0.3, 0.5];
/** Each group replays the unchanged cell, and is the least that a thread can be handed. */
const MOVES_IN_GROUP = 40;

/**
 * The smallest effect worth knowing: 1 point of a share, or a fifth of a rare one. For other metrics it is the same
 * part of their spread as 1 point is of an even share's. More careers than usual make it finer.
 */
function resolutionFor({ kind, mean, sd }: Estimate, careers: number): number {
  const rarer = Math.min(mean ?? 0, 1 - (mean ?? 0));
  const usual = kind === 'share' ? Math.min(0.01, Math.max(0.001, rarer / 5)) : 0.02 * (sd ?? 0);
  return tidy(usual * Math.min(1, Math.sqrt(DEFAULT_CAREERS / careers)), 2);
}

/** If twins have seldom differed, the next pair to do so may be as far apart as any two unchanged careers were. */
function largestPossible(effect: Estimate, base: Estimate): number | null {
  let { support } = effect;
  if (support && base.support && hasSeldomVaried(effect) && !hasSeldomVaried(base)) {
    const sway = Math.max(base.support.down + base.support.up, support.down, support.up);
    support = { ...support, down: sway, up: sway, bounded: true };
  }
  const [low, high] = decisiveInterval({ ...effect, support }, CLEARING);
  return Number.isFinite(low) ? tidy(Math.max(-low, high), 3) : null;
}

/** A step that is detected, and lacks only precision, comes after any that lacks a verdict. */
const vagueness = ({ detected, atMost }: Step): number => (detected ? 0 : (atMost ?? Number.MAX_VALUE));

/** The careers at which to look, fixed beforehand. They double at every second one, so few are played past need. */
function looksFrom(search: Search, first: number): number[] {
  const shares: number[] = [];
  for (let share = first; share < LAST_LOOK; share *= 2) shares.push(share, share * Math.SQRT2);
  return [...new Set([...shares, LAST_LOOK].map((share) => search.share(Math.min(share, LAST_LOOK))))];
}

export function largestEffect({ steps }: SettingEffect): number {
  return Math.max(...steps.map(({ effect }) => Math.abs(effect.mean ?? 0)));
}

export class Stepper {
  base: Estimate = NOT_DEFINED;
  resolution = 0;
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
          const step = { direction, value, effect: NOT_DEFINED, detected: false, negligible: false, atMost: null };
          setting.steps.push(step);
          const label = `${cellLabel(cell)}, with ${movable.path} = ${valueText(value)}`;
          this.moves.push({ setting, step, cell: { setup, label } });
          break;
        }
      }
      if (setting.steps.length > 0) this.settings.push(setting);
      else this.skipped.push({ path: movable.path, reason: 'no step is both plausible and legal' });
    }
  }

  /** The most careers that `measure` plays. */
  get cost(): number {
    return this.search.share(Math.min(ALLOWANCE + CONFIRMING, this.moves.length * LAST_LOOK));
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
    await this.settle(this.moves, this.search.dice('quick look'), FIRST_LOOK, 0);
  }

  async measure(): Promise<void> {
    const { search, settings, moves } = this;
    const isFew = settings.length <= CONFIRMED_SETTINGS;
    if (!isFew) {
      search.stage(`Stepping ${settings.length} settings`);
      await this.settle(moves, search.dice('quick look'), FIRST_LOOK, ALLOWANCE);
    }
    // A step that stopped as soon as it was detected overstates its effect, so the largest start again on fresh dice.
    const detected = this.ranked.filter(({ steps }) => steps.some((step) => step.detected));
    const largest = isFew ? settings : detected.slice(0, CONFIRMED_SETTINGS);
    const wanted = moves.filter(({ setting, step }) => isFew || (step.detected && largest.includes(setting)));
    search.stage('Measuring the largest effects');
    await this.settle(wanted, search.scenario.seed, 1, CONFIRMING + (isFew ? ALLOWANCE : 0));
    for (const setting of largest) setting.confirmed = true;
  }

  /** Plays on the steps that are still open, while the allowance lasts. The vaguest go first. */
  private async settle(moves: Move[], seed: string, firstLook: number, allowance: number): Promise<void> {
    const { search, cell, metric } = this;
    const until = search.played + search.share(allowance);
    const unchanged = { setup: cell.setup, label: cellLabel(cell) };
    const all = looksFrom(search, firstLook);
    let suspects = moves.length;
    let open = moves.map(({ step, cell: moved }) => ({
      step,
      comparison: new Comparison(search, [moved, unchanged], metric, seed),
    }));
    for (const [look, careers] of all.entries()) {
      if (look > 0) {
        const room = (until - search.played) / (careers - all[look - 1]) / (1 + 1 / MOVES_IN_GROUP);
        suspects -= open.filter(({ step }) => this.isMeasured(step)).length;
        open = open
          .filter(
            ({ step }) =>
              !this.isMeasured(step) && !step.negligible && (step.effect.mean !== null || careers <= search.careers),
          )
          .sort((a, b) => vagueness(b.step) - vagueness(a.step))
          .slice(0, Math.max(0, Math.floor(room)));
      }
      // Half of the false alarms go to the claims. The rest are shared among the steps not yet found to have an effect
      // (Holm's method). Fresh dice need no share of their own, as they judge only steps that were detected already.
      const alpha = FALSE_ALARMS / 2 / suspects / all.length;
      const comparisons = open.map(({ comparison }) => comparison);
      try {
        await playComparisons(search, batches(comparisons, MOVES_IN_GROUP), careers);
      } finally {
        // An interrupted look keeps whatever it knows better than the look before.
        for (const { step, comparison } of open) {
          const played = comparison.results.careers;
          if (played === careers || played > step.effect.n) this.judge(step, comparison, alpha);
        }
      }
    }
  }

  private isMeasured({ detected, effect: { mean, low, high } }: Step): boolean {
    const wanted = Math.max(OF_EFFECT * Math.abs(mean ?? 0), OF_RESOLUTION * this.resolution);
    return detected && ((high ?? 0) - (low ?? 0)) / 2 <= wanted;
  }

  private judge(step: Step, comparison: Comparison, alpha: number): void {
    const [effect, base] = [comparison.difference, comparison.estimate(1)];
    if (base.n > this.base.n) this.base = base;
    this.resolution ||= resolutionFor(base, this.search.careers);
    step.effect = effect;
    step.detected = comparison.isDetected(alpha);
    step.atMost = largestPossible(effect, base);
    step.negligible = !step.detected && step.atMost !== null && step.atMost <= this.resolution;
  }
}
