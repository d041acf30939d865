import { checkWords } from '../formula/check.js';
import { ANSWERED, compileFormula } from '../formula/formula.js';
import type { Game } from '../kit/game.js';
import { overlaps } from '../kit/paths.js';
import type { FormulaSetting, Setting, TableSetting, WordSetting } from '../kit/settings.js';
import { findName, suggest, unknownName } from '../text/names.js';
import { InputError } from '../text/problem.js';
import type { Draft } from './draft.js';
import type { Plain, Write } from './merge.js';
import { compileSetup, type PlainSetup } from './setup.js';
import { tablesIn } from './sheets/table-sheet.js';
import { choicesOf, mapFields, mapRows, sharedParts, streamOf, type Visit } from './walk-settings.js';

/** Far more likely a misspelt word than a formula, unless it is a die. */
const LONE_NAME = /^(?!\d*d\d+$)[\p{L}\p{N}_]*( [\p{L}_]+)?$/iu;

const filledPart = sharedParts();

/** Fills a draft's gaps with defaults, and checks all that could not be checked one value at a time. */
class Completion {
  private readonly strategyNames: string[];
  private readonly named = new Set<string>();
  /** The decisions of the game's own strategies, which most seats share. */
  private readonly builtIn = new Map<string, Plain>();
  private rules: Plain | undefined;
  /** A row that lacks values is most often a misspelt one. */
  private newRowHint = '';

  constructor(
    private readonly game: Game,
    private readonly draft: Draft,
  ) {
    this.strategyNames = [...Object.keys(game.strategies), ...Object.keys(draft.strategies)];
  }

  setup(): PlainSetup {
    const { game, draft, fill, fillSection } = this;
    // Some words name the rows of other tables, so the rules are filled in once before their words are checked.
    this.rules = mapFields(game.rules, draft.rules, 'rules', fillSection);
    const rules = mapFields(game.rules, this.rules, 'rules', fillSection);
    for (const name in draft.strategies) this.decisions(name, `strategies.${name}`);
    const members = draft.members.map((member) => {
      const path = `members.${member.name}`;
      const strategy = this.strategy(String(member.strategy ?? this.strategyNames[0]), `${path}.strategy`);
      return {
        name: member.name,
        ...mapFields(game.member, member, path, fill),
        strategy,
        ...this.over(this.decisions(strategy, path), member, path),
      };
    });
    const policy = mapFields(game.policy, draft.policy, 'policy', fill);
    const strategies = Object.fromEntries([...this.named].map((name) => [name, this.decisions(name, 'policy')]));
    const setup: PlainSetup = { ruleset: draft.ruleset, rules, members, policy, strategies };
    if (draft.extends) setup.extends = draft.extends;
    if (Object.keys(draft.start ?? {}).length > 0)
      setup.start = mapFields(game.start ?? {}, draft.start ?? {}, 'start', fill);
    const [objection] = game.objections?.(compileSetup(game, setup)) ?? [];
    if (objection) this.refuse(objection.reason, ...objection.paths);
    return setup;
  }

  private refuse(reason: string, ...paths: string[]): never {
    const { writes } = this.draft;
    // The last cell of a replaced table is no more to blame for the whole than any other.
    const cells = new Set(writes.flatMap(({ rows }) => rows ?? []));
    // "members" stands for who is in the band, and not for their ages or ways.
    const isTrait = (path: string, write: Write): boolean => path === 'members' && write.path.split('.').length > 2;
    const cause = writes.findLast((write) =>
      paths.some((path) =>
        cells.has(write) ? path === write.path : overlaps(path, write.path) && !isTrait(path, write),
      ),
    );
    throw new InputError(reason, cause?.place ?? { key: paths[0] });
  }

  private strategy(typed: string, path: string, besides: readonly string[] = []): string {
    const names = [...besides, ...this.strategyNames];
    return findName(typed, names) ?? this.refuse(unknownName('strategy', typed, names), path);
  }

  private over(inherited: Plain, own: Plain, path: string, fields = this.game.decisions): Plain {
    return mapFields(fields, own, path, (setting, value, at) => {
      const usual = inherited[at.slice(path.length + 1)];
      if (setting.kind !== 'group') return this.fill(setting, value ?? usual, at);
      return this.over((usual ?? setting.default ?? {}) as Plain, (value ?? {}) as Plain, at, setting.fields);
    });
  }

  private decisions(name: string, path: string, chain: string[] = []): Plain {
    if (Object.hasOwn(this.game.strategies, name)) {
      if (!this.builtIn.has(name)) this.builtIn.set(name, this.over({}, this.game.strategies[name].changes, path));
      return this.builtIn.get(name) as Plain;
    }
    const own = this.draft.strategies[name];
    const at = `strategies.${name}`;
    if (chain.includes(name))
      this.refuse(`strategies extend each other in a circle: ${[...chain, name].join(', ')}.`, `${at}.extends`);
    const parent = this.strategy(String(own.extends ?? this.strategyNames[0]), `${at}.extends`);
    return this.over(this.decisions(parent, path, [...chain, name]), own, at);
  }

  private readonly fillSection: Visit = (setting, chosen, path) => {
    const make = (): unknown => this.fill(setting, chosen, path);
    return setting.kind === 'group' ? filledPart(setting, chosen, this.rules, make) : make();
  };

  private readonly fill: Visit = (setting, chosen, path) => {
    const value = chosen ?? setting.default;
    if (setting.kind === 'group') return mapFields(setting.fields, (value ?? {}) as Plain, path, this.fill);
    if (setting.kind === 'table') {
      const rows = (value ?? {}) as Plain;
      return filledPart(setting, rows, this.rules, () => this.table(setting, rows, path));
    }
    if (value === undefined) return setting.optional ? undefined : this.missing(setting, path);
    if (setting.kind === 'items') return (value as unknown[]).map((item) => this.fill(setting.item, item, path));
    if (setting.kind === 'span' && typeof value === 'number') return [value, value];
    if (setting.kind === 'formula' && !setting.isActions) return this.formula(setting, String(value), path);
    if (setting.kind === 'word' && setting.orFormula && this.rules)
      return this.wordOrFormula(setting, String(value), path);
    if (setting.kind === 'strategy') {
      const name = this.strategy(String(value), path, setting.besides);
      if (!setting.besides.includes(name)) this.named.add(name);
      return name;
    }
    if (setting.kind !== 'word' || typeof setting.choices !== 'function' || !this.rules) return value;
    const choices = setting.choices(this.rules as never);
    return findName(String(value), choices) ?? this.unknownWord(String(value), choices, path);
  };

  private formula(
    { variables, answer, words: allowed }: Pick<FormulaSetting, 'variables' | 'answer' | 'words'>,
    text: string,
    path: string,
    choices?: readonly string[],
  ): string {
    try {
      const { words } = compileFormula(text, variables, answer, streamOf(path));
      checkWords(
        words.map((check) => (check.among === ANSWERED ? { ...check, among: choices ?? allowed ?? [] } : check)),
        this.rules,
      );
      return text;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.refuse(error.reason, path);
    }
  }

  private wordOrFormula(setting: WordSetting, text: string, path: string): string {
    const choices = choicesOf(setting, this.rules);
    const word = findName(text, choices);
    if (word !== undefined) return word;
    if (LONE_NAME.test(text)) this.unknownWord(text, choices, path);
    return this.formula(
      setting.orFormula as Required<WordSetting>['orFormula'],
      text.replace(/\s+/g, ' '),
      path,
      choices,
    );
  }

  private unknownWord(word: string, choices: readonly string[], path: string): never {
    const removal = this.draft.writes.findLast((write) => write.value === null && write.path.endsWith(`.${word}`));
    const replaced = this.draft.writes.findLast(
      ({ rows, path: table }) => rows && !overlaps(table, path) && this.hadRow(table, word),
    );
    if (replaced && !removal && !this.draft.writes.some((write) => write.path === path))
      throw new InputError(
        `this table has no row "${word}", but ${path} names it. Add it, or change that too.`,
        replaced.place,
      );
    if (!removal) this.refuse(unknownName('word', word, choices), path);
    throw new InputError(`"${word}" is removed, but ${path} still names it. Change or remove that too.`, removal.place);
  }

  private hadRow(table: string, name: string): boolean {
    return tablesIn(this.game.rules).some(([path, setting]) => path === table && name in Object(setting.default));
  }

  private missing(setting: Setting, path: string): never {
    const owner = path.slice(0, path.lastIndexOf('.'));
    const cause = this.draft.writes.findLast((write) => write.path === path || write.path === owner);
    const reason = `${owner} needs "${path.slice(owner.length + 1)}" (${setting.meaning}).${this.newRowHint}`;
    throw new InputError(reason, cause?.place ?? { key: owner });
  }

  private table(setting: TableSetting, chosen: Plain, path: string): Plain {
    const isReplaced = this.draft.writes.some((write) => write.rows && write.path === path);
    const standard = Object.keys((!isReplaced && setting.default) || {});
    const rows = mapRows(setting, chosen, path, (row, value, at) => {
      const name = at.slice(path.length + 1);
      if (standard.length > 0 && !standard.includes(name))
        this.newRowHint = ` This is a new row. ${suggest(name, standard)}`;
      const filled = this.fill(row, value, at);
      this.newRowHint = '';
      return filled;
    });
    const column = setting.orderedBy;
    if (column === undefined) return rows;
    const from = (name: string): number => (rows[name] as Record<string, number>)[column];
    const sorted = Object.keys(rows).sort((a, b) => from(a) - from(b));
    for (const order of [standard.filter((name) => Object.hasOwn(rows, name)), sorted]) {
      order.slice(1).forEach((name, index) => {
        const before = order[index];
        if (from(before) < from(name)) return;
        const reason = `rows must keep their order, with no ties: ${name} (${column} ${from(name)}) must start above ${before} (${column} ${from(before)}).`;
        this.refuse(reason, `${path}.${name}.${column}`, `${path}.${before}.${column}`);
      });
    }
    return Object.fromEntries(sorted.map((name) => [name, rows[name]]));
  }
}

export function completeSetup(game: Game, draft: Draft): PlainSetup {
  return new Completion(game, draft).setup();
}
