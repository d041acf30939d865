import type { Game } from '../kit/game.js';
import type { Fields } from '../kit/settings.js';
import { findName } from '../text/names.js';
import type { Place } from '../text/problem.js';
import type { Draft } from './draft.js';
import type { Plain, Write } from './merge.js';
import type { PlainSetup } from './setup.js';

/** Finds the settings that a scenario gives and no career can feel. */

interface Replacement {
  /** The optional rule that, once set, stands in for the other. */
  by: string[];
  replaced: string;
}

function replacementsIn(fields: Fields, path: string[] = []): Replacement[] {
  return Object.entries(fields).flatMap(([key, setting]) => {
    const by = [...path, key];
    if (setting.kind === 'group') return replacementsIn(setting.fields, by);
    return setting.replaces ? [{ by, replaced: `rules.${setting.replaces}` }] : [];
  });
}

/** A strategy of the scenario's own, then each that it extends. */
function lineage(strategies: Draft['strategies'], typed: unknown): string[] {
  const name = typed === undefined ? undefined : findName(String(typed), Object.keys(strategies));
  return name === undefined ? [] : [name, ...lineage(strategies, strategies[name].extends)];
}

export interface Unused {
  write: Write;
  /** As a clause: "nobody plays the strategy …". */
  reason: string;
  /** If its strategy is played by nobody. */
  strategy?: string;
}

export class UnusedSettings {
  private readonly replacements: Replacement[];
  /** By where it was written. Undefined once any cell has used it. */
  private readonly found = new Map<Place, Unused | undefined>();

  constructor(private readonly game: Game) {
    this.replacements = replacementsIn(game.rules);
  }

  note(draft: Draft, setup: PlainSetup): void {
    const players: [own: Plain, strategies: string[]][] = [
      ...draft.members.map((member): [Plain, string[]] => [member, lineage(draft.strategies, member.strategy)]),
      ...Object.keys(setup.strategies).map((name): [Plain, string[]] => [{}, lineage(draft.strategies, name)]),
    ];
    for (const write of draft.writes) {
      if (write.value === undefined || (this.found.has(write.place) && !this.found.get(write.place))) continue;
      const why = write.path.startsWith('strategies.')
        ? this.inStrategy(write, draft, players)
        : this.inRules(write, setup);
      this.found.set(write.place, why && { write, ...why });
    }
  }

  /** Those that no cell has used. */
  all(): Unused[] {
    return [...this.found.values()].filter((each) => each !== undefined);
  }

  private inRules({ path }: Write, { rules }: PlainSetup): Omit<Unused, 'write'> | undefined {
    const isSet = (keys: string[]): boolean =>
      keys.reduce<unknown>((at, key) => (at as Plain)[key], rules) !== undefined;
    const found = this.replacements.find(({ by, replaced }) => replaced === path && isSet(by));
    return found && { reason: `rules.${found.by.join('.')} takes the place of ${path}` };
  }

  private inStrategy({ path }: Write, draft: Draft, players: [Plain, string[]][]): Omit<Unused, 'write'> | undefined {
    const [, strategy, decision] = path.split('.');
    const playing = players.filter(([, strategies]) => strategies.includes(strategy));
    if (playing.length === 0) return { reason: `nobody plays the strategy "${strategy}"`, strategy };
    const follows = ([own, strategies]: [Plain, string[]]): boolean =>
      [own, ...strategies.slice(0, strategies.indexOf(strategy)).map((name) => draft.strategies[name])].every(
        (nearer) => nearer[decision] === undefined,
      );
    if (!Object.hasOwn(this.game.decisions, decision) || playing.some(follows)) return undefined;
    return { reason: `everyone who plays "${strategy}" has another ${decision} written over it` };
  }
}

/** A strategy that a search may give to someone needs no player as the scenario stands. */
export function unusedWarnings(unused: Unused[], isTried: (strategy: string) => boolean): string[] {
  const told = unused.filter(({ strategy }) => strategy === undefined || !isTried(strategy));
  return told.map(({ write: { path, place }, reason, strategy }) => {
    const source = place.file === '--set' ? `--set ${place.key}` : (place.key ?? path);
    const what = strategy === undefined || !source.startsWith('strategies.') ? source : `strategies.${strategy}`;
    return `${what.replace(/\[\d+\]$/, '')} does nothing, because ${reason}.`;
  });
}
