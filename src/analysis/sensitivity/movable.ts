import { roundUp } from '../../dice/rounding.js';
import { compileFormula } from '../../formula/formula.js';
import { quoted } from '../../formula/tokens.js';
import { KIT_OF } from '../../kit/assemble.js';
import type { Game } from '../../kit/game.js';
import { overlaps } from '../../kit/paths.js';
import { legalBounds, type Setting, type Source, type Span } from '../../kit/settings.js';
import { baseOf, switchedAt } from '../../mechanics/extend.js';
import { type Listed, listPlay, listRules } from '../../scenario/listing.js';
import type { PlainSetup } from '../../scenario/setup.js';
import { readNumber, type Value } from '../../scenario/values.js';
import { unknownName } from '../../text/names.js';
import { tidy } from '../../text/numbers.js';
import { InputError } from '../../text/problem.js';
import { ifLegal } from '../search.js';

/** The settings that can be turned, and the values that each can take. */

export interface Named {
  path: string;
  meaning: string;
  /** "scenario" if the scenario chose the value. */
  source: Source | 'scenario';
  value: Value;
}

export interface Movable extends Named {
  /** For numbers: the plausible range. Spans and lists move as a whole, and this is the range of their first number. */
  scale?: { range: Span; step: number; whole: boolean };
  /** Whether `--setting` gave the range. */
  hasGivenRange?: boolean;
  /** For words, and for yes or no. */
  choices?: readonly Value[];
}

/** A setting's values in one direction, nearest first. A word's lead nowhere further. */
export interface Ladder {
  direction: 'down' | 'up' | 'other';
  rungs: Value[];
}

export interface Skipped {
  path: string;
  reason: string;
}

const EVEN_RUNGS = 32;
const PLACE = { file: '--setting' };

export function named({ path, meaning, source, value }: Named): Named {
  return { path, meaning, source, value };
}

/** Only these can overturn a claim. The rest count as known. */
export const isGuess = ({ source }: Named): boolean => source === 'assumed' || source === 'reading';

function scaleOf({ setting, value, range, step }: Listed): Movable['scale'] {
  if (setting.kind !== 'number' && setting.kind !== 'span' && setting.kind !== 'list') return undefined;
  const numbers = [value].flat() as number[];
  const [first] = numbers;
  const whole = setting.kind !== 'number' || setting.whole;
  const size = step || setting.step || (whole ? 1 : tidy(Math.abs(first) / 10) || 0.1);
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const [min, max] = legalBounds(setting);
  // With no range declared, or a value that the scenario took outside it, one step either way is all that is known.
  const [low, high] =
    range && range[0] <= least && most <= range[1] ? range : [Math.max(min, least - size), Math.min(max, most + size)];
  return { range: [tidy(low + first - least), tidy(high + first - most)], step: size, whole };
}

function choicesOf({ setting, value, choices }: Listed): Movable['choices'] {
  if (setting.kind !== 'formula') return setting.kind === 'yesNo' ? [false, true] : choices;
  // A formula can be stepped only while it is one of its words.
  const words = choices?.map(quoted);
  return words?.includes(String(value)) ? words : undefined;
}

function movableOf(game: Game, listed: Listed): Movable | undefined {
  const { path, setting, value } = listed;
  const scale = value === undefined ? undefined : scaleOf(listed);
  const choices = choicesOf(listed);
  if (value === undefined || !(scale || choices)) return undefined;
  // That a mechanic is played is the scenario's choice, and no assumption that a claim could rest on.
  const source = listed.changed || switchedAt(game, path) ? 'scenario' : listed.source;
  return { path, meaning: setting.meaning, source, value, scale, choices };
}

/**
 * A decision is a formula, but one that is a plain number, or yes or no, can be stepped as such a setting would be.
 * Few choices mean anything below 0, so a number goes there only if it starts there or has a range.
 */
function asPlain(listed: Listed, hasRange: boolean): Listed {
  const { setting } = listed;
  if (setting.kind !== 'formula') return listed;
  const { meaning, answer } = setting;
  // With no variables, a formula that reads any is not legal.
  const value = ifLegal(() => compileFormula(String(listed.value), {}, answer ?? 'number').constant);
  if (typeof value === 'boolean') return { ...listed, setting: { kind: 'yesNo', meaning }, value };
  if (typeof value !== 'number') return listed;
  const min = answer !== 'whole' && (value < 0 || hasRange) ? -legalBounds({})[1] : 0;
  return { ...listed, setting: { kind: 'number', meaning, whole: answer !== 'number', min }, value };
}

function inTable(game: Game, path: string): boolean {
  let setting: Setting = { kind: 'group', meaning: '', fields: game.rules };
  for (const key of path.split('.').slice(1)) if (setting.kind === 'group') setting = setting.fields[key];
  return setting.kind === 'table';
}

function removesGame(game: Game, path: string): boolean {
  return Boolean(KIT_OF.get(baseOf(game))?.blueprint.isOpen && switchedAt(game, path));
}

/** Why a setting stays as it is unless it is asked for, if it does. */
function reasonToStay(game: Game, { path, setting, source }: Listed): string | undefined {
  if (setting.kind === 'word' && source !== 'reading' && inTable(game, path)) return 'it defines a row of a table';
  return removesGame(game, path) ? 'the game is made of its mechanics' : undefined;
}

/** Every rule that has a value. */
export function allMovable(game: Game, setup: PlainSetup): { movables: Movable[]; skipped: Skipped[] } {
  const movables: Movable[] = [];
  const skipped: Skipped[] = [];
  for (const listed of listRules(game, setup)) {
    if (listed.value === undefined) continue;
    const movable = movableOf(game, listed);
    const reason = movable ? reasonToStay(game, listed) : 'it has no steps';
    if (reason) skipped.push({ path: listed.path, reason });
    else movables.push(movable as Movable);
  }
  return { movables, skipped };
}

function withRange(movable: Movable, text: string, { setting }: Listed): Movable {
  const place = { ...PLACE, key: movable.path };
  const ends = text.split('..');
  if (!movable.scale || setting.kind !== 'number') throw new InputError('only a single number takes a range.', place);
  if (ends.length !== 2) throw new InputError(`write the range as LOW..HIGH, as in ${movable.path}=4..10.`, place);
  const [low, high] = ends.map((value) => readNumber({ value, place }, legalBounds(setting), setting.whole));
  if (low >= high) throw new InputError(`the range from ${low} to ${high} is empty. Put the lower end first.`, place);
  return {
    ...movable,
    hasGivenRange: true,
    scale: { ...movable.scale, range: [low, high], step: Math.min(movable.scale.step, tidy(high - low)) },
  };
}

/** Each of `wanted` is a setting's path, a path with settings under it, or `path=low..high`. */
export function chosenMovable(game: Game, setup: PlainSetup, wanted: string[]): Movable[] {
  const [rules, play] = [listRules(game, setup), listPlay(game, setup)];
  const chosen = new Map<string, Movable>();
  for (const text of wanted) {
    const [typed, range] = text.split('=').map((part) => part.trim());
    const listing = [...rules, ...play.map((each) => asPlain(each, range !== undefined))];
    const path = (/^(rules|members|policy)(\.|$)/i.test(typed) ? typed : `rules.${typed}`).toLowerCase();
    const under = listing.filter((each) => each.path.length >= path.length && overlaps(each.path.toLowerCase(), path));
    if (under.length === 0) {
      const known = listing.map((each) => each.path);
      throw new InputError(unknownName('setting', typed.length < path.length ? `rules.${typed}` : typed, known), PLACE);
    }
    if (!under.some((each) => movableOf(game, each)))
      throw new InputError(`${typed} is a formula or is not set, so it has no steps.`, PLACE);
    for (const listed of under) {
      if (under.length > 1 && removesGame(game, listed.path)) continue;
      const movable = movableOf(game, listed);
      if (movable) chosen.set(movable.path, range === undefined ? movable : withRange(movable, range, listed));
    }
  }
  return [...chosen.values()];
}

/** The setting's value, moved so that its first number is this. */
function movedTo({ value }: Movable, first: number): Value {
  return Array.isArray(value) ? value.map((each) => each + first - value[0]) : tidy(first);
}

/** From 0. If they are too many: some that are evenly spaced, and more near the start, where each step counts. */
function stepsUpTo(last: number): number[] {
  const gap = Math.max(1, last / (EVEN_RUNGS - 1));
  const steps = Array.from({ length: Math.min(last + 1, EVEN_RUNGS) }, (_, rung) => Math.round(rung * gap));
  for (let near = 1; near < Math.min(last, 3 * gap); near = Math.ceil(near * 1.3)) steps.push(near);
  return [...new Set(steps)].sort((a, b) => a - b);
}

export function laddersOf(movable: Movable): Ladder[] {
  const { scale, choices = [], value } = movable;
  if (!scale) return choices.flatMap((word) => (word === value ? [] : [{ direction: 'other', rungs: [word] }]));
  const [first] = [value].flat() as number[];
  return ([-1, 1] as const).flatMap((sign): Ladder[] => {
    const room = sign * (scale.range[(sign + 1) / 2] - first);
    if (room <= 0) return [];
    // A range that was given may leave the present value out.
    const gap = sign * (scale.range[(1 - sign) / 2] - first);
    const nearest = gap > 0 ? gap : Math.min(room, scale.step);
    // The last step may be a short one, so that it lands on the end of the range.
    const rungs = stepsUpTo(roundUp((room - nearest) / scale.step)).map((steps) =>
      movedTo(movable, first + sign * Math.min(room, nearest + steps * scale.step)),
    );
    return [{ direction: sign < 0 ? 'down' : 'up', rungs }];
  });
}

/** False if `--setting` gave a range that leaves the present value out. */
export function isInRange({ scale, value }: Movable): boolean {
  return !scale || Array.isArray(value) || (scale.range[0] <= Number(value) && Number(value) <= scale.range[1]);
}

/** How far a rung is towards the last, up to 1. Another word counts as 0. */
export function stretchOf({ scale, value }: Movable, rungs: Value[], rung: number): number {
  const [from, at, last] = [value, rungs[rung], rungs.at(-1)].map((each) => Number([each].flat()[0]));
  return scale ? tidy((at - from) / (last - from)) : 0;
}

/** The value this far through the setting's range, from 0 to below 1. Fractions are continuous. */
export function valueAt(movable: Movable, share: number): Value {
  const { scale, choices = [] } = movable;
  if (!scale) return choices[Math.floor(share * choices.length)];
  const [low, high] = scale.range;
  return movedTo(movable, low + (scale.whole ? Math.floor(share * (high - low + 1)) : share * (high - low)));
}
