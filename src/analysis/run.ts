import { type Input, inputFromObject, refuse } from '../scenario/input.js';
import { readAssignment, type Scenario } from '../scenario/scenario.js';
import { readChoice, readNumber } from '../scenario/values.js';
import { BLOCK } from '../simulate/group.js';
import { planGroups } from '../simulate/plan.js';
import { type GroupResults, type PlayOptions, playSpans, playTo } from '../simulate/simulation.js';
import type { Estimate } from '../stats/estimate.js';
import { FEWEST_COUNTED, hasSeldomVaried } from '../stats/support.js';
import { counted } from '../text/numbers.js';
import { InputError } from '../text/problem.js';
import { type CellResult, cellResult, type Result, resultOf } from './result.js';
import { undefinedMeasures } from './undefined-measures.js';

export interface RunChoices {
  /** The variant that the others are compared with. By default, `base`. */
  versus?: string;
  /** Plays on until each metric's 95% interval reaches no further than this from its middle, in every cell. */
  precision?: string[] | Record<string, number>;
  perCareer?: boolean;
}

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

/** With `precision`, the first look. Fewer careers than this give too rough an interval to stop by. */
const FIRST_LOOK = 2000;

function readPrecision(precision: NonNullable<RunChoices['precision']>, scenario: Scenario): [string, number][] {
  const place = { file: '--precision' };
  const input: [string, Input][] = Array.isArray(precision)
    ? precision.map((text) => readAssignment(text, place.file))
    : Object.entries(precision).map(([metric, reach]) => [metric, inputFromObject(reach, place)]);
  return input.map(([metric, reach]) => [
    readChoice({ value: metric, place }, 'metric', scenario.metrics),
    readNumber(reach) > 0 ? readNumber(reach) : refuse(reach, 'give a half-width above 0.'),
  ]);
}

function isSharp({ se, low, high, support }: Estimate, reach: number): boolean {
  if (support && support.counted < FEWEST_COUNTED) return false;
  return low === null || high === null ? se === 0 : high - low <= 2 * reach;
}

/** One run of a scenario. Its groups hold all its progress, so it can be saved, restored, or filled from shards. */
export class Run {
  readonly groups: GroupResults[];
  readonly warnings: string[] = [];
  private readonly versus: number;
  private readonly precision: [string, number][];

  constructor(
    readonly scenario: Scenario,
    { versus, precision = [], perCareer }: RunChoices = {},
  ) {
    const { variants } = scenario;
    this.versus =
      versus === undefined
        ? 0
        : variants.indexOf(readChoice({ value: versus, place: { file: '--versus' } }, 'variant', variants));
    this.precision = readPrecision(precision, scenario);
    this.groups = planGroups(scenario, { versus: this.versus, perCareer });
  }

  async play(options: PlayOptions): Promise<void> {
    await this.playEnough(options);
    this.warnings.push(...undefinedMeasures(this.scenario, this.groups));
  }

  private async playEnough(options: PlayOptions): Promise<void> {
    const { scenario, groups } = this;
    if (this.precision.length === 0) return playTo(scenario, groups, scenario.careers, options);
    // Looks are fixed beforehand, each about a quarter beyond the last, so the same scenario always stops at the same one.
    for (let look = FIRST_LOOK; ; look = Math.ceil((look * 1.25) / BLOCK) * BLOCK) {
      const careers = Math.min(look, scenario.maxCareers);
      if (groups.some((group) => group.careers > careers)) continue;
      await playTo(scenario, groups, careers, options);
      const verdicts = this.precision.map(([metric, reach]) => {
        const estimates = this.estimatesOf(metric);
        const sharp = estimates.every((estimate) => isSharp(estimate, reach));
        return { metric, sharp, seldomVaried: estimates.some(hasSeldomVaried) };
      });
      if (verdicts.every(({ sharp, seldomVaried }) => sharp && !seldomVaried)) return;
      if (careers < scenario.maxCareers) continue;
      for (const { metric, sharp, seldomVaried } of verdicts) {
        const opening = `After ${counted(careers, 'career')}, ${metric}`;
        if (!sharp) this.warnings.push(`${opening} is still less precise than asked. Raise maxCareers to play on.`);
        else if (seldomVaried)
          this.warnings.push(
            `${opening} has seldom or never varied, and is taken as seen. A rarer career could change it.`,
          );
      }
      return;
    }
  }

  /** In every cell that has the metric. */
  private estimatesOf(metric: string): Estimate[] {
    return this.groups.flatMap((group) =>
      group.layout.flatMap(({ readings }, cell) =>
        readings.some(({ name }) => name === metric) ? [group.estimate(cell, metric)] : [],
      ),
    );
  }

  /** Plays one share of the blocks, which are numbered on from one group to the next. */
  playShard({ index, count }: Shard, options: PlayOptions): Promise<void> {
    if (this.precision.length > 0)
      throw new InputError('a shard cannot see the others, so it cannot stop by --precision. Give --careers.');
    const { careers } = this.scenario;
    const blocks = Math.ceil(careers / BLOCK);
    const edge = (shard: number, group: number): number => {
      const block = Math.floor((shard * blocks * this.groups.length) / count) - group * blocks;
      return Math.min(careers, Math.max(0, block * BLOCK));
    };
    return playSpans(this.scenario, this.groups, (group) => [edge(index - 1, group), edge(index, group)], options);
  }

  /** The result, with a pause after each cell, as thousands of them take seconds. */
  async resultInSteps(pause: () => Promise<void>): Promise<Result> {
    const cells: CellResult[] = [];
    for (const index of this.scenario.cells.keys()) {
      cells.push(cellResult(this.scenario, this.groups, index, this.versus));
      await pause();
    }
    return resultOf(this.scenario, this.groups, this.versus, cells);
  }

  result(): Result {
    return resultOf(this.scenario, this.groups, this.versus);
  }
}
