import { compileFormula, wordFormula } from '../formula/formula.js';
import type { Game, Setup } from '../kit/game.js';
import type { Fields } from '../kit/settings.js';
import type { Plain } from './merge.js';
import { choicesOf, mapFields, mapRows, sharedParts, streamOf, type Visit } from './walk-settings.js';

/** A variant's complete settings as plain data, with formulas as text. Workers and `result.json` get these. */
export interface PlainSetup {
  ruleset: string;
  /** Only if the ruleset is a file that extends a built-in one other than the first. */
  extends?: string;
  rules: Plain;
  members: (Plain & { name: string; strategy: string })[];
  policy: Plain;
  strategies: Record<string, Plain>;
  /** Only if the scenario gives one. */
  start?: Plain;
}

const compiledPart = sharedParts();

function compilerFor(rules: Plain): Visit {
  const compile: Visit = (setting, value, path) => {
    if (setting.kind === 'group') return mapFields(setting.fields, value as Plain, path, compile);
    // A stored result may be older than one of its game's tables.
    const rows = (value ?? {}) as Plain;
    if (setting.kind === 'table')
      return compiledPart(setting, rows, undefined, () => mapRows(setting, rows, path, compile));
    if (value === undefined) return value;
    const text = String(value);
    if (setting.kind === 'formula' && !setting.isActions)
      return compileFormula(text, setting.variables, setting.answer, setting.stream ?? streamOf(path));
    if (setting.kind !== 'word' || !setting.orFormula) return value;
    const { variables, answer, meanings } = setting.orFormula;
    const isWord = choicesOf(setting, rules).includes(text);
    if (isWord && !meanings) return wordFormula(text);
    return compileFormula(isWord && meanings ? meanings[text] : text, variables, answer, streamOf(path));
  };
  return compile;
}

/** The form that a game plays: the same, with every formula a function. */
export function compileSetup(game: Game, plain: PlainSetup): Setup {
  const compileValue = compilerFor(plain.rules);
  const compileSection: Visit = (setting, value, path) => {
    const make = (): unknown => compileValue(setting, value, path);
    return setting.kind === 'group' ? compiledPart(setting, value, undefined, make) : make();
  };
  const compile = (fields: Fields, values: Plain): Plain => mapFields(fields, values, '', compileValue);
  return {
    ruleset: plain.ruleset,
    rules: mapFields(game.rules, plain.rules, '', compileSection),
    members: plain.members.map((member) => ({
      name: member.name,
      ...compile(game.member, member),
      ...compile(game.decisions, member),
    })),
    policy: compile(game.policy, plain.policy),
    start: plain.start,
    strategies: Object.fromEntries(
      Object.entries(plain.strategies).map(([name, own]) => [name, compile(game.decisions, own)]),
    ),
  };
}

/** Whether two setups play alike, whatever their ruleset and strategies are called. */
export function playAlike(a: PlainSetup, b: PlainSetup): boolean {
  const essence = (setup: PlainSetup): string =>
    JSON.stringify({
      ...setup,
      ruleset: '',
      extends: undefined,
      members: setup.members.map((member) => ({ ...member, strategy: '' })),
    });
  return essence(a) === essence(b);
}
