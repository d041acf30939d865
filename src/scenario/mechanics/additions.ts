import { checkWords } from '../../formula/check.js';
import { originOf } from '../../formula/formula.js';
import { KIT_OF } from '../../kit/assemble.js';
import type { Game } from '../../kit/game.js';
import { valueAt } from '../../kit/paths.js';
import { extendPastMistakes, extensionOf } from '../../mechanics/extend.js';
import { type Additions, blamingAt, type RowActions, type Written } from '../../mechanics/mechanic.js';
import { watchesIn } from '../../mechanics/watches.js';
import { Mistakes } from '../../text/mistakes.js';
import { findName } from '../../text/names.js';
import { InputError, type Place } from '../../text/problem.js';
import type { Cell, Resolver } from '../cells.js';
import { entriesOf, type Input, refuse } from '../input.js';
import type { Plain } from '../merge.js';
import { actionsInput, readActions } from './actions.js';
import { Places } from './places.js';
import { readMechanics, readNouns } from './read.js';
import { checkWatchedSessions } from './watched-sessions.js';

/** Gathers what a scenario adds to its game, and points each mistake in that at its line. */
export class ScenarioAdditions {
  readonly places = new Places();
  private additions: Additions;

  constructor(
    private readonly base: Game,
    fields: { mechanics?: Input; measures?: Input; words?: Input },
    readFile: (name: Input) => Input,
  ) {
    const mechanics = this.places.mistakes.seek(() => readMechanics(fields.mechanics, base, this.places, readFile));
    if (!mechanics) this.places.refuseMistakes();
    this.additions = {
      mechanics: mechanics ?? [],
      rows: [],
      watches: fields.measures ? this.watches(fields.measures) : [],
    };
    if (!fields.words) return;
    if (!KIT_OF.get(base)?.blueprint.isOpen)
      refuse(fields.words, `${base.title} has words of its own. These are for "game: blank".`);
    this.additions.nouns = readNouns(fields.words);
  }

  /**
   * Resolves the scenario for the game with its additions. The checks go on past a mistake in those, with that part
   * left out, and throw all that they find together.
   */
  resolved<R extends { game: Game; cells: Cell[]; resolver: Resolver }>(resolve: (game: Game) => R): R {
    const { mistakes } = this.places;
    const forGame = (): R | undefined => {
      const game = extendPastMistakes(this.base, this.additions, mistakes);
      // What the rest of the scenario lacks may be just what was left out.
      return mistakes.found.length > 0 ? new Mistakes().past(() => resolve(game)) : resolve(game);
    };
    const resolved = mistakes.seek(() => {
      const first = forGame();
      // The rows' own actions and the counters' starts are known only once the cells are, and then add to the game.
      const added = first ? [this.addRows(first.cells, first.resolver.origins), this.markAmounts(first.cells)] : [];
      const whole = added.includes(true) ? forGame() : first;
      if (whole) this.checkWords(whole.game, whole.cells);
      return whole;
    }) as R;
    this.places.refuseMistakes();
    this.located(() => checkWatchedSessions(resolved.game, resolved.cells, this.additions.watches));
    this.noteOrigins(resolved.resolver.origins);
    for (const { text, at } of extensionOf(resolved.game)?.warnings ?? [])
      this.places.warn({ place: this.places.all.get(at) ?? {} }, text);
    return resolved;
  }

  /** Adds the `do` of every row that any cell has. Gives whether there are any. */
  private addRows(cells: Cell[], origins: Map<string, Place>): boolean {
    const tables = KIT_OF.get(this.base)?.declarations.moments.flatMap(({ info }) => info.table ?? []) ?? [];
    const rows = tables.flatMap((table) => {
      const rowsIn = ({ setup }: Cell): Plain[] => Object.values(valueAt(setup.rules, table) as Plain) as Plain[];
      const texts = new Set(
        cells.flatMap((cell) => rowsIn(cell).flatMap((row) => (row.do as string | undefined) ?? [])),
      );
      return [...texts].map((text, place): RowActions => {
        const at = `rules.${table}.do[${place + 1}]`;
        const input = actionsInput({ value: text, place: origins.get(originOf('do', text)) ?? {} });
        return { table, text, at, actions: readActions(input, at, this.places) };
      });
    });
    this.additions = { ...this.additions, rows };
    return rows.length > 0;
  }

  /** Marks each counter that some cell starts at a value other than 1 or 0. Gives whether there are any. */
  private markAmounts(cells: Cell[]): boolean {
    const isAmount = (key: string): boolean =>
      cells.some(({ setup: { start } }) =>
        [(start && valueAt(start, key)) ?? []].flat().some((value) => value !== 0 && value !== 1),
      );
    const mechanics = this.additions.mechanics.map((mechanic) => ({
      ...mechanic,
      counters: mechanic.counters.map((counter) =>
        isAmount(`${mechanic.name}.${counter.name}`) ? { ...counter, isAmount: true } : counter,
      ),
    }));
    this.additions = { ...this.additions, mechanics };
    return mechanics.some(({ counters }) => counters.some((counter) => counter.isAmount));
  }

  /** A quoted word that names a row must be able to occur in some variant. */
  private checkWords(game: Game, cells: Cell[]): void {
    for (const check of extensionOf(game)?.words ?? []) {
      const { word, among, at } = check;
      const canOccur = ({ setup }: Cell): boolean =>
        typeof among !== 'function' || !!findName(word, among(setup.rules as never));
      if (!cells.some(canOccur))
        this.places.mistakes.past(() => blamingAt(at, () => checkWords([check], cells[0].setup.rules)));
    }
  }

  /** So that an error during play can point at its line. */
  private noteOrigins(origins: Map<string, Place>): void {
    for (const [at, place] of this.places.all) origins.set(at, place);
    for (const { name, decisions } of this.additions.mechanics) {
      for (const decision of decisions) {
        const origin = originOf(`${name}.${decision.name}`, decision.answer);
        if (!origins.has(origin)) origins.set(origin, this.places.all.get(decision.at) ?? {});
      }
    }
  }

  private watches(measures: Input): Written[] {
    const parts = entriesOf(measures).flatMap(([name, whole]) =>
      (whole.value instanceof Map
        ? [...whole.value].filter(([key]) => findName(key, ['value', 'given', 'per']))
        : [['value', whole] as const]
      ).map(([key, part]) => ({ part, at: this.places.note(`measures.${name}.${key}`, part) })),
    );
    const found = parts.flatMap(({ part: { value }, at }) =>
      this.located(() => (typeof value === 'string' ? watchesIn(value) : []), at).map((text) => ({ text, at })),
    );
    return found.filter(({ text }, place) => found.findIndex((other) => other.text === text) === place);
  }

  private located<T>(work: () => T, at = ''): T {
    try {
      return work();
    } catch (error) {
      const place = error instanceof InputError && this.places.all.get(error.place.key ?? at);
      throw place ? new InputError((error as InputError).reason, place) : error;
    }
  }
}
