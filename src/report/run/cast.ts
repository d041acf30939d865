import type { Game } from '../../kit/game.js';
import { type Listed, listFields, listPlay, listStart, standardSetup, valueText } from '../../scenario/listing.js';
import type { PlainSetup } from '../../scenario/setup.js';
import type { Value } from '../../scenario/values.js';
import { capitalised, listed } from '../../text/names.js';
import { counted } from '../../text/numbers.js';
import type { Prose } from '../document.js';
import {
  changeWords,
  clauses,
  decisionWords,
  lowered,
  phrase,
  rulesetWords,
  settingAt,
  settingName,
  some,
} from '../wording.js';
import { cellsAt } from './comparisons.js';
import { namesOf, type Worded } from './names.js';
import { isOutside, replacedTables } from './replaced-tables.js';

/** Who plays, and what each variant changes: in words, with the paths at hand. */

const MOST_CHANGES = 12;
const MOST_VARIANTS = 60;
/** More rows than this stay folded. */
const MOST_SHOWN = 14;

type Member = PlainSetup['members'][number];
export interface Difference {
  words: string;
  typed: string;
}

function plain({ value, setting }: Listed): Value | undefined {
  return setting.kind === 'span' && Array.isArray(value) ? [...new Set(value)].join('–') : value;
}

function valuesOf(settings: Listed[]): Map<string, Value | undefined> {
  return new Map(settings.filter(({ value }) => value !== undefined).map((each) => [each.path, plain(each)]));
}

const ruleValues = (game: Game, setup: PlainSetup): Map<string, Value | undefined> =>
  valuesOf([
    ...listFields(game.rules, 'rules', setup.rules, undefined, setup),
    ...listFields(game.policy, 'policy', setup.policy, undefined, setup),
    ...listStart(game, setup),
  ]);

function changedIn(before: Map<string, Value | undefined>, after: Map<string, Value | undefined>): string[] {
  return [...new Set([...after.keys(), ...before.keys()])].filter(
    (path) => valueText(before.get(path)) !== valueText(after.get(path)),
  );
}

/** The tables' rows that hold some of these paths, and of which the values have nothing. */
function rowsMissingFrom(values: Map<string, unknown>, paths: string[]): string[] {
  const parent = (path: string): string => path.replace(/\.[^.]*$/, '');
  const isMissing = (row: string): boolean =>
    /^rules\..+\./.test(row) && ![...values.keys()].some((path) => path.startsWith(`${row}.`));
  return [...new Set(paths.map(parent))].filter(isMissing).filter((row, _, rows) => !rows.includes(parent(row)));
}

function ruleDifferences(game: Game, base: PlainSetup, setup: PlainSetup): Difference[] {
  const [before, after] = [base, setup].map((each) => ruleValues(game, each));
  const replaced = replacedTables(game, base, setup);
  const changed = changedIn(before, after).filter((path) => isOutside(replaced, path));
  const [gone, added] = [after, before].map((values) => rowsMissingFrom(values, changed));
  const isIn = (rows: string[], path: string): boolean => rows.some((row) => path.startsWith(`${row}.`));
  const isUsual = (path: string): boolean => Object(settingAt(game, path).setting).default === after.get(path);
  const rowWords = (row: string): string => row.split('.').slice(1).join(': ');
  return [
    ...replaced.map(({ path, words }) => ({ words, typed: path })),
    ...gone.map((row) => ({ words: `leave out ${rowWords(row)}`, typed: `${row}: null` })),
    ...added.map((row) => ({ words: `add ${rowWords(row)}`, typed: `${row}: {}` })),
    ...changed
      .filter((path) => !isIn(gone, path) && !(isIn(added, path) && isUsual(path)))
      .map((path) => ({
        words: changeWords(game, path, after.get(path)),
        typed: `${path}: ${valueText(after.get(path) ?? 'null')}`,
      })),
  ];
}

/** A member's settings, by their paths within the member. */
function memberValues(game: Game, setup: PlainSetup, member: Member): Map<string, Value | undefined> {
  const settings = listFields({ ...game.member, ...game.decisions }, '', member, undefined, setup);
  return valuesOf(settings.map((each) => ({ ...each, path: each.path.slice(1) })));
}

function traitWords(game: Game, key: string, value: Value | undefined): string {
  // A mechanic's decisions are grouped under its name.
  if (Object.hasOwn(game.decisions, key.split('.')[0])) return decisionWords(game, key, value as Value);
  if (key === 'age') return `is aged ${valueText(value)}`;
  const trait = key.replace(/^\w+\./, '');
  if (value === undefined) return `has the usual ${trait}`;
  return phrase(game, key, value) ?? `has ${trait} ${valueText(value)}`;
}

/** Members who change in the same way are told of together. */
function memberDifferences(game: Game, base: PlainSetup, setup: PlainSetup): Difference[] {
  const alike = new Map<string, { words: string; names: string[]; isEveryone: boolean }>();
  const all = setup.members.map((member) => memberValues(game, setup, member));
  for (const [seat, member] of setup.members.entries()) {
    const old = base.members.find(({ name }) => name === member.name);
    if (!old) continue;
    const [before, after] = [memberValues(game, base, old), all[seat]];
    for (const key of changedIn(before, after)) {
      const typed = `${key}: ${valueText(after.get(key) ?? 'null')}`;
      const names = [...(alike.get(typed)?.names ?? []), member.name];
      const isEveryone = all.every((other) => valueText(other.get(key)) === valueText(after.get(key)));
      alike.set(typed, { words: traitWords(game, key, after.get(key)), names, isEveryone });
    }
  }
  const only = (these: PlainSetup, others: PlainSetup): string[] =>
    these.members.map(({ name }) => name).filter((name) => !others.members.some((other) => other.name === name));
  return [
    ...only(base, setup).map((name) => ({ words: `${name} is left out`, typed: `members.${name}: null` })),
    ...only(setup, base).map((name) => ({ words: `${name} joins`, typed: `members.${name}` })),
    ...[...alike].map(([typed, { words, names, isEveryone }]) => {
      if (names.length > 1 && isEveryone) return { words: `everyone ${words}`, typed: `members.*.${typed}` };
      const who = names.length > 1 ? `each of ${listed(names)}` : names[0];
      return { words: `${who} ${words}`, typed: names.map((name) => `members.${name}.${typed}`).join('; ') };
    }),
  ];
}

/** Those who are in both may sit in another order, or be moved along by someone who joins. */
function seatingDifferences(base: PlainSetup, setup: PlainSetup): Difference[] {
  const [before, after] = [base, setup].map(({ members }) => members.map(({ name }) => name));
  const stayers = before.filter((name) => after.includes(name));
  const isReordered = after.filter((name) => before.includes(name)).some((name, seat) => name !== stayers[seat]);
  if (!isReordered && !stayers.some((name) => after.indexOf(name) > before.indexOf(name))) return [];
  return [{ words: `the seats go in the order ${after.join(', ')}`, typed: `members: [${after.join(', ')}]` }];
}

/** Changes to a strategy that the policy names, such as that of newcomers. */
function strategyDifferences(game: Game, base: PlainSetup, setup: PlainSetup): Difference[] {
  return Object.entries(setup.strategies).flatMap(([name, decisions]) => {
    if (!Object.hasOwn(base.strategies, name)) return [];
    const [before, after] = [base.strategies[name], decisions].map((each) =>
      valuesOf(listFields(game.decisions, '', each, undefined, setup)),
    );
    return changedIn(before, after).map((path) => ({
      words: `whoever plays as ${name} ${traitWords(game, path.slice(1), after.get(path))}`,
      typed: `strategies.${name}${path}: ${valueText(after.get(path))}`,
    }));
  });
}

/** How one setup differs from another. A change of ruleset stands for all the changes that it brings. */
export function differenceOf(game: Game, base: PlainSetup, setup: PlainSetup): Difference {
  const swapped = setup.ruleset !== base.ruleset;
  const brought = swapped ? ruleDifferences(game, standardSetup(game, base), standardSetup(game, setup)) : [];
  const all = [
    ...(swapped ? [{ words: changeWords(game, 'ruleset', setup.ruleset), typed: `ruleset: ${setup.ruleset}` }] : []),
    ...ruleDifferences(game, base, setup).filter(({ typed }) => !brought.some((each) => each.typed === typed)),
    ...memberDifferences(game, base, setup),
    ...seatingDifferences(base, setup),
    ...strategyDifferences(game, base, setup),
  ];
  const [words, typed] = (['words', 'typed'] as const).map((part) =>
    some(
      all.map((each) => each[part]),
      MOST_CHANGES,
    ),
  );
  return { words: words.map((each) => `${capitalised(each)}.`).join(' ') || 'Nothing.', typed: typed.join('; ') };
}

export function variantsSection(result: Worded, game: Game): Prose | undefined {
  const names = namesOf(result);
  const [base, ...variants] = cellsAt(result, 0);
  const rows = [
    ...variants.slice(0, MOST_VARIANTS).map(({ variant, setup }) => {
      const { words, typed } = differenceOf(game, base.setup, setup);
      return [variant, words, typed];
    }),
    ...result.sweep.map(({ path, values }) => [
      variants.length > 0 ? 'Every variant' : 'The game',
      path === 'ruleset'
        ? `Is played under ${rulesetWords(values, game.wording)}.`
        : `Is played with "${settingName(game, path)}" at ${listed(some(values.map(String), MOST_CHANGES))}.`,
      path,
    ]),
  ];
  if (rows.length === 0) return undefined;
  return {
    heading: 'What is compared?',
    folded: rows.length > MOST_SHOWN,
    table: {
      columns: ['Variant', `How it differs from "${names.variant(base.variant)}"`, 'In a scenario'],
      rows,
      typed: 2,
    },
  };
}

/** A member's strategy, and the decisions in which they depart from it. */
function howTheyPlay(game: Game, setup: PlainSetup, member: Member): string {
  const { strategy } = member;
  const preset = Object.hasOwn(game.strategies, strategy) ? game.strategies[strategy] : undefined;
  const isOnlyOne = preset && Object.keys(game.strategies).length === 1;
  const own = listFields(game.decisions, '', member, undefined, setup).flatMap(({ path, value, setting }) => {
    const usual = preset?.changes[path.slice(1)] ?? ('default' in setting ? setting.default : undefined);
    return isOnlyOne || String(value) !== String(usual) ? decisionWords(game, path.slice(1), value as Value) : [];
  });
  if (isOnlyOne) return `${capitalised(listed(own)) || 'Has nothing to decide'}.`;
  const play = [preset && lowered(preset.meaning, game), listed(own)].filter(Boolean).join(', but ');
  return `${capitalised(strategy)}${play && `: ${play}`}.`;
}

export function castSection({ cells: [{ setup }] }: Worded, game: Game): Prose | undefined {
  const settings = valuesOf(listPlay(game, setup));
  const under = (owner: string): [string, Value | undefined][] =>
    [...settings].flatMap(([path, value]) =>
      path.startsWith(`${owner}.`) ? [[path.slice(owner.length + 1), value]] : [],
    );
  const typed = (owner: string): string =>
    under(owner)
      .map(([key, value]) => `${key}: ${valueText(value)}`)
      .join('; ');
  const rows = setup.members.map((each) => [each.name, howTheyPlay(game, setup, each), typed(`members.${each.name}`)]);
  const policy = clauses(under('policy').map(([key, value]) => changeWords(game, `policy.${key}`, value)));
  const together = policy ? [['Together', `${capitalised(policy)}.`, typed('policy')]] : [];
  if (setup.start)
    together.push(['The start', `After ${counted(Number(setup.start.played ?? 0), 'session')}.`, typed('start')]);
  if ([...rows, ...together].every(([, , settings]) => !settings)) return undefined;
  return {
    heading: 'Who plays, and how',
    folded: true,
    table: { columns: ['Who', 'How they play', 'In a scenario'], rows: [...rows, ...together], typed: 2 },
  };
}
