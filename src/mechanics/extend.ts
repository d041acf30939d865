import type { WordCheck } from '../formula/check.js';
import type { Facts } from '../formula/term.js';
import { assemble, type Blueprint, KIT_OF } from '../kit/assemble.js';
import { copyOf, type Declarations } from '../kit/declarations.js';
import type { Game, Setup } from '../kit/game.js';
import type { Listener } from '../kit/play/career.js';
import type { Moment } from '../kit/play/moment.js';
import { Mistakes, together } from '../text/mistakes.js';
import { findName, onTopic, unknownName } from '../text/names.js';
import { ActionBuilder, type Author, NamedFraction } from './actions.js';
import { declareBooks } from './books.js';
import { namedCounters } from './counters.js';
import { circles, declareDecisions, seenBy } from './decisions.js';
import { Extension } from './extension.js';
import { figuresFor } from './figures.js';
import { type Action, type Additions, blamingAt, type Mechanic, refuseAt, type Written } from './mechanic.js';
import { MomentScope } from './moment-scope.js';
import { openGame } from './open-game.js';
import { checkNames, declareParts, ownNames, seenFrom } from './own-parts.js';
import { holdAtLeast, isEnabled, isRowWith, listener } from './play/actions.js';
import { likelySlips } from './slips.js';
import { addedSlowness } from './slowness.js';
import { deckObjections, decksFor } from './tables-and-decks.js';
import { declareWatch } from './watches.js';

/** Makes the game that a scenario plays: its own, with the scenario's mechanics as though they had been built in. */

export interface Extended {
  base: Game;
  additions: Additions;
  /** Quoted words that must be checked against the rules. */
  words: (WordCheck & { at: string })[];
  warnings: Written[];
}

const EXTENDED = new WeakMap<Game, Extended>();
/** Reading the same scenario again gives the same game, and so its compiled programs. */
const made = new WeakMap<Game, Map<string, Game>>();
const MOST_KEPT = 8;

export const extensionOf = (game: Game): Extended | undefined => EXTENDED.get(game);
export const baseOf = (game: Game): Game => EXTENDED.get(game)?.base ?? game;
export const mechanicsIn = (game: Game): Mechanic[] => EXTENDED.get(game)?.additions.mechanics ?? [];

/** The mechanic that a path switches on and off. */
export function switchedAt(game: Game, path: string): string | undefined {
  return mechanicsIn(game).find(({ name }) => path === `rules.${name}.enabled`)?.name;
}

/** Throws an InputError whose key is the `at` of what is wrong. */
export function extendGame(base: Game, additions: Additions | undefined): Game {
  const mistakes = new Mistakes();
  const game = mistakes.seek(() => extendPastMistakes(base, additions, mistakes));
  if (mistakes.found.length > 0) throw together(mistakes.found);
  return game as Game;
}

/** If there are then any `mistakes`, the game lacks the parts that have them, and must not be played. */
export function extendPastMistakes(base: Game, additions: Additions | undefined, mistakes: Mistakes): Game {
  const [first] = additions ? [...additions.mechanics, ...additions.rows, ...additions.watches] : [];
  if (!additions || !first) return base;
  const kit =
    KIT_OF.get(base) ??
    refuseAt(
      first.at,
      `the game "${base.name}" is not built on the kit, so nothing can act or watch within its careers.`,
    );
  const known = made.get(base) ?? new Map<string, Game>();
  const key = JSON.stringify(additions);
  const game = known.get(key) ?? build(base, additions, kit.blueprint, kit.declarations, mistakes);
  if (mistakes.found.length > 0) return game;
  if (known.size >= MOST_KEPT) known.clear();
  made.set(base, known.set(key, game));
  return game;
}

function build(base: Game, additions: Additions, blueprint: Blueprint, own: Declarations, mistakes: Mistakes): Game {
  const { rows, watches } = additions;
  const declarations = copyOf(own);
  const extension = new Extension(blueprint, declarations, mistakes);
  const mechanics = additions.mechanics.flatMap((mechanic) => {
    const sound = mistakes.past(() => checkNames(mechanic, own, extension));
    if (sound) declareParts(sound, extension);
    return sound ?? [];
  });
  extension.counters.push(...namedCounters(mechanics, blueprint.isOpen));
  declareDecisions(mechanics, extension);
  for (const mechanic of mechanics)
    for (const when of mechanic.when) mistakes.past(() => listenFor(mechanic, when, mechanics, extension));
  for (const { table, text, at, actions } of rows) {
    const moment =
      declarations.moments.find(({ info }) => info.table === table) ?? refuseAt(at, `${table} has no "do".`);
    const author = { name: table.split('.')[0], stream: `${table} ${text}`, decks: decksFor(mechanics) };
    listen(
      extension,
      seenFrom(undefined, mechanics, declarations),
      moment,
      author,
      { at, actions, when: text },
      isRowWith(text),
    );
  }
  for (const { name, info } of declarations.moments) {
    const floors = Object.entries(info.facts ?? {}).flatMap(([fact, { least, isOutcome }]) =>
      least === 0 ? [holdAtLeast(fact, least, isOutcome)] : [],
    );
    declarations.listeners[name]?.push(...floors);
  }
  // What a measure watches may be a part that was left out.
  for (const watch of mistakes.found.length > 0 ? [] : watches) declareWatch(watch, extension);
  const ownTables = declareBooks(extension);

  const isWhole = mistakes.found.length === 0;
  const game = assemble(
    {
      ...blueprint,
      objections: (setup) => [
        ...(blueprint.objections?.(setup) ?? []),
        ...(isWhole ? circles(mechanics, setup) : []),
        ...mechanics.flatMap((mechanic) => deckObjections(mechanic, setup.rules as Facts)),
      ],
      tables: (setup, counted, books) => ({
        ...blueprint.tables?.(setup, counted, books),
        ...ownTables(setup as Setup, counted),
      }),
      figures: figuresFor(
        extension,
        mechanics.map(({ name }) => name),
      ),
      slowness: (blueprint.slowness ?? 1) + addedSlowness(additions),
      ...(blueprint.isOpen && openGame(extension, additions.nouns)),
    },
    declarations,
  );
  EXTENDED.set(game, { base, additions, words: extension.words, warnings: extension.warnings });
  return game;
}

function listenFor(
  mechanic: Mechanic,
  { name, at, actions }: Mechanic['when'][number],
  mechanics: Mechanic[],
  extension: Extension,
): void {
  const moments = extension.declarations.moments.filter(({ info }) => !info.table);
  const names = moments.map((moment) => moment.name);
  const moment = moments[names.indexOf(findName(name.replace(/[\s_-]+/g, ' '), names) ?? '')];
  if (!moment)
    refuseAt(at, `${unknownName('moment', name, onTopic(name, names))} "hopesim rules --moments" lists them all.`);
  const facts = Object.keys(moment.info.facts ?? {});
  const clash = ownNames(mechanic).find((own) => findName(own.name, facts));
  if (clash)
    refuseAt(clash.at, `"${moment.name}" has a ${findName(clash.name, facts)} of its own. Give this another name.`);
  const author = {
    name: mechanic.name,
    stream: `${mechanic.name} ${moment.name}`,
    decks: decksFor(mechanics, mechanic),
  };
  listen(
    extension,
    seenBy(mechanic, mechanics, extension),
    moment,
    author,
    { at, actions, when: '' },
    isEnabled(mechanic.name),
  );
}

function listen(
  extension: Extension,
  seen: Declarations,
  moment: Moment,
  author: Author,
  { at, actions, when }: { at: string; actions: Action[]; when: string },
  isOn: Parameters<typeof listener>[0],
): void {
  extension.warnings.push(...likelySlips(actions));
  const fractions = new Set<string>();
  const attempt = (): Listener => {
    const scope = new MomentScope(extension, seen, moment, author.name);
    try {
      const act = new ActionBuilder(extension, scope, author, fractions).branchOf(actions, at, when);
      return listener(
        isOn,
        scope.locals.map(({ type }) => type),
        act,
      );
    } catch (thrown) {
      if (!(thrown instanceof NamedFraction)) throw thrown;
      fractions.add(thrown.name);
      return attempt();
    }
  };
  const { listeners } = extension.declarations;
  listeners[moment.name] = [...(listeners[moment.name] ?? []), blamingAt(at, attempt)];
}
