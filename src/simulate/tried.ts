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

/** A word means something only under rules that have it, so it is told only if every one of these would know it. */
function answersAmong(listed: Listed[]): unknown[] {
  const isWord = ({ value, choices }: Listed): boolean => !!choices?.includes(String(value));
  const isKnownToAll = ({ value }: Listed): boolean => listed.every((other) => isWord({ ...other, value }));
  const distinct = [...new Map(listed.map((each) => [each.value, each])).values()];
  return distinct.filter((each) => !isWord(each) || isKnownToAll(each)).map(({ value }) => value);
}

function takesFormula({ setting, value }: Listed): boolean {
  return value !== undefined && (setting.kind === 'formula' || (setting.kind === 'word' && !!setting.orFormula));
}

/** The answers of each decision that these setups answer in several ways. */
export function formulasIn(game: Game, setups: PlainSetup[]): Tried {
  const varied = (fields: Fields, holders: (setup: PlainSetup) => Plain[]): Tried['policy'] => {
    const listed = setups
      .flatMap((setup) => holders(setup).flatMap((each) => listFields(fields, '', each, undefined, setup)))
      .filter(takesFormula);
    const paths = [...new Set(listed.map(({ path }) => path))];
    const answers = paths.map((path) => [path.slice(1), answersAmong(listed.filter((each) => each.path === path))]);
    return Object.fromEntries(answers.filter(([, all]) => all.length > 1));
  };
  const withFormulas = Object.entries(game.rules).filter(([key, each]) => formulaPaths({ [key]: each }).length > 0);
  return {
    decisions: varied(game.decisions, ({ members }) => members),
    policy: varied(game.policy, ({ policy }) => [policy]),
    rules: varied(Object.fromEntries(withFormulas), ({ rules }) => [rules]),
  };
}

export const hasFormulas = (tried: Tried | undefined): boolean =>
  Object.values(tried ?? {}).some((answers) => Object.keys(answers).length > 0);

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
