import type { Game } from '../../kit/game.js';
import { extensionOf } from '../../mechanics/extend.js';
import { fieldOf } from '../../scenario/edit/paths.js';
import { ScenarioText } from '../../scenario/edit/text.js';
import { readScenario, type Scenario } from '../../scenario/scenario.js';
import type { Estimate } from '../../stats/estimate.js';
import { readingOptions, type ScenarioFile } from '../storage/work.js';

/** Mechanics make a scenario's game its own, so a pinned scenario may be of another game than the present one. */

/** By name, each as text that is the same only if they play alike. */
function definitions(game: Game): Map<string, string> {
  const { mechanics = [] } = extensionOf(game)?.additions ?? {};
  return new Map(mechanics.map(({ says: _, ...mechanic }) => [mechanic.name, JSON.stringify(mechanic)]));
}

export function mechanicChanges(before: Game, now: Game): Record<'added' | 'rewritten' | 'removed', string[]> {
  const [old, present] = [before, now].map(definitions);
  return {
    added: [...present.keys()].filter((name) => !old.has(name)),
    rewritten: [...old].flatMap(([name, text]) => (present.has(name) && present.get(name) !== text ? name : [])),
    removed: [...old.keys()].filter((name) => !present.has(name)),
  };
}

/** The pinned scenario with the present one's new mechanics, switched off. Undefined if that would not be the same. */
export function inPresentGame(
  pinned: Scenario,
  pinnedFile: ScenarioFile,
  now: Scenario,
  file: ScenarioFile,
): Scenario | undefined {
  const { added, rewritten, removed } = mechanicChanges(pinned.game, now.game);
  const [oldRows, rows] = [pinned, now].map(({ game }) =>
    (extensionOf(game)?.additions.rows ?? []).map(({ table, text }) => table + text),
  );
  if (rewritten.length + removed.length > 0 || oldRows.some((row) => !rows.includes(row))) return undefined;
  if (added.length === 0) return pinned;
  const sections = [...new ScenarioText(pinnedFile.text).data].filter(([key]) => !/^mechanics$/i.test(key));
  return readScenario(new Map([...sections, ['mechanics', fieldOf(new ScenarioText(file.text).data, 'mechanics')]]), {
    ...readingOptions({ ...pinnedFile, files: { ...file.files, ...pinnedFile.files } }),
    set: added.map((name) => `rules.${name}.enabled=false`),
  });
}

/** How far an interval reaches below and above its mean. A figure that has never varied is taken as seen. */
function reachOf({ mean, low, high, se }: Estimate): [below: number, above: number] {
  if (mean !== null && low !== null && high !== null) return [mean - low, high - mean];
  return se === 0 ? [0, 0] : [Infinity, Infinity];
}

/**
 * The difference of two estimates whose careers were not paired, by Newcombe's method of recovering each one's variance
 * from its interval. They share their dice, so this is wider than it need be.
 */
export function unpairedDifference(now: Estimate, before: Estimate | undefined): Estimate {
  const unknown = { ...now, mean: null, sd: null, se: null, low: null, high: null };
  if (now.mean === null || before?.mean == null) return unknown;
  const mean = now.mean - before.mean;
  const se = Math.hypot(now.se ?? 0, before.se ?? 0);
  const [[nowBelow, nowAbove], [below, above]] = [now, before].map(reachOf);
  const [low, high] = [mean - Math.hypot(nowBelow, above), mean + Math.hypot(nowAbove, below)];
  return { ...unknown, mean, se, ...(Number.isFinite(low + high) && { low, high }) };
}
