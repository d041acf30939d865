import { GAMES } from '../games/index.js';
import type { Game, Measure } from '../kit/game.js';
import { findName, unknownName } from '../text/names.js';
import { figure } from '../text/numbers.js';
import { InputError, type Place } from '../text/problem.js';
import { withTypography } from '../text/typography.js';
import { type AuthorsAnswer, readAuthorsAnswer } from './authors-answer.js';
import { readAxes } from './axes.js';
import { type Axis, BASE, type Cell, type Changes, Resolver, readVariants, resolveCells } from './cells.js';
import { type BaselineRule, type Claim, readBaselineRule, readClaims } from './claims.js';
import { completeSetup } from './completion.js';
import { ROOTS } from './draft.js';
import { entriesOf, type Input, inputFromObject, inputFromText, refuse, textsIn } from './input.js';
import { readMeasures } from './measures.js';
import { ScenarioAdditions } from './mechanics/additions.js';
import type { Purpose } from './purpose.js';
import { readQuestion, type ScenarioQuestion } from './question.js';
import { type ReportPlan, readReportPlan } from './report-plan.js';
import { opener } from './rules-files.js';
import { followingMembers, seatWarnings } from './seats.js';
import type { PlainSetup } from './setup.js';
import { type Log, readLog } from './sheets/log.js';
import { withSought } from './sought.js';
import { unusedWarnings } from './unused.js';
import { readFields, readNumber, readText } from './values.js';

export const DEFAULT_SEED = '1977';
export const DEFAULT_CAREERS = 20_000;
export const DEFAULT_MAX_CAREERS = 2_000_000;
export const MOST_CAREERS = 2_000_000_000;
/** Estimates and differences over all cells. Each takes some hundreds of bytes, in memory and in `result.json`. */
const MOST_FIGURES = 2_000_000;

export interface ScenarioOptions {
  /** The file's name, for messages and the default title. */
  file?: string;
  careers?: number | string;
  seed?: number | string;
  /** Changes by path: `path=value` as on the command line, or an object. */
  set?: string[] | Record<string, unknown>;
  /** A game of your own. A scenario can name it, but only a program can supply it. */
  game?: Game;
  /** Gives the text of a rules file or CSV file that the scenario names. Without it, none can be read. */
  readFile?(name: string): string;
}

/** A scenario, checked and resolved. */
export interface Scenario {
  file: string | undefined;
  title: string;
  description: string;
  game: Game;
  seed: string;
  careers: number;
  maxCareers: number;
  /** `base` first. */
  variants: string[];
  /** The names of the scenario's own strategies. */
  strategies: string[];
  sweep: Axis[];
  /** Every variant at the sweep's first point, then at its second, and so on. */
  cells: Cell[];
  measures: Measure[];
  /** The name of every metric and measure that any cell has. */
  metrics: string[];
  claims: Claim[];
  baseline: BaselineRule;
  tune: Axis[];
  report: ReportPlan;
  question: ScenarioQuestion;
  answer?: AuthorsAnswer;
  log?: Log;
  warnings: string[];
  /** The warnings that say what a table holds, now that a map has added rows to it. Reports repeat them. */
  grownTables: string[];
  /** By a variant's name or a swept path: why it can make no difference, as a clause. */
  causes: Map<string, string>;
  /** Where each formula was written, by `originOf`. */
  origins: Map<string, Place>;
  /** A cell's setup after further changes by path. Throws an InputError if they are not legal. */
  vary(cell: Cell, changes: Record<string, unknown>): PlainSetup;
  /** A cell's setup if these changes by path had been in the file, under its variant and sweep. */
  rebase(cell: Cell, changes: Record<string, unknown>): PlainSetup;
}

export const SCENARIO_KEYS = [
  ...['title', 'description', 'game', 'ruleset', 'seed', 'careers', 'rules', 'strategies', 'members', 'policy'],
  ...['measures', 'variants', 'sweep', 'claims', 'maxCareers', 'baseline', 'tune', 'report', '$schema'],
  ...['question', 'answer', 'mechanics', 'words', 'start', 'log'],
];

/** Splits `path=value`. The value is YAML if it looks like a list, a map or a quoted text, and is else as typed. */
export function readAssignment(text: string, option: string): [string, Input] {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InputError(`expected path=value, but found "${text}".`, { file: option });
  const [path, value] = [text.slice(0, equals).trim(), text.slice(equals + 1).trim()];
  const place = { file: option, key: path };
  return [path, /^([[{"']|null$|~$)/i.test(value) ? inputFromText(value, place, false) : { value, place }];
}

function readOverrides(set: ScenarioOptions['set'] = []): Changes {
  return Array.isArray(set)
    ? set.map((text) => readAssignment(text, '--set'))
    : entriesOf(inputFromObject(set, { file: 'set' }));
}

export function findGame(input: Input | undefined, own?: Game): Game {
  if (!input) return own ?? GAMES[0];
  const games = own ? [own] : GAMES;
  const names = games.map((game) => game.name);
  const typed = readText(input);
  const game = games.find(({ name }) => name === findName(typed, names));
  if (game) return game;
  if (own) refuse(input, `this scenario is for "${typed}", but the game supplied is "${own.name}".`);
  return refuse(input, `${unknownName('game', typed, names)} A game of your own is loaded with --game FILE.`);
}

/** 7, 7.0 and "7" are one seed. */
function readSeed(input: Input): string {
  const text = readText(input) || refuse(input, 'give a seed, or delete the line.');
  return /^[+-]?\d{1,15}(\.0*)?$/.test(text) ? String(Number(text)) : text;
}

/** Reads YAML or JSON text, or an object with the same keys. Throws an InputError that says what to put right. */
export function readScenario(source: string | object, options: ScenarioOptions & { purpose?: Purpose } = {}): Scenario {
  const texts = new Map(typeof source === 'string' ? [[options.file, source]] : []);
  const readFile: ScenarioOptions['readFile'] =
    options.readFile &&
    ((name) => {
      const text = options.readFile?.(name);
      if (typeof text !== 'string')
        throw new InputError('readFile must give the text of this file, and not a promise or bytes.', { file: name });
      texts.set(name, text);
      return text;
    });
  try {
    return resolveScenario(source, { ...options, readFile }, options.purpose ?? {});
  } catch (error) {
    throw error instanceof InputError ? withTypography(error, (file) => texts.get(file)) : error;
  }
}

function refuseTooManyFigures(cells: Cell[], metricsOf: Map<Cell, string[]>, blamed: Input | undefined): void {
  const figures = cells.reduce(
    (sum, cell) => sum + (metricsOf.get(cell)?.length ?? 0) * (cell.variant === BASE ? 1 : 2),
    0,
  );
  if (blamed && figures > MOST_FIGURES) {
    const size = `the cells and their metrics make ${figure(figures)} figures, and the limit is ${figure(MOST_FIGURES)}`;
    refuse(blamed, `${size}. Sweep fewer values, or keep fewer variants or measures.`);
  }
}

function resolveScenario(source: string | object, options: ScenarioOptions, purpose: Purpose): Scenario {
  const { file } = options;
  const fields = readFields(
    typeof source === 'string' ? inputFromText(source, { file }) : inputFromObject(source, { file }),
    SCENARIO_KEYS,
  );
  const option = (name: 'careers' | 'seed'): Input | undefined =>
    options[name] === undefined ? fields[name] : inputFromObject(options[name], { file: `--${name}` });
  const count = (input: Input | undefined, usual: number): number =>
    input ? readNumber(input, [1, MOST_CAREERS], true) : usual;
  const prose = (input: Input | undefined): string => (input && input.value !== null ? readText(input) : '');
  const careers = count(option('careers'), DEFAULT_CAREERS);
  const seed = option('seed');

  fields.measures = withSought(fields.measures, purpose.find);
  const own = ROOTS.flatMap((root): Changes => (fields[root] ? [[root, fields[root]]] : []));
  const open = opener(options.readFile);
  const variants = readVariants(fields.variants);
  const additions = new ScenarioAdditions(findGame(fields.game, options.game), fields, (name) => {
    const { file, text } = open(name);
    return inputFromText(text, { file });
  });
  const resolve = (game: Game) => {
    const resolver = new Resolver(game, own, readOverrides(options.set), open);
    return { game, resolver, ...resolveCells(resolver, game, variants, readAxes(fields.sweep, 'sweep')) };
  };
  const { game, resolver, sweep, cells, layers, unused, causes } = additions.resolved(resolve);
  const textsOf = (...inputs: (Input | undefined)[]): string[] =>
    inputs.flatMap((input) => (input ? textsIn(input) : []));
  const mentions = [
    ...textsOf(fields.claims, fields.baseline, fields.report, fields.question, fields.answer),
    ...(purpose.metrics ?? []),
  ];
  const namesHeadline = fields.report && entriesOf(fields.report).some(([key]) => findName(key, ['headline']));
  const headline = namesHeadline ? [] : followingMembers(game.headline, cells);
  const { measures, metricsOf, shares } = readMeasures(fields.measures, game, cells, resolver.origins, [
    ...mentions,
    ...headline,
  ]);
  refuseTooManyFigures(cells, metricsOf, fields.sweep);
  const metrics = [...new Set([...new Set(metricsOf.values())].flat())];
  const known = { variants: [...variants.keys()], sweep, cells, metricsOf, metrics, shares };
  const relay = (all: Changes[]): PlainSetup => completeSetup(game, resolver.draft(all).draft);
  const layer = (changes: Record<string, unknown>): Changes => entriesOf(inputFromObject(changes, { file }));
  const claims = readClaims(fields.claims, known);
  const question = readQuestion(fields.question, known, (changes) => relay([changes]));
  const isTried = (strategy: string): boolean =>
    purpose.triesStrategies || question.kind === 'audit' || findName(strategy, textsOf(fields.tune)) !== undefined;
  const warnings = new Set([
    ...resolver.warnings,
    ...additions.places.warnings,
    ...resolver.grownTables,
    ...unusedWarnings(unused, isTried),
    ...seatWarnings([...mentions, ...textsOf(fields.measures)], cells),
  ]);
  const log = fields.log && readLog(fields.log, game, cells, open, (warning) => warnings.add(warning));

  return {
    file,
    title: prose(fields.title) || (file?.replace(/^.*[\\/]|\.[^.]*$/g, '') ?? game.title),
    description: prose(fields.description),
    game,
    seed: seed ? readSeed(seed) : DEFAULT_SEED,
    careers,
    maxCareers: count(fields.maxCareers, DEFAULT_MAX_CAREERS),
    variants: known.variants,
    strategies: Object.keys(resolver.draft([]).draft.strategies),
    sweep,
    cells,
    measures,
    metrics,
    claims,
    baseline: readBaselineRule(fields.baseline, known),
    tune: readAxes(fields.tune, 'tune').map((axis) => resolver.axis(axis)),
    report: readReportPlan(fields.report, game, { ...known, log, measures, headline }, (warning) =>
      warnings.add(warning),
    ),
    question,
    answer: readAuthorsAnswer(fields.answer, known, claims, question.kind),
    log,
    warnings: [...warnings],
    grownTables: [...resolver.grownTables],
    causes,
    origins: resolver.origins,
    vary: (cell, changes) => relay([...(layers.get(cell) ?? []), layer(changes)]),
    rebase: (cell, changes) => relay([layer(changes), ...(layers.get(cell) ?? [])]),
  };
}
