import type { Game, Setup } from '../kit/game.js';
import type { Fields, Setting } from '../kit/settings.js';
import { columnsOf } from '../scenario/columns.js';
import { readScenario } from '../scenario/scenario.js';
import { compileSetup, type PlainSetup } from '../scenario/setup.js';
import { listed, unknownName } from '../text/names.js';
import { messageOf } from '../text/problem.js';

/** Finds what is wrong with a game's declarations, without playing it. An author in JavaScript has no compiler to. */

type Shape = [what: string, fits: (value: unknown) => boolean];

const MOST_SEATS = 16;
const SETTING_KINDS = ['number', 'span', 'list', 'items', 'yesNo', 'word', 'strategy', 'formula', 'group', 'table'];
const METRIC_KINDS = ['share', 'amount', 'number'];

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isCount = (value: unknown): boolean => Number.isInteger(value) && Number(value) > 0;

const TEXT: Shape = ['text', (value) => typeof value === 'string' && value !== ''];
const FUNCTION: Shape = ['a function', (value) => typeof value === 'function'];
const SETTINGS: Shape = ['an object of settings', isMap];
const PRESETS: Shape = [
  'an object with at least one entry, each { meaning, changes }',
  (value) =>
    isMap(value) &&
    Object.keys(value).length > 0 &&
    Object.values(value).every((each) => isMap(each) && isMap(each.changes)),
];

const NEEDED = {
  name: TEXT,
  metrics: ['a list of metrics, or a function that gives one', FUNCTION[1]],
  play: FUNCTION,
  headline: ['a list of metric names', (value) => Array.isArray(value) && value.length > 0 && value.every(TEXT[1])],
  ...{ title: TEXT, credit: TEXT, merit: TEXT, rulesets: PRESETS, strategies: PRESETS },
  ...{ rules: SETTINGS, member: SETTINGS, decisions: SETTINGS, policy: SETTINGS },
  cast: ['a list of members', (value) => Array.isArray(value) && value.length > 0 && value.every(isMap)],
  seats: [
    `[fewest, most], from 1 to ${MOST_SEATS}`,
    (value) =>
      Array.isArray(value) &&
      value.length === 2 &&
      value.every(isCount) &&
      value[0] <= value[1] &&
      value[1] <= MOST_SEATS,
  ],
} satisfies Record<string, Shape>;

const OPTIONAL = {
  ...{
    objections: FUNCTION,
    measures: FUNCTION,
    resources: FUNCTION,
    expect: FUNCTION,
    tallies: FUNCTION,
    tables: FUNCTION,
  },
  figures: ['an object of functions', (value) => isMap(value) && Object.values(value).every(FUNCTION[1])],
  slowness: ['a number above 0', (value) => typeof value === 'number' && value > 0 && value < Infinity],
  outOfTime: ["an ending's name", (value) => typeof value === 'string'],
  start: ['an object of settings', isMap],
  standingAt: FUNCTION,
  looks: ['what the kit made it', isMap],
  plot: ['{ x, y }', isMap],
  mechanics: ['a map of texts', isMap],
  wording: ['{ glossary, metrics, phrases }', isMap],
  introduction: ['{ about, keyRules }', isMap],
  audit: ['{ payoff, sharedPayoff, answers, options }', isMap],
} satisfies Record<string, Shape>;

function shapeFault(game: Record<string, unknown>): string | undefined {
  const shapes: Record<string, Shape> = { ...NEEDED, ...OPTIONAL } satisfies Record<keyof Game, Shape>;
  const missing = Object.keys(NEEDED).filter((key) => game[key] === undefined);
  const essentials = missing.filter((key) => ['name', 'metrics', 'play', 'headline'].includes(key));
  if (essentials.length > 0) return `this game lacks ${listed(essentials)}.`;
  if (missing.length > 0)
    return `this game lacks ${listed(missing)}. Pass it through defineGame, which fills these in.`;
  // A misspelt key would leave its default in force without a word.
  const stranger = Object.keys(game).find((key) => !Object.hasOwn(shapes, key));
  if (stranger) return `this game has an ${unknownName('key', stranger, Object.keys(shapes))}`;
  const misfit = Object.keys(shapes).find((key) => game[key] !== undefined && !shapes[key][1](game[key]));
  return misfit && `this game's "${misfit}" must be ${shapes[misfit][0]}.`;
}

function settingFaults(setting: Setting, path: string): string[] {
  if (!SETTING_KINDS.includes(setting?.kind)) {
    return [`${path} is not a setting. Declare it, as in whole({ default: 3, meaning: '...' }).`];
  }
  if (setting.kind === 'group') return fieldFaults(setting.fields, path);
  if (setting.kind === 'table') return settingFaults(setting.row, `${path}.row`);
  if (setting.kind !== 'formula' || (isMap(setting.variables) && ['whole', 'number', 'yesNo'].includes(setting.answer)))
    return [];
  return [`${path} needs "variables", and an "answer" of whole, number or yesNo.`];
}

function fieldFaults(fields: Fields, path: string): string[] {
  return Object.entries(fields ?? {}).flatMap(([key, setting]) => settingFaults(setting, `${path}.${key}`));
}

function countingFault(game: Game, setup: Setup): string | undefined {
  const metrics = game.metrics(setup);
  if (!Array.isArray(metrics) || !metrics.every((each) => TEXT[1](each?.name) && METRIC_KINDS.includes(each.kind))) {
    return "each metric must be made by share, amount or signed, as in share('won', 'Games won').";
  }
  const names = [...metrics, ...(game.measures?.(setup) ?? [])].map(({ name }) => name);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) return `two metrics are named "${twice}". Rename one.`;
  const unknown = game.headline.find((name) => !names.includes(name));
  if (unknown) return `the headline has an ${unknownName('metric', unknown, names)}`;
  const [tally] =
    Object.entries(game.tallies?.(setup) ?? {}).find(([, shape]) => !isCount(shape?.rows) || !isCount(shape.columns)) ??
    [];
  if (tally) return `the tally "${tally}" needs "rows" and "columns", each a whole number above 0.`;
  try {
    columnsOf(game, setup, []);
  } catch (error) {
    return `its merit or one of its measures cannot be worked out: ${messageOf(error)}`;
  }
  return undefined;
}

/** The first fault found, as a message for the game's author. */
export function declarationFault(candidate: unknown): string | undefined {
  if (!isMap(candidate)) return 'there is no game here. Write "export default defineGame({ ... })".';
  const misshapen = shapeFault(candidate);
  if (misshapen) return misshapen;
  const game = candidate as unknown as Game;
  const [undeclared] = (['rules', 'member', 'decisions', 'policy'] as const).flatMap((part) =>
    fieldFaults(game[part], part),
  );
  if (undeclared) return undeclared;
  try {
    // Reading a scenario lays out its metrics, so it is read for a game with none, and they are checked after.
    const bare = { ...game, metrics: () => [], measures: undefined, merit: '0' };
    const setup: PlainSetup = readScenario({}, { game: bare }).cells[0].setup;
    return countingFault(game, compileSetup(game, setup));
  } catch (error) {
    return `the game "${game.name}" cannot be set up with its own defaults: ${messageOf(error)}`;
  }
}
