import type { Game } from '../../kit/game.js';
import type { Fields, FormulaSetting, GroupSetting } from '../../kit/settings.js';
import { baseOf, extendGame, extensionOf, mechanicsIn } from '../../mechanics/extend.js';
import type { Decision, Mechanic, RowActions } from '../../mechanics/mechanic.js';
import type { Plain } from '../../scenario/merge.js';
import type { PlainSetup } from '../../scenario/setup.js';
import { InputError } from '../../text/problem.js';

/** Mechanics make a scenario's game its own, so a pinned scenario may be of another game than the present one. */

/** The kind of answer that a decision gives. Words that depend on the rules cannot be compared, so its text is. */
function kindOfAnswer(game: Game, mechanic: string, { name, of, answer }: Decision): unknown {
  const { fields } = (of === 'member' ? game.decisions : game.policy)[mechanic] as GroupSetting;
  const { answer: kind, words = [] } = fields[name] as FormulaSetting;
  return typeof words === 'function' ? answer : [kind, words.toSorted()];
}

/** Two mechanics with the same text here play any setup alike. A setup holds its own settings and answers. */
function workingsOf(game: Game, { name: own, settings, counters, decisions, tables, decks, when }: Mechanic): string {
  return JSON.stringify([
    settings.map(({ name, isFraction, default: usual }) => [name, isFraction, typeof usual]),
    counters.map(({ name, of, start, isFraction }) => [name, of, start, isFraction]),
    decisions.map((decision) => [decision.name, decision.of, kindOfAnswer(game, own, decision)]),
    tables,
    decks,
    when,
  ]);
}

function usualValuesOf(_: Game, { settings, decisions }: Mechanic): string {
  return JSON.stringify([settings.map((setting) => setting.default), decisions.map(({ answer }) => answer)]);
}

/** By name. Those that are `retuned` have other usual values for their settings or decisions. */
export function mechanicChanges(
  before: Game,
  now: Game,
): Record<'added' | 'rewritten' | 'retuned' | 'removed', string[]> {
  const [old, present] = [before, now].map((game) => new Map(mechanicsIn(game).map((each) => [each.name, each])));
  const differing = (textOf: (game: Game, mechanic: Mechanic) => string): string[] =>
    [...old].flatMap(([name, mechanic]) => {
      const namesake = present.get(name);
      return namesake && textOf(before, mechanic) !== textOf(now, namesake) ? name : [];
    });
  return {
    added: [...present.keys()].filter((name) => !old.has(name)),
    rewritten: differing(workingsOf),
    retuned: differing(usualValuesOf),
    removed: [...old.keys()].filter((name) => !present.has(name)),
  };
}

/** Mechanics act in the order in which they are written. Only those that both games have are compared. */
export function isReordered(before: Game, now: Game): boolean {
  const [old, present] = [before, now].map((game) => mechanicsIn(game).map(({ name }) => name));
  return String(old.filter((name) => present.includes(name))) !== String(present.filter((name) => old.includes(name)));
}

/** Each game's mechanics keep their order, so one that was removed goes back in after its old neighbour. */
function mechanicsOfBoth(now: Game, pinned: Game): Mechanic[] {
  const both = [...mechanicsIn(now)];
  let place = -1;
  for (const mechanic of mechanicsIn(pinned)) {
    const namesake = both.findIndex(({ name }) => name === mechanic.name);
    if (namesake < 0) both.splice(++place, 0, mechanic);
    else place = namesake;
  }
  return both;
}

/**
 * A game that can play the setups of both, if there is one. It is the present game, with what only the pinned one has:
 * its mechanics, which change nothing while switched off, the actions of its rows, which act only where there is such a
 * row, and the counters that it starts at more than a yes or no.
 */
export function gameForBoth(now: Game, pinned: Game): Game | undefined {
  if (mechanicChanges(pinned, now).rewritten.length > 0 || isReordered(pinned, now)) return undefined;
  const additions = extensionOf(now)?.additions ?? { mechanics: [], rows: [], watches: [] };
  const isLost = ({ table, text }: RowActions): boolean =>
    !additions.rows.some((row) => row.table === table && row.text === text);
  const lost = extensionOf(pinned)?.additions.rows.filter(isLost) ?? [];
  const amounts = mechanicsIn(pinned).flatMap(({ counters }) => counters.filter(({ isAmount }) => isAmount));
  const mechanics = mechanicsOfBoth(now, pinned).map((mechanic) => ({
    ...mechanic,
    counters: mechanic.counters.map((counter) =>
      amounts.some(({ at }) => at === counter.at) ? { ...counter, isAmount: true } : counter,
    ),
  }));
  try {
    return extendGame(baseOf(now), { ...additions, mechanics, rows: [...additions.rows, ...lost] });
  } catch (error) {
    // Together they may pass a limit, or have names that differ only in case.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/**
 * A setup of another game, with the usual value of each setting or decision of a mechanic that it lacks. The mechanics
 * come in this game's order, so that two such setups can be compared as text.
 */
export function withNewSettings(setup: PlainSetup, game: Game): PlainSetup {
  const filled = <Part extends object>(old: Part, declared: Fields): Part => {
    const own = mechanicsIn(game).flatMap(({ name }): [string, Plain][] => {
      const group = declared[name];
      if (group?.kind !== 'group') return [];
      const usual = Object.entries(group.fields).map(([key, setting]) => [key, Object(setting).default]);
      return [[name, { ...Object.fromEntries(usual), ...(Object.hasOwn(old, name) && Object(old)[name]) }]];
    });
    const others = Object.entries(old).filter(([key]) => !own.some(([name]) => name === key));
    return Object.fromEntries([...others, ...own]) as Part;
  };
  const strategies = Object.entries(setup.strategies).map(([name, old]) => [name, filled(old, game.decisions)]);
  return {
    ...setup,
    rules: filled(setup.rules, game.rules),
    policy: filled(setup.policy, game.policy),
    members: setup.members.map((member) => filled(member, game.decisions)),
    strategies: Object.fromEntries(strategies),
  };
}

/** A setup as the game for both plays it, with the mechanics that its own game lacks switched off. */
export function inGameForBoth(setup: PlainSetup, both: Game): PlainSetup {
  const lacking = mechanicsIn(both).filter(({ name }) => !Object.hasOwn(setup.rules, name));
  const off = Object.fromEntries(lacking.map(({ name }) => [name, { enabled: false }]));
  return withNewSettings({ ...setup, rules: { ...setup.rules, ...off } }, both);
}
