import type { Wording } from '../kit/charts/wording.js';
import type { Game, Metric } from '../kit/game.js';
import type { Setting } from '../kit/settings.js';
import { switchedAt } from '../mechanics/extend.js';
import type { Point } from '../scenario/cells.js';
import { valueText as settingText } from '../scenario/listing.js';
import type { Value } from '../scenario/values.js';
import { capitalised, listed, spoken } from '../text/names.js';
import { type Names, valueText } from './phrases.js';

/** Settings, strategies and metrics in a designer's words, from what the game declares. */

/** For the middle of a sentence. A meaning that opens with a name, such as Hope or TN, keeps its capital. */
export function lowered(text: string, { wording }: Game): string {
  const isName = /^\p{Lu}{2}/u.test(text) || wording?.glossary?.some(({ term }) => `${text} `.startsWith(`${term} `));
  return isName ? text : text.charAt(0).toLowerCase() + text.slice(1);
}

/** "a, and b", which keeps clauses apart where they hold an "and" of their own. */
export function clauses(parts: string[]): string {
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')}, and ${parts.at(-1)}`;
}

/** At most this many items, and a count of the rest. */
export function some(items: string[], most: number): string[] {
  return items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
}

/** The setting at a path, and whose it is: a member's, or a row's of some table. */
export function settingAt(game: Game, path: string): { setting?: Setting; owner: string } {
  const [root, ...keys] = path.split('.');
  const whose = root === 'members' || root === 'strategies' ? keys.shift() : undefined;
  const roots = new Map([
    ['rules', game.rules],
    ['policy', game.policy],
    ['start', game.start ?? {}],
  ]);
  let setting: Setting | undefined = {
    kind: 'group',
    meaning: path,
    fields: whose === undefined ? (roots.get(root) ?? {}) : { ...game.member, ...game.decisions },
  };
  let place = keys.length > 2 ? keys.slice(0, -1) : [];
  for (const [at, key] of keys.entries()) {
    // A numbered row means nothing without its table.
    if (setting?.kind === 'table') place = /^\p{L}/u.test(key) ? [key] : keys.slice(0, at + 1);
    const fields: Record<string, Setting> = setting?.kind === 'group' ? setting.fields : {};
    setting = setting?.kind === 'table' ? setting.row : Object.hasOwn(fields, key) ? fields[key] : undefined;
  }
  return { setting, owner: whose === '*' ? 'everyone' : (whose ?? place.slice(-2).map(spoken).join(': ')) };
}

/** "Copies in the pack (upstage)". A path that the game does not declare is its own name. */
export function settingName(game: Game, path: string): string {
  const names = { ruleset: 'Ruleset', ...game.wording?.names };
  if (Object.hasOwn(names, path)) return names[path as keyof typeof names];
  const { setting, owner } = settingAt(game, path);
  const meaning = /^(members|strategies)\.[^.]+\.strategy$/.test(path) ? 'Strategy' : setting?.meaning.split(';')[0];
  return meaning ? meaning + (owner && ` (${owner})`) : path;
}

const yesOrNo = (value: Value | undefined): string | undefined =>
  value === true || value === 'true' ? 'yes' : value === false || value === 'false' ? 'no' : undefined;

/** The word of a formula that is nothing but one word in quotes. */
const loneWord = (value: Value | undefined): string | undefined => /^(['"])((?:(?!\1).)+)\1$/.exec(String(value))?.[2];

/** A setting's value in a sentence: 3, yes, or "until escape". */
export function valueWords(value: Value | undefined): string {
  const isPlain = (text: Value | undefined): text is string => typeof text === 'string' && /^[a-z]+$/i.test(text);
  const lone = loneWord(value);
  if (lone) return `"${isPlain(lone) ? spoken(lone) : lone}"`;
  return yesOrNo(value) ?? (isPlain(value) ? `"${spoken(value)}"` : settingText(value));
}

function isFormula(setting: Setting | undefined, value: Value): boolean {
  if (setting?.kind !== 'formula' || yesOrNo(value) || loneWord(value) || Number.isFinite(Number(value))) return false;
  return setting.answer !== 'word' || /\W/.test(String(value));
}

/** The game's own words for a value, if it has any. */
export function phrase({ wording }: Game, name: string, value: Value | undefined): string | undefined {
  const assignment = `${name} = ${settingText(value)}`;
  const [pattern, words = ''] = wording?.phrases?.find(([each]) => each.test(assignment)) ?? [];
  return pattern && assignment.replace(pattern, words);
}

/** "the draft and revised rules". A rules file's name is quoted. */
export function rulesetWords(names: readonly Value[], { rulesets = {} }: Wording = {}): string {
  const words = names.map(String).map((name) => (Object.hasOwn(rulesets, name) ? rulesets[name] : name));
  return `the ${listed(words.map((word) => (word.includes('.') ? `"${word}"` : word)))} rules`;
}

/** What to do to a rule: "make upstage take 2 Hope". */
export function changeWords(game: Game, path: string, to: Value | undefined): string {
  const name = `"${settingName(game, path)}"`;
  if (path === 'ruleset') return `use ${rulesetWords([to as Value], game.wording)}`;
  const [mechanic, answer, own] = [switchedAt(game, path), yesOrNo(to), phrase(game, path, to)];
  if (mechanic) return `${answer === 'yes' ? 'play' : 'leave out'} the ${spoken(mechanic)} rule`;
  if (own) return own;
  if (to === undefined) return `unset ${name}`;
  if (answer) return `say ${answer} to ${name}`;
  const { setting } = settingAt(game, path);
  if (setting?.kind === 'formula' && setting.isActions) return `set ${name} to ${to}`;
  if (isFormula(setting, to)) return `decide ${name} by the formula ${to}`;
  return `set ${name} to ${valueWords(to)}`;
}

/** The same, with the number that it replaces: "roll 4 dice for the daily grind (it is 7 now)". */
export function replacementWords(game: Game, path: string, to: Value, from: Value | undefined): string {
  const isNumber = typeof from === 'number' || Array.isArray(from);
  return changeWords(game, path, to) + (isNumber ? ` (it is ${settingText(from)} now)` : '');
}

/** What a player's decision asks, in quotes. */
export function questionWords(game: Game, decision: string): string {
  return `"${settingAt(game, `members.*.${decision}`).setting?.meaning ?? decision}"`;
}

/** What a player does who gives this answer: "stakes all but 8 Hope". */
export function decisionWords(game: Game, decision: string, answer: Value): string {
  const only = Object.values(game.strategies).find(
    ({ changes }) => Object.keys(changes).length === 1 && String(changes[decision]) === String(answer),
  );
  const own = phrase(game, decision, answer) ?? (only && lowered(only.meaning, game));
  if (own) return own;
  const { setting } = settingAt(game, `members.*.${decision}`);
  const question = questionWords(game, decision);
  return isFormula(setting, answer)
    ? `decides ${question} by the formula ${answer}`
    : `answers ${valueWords(answer)} to ${question}`;
}

/** A strategy with some decisions changed: "Draws a Nasty Card every session, and stakes all but 8 Hope". */
export function playWords(
  game: Game,
  { strategy, changes }: { strategy: string; changes: Record<string, Value> },
): string {
  const preset = Object.hasOwn(game.strategies, strategy) ? game.strategies[strategy] : undefined;
  if (preset && Object.keys(changes).length === 0) return preset.meaning;
  const answers = Object.entries({ ...preset?.changes, ...changes } as Record<string, Value>);
  const told = answers.map(([decision, answer]) => decisionWords(game, decision, answer));
  return capitalised(clauses(preset ? told : [`plays as ${strategy}`, ...told]));
}

/** "under the draft rules", or 'with "Dice in the daily grind" at 6'. */
export function pointWords(point: Point, nameOf: (path: string) => string, wording?: Wording): string {
  const { ruleset, ...others } = point;
  const values = Object.entries(others).map(([path, value]) => `"${nameOf(path)}" at ${value}`);
  return [
    ruleset !== undefined && `under ${rulesetWords([ruleset], wording)}`,
    values.length > 0 && `with ${listed(values)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** What the report of a search calls variants and swept values. */
export function searchNames(game: Game): Names {
  const point = (at: Point): string => pointWords(at, (path) => settingName(game, path), game.wording);
  return { variant: (name) => name, point, hidesBase: true };
}

/** A metric as reports show it: with what the game's wording says of it, and as a share if it reads as one. */
export function presented(metric: Metric, { wording }: Game): Metric {
  const usual = (wording?.metrics ?? []).flatMap(([names, presentation]) =>
    names.test(metric.name) ? [presentation] : [],
  );
  const all: Metric = Object.assign({}, ...usual, metric);
  return all.percent ? { ...all, kind: 'share' } : all;
}

/** A figure as a clause: "82.1% of bands are signed". */
export function stated(metric: Metric, value: number | null): string {
  const { says, label } = metric;
  const text = valueText(value, metric);
  if (!says || value === null) return `"${label}" is ${text}`;
  // The sentence is written for a plural, as in "{} sessions".
  const count = text === '1' && /\{\} \p{L}/u.test(says) ? '1.0' : text;
  return says.replace(/\{(label)?\}/g, (_, isLabel) => (isLabel ? label : count));
}
