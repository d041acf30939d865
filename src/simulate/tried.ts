import type { Game } from '../kit/game.js';
import type { Plain } from '../scenario/merge.js';
import { compileSetup, type PlainSetup } from '../scenario/setup.js';

/** The answers that a search will try, by the path of each decision. Told them all at once, a game compiles once. */
export interface Tried {
  decisions: Record<string, unknown[]>;
  policy: Record<string, unknown[]>;
}

export function withValue(values: Plain, [key, ...rest]: string[], value: unknown): Plain {
  return { ...values, [key]: rest.length > 0 ? withValue(values[key] as Plain, rest, value) : value };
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
  const length = Math.max(...[tried.decisions, tried.policy].flatMap(Object.values).map((all) => all.length));
  const [first, ...others] = setup.members;
  const nthSetup = (_: unknown, nth: number): PlainSetup => ({
    ...setup,
    members: [withNth(first, tried.decisions, nth) as typeof first, ...others],
    policy: withNth(setup.policy, tried.policy, nth),
  });
  game.expect(Array.from({ length }, nthSetup).map((each) => compileSetup(game, each)));
}
