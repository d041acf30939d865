import { parse } from 'yaml';
import type { Axis, PointValue } from '../../scenario/cells.js';
import type { Plain } from '../../scenario/merge.js';
import { overlaps } from '../../scenario/paths.js';
import type { Scenario } from '../../scenario/scenario.js';
import { type PlainSetup, playAlike } from '../../scenario/setup.js';
import { counted } from '../../text/numbers.js';
import { InputError } from '../../text/problem.js';
import type { Changes, Subject } from '../claim-trial.js';
import { ifLegal } from '../search.js';

/** The combinations of values that `tune` may try, from the smallest change to the largest. */

/** One setting that may change. */
export interface Knob {
  path: string;
  /** Numbers are in order. One of them stands for leaving the setting alone. */
  values: PointValue[];
  unchanged: number;
  /** For each value: how far it is from the present one, as a share of the whole range. */
  distances: number[];
}

/** For each knob, the place of its value. */
export type Pick = number[];

export const MOST_COMBINATIONS = 200_000;
const AS_WRITTEN = 'as written';

/** An axis labels a list, a map or a removal by its YAML. */
function valueFor(label: PointValue): unknown {
  return typeof label === 'string' && /^([[{]|null$)/.test(label) ? parse(label) : label;
}

/** Every value that a setup has at a path: one for each member, if it has a star. */
function valuesAt(setup: PlainSetup, path: string): unknown[] {
  const walk = (from: unknown, keys: string): unknown =>
    keys.split('.').reduce((value, key) => (value as Plain | undefined)?.[key], from);
  if (!path.startsWith('members.')) return [walk(setup, path)];
  return setup.members.flatMap((member) => {
    const start = [`members.${member.name}.`, 'members.*.'].find((each) => path.startsWith(each));
    return start ? [walk(member, path.slice(start.length))] : [];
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

function knobOf(scenario: Scenario, subjects: Subject[], { path, values: listed }: Axis): Knob {
  const place = { file: scenario.file, key: `tune.${path}` };
  const cells = subjects.flatMap((subject) => subject.cells);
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
      'none of these values changes a variant that a claim is about. List others, or delete the line.',
      place,
    );
  const bases = subjects.map(({ point }) => scenario.cells[point * scenario.variants.length].setup);
  const label = presentLabel(bases, path);
  const present = others.includes(label) ? AS_WRITTEN : label;
  const values = [present, ...others];
  if (!values.every((value) => typeof value === 'number'))
    return { path, values, unchanged: 0, distances: values.map((_, at) => Math.min(1, at)) };
  const sorted = values.toSorted((a, b) => a - b);
  const width = sorted[sorted.length - 1] - sorted[0];
  const distances = sorted.map((value) => Math.abs(value - values[0]) / width);
  return { path, values: sorted, unchanged: sorted.indexOf(values[0]), distances };
}

export class Grid {
  readonly knobs: Knob[];
  /** Fewest settings changed first, and then the least distance moved. */
  readonly picks: Pick[];

  constructor(scenario: Scenario, subjects: Subject[]) {
    const count = scenario.tune.reduce((product, { values }) => product * values.length, 1);
    this.refuseBeyondLimit(count, scenario);
    this.knobs = scenario.tune.map((axis) => knobOf(scenario, subjects, axis));
    this.refuseBeyondLimit(
      this.knobs.reduce((product, { values }) => product * values.length, 1),
      scenario,
    );
    this.picks = this.knobs
      .reduce<Pick[]>((all, { values }) => all.flatMap((pick) => values.map((_, at) => [...pick, at])), [[]])
      .map((pick) => ({ pick, size: this.size(pick) }))
      .sort((a, b) => a.size - b.size)
      .map(({ pick }) => pick);
  }

  private refuseBeyondLimit(count: number, { file }: Scenario): void {
    if (count <= MOST_COMBINATIONS) return;
    throw new InputError(
      `these values make ${counted(count, 'combination')}, and the limit is ${counted(MOST_COMBINATIONS, 'combination')}. Tune fewer settings, or take larger steps.`,
      { file, key: 'tune' },
    );
  }

  size(pick: Pick): number {
    const { knobs } = this;
    // Each setting changed outweighs any distance. Rounding lets equal sums tie, and so keep the order of the file.
    const cost = (at: number, knob: number): number =>
      at === knobs[knob].unchanged ? 0 : knobs.length + 1 + knobs[knob].distances[at];
    return Math.round(1e9 * pick.reduce((sum, at, knob) => sum + cost(at, knob), 0));
  }

  changes(pick: Pick): Changes {
    return Object.fromEntries(
      this.knobs.flatMap(({ path, values, unchanged }, knob) =>
        pick[knob] === unchanged ? [] : [[path, valueFor(values[pick[knob]])]],
      ),
    );
  }

  /** Those that differ from it in one setting. Along a long axis, the near ones and then ever sparser ones. */
  neighbours(pick: Pick): Pick[] {
    return this.knobs.flatMap(({ values, unchanged }, knob) =>
      [...values.keys()]
        .filter((at) => {
          const gap = Math.abs(at - pick[knob]);
          return gap > 0 && (at === unchanged || gap <= 8 || (gap & (gap - 1)) === 0);
        })
        .map((at) => pick.with(knob, at)),
    );
  }
}
