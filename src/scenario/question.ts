import { type Known, pointsOf, readWhere } from './claims.js';
import { entriesOf, type Input, oneOrMore, refuse, written } from './input.js';
import { readChoice, readFields, readFormula, readNumber, readText, readYesNo } from './values.js';

/** Reads `question`: which command answers a scenario's title, and with what options. */

export const QUESTION_OPTIONS = {
  run: [],
  sensitivity: ['metric', 'settings', 'ends', 'claims', 'global', 'samples', 'variant', 'where'],
  audit: ['payoff', 'sharedPayoff', 'margin', 'variants', 'variant', 'where'],
  tune: ['from', 'limit', 'maximise', 'minimise', 'variant', 'where'],
} as const;

export type QuestionKind = keyof typeof QUESTION_OPTIONS;
type OptionName = (typeof QUESTION_OPTIONS)[QuestionKind][number];

export interface ScenarioQuestion {
  kind: QuestionKind;
  /** By the names that the library's functions give them. `from` holds changes as `path=value`. */
  options: Partial<Record<OptionName, unknown>>;
}

const KINDS = Object.keys(QUESTION_OPTIONS) as QuestionKind[];

function readers(known: Known): Record<OptionName, (input: Input) => unknown> {
  return {
    metric: (input) => readChoice(input, 'metric', known.metrics),
    maximise: (input) => readChoice(input, 'metric', known.metrics),
    minimise: (input) => readChoice(input, 'metric', known.metrics),
    variant: (input) => readChoice(input, 'variant', known.variants),
    where: (input) => {
      const [point, ...others] = readWhere(input, known);
      if (others.length > 0) refuse(input, 'this picks more than one cell. Give each swept path one value.');
      return pointsOf(known)[point];
    },
    settings: (input) => oneOrMore(input).map(readText),
    ends: readYesNo,
    claims: readYesNo,
    global: readYesNo,
    variants: readYesNo,
    payoff: readFormula,
    sharedPayoff: readFormula,
    margin: (input) => readNumber(input, [0, Infinity]),
    samples: (input) => readNumber(input, [64, 100_000], true),
    limit: (input) => readNumber(input, [1000, 1e10], true),
    from: (input) => entriesOf(input).map(([path, value]) => `${path}=${written(value)}`),
  };
}

/** `check` throws unless these changes could be made to the scenario. */
export function readQuestion(
  input: Input | undefined,
  known: Known,
  check: (changes: [string, Input][]) => unknown,
): ScenarioQuestion {
  if (!input) return { kind: 'run', options: {} };
  if (!(input.value instanceof Map)) return { kind: readChoice(input, 'question', KINDS) as QuestionKind, options: {} };
  const asked = Object.entries(readFields(input, KINDS)) as [QuestionKind, Input][];
  if (asked.length !== 1) refuse(input, `a scenario asks one question. Name one of ${KINDS.join(', ')}.`);
  const [[kind, asking]] = asked;
  const fields = readFields<OptionName>(asking, QUESTION_OPTIONS[kind]);
  if (fields.from) check(entriesOf(fields.from));
  const read = readers(known);
  const options = Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, read[name as OptionName](value)]),
  );
  if (fields.maximise && fields.minimise) refuse(fields.minimise, 'give "maximise" or "minimise", not both.');
  if (fields.samples && !options.global) refuse(fields.samples, '"samples" is for "global: true". Give both.');
  const unused = options.global ? (fields.ends ?? fields.claims) : undefined;
  if (unused) refuse(unused, '"global" covers whole ranges and tests no claims. Delete this line.');
  return { kind, options };
}

interface ChosenOptions {
  set?: string[] | Record<string, unknown>;
  global?: boolean;
  maximise?: string;
  minimise?: string;
}

/** A command's options, with those of the scenario's question where it asks the same and they are left out. */
export function withQuestion<Options extends ChosenOptions>(
  question: ScenarioQuestion,
  kind: QuestionKind,
  chosen: Options,
): Options {
  if (question.kind !== kind) return chosen;
  const { from, ends, claims, samples, maximise, minimise, ...options } = question.options;
  const method = (chosen.global ?? options.global) ? { samples } : { ends, claims };
  const goal = (chosen.maximise ?? chosen.minimise) === undefined ? { maximise, minimise } : {};
  const stated = (all: object): object =>
    Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  const { set = [] } = chosen;
  const own = Array.isArray(set) ? set : Object.entries(set).map(([path, to]) => `${path}=${JSON.stringify(to)}`);
  const changes = Array.isArray(from) ? { set: [...from, ...own] } : {};
  return { ...options, ...stated(method), ...stated(goal), ...stated(chosen), ...changes } as Options;
}
