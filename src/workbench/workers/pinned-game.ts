import type { Game } from '../../kit/game.js';
import type { Fields, FormulaSetting, GroupSetting } from '../../kit/settings.js';
import { baseOf, extendGame, extensionOf, mechanicsIn } from '../../mechanics/extend.js';
import type { Decision, Mechanic, RowActions } from '../../mechanics/mechanic.js';
import { childrenOf } from '../../scenario/edit/data.js';
import { fieldOf } from '../../scenario/edit/paths.js';
import { ScenarioText } from '../../scenario/edit/text.js';
import { readScenario, type Scenario } from '../../scenario/scenario.js';
import type { PlainSetup } from '../../scenario/setup.js';
import { readingOptions, type ScenarioFile } from '../storage/work.js';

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

/** The pinned scenario with the present one's new mechanics, switched off. Undefined if that would not be the same. */
export function inPresentGame(
  pinned: Scenario,
  pinnedFile: ScenarioFile,
  now: Scenario,
  file: ScenarioFile,
): Scenario | undefined {
  const { added, rewritten, removed } = mechanicChanges(pinned.game, now.game);
  if (rewritten.length + removed.length > 0 || isReordered(pinned.game, now.game)) return undefined;
  if (added.length === 0) return pinned;
  const { data } = new ScenarioText(pinnedFile.text);
  const sections = [...data].filter(([key]) => !/^mechanics$/i.test(key));
  // The pinned mechanics keep their own usual values, in the present order.
  const mechanics = new Map(
    [new ScenarioText(file.text).data, data].flatMap((each) => childrenOf(fieldOf(each, 'mechanics'))),
  );
  return readScenario(new Map<string, unknown>([...sections, ['mechanics', mechanics]]), {
    ...readingOptions({ ...pinnedFile, files: { ...file.files, ...pinnedFile.files } }),
    set: added.map((name) => `rules.${name}.enabled=false`),
  });
}

/**
 * The present game, with what the pinned setups add to theirs: the actions of their rows, which act only where there
 * is such a row, and the counters that they start at more than a yes or no.
 */
export function gameForBoth(now: Game, pinned: Game): Game {
  const additions = extensionOf(now)?.additions ?? { mechanics: [], rows: [], watches: [] };
  const isLost = ({ table, text }: RowActions): boolean =>
    !additions.rows.some((row) => row.table === table && row.text === text);
  const lost = extensionOf(pinned)?.additions.rows.filter(isLost) ?? [];
  const amounts = mechanicsIn(pinned).flatMap(({ counters }) => counters.filter(({ isAmount }) => isAmount));
  const mechanics = additions.mechanics.map((mechanic) => ({
    ...mechanic,
    counters: mechanic.counters.map((counter) =>
      amounts.some(({ at }) => at === counter.at) ? { ...counter, isAmount: true } : counter,
    ),
  }));
  return extendGame(baseOf(now), { ...additions, mechanics, rows: [...additions.rows, ...lost] });
}

/** A pinned setup, with the usual value of each setting or decision that its own mechanics did not have. */
export function withNewSettings(pinned: PlainSetup, game: Game): PlainSetup {
  const filled = <Part extends object>(old: Part, declared: Fields): Part => {
    const own = mechanicsIn(game).flatMap(({ name }) => {
      const group = declared[name];
      if (group?.kind !== 'group') return [];
      const usual = Object.entries(group.fields).map(([key, setting]) => [key, Object(setting).default]);
      return [[name, { ...Object.fromEntries(usual), ...Object(old)[name] }]];
    });
    return { ...old, ...Object.fromEntries(own) };
  };
  const strategies = Object.entries(pinned.strategies).map(([name, old]) => [name, filled(old, game.decisions)]);
  return {
    ...pinned,
    rules: filled(pinned.rules, game.rules),
    policy: filled(pinned.policy, game.policy),
    members: pinned.members.map((member) => filled(member, game.decisions)),
    strategies: Object.fromEntries(strategies),
  };
}
