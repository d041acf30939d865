import { NOT_DEFINED } from '../../simulate/simulation.js';
import type { Estimate } from '../../stats/estimate.js';
import { pooled } from '../../stats/pooled.js';
import { isDetected } from '../search.js';
import { differences, keyOf, type Table, withAnswers } from './plays.js';
import type { Described, Option } from './repertoire.js';
import { ALPHA } from './responses.js';
import { sizeOf, withoutSpecks } from './rounding.js';
import type { Climb, TableTrials } from './table-trials.js';

/** Bans each option for one player, then forces it, lets them rethink their other choices, and sees what it costs. */

/** "unclear" is for losses that pass the margin but may be chance. The last two are for an option that cannot be forced, so that only its ban is judged. */
export type Label = 'mandatory' | 'viable' | 'trap' | 'irrelevant' | 'unclear' | 'needed' | 'unneeded';

export interface OptionEffects {
  /** The player's own payoff, less that of their best free play. */
  banned: Estimate;
  forced: Estimate;
  /** Forced less banned: for the player, and for the table. */
  effect: Estimate;
  shared: Estimate;
}

export interface Labelled extends OptionEffects {
  label: Label;
  /** False if the label would be another at an end of an interval. */
  sure: boolean;
}

export interface SeatOption extends Labelled {
  seat: number;
  bannedPlay: Described;
  /** Undefined if it cannot be forced. */
  forcedPlay?: Described;
}

/** Its effects are the mean over the seats. */
export interface OptionAudit extends Labelled, Pick<Option, 'name' | 'decision' | 'answer'> {
  seats: SeatOption[];
}

/** In shares of the search's `careers`. */
const RACE = 1 / 80;
const MEASURE = 0.2;

/** A mean is kept to ten digits, so a sum of them is right to about nine. */
const SPECK = 1e-9;

/** Whether a change is larger than the margin as measured, but is not counted, as it may be chance. */
export const mayBeChance = (change: Estimate, margin: number): boolean =>
  Math.abs(change.mean ?? 0) > margin && !isDetected(change, ALPHA);

const canForce = ({ forced }: Option): boolean => forced.length > 0;

function labelled(option: Option, effects: OptionEffects, margin: number, sharedMargin: number): Labelled {
  const { banned, forced, effect, shared } = effects;
  const labelAt = (end: 'mean' | 'low' | 'high'): Label => {
    const beyond = (estimate: Estimate, sign: number, size = margin): boolean => {
      if (end === 'mean') return sign * (estimate.mean ?? 0) > size && isDetected(estimate, ALPHA);
      return sign * (estimate[(end === 'high') === sign > 0 ? 'high' : 'low'] ?? estimate.mean ?? 0) > size;
    };
    // A restricted search can find better play than the free one did, so each is set against the other too.
    const banCosts = beyond(banned, -1) || beyond(effect, 1);
    if (!canForce(option)) return banCosts ? 'needed' : 'unneeded';
    const forceCosts = beyond(forced, -1) || beyond(effect, -1);
    if (banCosts !== forceCosts) return banCosts ? 'mandatory' : 'trap';
    return banCosts || beyond(shared, 1, sharedMargin) || beyond(shared, -1, sharedMargin) ? 'viable' : 'irrelevant';
  };
  const label = labelAt('mean');
  const losses = [banned, forced].filter(({ mean }) => (mean ?? 0) < 0);
  const isOpen = [...losses, effect].some((each) => mayBeChance(each, margin)) || mayBeChance(shared, sharedMargin);
  if (label === 'irrelevant' && isOpen) return { ...effects, label: 'unclear', sure: false };
  return { ...effects, label, sure: labelAt('low') === label && labelAt('high') === label };
}

/** The race is short, so its other changes stay only if they help on fresh dice. Else the option would get the blame. */
async function rethought(trials: TableTrials, climb: Climb, decision: string): Promise<Table> {
  const { table, seats, metric, dice } = climb;
  const found = (await trials.climb(climb)).table;
  const plain = withAnswers(table, seats, { [decision]: found.plays[seats[0]][decision] });
  if (keyOf(plain) === keyOf(found)) return found;
  const { difference } = await trials.confirm([plain, found], `${dice} rethought`, metric, [[1, 0]], MEASURE);
  return (difference(1, 0, metric).mean ?? 0) > 0 ? found : plain;
}

/** The free play, then the best play with each option banned and with it forced. The free play fills a gap. */
async function restrictedPlays(trials: TableTrials, climb: Climb, mayRestart = true): Promise<Table[]> {
  const { table, seats } = climb;
  const tables = [table];
  for (const { decision, banned, forced } of trials.repertoire.options) {
    for (const answers of [banned, forced]) {
      const allowed = answers.length === 0 || answers.includes(table.plays[seats[0]][decision]);
      tables.push(allowed ? table : await rethought(trials, { ...climb, only: { decision, answers } }, decision));
    }
  }
  // Forcing an option can uncover a combination that the free search missed. That is then the play to beat.
  const better =
    mayRestart && (await trials.better(tables, { ...climb, effort: 2 * RACE, dice: `${climb.dice} again` }));
  if (!better) return tables;
  trials.repertoire.learn(differences(better.plays[seats[0]], table.plays[seats[0]]));
  return restrictedPlays(trials, { ...climb, table: better }, false);
}

async function auditSeat(trials: TableTrials, seat: number, best: Table): Promise<SeatOption[]> {
  const { repertoire, payoffs } = trials;
  const [metric, shared] = [payoffs.own[seat].name, payoffs.shared.name];
  const dice = `options ${seat}`;
  const tables = await restrictedPlays(trials, { table: best, seats: [seat], metric, dice, effort: RACE });
  const places = repertoire.options.map((_, option) => [2 * option + 1, 2 * option + 2]);
  const pairs = places.flatMap(([banned, forced]): [number, number][] => [
    [banned, 0],
    [forced, 0],
    [forced, banned],
  ]);
  const { difference } = await trials.confirm(tables, dice, metric, pairs, MEASURE);
  return places.map(([banned, forced], at) => {
    const option = repertoire.options[at];
    const forcedLess = (other: number, payoff: string): Estimate =>
      canForce(option) ? difference(forced, other, payoff) : NOT_DEFINED;
    const effects = {
      banned: difference(banned, 0, metric),
      forced: forcedLess(0, metric),
      effect: forcedLess(banned, metric),
      shared: forcedLess(banned, shared),
    };
    return {
      seat,
      ...labelled(option, effects, trials.margin(metric), trials.margin(shared)),
      bannedPlay: repertoire.describe(tables[banned].plays[seat]),
      forcedPlay: canForce(option) ? repertoire.describe(tables[forced].plays[seat]) : undefined,
    };
  });
}

/** `bests` has, for each seat, the written table with that seat at its best response. */
export async function auditOptions(trials: TableTrials, bests: Table[]): Promise<OptionAudit[]> {
  const { repertoire, payoffs } = trials;
  if (repertoire.options.length === 0) return [];
  const bySeat: SeatOption[][] = [];
  for (const [seat, best] of bests.entries()) bySeat.push(await auditSeat(trials, seat, best));
  const margin = payoffs.own.reduce((sum, { name }) => sum + trials.margin(name), 0) / bests.length;
  return repertoire.options.map((option, at) => {
    const { name, decision, answer } = option;
    const seats = bySeat.map((all) => all[at]);
    const mean = (key: keyof OptionEffects): Estimate => {
      const all = seats.map((each) => each[key]);
      return withoutSpecks(pooled(all) ?? NOT_DEFINED, SPECK * sizeOf(all));
    };
    const effects = { banned: mean('banned'), forced: mean('forced'), effect: mean('effect'), shared: mean('shared') };
    const overall = labelled(option, effects, margin, trials.margin(payoffs.shared.name));
    // What one seat needs and another must avoid is a real choice, whatever the mean says.
    const split = (['mandatory', 'trap'] as const).every((label) => seats.some((each) => each.label === label));
    // Nor can the mean make light of what clearly matters to one seat.
    const felt = seats.find(({ label, sure }) => sure && (label === 'mandatory' || label === 'trap'));
    const label = split
      ? 'viable'
      : ['irrelevant', 'unclear'].includes(overall.label) && felt
        ? felt.label
        : overall.label;
    return { name, decision, answer, ...overall, label, seats };
  });
}
