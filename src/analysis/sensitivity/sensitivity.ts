import type { Metric } from '../../kit/game.js';
import type { Cell } from '../../scenario/cells.js';
import { type CellChoice, pickCell } from '../../scenario/pick.js';
import type { Scenario } from '../../scenario/scenario.js';
import { readNumber } from '../../scenario/values.js';
import type { Estimate } from '../../stats/estimate.js';
import { InputError } from '../../text/problem.js';
import { type Answer, readMetric, Search, type Searching, type SizeChoice } from '../search.js';
import { MOST_GLOBAL_SETTINGS, SAMPLES, Sampler, type Shares } from './global.js';
import { allMovable, chosenMovable, laddersOf, type Movable, type Skipped } from './movable.js';
import { type ClaimFooting, Overturner } from './overturn.js';
import { Playable } from './playable.js';
import { type SettingEffect, Stepper } from './steps.js';

/** Which settings move a metric, and which of them the claims rest on. */

interface Choices extends CellChoice, SizeChoice {
  /** By default, the first of the report's headline metrics. */
  metric?: string;
  /** Only these: a setting's path, a path with settings under it, or `path=low..high`. */
  settings?: string[];
}

export interface SensitivityChoices extends Choices {
  /** Goes to the ends of each plausible range, and not one step. */
  ends?: boolean;
  /** False leaves the claims untested. */
  claims?: boolean;
}

export interface GlobalChoices extends Choices {
  /** Rows of the design. Each plays two combinations, and one more for each setting. */
  samples?: number | string;
}

interface About extends Answer {
  cell: Cell;
  metric: Metric;
}

export interface Sensitivity extends About {
  ends: boolean;
  /** Whether only the settings that were asked for were moved, and not every rule. */
  narrowed: boolean;
  /** The metric with nothing changed. */
  base: Estimate;
  /** No step that is called negligible has a larger effect than this. */
  resolution: number;
  /** Detected effects first, the largest at the top. */
  settings: SettingEffect[];
  skipped: Skipped[];
  claims: ClaimFooting[];
}

export interface GlobalSensitivity extends About, Shares {
  /** The paths of the settings that were left as they are, as there were too many to vary together. */
  heldFixed: string[];
}

/** Of too many settings, the global method takes this many, by their effects at the ends of their ranges. */
const USUAL_GLOBAL_SETTINGS = 6;
/** In multiples of the search's `careers`. Making its many setups takes about as long as playing them. */
const GLOBAL_COST = 150;

function readChoices(
  scenario: Scenario,
  choices: Choices,
): { cell: Cell; metric: Metric; movables: Movable[]; skipped: Skipped[]; chosen: boolean } {
  const { game, report } = scenario;
  const { settings = [] } = choices;
  const cell = pickCell(scenario, choices);
  const metric = readMetric(scenario, cell, choices.metric ?? report.headline[0], '--metric');
  const chosen = settings.length > 0;
  const found = chosen
    ? { movables: chosenMovable(game, cell.setup, settings), skipped: [] }
    : allMovable(game, cell.setup);
  if (!found.movables.some((movable) => laddersOf(movable).length > 0)) {
    throw new InputError('there is nothing to vary. Give a setting a range, as in --setting path=4..10.');
  }
  return { cell, metric, chosen, ...found };
}

export async function findSensitivity(
  scenario: Scenario,
  choices: SensitivityChoices,
  searching: Searching,
): Promise<Sensitivity> {
  const { cell, metric, movables, skipped, chosen } = readChoices(scenario, choices);
  const { ends = false, claims = true } = choices;
  const search = new Search(scenario, searching, cell, choices);
  const playable = new Playable();
  await search.run(() => playable.screen(search, cell, metric.name, movables));
  const overturner = claims ? new Overturner(search, playable, chosen ? movables : undefined) : undefined;
  const stepper = new Stepper(search, cell, metric.name, playable.narrowed(movables), ends);
  const cost = (): number => stepper.cost + (overturner?.cost ?? 0);
  search.fit(cost);
  search.expect(cost());
  const answer = await search.run(async () => {
    await stepper.measure();
    await overturner?.test();
  });
  return {
    ...answer,
    cell,
    metric,
    ends,
    narrowed: chosen,
    base: stepper.base,
    resolution: stepper.resolution,
    settings: stepper.ranked,
    skipped: [...skipped, ...stepper.skipped],
    claims: overturner?.footings ?? [],
  };
}

export async function findGlobalSensitivity(
  scenario: Scenario,
  choices: GlobalChoices,
  searching: Searching,
): Promise<GlobalSensitivity> {
  const { cell, metric, movables, chosen } = readChoices(scenario, choices);
  const samples =
    choices.samples === undefined
      ? undefined
      : readNumber({ value: String(choices.samples), place: { file: '--samples' } }, SAMPLES, true);
  if (chosen && movables.length > MOST_GLOBAL_SETTINGS) {
    throw new InputError(
      `these are ${movables.length} settings, and the limit for --global is ${MOST_GLOBAL_SETTINGS}. Name fewer.`,
      { file: '--setting' },
    );
  }
  const search = new Search(scenario, searching, cell, choices);
  search.fit(() => search.share(GLOBAL_COST));
  async function largest(among: Movable[]): Promise<Movable[]> {
    const stepper = new Stepper(search, cell, metric.name, among, true);
    await stepper.lookQuickly();
    const paths = stepper.ranked.slice(0, USUAL_GLOBAL_SETTINGS).map(({ path }) => path);
    return among.filter(({ path }) => paths.includes(path));
  }
  let heldFixed: string[] = [];
  let sampler = new Sampler(search, cell, metric.name, [], samples);
  const answer = await search.run(async () => {
    const playable = new Playable();
    await playable.screen(search, cell, metric.name, movables);
    const all = playable.narrowed(movables);
    const varied = all.length <= MOST_GLOBAL_SETTINGS ? all : await largest(all);
    heldFixed = all.filter((each) => !varied.includes(each)).map(({ path }) => path);
    sampler = new Sampler(search, cell, metric.name, varied, samples);
    await sampler.sample();
  });
  return { ...answer, cell, metric, heldFixed, ...sampler.shares };
}
