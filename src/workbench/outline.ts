import type { Game } from '../kit/game.js';
import { type Fields, legalBounds, type Setting, type Span } from '../kit/settings.js';
import type { ScenarioFile } from '../node/output/workbench-page.js';
import { type Listed, listFields, listRules, standardSetup } from '../scenario/listing.js';
import type { Plain } from '../scenario/merge.js';
import { overlaps } from '../scenario/paths.js';
import { MOST_CAREERS, type Scenario } from '../scenario/scenario.js';
import type { PlainSetup } from '../scenario/setup.js';
import type { Value } from '../scenario/values.js';
import { capitalised, findName, spoken } from '../text/names.js';
import { drafted } from './edits.js';
import { type Knob, knobsOf, type Panel } from './knob.js';
import { find, parsed } from './yaml-edit.js';

/** A scenario as controls, made from its game's declarations. Plain data, so that a worker can send it. */

export interface Outline {
  game: string;
  title: string;
  warnings: string[];
  ruleset: Knob;
  rules: (Knob | Panel)[];
  /** Sets every member's strategy. */
  everyone: Knob;
  members: Panel[];
  policy: (Knob | Panel)[];
  strategies: Panel[];
  run: Knob[];
  metrics: string[];
  variants: string[];
}

/** A word that the meaning has in capitals keeps them: "tnLoss" gives "TN loss". */
function labelOf(key: string, meaning = ''): string {
  const capitals = new Set(meaning.match(/\b[A-Z]{2,}\b/g));
  return capitalised(
    spoken(key).replace(/\w+/g, (word) => (capitals.has(word.toUpperCase()) ? word.toUpperCase() : word)),
  );
}

/** Puts knobs into panels, as the groups and tables that declare them are nested. */
function nested(knobs: Knob[], parent: Setting, path: string[]): (Knob | Panel)[] {
  return [...new Set(knobs.map((knob) => knob.path[path.length]))].map((key) => {
    const inside = knobs.filter((knob) => knob.path[path.length] === key);
    const setting = parent.kind === 'table' ? parent.row : (parent as { fields: Fields }).fields[key];
    if (setting.kind !== 'group' && setting.kind !== 'table') return inside[0];
    const meaning = parent.kind === 'table' ? undefined : setting.meaning;
    return { path: [...path, key], label: labelOf(key), meaning, items: nested(inside, setting, [...path, key]) };
  });
}

class Outliner {
  private readonly game: Game;
  private readonly setup: PlainSetup;
  private readonly standard: PlainSetup;
  private readonly draft: ReturnType<typeof drafted>;
  private readonly top: unknown;
  private readonly strategyWords: [string, string][];

  constructor(
    private readonly scenario: Scenario,
    private readonly file: ScenarioFile,
  ) {
    this.game = scenario.game;
    this.setup = scenario.cells[0].setup;
    this.standard = standardSetup(this.game);
    this.draft = drafted(file.text, this.game);
    this.top = parsed(file.text).contents;
    this.strategyWords = [
      ...Object.entries(this.game.strategies).map(([name, { meaning }]): [string, string] => [name, meaning]),
      ...Object.keys(this.draft.strategies).map((name): [string, string] => [name, 'One of your own']),
    ];
  }

  outline(): Outline {
    const { game, setup, scenario } = this;
    const rulesets = new Map([
      ...Object.entries(game.rulesets).map(([name, { meaning }]): [string, string] => [name, meaning]),
      ...[setup.ruleset, ...Object.keys(this.file.files)]
        .filter((name) => !Object.hasOwn(game.rulesets, name))
        .map((name): [string, string] => [name, 'A rules file']),
    ]);
    const policy = listFields(game.policy, 'policy', setup.policy, this.standard.policy, setup);
    const { title, careers, seed } = scenario;
    const legal: Span = [1, MOST_CAREERS];
    return {
      game: game.name,
      title,
      warnings: scenario.warnings,
      ruleset: this.own(['ruleset'], 'word', setup.ruleset, 'The rules to start from', { words: [...rulesets] }),
      rules: this.items(game.rules, ['rules'], listRules(game, setup)),
      everyone: this.everyone(),
      members: setup.members.map((member) => this.member(member)),
      policy: this.items(game.policy, ['policy'], policy),
      strategies: Object.keys(this.draft.strategies).map((name) => this.strategy(name)),
      run: [
        this.own(['title'], 'text', title, 'What this scenario is called'),
        this.own(['careers'], 'number', careers, 'Four times as many halve the margin of error', { legal, step: 1 }),
        this.own(['seed'], 'text', seed, 'The same seed always rolls the same dice'),
      ],
      metrics: scenario.metrics,
      variants: scenario.variants,
    };
  }

  private isSwept(path: string[]): boolean {
    const spellings = [path, ...(path[0] === 'members' ? [path.with(1, '*')] : [])].map((each) => each.join('.'));
    return this.scenario.sweep.some((axis) => spellings.some((spelt) => overlaps(axis.path, spelt)));
  }

  private isWritten(path: string[]): boolean {
    if (path[0] !== 'members') return find(this.top, path) !== undefined;
    const member = this.draft.members.find(({ name }) => name === path[1]);
    return path.slice(2).reduce<unknown>((value, key) => (value as Plain | undefined)?.[key], member) !== undefined;
  }

  /** A knob for something that every scenario has, whatever its game. */
  private own(path: string[], kind: Knob['kind'], value: Value, meaning: string, more: Partial<Knob> = {}): Knob {
    return {
      path,
      label: labelOf(path[path.length - 1], meaning),
      meaning,
      kind,
      value,
      swept: this.isSwept(path),
      ...more,
    };
  }

  private wordsOf({ setting, choices }: Listed): Knob['words'] {
    if (setting.kind === 'formula') return Object.entries(setting.variables).map(([name, v]) => [name, v.meaning]);
    if (setting.kind !== 'strategy') return choices?.map((word) => [word, '']);
    return [...setting.besides.map((word): [string, string] => [word, '']), ...this.strategyWords];
  }

  private items(fields: Fields, root: string[], listing: Listed[]): (Knob | Panel)[] {
    const knobs = listing.map((listed): Knob => {
      const { setting, value, standard, source, changed, range, step } = listed;
      const path = [...root, ...listed.path.slice(root.join('.').length + 1).split('.')];
      const counts = setting.kind === 'number' || setting.kind === 'span' || setting.kind === 'list';
      return {
        ...this.own(path, setting.kind, value as Value, setting.meaning, { standard, range }),
        source: root[0] === 'rules' ? source : undefined,
        changed: changed && (root[0] === 'rules' || standard !== undefined),
        resettable: this.isWritten(path) && (standard !== undefined || setting.optional),
        optional: setting.optional,
        legal: counts ? legalBounds(setting) : undefined,
        step: step ?? (setting.kind === 'number' && !setting.whole ? undefined : 1),
        words: this.wordsOf(listed),
      };
    });
    return nested(knobs, { kind: 'group', meaning: '', fields }, root);
  }

  private decisionsOf(strategy: string): Plain {
    const { game, draft } = this;
    if (Object.hasOwn(game.strategies, strategy)) {
      const { changes } = game.strategies[strategy];
      const answers = Object.entries(game.decisions).map(([key, setting]) => {
        const answer = changes[key] ?? setting.default;
        return [key, setting.kind === 'formula' ? answer?.toString() : answer];
      });
      return Object.fromEntries(answers);
    }
    return { ...this.decisionsOf(this.parentOf(strategy)), ...draft.strategies[strategy] };
  }

  private parentOf(strategy: string): string {
    const names = this.strategyWords.map(([name]) => name);
    return findName(String(this.draft.strategies[strategy]?.extends ?? ''), names) ?? names[0];
  }

  private listed(fields: Fields, path: string[], values: Plain, standard?: Plain): (Knob | Panel)[] {
    return this.items(fields, path, listFields(fields, path.join('.'), values, standard, this.setup));
  }

  private everyone(): Knob {
    const [first, ...others] = this.setup.members;
    const shared = others.every(({ strategy }) => strategy === first.strategy) ? first.strategy : '';
    const more = { label: "Everyone's strategy", words: this.strategyWords };
    return this.own(['members', '*', 'strategy'], 'strategy', shared, 'Sets them all at once', more);
  }

  private member(member: PlainSetup['members'][number]): Panel {
    const { game, strategyWords: words } = this;
    const path = ['members', member.name];
    const decisions = this.listed(game.decisions, path, member, this.decisionsOf(member.strategy));
    const inCast = this.standard.members.find(({ name }) => name === member.name);
    const own = this.listed(game.member, path, member, inCast);
    // Taking a value out would give the setting's default, which need not be the cast's.
    for (const knob of knobsOf(own)) knob.resettable &&= knob.optional && knob.standard === undefined;
    return {
      path,
      label: member.name,
      meaning: member.strategy,
      items: [
        this.own([...path, 'name'], 'text', member.name, 'What reports and replays call them'),
        this.own([...path, 'strategy'], 'strategy', member.strategy, 'How they play', { words }),
        ...own,
        ...(decisions.length > 0
          ? [{ path: [...path, ''], label: 'Decisions', meaning: "Replace their strategy's", items: decisions }]
          : []),
      ],
    };
  }

  private strategy(name: string): Panel {
    const path = ['strategies', name];
    const parent = this.parentOf(name);
    const words = this.strategyWords.filter(([word]) => word !== name);
    return {
      path,
      label: name,
      items: [
        this.own([...path, 'extends'], 'strategy', parent, 'The strategy that this one changes', { words }),
        ...this.listed(this.game.decisions, path, this.decisionsOf(name), this.decisionsOf(parent)),
      ],
    };
  }
}

/** The controls show `base`, at the first point of any sweep. */
export function outlineOf(scenario: Scenario, file: ScenarioFile): Outline {
  return new Outliner(scenario, file).outline();
}
