import type { Game } from '../kit/game.js';
import { type Fields, type LeafSetting, legalBounds, type Setting, type Source, type Span } from '../kit/settings.js';
import { tidy } from '../text/numbers.js';
import type { Plain } from './merge.js';
import { readScenario } from './scenario.js';
import type { PlainSetup } from './setup.js';
import type { Value } from './values.js';

/** One setting of a variant, with all that its declaration says. */
export interface Listed {
  path: string;
  setting: LeafSetting;
  /** Undefined for an optional setting that is not set. */
  value: Value | undefined;
  /** The ruleset's value, or the default. */
  standard: Value | undefined;
  /** Where the standard value comes from. */
  source: Source;
  /** Whether the scenario changed it. */
  changed: boolean;
  /** For numbers: the plausible range, and the smallest printable step. */
  range?: Span;
  step?: number;
  /** For words, and for a formula that gives one. */
  choices?: readonly string[];
}

interface Where {
  path: string;
  row: string;
  source: Setting['source'];
}

function plausible(setting: LeafSetting, value: unknown): Pick<Listed, 'range' | 'step'> {
  if ((setting.kind !== 'number' && setting.kind !== 'span') || !setting.range) return {};
  const [min, max] = legalBounds(setting);
  const [low, high] = (
    typeof setting.range === 'function' ? setting.range(typeof value === 'number' ? value : 0) : setting.range
  ).toSorted((a, b) => a - b);
  const step = setting.step ?? (setting.kind === 'number' && !setting.whole ? tidy((high - low) / 10) : 1);
  return { range: [tidy(Math.max(min, low)), tidy(Math.min(max, high))], step };
}

/** Lists declared fields under a path. `standard` holds the values that they would have without the scenario. */
export function listFields(
  fields: Fields,
  path: string,
  values: Plain,
  standard: Plain | undefined,
  setup: PlainSetup,
): Listed[] {
  function visit(setting: Setting, value: unknown, usual: unknown, outer: Where): Listed[] {
    const where = { ...outer, source: setting.source ?? outer.source };
    const inner = (child: Setting, key: string, row = where.row): Listed[] => {
      const usualChild = usual && Object.hasOwn(usual, key) ? (usual as Plain)[key] : undefined;
      return visit(child, (value as Plain | undefined)?.[key], usualChild, {
        ...where,
        path: `${where.path}.${key}`,
        row,
      });
    };
    if (setting.kind === 'group') return Object.entries(setting.fields).flatMap(([key, field]) => inner(field, key));
    if (setting.kind === 'table') return Object.keys(value ?? {}).flatMap((row) => inner(setting.row, row, row));
    const source =
      typeof where.source === 'function'
        ? where.source({ row: where.row, ruleset: setup.extends ?? setup.ruleset })
        : where.source;
    const words = setting.kind === 'word' ? setting.choices : setting.kind === 'formula' ? setting.words : undefined;
    return [
      {
        path: where.path,
        setting,
        value: value as Value | undefined,
        standard: usual as Value | undefined,
        source: source ?? 'assumed',
        changed: JSON.stringify(value) !== JSON.stringify(usual),
        ...plausible(setting, usual ?? value),
        choices: typeof words === 'function' ? words(setup.rules as never) : words,
      },
    ];
  }
  return visit({ kind: 'group', meaning: '', fields }, values, standard, { path, row: '', source: undefined });
}

/** The setup of a scenario that says nothing but the built-in ruleset on which this one rests. */
export function standardSetup(game: Game, setup?: PlainSetup): PlainSetup {
  const ruleset = setup?.extends ?? setup?.ruleset;
  const builtIn = ruleset !== undefined && Object.hasOwn(game.rulesets, ruleset);
  return readScenario(builtIn ? { ruleset } : {}, { game }).cells[0].setup;
}

/** Every rule of a variant, in the order declared. */
export function listRules(game: Game, setup: PlainSetup): Listed[] {
  return listFields(game.rules, 'rules', setup.rules, standardSetup(game, setup).rules, setup);
}

/** What the scenario's `start` gives. */
export function listStart(game: Game, setup: PlainSetup): Listed[] {
  return listFields(game.start ?? {}, 'start', setup.start ?? {}, undefined, setup).filter(({ changed }) => changed);
}

/** The policy, and each member with their decisions. These are the players' choices, so none is a rule. */
export function listPlay(game: Game, setup: PlainSetup): Listed[] {
  const fields = { ...game.member, ...game.decisions };
  return [
    ...listFields(game.policy, 'policy', setup.policy, undefined, setup),
    ...setup.members.flatMap((member) => listFields(fields, `members.${member.name}`, member, undefined, setup)),
    ...listStart(game, setup),
  ];
}

export function valueText(value: Value | undefined): string {
  return Array.isArray(value) ? `[${value.map(valueText).join(', ')}]` : String(value ?? 'not set');
}
