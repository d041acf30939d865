import { parse } from 'yaml';
import { overlaps, valueAt } from '../../kit/paths.js';
import { MOST_REMEMBERED } from '../../kit/repertoire.js';
import { type Axis, BASE, type Cell, type PointValue } from '../../scenario/cells.js';
import type { Scenario } from '../../scenario/scenario.js';
import { type PlainSetup, playAlike } from '../../scenario/setup.js';
import { formulasIn, mayAnswer, type Tried } from '../../simulate/tried.js';
import { counted } from '../../text/numbers.js';
import { InputError } from '../../text/problem.js';
import type { Changes } from '../claim-trial.js';
import { ifLegal } from '../search.js';

/** The combinations of values that `tune` may try, from the smallest change to the largest. */

/** One setting that may change. */
export interface TunedSetting {
  path: string;
  /** Numbers are in order. One of them stands for leaving the setting alone. */
  values: PointValue[];
  unchanged: number;
  /** For each value: how far it is from the present one, as a share of the whole range. */
  distances: number[];
}

/** For each setting, the place of its value. */
export type Combination = number[];

export interface SettingChange {
  path: string;
  from: PointValue;
  to: PointValue;
}

export const MOST_COMBINATIONS = 200_000;
const AS_WRITTEN = 'as written';

const isPowerOfTwo = (gap: number): boolean => Number.isInteger(Math.log2(gap));

/** An axis labels a list, a map or a removal by its YAML. */
function valueFor(label: PointValue): unknown {
  return typeof label === 'string' && /^([[{]|null$)/.test(label) ? parse(label) : label;
}

/** Every value that a setup has at a path: one for each member, if it has a star. */
function valuesAt(setup: PlainSetup, path: string): unknown[] {
  if (path.startsWith('strategies.')) {
    // A setup holds a strategy's answers only in the members who play it, unless the policy names it.
    const [, name, ...keys] = path.split('.');
    const players = setup.members.filter(({ strategy }) => strategy === name);
    return [...players, setup.strategies[name] ?? []].flat().map((answers) => valueAt(answers, keys.join('.')));
  }
  if (!path.startsWith('members.')) return [valueAt(setup, path)];
  return setup.members.flatMap((member) => {
    const start = [`members.${member.name}.`, 'members.*.'].find((each) => path.startsWith(each));
    return start ? [valueAt(member, path.slice(start.length))] : [];
  });
}

function presentLabel(setups: PlainSetup[], path: string): PointValue {
  const labels = setups
    .flatMap((setup) => valuesAt(setup, path))
    .map((value) =>
      Array.isArray(value) && value.length === 2 ? [...new Set(value)].join('–') : (value ?? 'not set'),
    );
  const [label] = labels;
  if (new Set(labels).size !== 1 || typeof label === 'object') return AS_WRITTEN;
  return Number.isFinite(Number(String(label))) ? Number(label) : String(label);
}

function tunedSetting(scenario: Scenario, cells: Cell[], { path, values: listed }: Axis): TunedSetting {
  const place = { file: scenario.file, key: `tune.${path}` };
  if (scenario.sweep.some((axis) => overlaps(axis.path, path)))
    throw new InputError('the sweep sets this too, and would undo it. Set it in one place.', place);
  const alters = (label: PointValue): boolean =>
    cells.some((cell) => {
      const setup = ifLegal(() => scenario.rebase(cell, { [path]: valueFor(label) }));
      return !setup || !playAlike(setup, cell.setup);
    });
  const others = listed.filter(alters);
  if (others.length === 0)
    throw new InputError(
      'none of these values changes a variant that a claim or the goal is about. List others, or delete the line.',
      place,
    );
  const bases = scenario.cells.filter(
    ({ variant, point }) => variant === BASE && cells.some((cell) => cell.point === point),
  );
  const label = presentLabel(
    [...bases, ...(path.startsWith('strategies.') ? cells : [])].map(({ setup }) => setup),
    path,
  );
  const present = others.includes(label) ? AS_WRITTEN : label;
  const values = [present, ...others];
  if (!values.every((value) => typeof value === 'number'))
    return { path, values, unchanged: 0, distances: values.map((_, at) => Math.min(1, at)) };
  const sorted = values.toSorted((a, b) => a - b);
  const width = sorted[sorted.length - 1] - sorted[0];
  const distances = sorted.map((value) => Math.abs(value - values[0]) / width);
  return { path, values: sorted, unchanged: sorted.indexOf(values[0]), distances };
}

/** The answers that `tune` may give to decisions, and to rules that are formulas. */
export function tunedFormulas(scenario: Scenario, cells: Cell[]): Tried {
  const changes = scenario.tune
    // Any value but a number may add or remove the rows that an answer's word names.
    .filter((axis) => mayAnswer(scenario.game, axis) || axis.values.some((value) => typeof value !== 'number'))
    .flatMap(({ path, values }) => values.slice(0, MOST_REMEMBERED).map((value) => ({ [path]: valueFor(value) })));
  const setups = [...new Set(cells)].flatMap((cell) =>
    changes.flatMap((change) => [cell.setup, ifLegal(() => scenario.rebase(cell, change)) ?? cell.setup]),
  );
  return formulasIn(scenario.game, [...new Set(setups)]);
}

export class Grid {
  readonly settings: TunedSetting[];
  /** Fewest settings changed first, and then the least distance moved. */
  readonly combinations: Combination[];

  /** `cells` are those that the claims and the goal are about. */
  constructor(scenario: Scenario, cells: Cell[]) {
    const count = scenario.tune.reduce((product, { values }) => product * values.length, 1);
    this.refuseBeyondLimit(count, scenario);
    this.settings = scenario.tune.map((axis) => tunedSetting(scenario, cells, axis));
    this.refuseBeyondLimit(
      this.settings.reduce((product, { values }) => product * values.length, 1),
      scenario,
    );
    this.combinations = this.settings
      .reduce<Combination[]>(
        (all, { values }) => all.flatMap((combination) => values.map((_, at) => [...combination, at])),
        [[]],
      )
      .map((combination) => ({ combination, size: this.size(combination) }))
      .sort((a, b) => a.size - b.size)
      .map(({ combination }) => combination);
  }

  private refuseBeyondLimit(count: number, { file }: Scenario): void {
    if (count <= MOST_COMBINATIONS) return;
    throw new InputError(
      `these values make ${counted(count, 'combination')}, and the limit is ${counted(MOST_COMBINATIONS, 'combination')}. Tune fewer settings, or take larger steps.`,
      { file, key: 'tune' },
    );
  }

  size(combination: Combination): number {
    const { settings } = this;
    // Each setting changed outweighs any distance. Rounding lets equal sums tie, and so keep the order of the file.
    const cost = (at: number, setting: number): number =>
      at === settings[setting].unchanged ? 0 : settings.length + 1 + settings[setting].distances[at];
    return Math.round(1e9 * combination.reduce((sum, at, setting) => sum + cost(at, setting), 0));
  }

  changes(combination: Combination): Changes {
    return Object.fromEntries(
      this.settings.flatMap(({ path, values, unchanged }, setting) =>
        combination[setting] === unchanged ? [] : [[path, valueFor(values[combination[setting]])]],
      ),
    );
  }

  values(combination: Combination): PointValue[] {
    return this.settings.map(({ values }, setting) => values[combination[setting]]);
  }

  /** Its changes, as a report tells them. */
  told(combination: Combination): SettingChange[] {
    return this.settings.flatMap(({ path, values, unchanged }, setting) =>
      combination[setting] === unchanged ? [] : [{ path, from: values[unchanged], to: values[combination[setting]] }],
    );
  }

  /** Those that differ from it by one place in each of two settings, as it takes to move along a claim's bound. */
  diagonals(combination: Combination): Combination[] {
    const steps = (from: Combination, setting: number): Combination[] =>
      [from[setting] - 1, from[setting] + 1]
        .filter((at) => at >= 0 && at < this.settings[setting].values.length)
        .map((at) => from.with(setting, at));
    const places = [...combination.keys()];
    return places.flatMap((first) =>
      steps(combination, first).flatMap((moved) => places.slice(first + 1).flatMap((second) => steps(moved, second))),
    );
  }

  private along(
    combination: Combination,
    isWanted: (gap: number, at: number, setting: TunedSetting) => boolean,
  ): Combination[] {
    return this.settings.flatMap((setting, place) =>
      [...setting.values.keys()]
        .filter((at) => at !== combination[place] && isWanted(Math.abs(at - combination[place]), at, setting))
        .map((at) => combination.with(place, at)),
    );
  }

  /** Those that differ from it in one setting, by 1, 2, 4 or more places, or by all that there are. */
  strides(combination: Combination): Combination[] {
    return this.along(combination, (gap, at, { values }) => at === 0 || at === values.length - 1 || isPowerOfTwo(gap));
  }

  /** Those that differ from it in one setting. Along a long axis, the near ones and then ever sparser ones. */
  neighbours(combination: Combination): Combination[] {
    return this.along(combination, (gap, at, { unchanged }) => at === unchanged || gap <= 8 || isPowerOfTwo(gap));
  }
}
