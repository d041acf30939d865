import type { Game } from '../../kit/game.js';
import { overlaps } from '../../kit/paths.js';
import type { Fields, Span } from '../../kit/settings.js';
import { differenceOf } from '../../report/run/cast.js';
import { bareScenario, castOf } from '../../scenario/edit/changes.js';
import { childrenOf, leavesOf, toData } from '../../scenario/edit/data.js';
import { memberKeys } from '../../scenario/edit/members.js';
import { after, fieldOf, writtenAt } from '../../scenario/edit/paths.js';
import { readable } from '../../scenario/edit/text.js';
import { type Listed, listFields } from '../../scenario/listing.js';
import type { Plain } from '../../scenario/merge.js';
import { MOST_CAREERS, type Scenario } from '../../scenario/scenario.js';
import { namesOf } from '../../scenario/seats.js';
import type { PlainSetup } from '../../scenario/setup.js';
import type { Value } from '../../scenario/values.js';
import { findName } from '../../text/names.js';
import { type Control, controlsOf, fullLabel, type Group } from '../controls/control.js';
import { readingOptions, type ScenarioFile } from '../storage/work.js';
import { figuresOf } from './figures.js';
import { fieldOfSetting, labelOf, nested } from './groups.js';
import { mechanicsOf, momentsOf } from './mechanics.js';
import type { Outline } from './messages.js';
import type { Reading } from './reading.js';
import { asWord } from './word-decisions.js';

type Member = PlainSetup['members'][number];

const MOST_DESCRIBED = 60;

/** A member's setting may also be given for everyone. */
const forEveryone = (path: string[]): string[][] => (path[0] === 'members' ? [path, path.with(1, '*')] : [path]);

class Outliner {
  private readonly scenario: Scenario;
  private readonly game: Game;
  private readonly setup: PlainSetup;
  private readonly standard: PlainSetup;
  private readonly strategyWords: [string, string][];
  private readonly memberKeys: string[];
  private readonly decisions: Record<string, Plain> = Object.create(null);

  constructor(
    private readonly reading: Reading,
    private readonly file: ScenarioFile,
  ) {
    this.scenario = reading.scenario;
    this.game = this.scenario.game;
    this.setup = this.scenario.cells[0].setup;
    this.memberKeys = memberKeys(reading.sound, castOf(this.game));
    // A sweep may have chosen the ruleset.
    const chosen = {
      data: new Map([...reading.sound.data].filter(([key]) => !findName(key, ['ruleset']))).set(
        'ruleset',
        this.setup.ruleset,
      ),
    };
    this.standard = bareScenario(chosen, readingOptions(file)).cells[0].setup;
    this.strategyWords = [
      ...Object.entries(this.game.strategies).map(([name, { meaning }]): [string, string] => [name, meaning]),
      ...this.scenario.strategies.map((name): [string, string] => [name, 'One of your own']),
    ];
  }

  outline(): Outline {
    const { game, setup, standard, scenario, reading } = this;
    const { title, careers, seed, cells, variants } = scenario;
    const rules = this.items(game.rules, ['rules'], setup.rules, standard.rules);
    const policy = this.items(game.policy, ['policy'], setup.policy, standard.policy);
    const start = this.items(game.start ?? {}, ['start'], setup.start ?? {}, {});
    const members = setup.members.map((member, seat) => this.member(member, seat));
    const settings = controlsOf([...rules, ...policy, ...members, ...start]);
    const mechanics = mechanicsOf(reading, rules);
    const legal: Span = [1, MOST_CAREERS];
    return {
      game: {
        name: game.name,
        title: game.title,
        seats: game.seats,
        canAudit: game.audit !== undefined,
        takesLog: game.looks !== undefined,
      },
      title,
      question: scenario.question.kind,
      mistakes: reading.mistakes,
      editable: reading.written !== undefined,
      warnings: reading.mistakes.length > 0 ? [] : this.warnings(),
      cast: castOf(game),
      standardPaths: leavesOf(toData({ rules: standard.rules, policy: standard.policy })).map(([path]) =>
        path.join('.'),
      ),
      ruleset: this.control(['ruleset'], 'word', setup.ruleset, 'The rules to start from', { words: this.rulesets() }),
      keyRules: game.introduction?.keyRules ?? [],
      rules: rules.filter(({ path }) => !mechanics.some(({ name, isPresent }) => isPresent && name === path[1])),
      mechanics,
      moments: momentsOf(game),
      everyone: this.everyone(),
      members,
      policy,
      start,
      log: fieldOf(reading.written?.data, 'log')?.toString(),
      strategies: scenario.strategies.map((name) => this.strategy(name)),
      run: [
        this.control(['title'], 'text', title, 'What this scenario is called'),
        this.control(['careers'], 'number', careers, 'Four times as many halve the margin of error', {
          legal,
          whole: true,
        }),
        this.control(['seed'], 'text', seed, 'The same seed always gives the same luck'),
      ],
      sweep: this.axes('sweep', settings),
      tune: this.axes('tune', settings),
      variants: variants.map((name, place) => ({
        name,
        changes: place > 0 && place <= MOST_DESCRIBED ? differenceOf(game, setup, cells[place].setup).words : '',
      })),
      claims: this.claims(),
      figures: figuresOf(reading),
      metrics: scenario.metrics,
    };
  }

  /** A table that has grown is told of without the advice that follows, which is about files and commands. */
  private warnings(): string[] {
    const { warnings, grownTables } = this.scenario;
    return warnings.map((text) => (grownTables.includes(text) ? text.replace(/(?<=\.) To replace .*/, '') : text));
  }

  private rulesets(): [string, string][] {
    const builtIn = Object.entries(this.game.rulesets).map(([name, { meaning }]): [string, string] => [name, meaning]);
    const mechanics = childrenOf(fieldOf(this.reading.written?.data, 'mechanics')).map(([, file]) => file);
    const others = Object.keys(this.file.files).filter((name) => !mechanics.includes(name));
    // The file of a mechanic stays beside the scenario when the mechanic is removed.
    const isMechanic = (name: string): boolean =>
      name !== this.setup.ruleset && fieldOf(readable(this.file.files[name])?.data, 'when') !== undefined;
    const files = new Set(
      [this.setup.ruleset, ...others].filter((name) => /\.(ya?ml|json)$/i.test(name) && !isMechanic(name)),
    );
    return [...builtIn, ...[...files].map((name): [string, string] => [name, 'A rules file'])];
  }

  /** One for each that is written, so that a claim with a mistake can be removed too. */
  private claims(): string[] {
    const written = childrenOf(fieldOf(this.reading.written?.data, 'claims'));
    const { claims } = this.scenario;
    return written.map(([, claim], place) =>
      claims.length === written.length ? claims[place].says : String(fieldOf(claim, 'says') ?? `Claim ${place + 1}`),
    );
  }

  private axes(section: 'sweep' | 'tune', settings: Control[]): Control[] {
    return this.scenario[section].map(({ path, values }) => {
      const setting = settings.find((each) => each.path.join('.') === path);
      const isSimple = values.every((value) => /^[^\s,;–[{]+$/.test(String(value)));
      const meaning = isSimple ? 'The values to try' : 'The values to try, which are changed under Text';
      return this.control([section, path], 'values', values.join(', '), meaning, {
        label: setting ? fullLabel(setting) : labelOf(path),
        swept: !isSimple,
      });
    });
  }

  /** What the text's own `members` calls a member, which in a map is their name in the cast. */
  private keyOf(name: string): string {
    return this.memberKeys[namesOf(this.setup).indexOf(name)] ?? name;
  }

  /** The ways in which the text's own section may name a setting. */
  private spellings(path: string[]): string[][] {
    return forEveryone(path[0] === 'members' ? path.with(1, this.keyOf(path[1])) : path);
  }

  private control(
    path: string[],
    kind: Control['kind'],
    value: Value | undefined,
    meaning: string,
    more: Partial<Control> = {},
  ): Control {
    const spellings = this.spellings(path);
    const mistake = this.reading.mistakes.find(
      (each) => each.path && spellings.some((spelt) => after(each.path?.join('.') ?? '', spelt)?.length === 0),
    );
    return {
      path,
      label: labelOf(path[path.length - 1], meaning),
      meaning,
      kind,
      value,
      swept: this.scenario.sweep.some((axis) =>
        forEveryone(path).some((spelt) => overlaps(axis.path, spelt.join('.'))),
      ),
      mistake: mistake && { written: mistake.written, reason: mistake.reason },
      ...more,
    };
  }

  private wordsOf({ setting, choices }: Listed): Control['words'] {
    if (setting.kind === 'formula') return Object.entries(setting.variables).map(([name, v]) => [name, v.meaning]);
    if (setting.kind !== 'strategy') return choices?.map((word) => [word, '']);
    return [...setting.besides.map((word): [string, string] => [word, '']), ...this.strategyWords];
  }

  private resetOf(path: string[], { setting, standard, changed }: Listed): Control['reset'] {
    const { written } = this.reading;
    const given =
      written &&
      this.spellings(path)
        .map((spelt) => writtenAt(written, spelt))
        .find((each) => each !== undefined);
    if (path[0] !== 'members')
      return given !== undefined && (standard !== undefined || setting.optional) ? { to: undefined } : undefined;
    if (Object.hasOwn(this.game.decisions, path[2]) || standard === undefined)
      return given != null && (standard !== undefined || setting.optional) ? { to: null } : undefined;
    // Taking a member's value out would give the setting's default, which need not be the cast's.
    return changed
      ? { to: toData(Array.isArray(standard) && new Set(standard).size === 1 ? standard[0] : standard) }
      : undefined;
  }

  private items(fields: Fields, root: string[], values: Plain, usual?: Plain, seat?: number): Group['items'] {
    const controls = listFields(fields, '', values, usual, this.setup)
      .map(asWord)
      .map((listed): Control => {
        const { setting, value, standard, source, changed, range, step } = listed;
        const path = [...root, ...listed.path.split('.').slice(1)];
        return this.control(path, setting.kind, value, setting.meaning, {
          ...fieldOfSetting(path[path.length - 1], setting),
          ...{ seat, standard, range, step },
          source: root[0] === 'rules' ? source : undefined,
          changed: changed && (root[0] === 'rules' || root[0] === 'start' || standard !== undefined),
          reset: this.resetOf(path, listed),
          words: this.wordsOf(listed),
        });
      });
    return nested(controls, fields, root);
  }

  /** A strategy's decisions, as a member who plays it and has none of their own would answer. */
  private decisionsOf(strategy: string): Plain {
    const [cell] = this.scenario.cells;
    const [{ name }] = cell.setup.members;
    this.decisions[strategy] ??= this.scenario.vary(cell, { [`members.${name}.strategy`]: strategy }).members[0];
    return this.decisions[strategy];
  }

  private everyone(): Control {
    const [first, ...others] = this.setup.members;
    const shared = others.every(({ strategy }) => strategy === first.strategy) ? first.strategy : '';
    const more = { label: "Everyone's strategy", words: this.strategyWords };
    return this.control(['members', '*', 'strategy'], 'strategy', shared, 'Sets them all at once', more);
  }

  private member(member: Member, seat: number): Group {
    const { game, strategyWords: words } = this;
    const path = ['members', member.name];
    const decisions = this.items(game.decisions, path, member, this.decisionsOf(member.strategy), seat);
    const inCast = this.standard.members.find(({ name }) => name === this.keyOf(member.name));
    const folded = { path: [...path, ''], label: 'Decisions', meaning: "Replace their strategy's", items: decisions };
    return {
      path,
      label: member.name,
      items: [
        this.control([...path, 'name'], 'text', member.name, 'What reports and replays call them', { seat }),
        this.control([...path, 'strategy'], 'strategy', member.strategy, 'How they play', { seat, words }),
        ...this.items(game.member, path, member, inCast, seat),
        ...(decisions.length > 0 ? [folded] : []),
      ],
    };
  }

  private strategy(name: string): Group {
    const path = ['strategies', name];
    const names = this.strategyWords.map(([word]) => word);
    const parent = findName(String(writtenAt(this.reading.sound, [...path, 'extends'])), names) ?? names[0];
    const words = this.strategyWords.filter(([word]) => word !== name);
    return {
      path,
      label: name,
      items: [
        this.control([...path, 'extends'], 'strategy', parent, 'The strategy that this one changes', { words }),
        ...this.items(this.game.decisions, path, this.decisionsOf(name), this.decisionsOf(parent)),
      ],
    };
  }
}

/** A scenario as controls, made from the declarations of its own game, which its mechanics may have added to. */
export function outlineOf(reading: Reading, file: ScenarioFile): Outline {
  return new Outliner(reading, file).outline();
}
