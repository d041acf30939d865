import type { Game } from '../kit/game.js';
import { overlaps, withValue } from '../kit/paths.js';
import { formulaPaths } from '../kit/repertoire.js';
import type { Fields } from '../kit/settings.js';
import type { Axis } from '../scenario/cells.js';
import { type Listed, listFields } from '../scenario/listing.js';
import type { Plain } from '../scenario/merge.js';
import { compileSetup, type PlainSetup } from '../scenario/setup.js';

/** The answers that a search or a sweep will try, by their paths. Told them all at once, a game compiles once. */
export interface Tried {
  decisions: Record<string, unknown[]>;
  policy: Record<string, unknown[]>;
  rules?: Record<string, unknown[]>;
}

/** A word means something only under rules that have it, so it cannot be told to another variant. */
function isFormula({ setting, value, choices }: Listed): boolean {
  if (value === undefined) return false;
  return setting.kind === 'word'
    ? !!setting.orFormula && !choices?.includes(String(value))
    : setting.kind === 'formula';
}

/** The formulas of each decision that these setups answer in several ways. */
export function formulasIn(game: Game, setups: PlainSetup[]): Tried {
  const varied = (fields: Fields, holders: (setup: PlainSetup) => Plain[]): Tried['policy'] => {
    const found = new Map<string, Set<unknown>>();
    const listed = setups.flatMap((setup) =>
      holders(setup).flatMap((each) => listFields(fields, '', each, undefined, setup)),
    );
    for (const { path, value } of listed.filter(isFormula)) found.set(path, (found.get(path) ?? new Set()).add(value));
    return Object.fromEntries([...found].flatMap(([path, all]) => (all.size > 1 ? [[path.slice(1), [...all]]] : [])));
  };
  const withFormulas = Object.entries(game.rules).filter(([key, each]) => formulaPaths({ [key]: each }).length > 0);
  return {
    decisions: varied(game.decisions, ({ members }) => members),
    policy: varied(game.policy, ({ policy }) => [policy]),
    rules: varied(Object.fromEntries(withFormulas), ({ rules }) => [rules]),
  };
}

/** Whether a swept or tuned path may give a decision or a rule another formula. */
export function mayAnswer(game: Game, { path }: Axis): boolean {
  return !path.startsWith('rules') || formulaPaths(game.rules, 'rules.').some((each) => overlaps(each, path));
}

function withNth(values: Plain, answers: Record<string, unknown[]>, nth: number): Plain {
  const given = Object.entries(answers).filter(([, all]) => nth < all.length);
  return given.reduce((so, [path, all]) => withValue(so, path.split('.'), all[nth]), values);
}

const told = new WeakMap<Game, string>();

export function expectTried(game: Game, setup: PlainSetup, tried: Tried): void {
  const key = JSON.stringify(tried);
  if (!game.expect || told.get(game) === key) return;
  told.set(game, key);
  // Two at least, as a lone variant would have its numbers compiled in.
  const length = Math.max(
    2,
    ...Object.values(tried)
      .flatMap(Object.values)
      .map((all) => all.length),
  );
  const [first, ...others] = setup.members;
  const nthSetup = (_: unknown, nth: number): PlainSetup => ({
    ...setup,
    members: [withNth(first, tried.decisions, nth) as typeof first, ...others],
    policy: withNth(setup.policy, tried.policy, nth),
    rules: withNth(setup.rules, tried.rules ?? {}, nth),
  });
  game.expect(Array.from({ length }, nthSetup).map((each) => compileSetup(game, each)));
}
