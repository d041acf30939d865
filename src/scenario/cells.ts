import { originOf } from '../formula/formula.js';
import type { Game } from '../kit/game.js';
import { findName, listed } from '../text/names.js';
import { InputError, type Place } from '../text/problem.js';
import { type InputAxis, MOST_CELLS } from './axes.js';
import { completeSetup } from './completion.js';
import { change, type Draft, shapesOf } from './draft.js';
import { entriesOf, type Input, inputFromObject, refuse, written } from './input.js';
import { checkLayers } from './layers.js';
import { everyWrite, type Write } from './merge.js';
import { rulesetLayers } from './rules-files.js';
import { type PlainSetup, playAlike } from './setup.js';
import { addedRows } from './sheets/added-rows.js';
import { type Open, TableFiles } from './sheets/table-files.js';
import { tablesIn } from './sheets/table-sheet.js';
import { type Unused, UnusedSettings } from './unused.js';
import { readName, readText } from './values.js';

/** Resolves every variant at every point of the sweep. */

export type Changes = [string, Input][];
export type PointValue = string | number;
/** The value of each swept path. */
export type Point = Record<string, PointValue>;

export interface Cell {
  variant: string;
  point: Point;
  setup: PlainSetup;
}

export interface Axis {
  path: string;
  values: PointValue[];
}

export const BASE = 'base';
const MOST_VARIANTS = 500;

export function cellLabel({ variant, point }: Pick<Cell, 'variant' | 'point'>): string {
  return [variant, ...Object.entries(point).map(([path, value]) => `${path} = ${value}`)].join(', ');
}

/** Lays layers of changes on a ruleset, in order. */
export class Resolver {
  readonly warnings = new Set<string>();
  /** Where each formula was written, by `originOf`. */
  readonly origins = new Map<string, Place>();
  /** What each table holds to which a map has added rows. */
  readonly grownTables = new Set<string>();
  private readonly starts = new Map<string, Draft>();
  private readonly tables: ReturnType<typeof tablesIn>;
  private readonly tableFiles: TableFiles;

  constructor(
    private readonly game: Game,
    private readonly file: Changes,
    private readonly overrides: Changes,
    private readonly open: Open,
  ) {
    this.tables = tablesIn(game.rules);
    this.tableFiles = new TableFiles(shapesOf(game).rules, open, (warning) => this.warnings.add(warning));
  }

  /** The ruleset, with the file's own changes. */
  private start(chosen: Input | undefined): Draft {
    const { game } = this;
    const names = Object.keys(game.rulesets);
    const typed = chosen ? readText(chosen) : names[0];
    const ruleset = findName(typed, names) ?? typed;
    const known = this.starts.get(ruleset);
    if (known) return known;
    const { preset: base, layers } = rulesetLayers(names, chosen, this.open);
    const preset = inputFromObject(
      { rules: game.rulesets[base].changes, members: game.cast },
      { file: `the game "${game.name}"` },
    );
    const parent = base !== ruleset && base !== names[0] && { extends: base };
    const empty = { ruleset, ...parent, rules: {}, strategies: {}, members: [], policy: {}, writes: [] };
    let draft: Draft = { ...change(game, empty, entriesOf(preset)).draft, writes: [] };
    for (const rules of layers) draft = this.lay(draft, [['rules', rules]]).draft;
    draft = this.lay(draft, this.file).draft;
    this.starts.set(ruleset, draft);
    return draft;
  }

  private lay(draft: Draft, changes: Changes): { draft: Draft; writes: Write[] } {
    const laid = change(this.game, draft, this.tableFiles.opened(changes), changes === this.file);
    for (const note of addedRows(this.tables, draft, laid.draft, laid.writes)) this.grownTables.add(note);
    const seen = new Set<string>();
    for (const { path, value, place } of everyWrite(laid.writes)) {
      // A mechanic's decision is known by the last two parts of its path.
      for (const origin of [-1, -2].map((parts) => originOf(path.split('.').slice(parts).join('.'), String(value)))) {
        if (typeof value === 'string' && !this.origins.has(origin)) this.origins.set(origin, place);
      }
    }
    for (const { path, value, place } of laid.writes) {
      if (value === undefined) continue;
      if (seen.has(path)) {
        if (changes !== this.overrides)
          throw new InputError(`${path} is set twice. Keep one, or put "*" before a member's name.`, place);
        this.warnings.add(`--set gives ${path} twice, and only the last counts.`);
      }
      // A named member may follow "*", but "*" may not undo one.
      if (!place.key?.includes('*')) seen.add(path);
    }
    return laid;
  }

  /** Gives each layer's writes too: those of `--set` first, then one entry for each of `layers`. */
  draft(layers: Changes[]): { draft: Draft; writes: Write[][] } {
    const all = [this.overrides, ...layers];
    const chosen = [this.file, ...all].flat().findLast(([key]) => findName(key, ['ruleset']));
    let draft = this.start(chosen?.[1]);
    const writes = all.map((changes) => {
      const laid = this.lay(draft, changes);
      draft = laid.draft;
      return laid.writes;
    });
    return { draft, writes };
  }

  /** An axis with its path and values as the game spells them. Each value is checked, but not yet with the others. */
  axis({ path, input, values }: InputAxis): Axis {
    let spelt = path;
    const labels = values.map((value) => {
      const { draft, writes } = this.draft([[[path, value]]]);
      const first = writes[1].find((write) => write.value !== undefined) ?? writes[1].at(0);
      if (!first) refuse(value, 'this alternative changes nothing. Give it a value.');
      const wild = /^members\.\*/i.test(path);
      spelt = wild ? `members.*${first.path.slice(`members.${draft.members[0].name}`.length)}` : first.path;
      spelt = spelt.slice(0, path.length);
      if (typeof value.value !== 'string') return written(value);
      const label = String(
        Array.isArray(first.value) ? [...new Set(first.value)].join('–') : (first.value ?? value.value),
      );
      if (Number.isFinite(Number(label))) return Number(label);
      return (
        findName(label, [...Object.keys(this.game.strategies), ...Object.keys(draft.strategies), 'true', 'false']) ??
        label
      );
    });
    if (new Set(labels).size < labels.length) refuse(input, 'a value is listed twice. Keep one.');
    return { path: spelt, values: labels };
  }
}

export function readVariants(input: Input | undefined): Map<string, Changes> {
  const variants = new Map<string, Changes>([[BASE, []]]);
  for (const [key, changes] of input ? entriesOf(input) : []) {
    const name = readName({ ...changes, value: key });
    if (findName(name, [...variants.keys()])) refuse(changes, `"${name}" is taken. Give this variant another name.`);
    if (variants.size > MOST_VARIANTS)
      refuse(changes, `a scenario may have ${MOST_VARIANTS} variants. Use a sweep, or split the file.`);
    variants.set(name, entriesOf(changes));
  }
  return variants;
}

/** Cells in the order of their points, with every variant at each. `layers` can rebuild each one. */
export function resolveCells(
  resolver: Resolver,
  game: Game,
  variants: Map<string, Changes>,
  input: InputAxis[],
): { sweep: Axis[]; cells: Cell[]; layers: Map<Cell, Changes[]>; unused: Unused[]; causes: Map<string, string> } {
  const count = input.reduce((product, axis) => product * axis.values.length, variants.size);
  if (count > MOST_CELLS) {
    refuse(
      input[0].input,
      `the sweep and variants make ${count} cells, and the limit is ${MOST_CELLS}. Sweep fewer values.`,
    );
  }
  const sweep = input.map((axis) => resolver.axis(axis));
  const picks = input.reduce<number[][]>(
    (all, axis) => all.flatMap((pick) => axis.values.map((_, index) => [...pick, index])),
    [[]],
  );
  const layers = new Map<Cell, Changes[]>();
  const differing = new Set([BASE]);
  const unused = new UnusedSettings(game);
  const places = new Map<string, Set<Place>>();
  for (const pick of picks) {
    const point = Object.fromEntries(sweep.map(({ path, values }, axis) => [path, values[pick[axis]]]));
    const swept = input.map(({ path, values }, axis): Changes => [[path, values[pick[axis]]]]);
    let base: PlainSetup | undefined;
    for (const [variant, changes] of variants) {
      const { draft, writes } = resolver.draft([changes, ...swept]);
      for (const warning of checkLayers(variant, writes)) resolver.warnings.add(warning);
      const setup = completeSetup(game, draft);
      base ??= setup;
      if (!differing.has(variant) && !playAlike(setup, base)) differing.add(variant);
      unused.note(draft, setup);
      if (!places.has(variant)) places.set(variant, new Set(writes[1].map(({ place }) => place)));
      layers.set({ variant, point, setup }, [changes, ...swept]);
    }
  }
  const idle = unused.all();
  const causes = new Map<string, string>();
  for (const [variant, own] of places) {
    const reasons = new Set(idle.filter(({ write }) => own.has(write.place)).map(({ reason }) => reason));
    if (reasons.size > 0) causes.set(variant, listed([...reasons]));
    if (reasons.size > 0 || differing.has(variant)) continue;
    causes.set(variant, 'its settings end up the same');
    resolver.warnings.add(`Variant "${variant}" ends up the same as base, so it will show no difference.`);
  }
  for (const { path } of sweep) {
    const swept = idle.find(({ write }) => write.place.key?.toLowerCase().startsWith(`sweep.${path}`.toLowerCase()));
    if (swept) causes.set(path, swept.reason);
  }
  return { sweep, cells: [...layers.keys()], layers, unused: idle, causes };
}
