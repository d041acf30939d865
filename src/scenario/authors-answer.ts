import { findName, unknownName } from '../text/names.js';
import { BASE } from './cells.js';
import { type Claim, type Known, readWhere } from './claims.js';
import { entriesOf, type Input, oneOrMore, refuse } from './input.js';
import type { QuestionKind } from './question.js';
import { readChoice, readFields, readText } from './values.js';

/** Reads `answer`: the sentence that a report opens with, whose figures are filled in from the run. */

export interface AnswerFigure {
  metric: string;
  variant: string;
  /** By its place in the sweep's order. */
  point: number;
}

export interface AuthorsAnswer {
  parts: (string | AnswerFigure)[];
  /** The claims that it rests on, by their places from 0. */
  claims: number[];
}

function readFigure(input: Input, known: Known): AnswerFigure {
  const fields = input.value instanceof Map ? readFields(input, ['metric', 'variant', 'where']) : { metric: input };
  const metric = readChoice(fields.metric ?? refuse(input, 'say which "metric".'), 'metric', known.metrics);
  const variant = fields.variant ? readChoice(fields.variant, 'variant', known.variants) : BASE;
  const [point] = readWhere(fields.where, known);
  const cell = known.cells[point * known.variants.length + known.variants.indexOf(variant)];
  if (!known.metricsOf.get(cell)?.includes(metric)) refuse(input, `there is no ${metric} in ${variant}.`);
  return { metric, variant, point };
}

export function readAuthorsAnswer(
  input: Input | undefined,
  known: Known,
  claims: Claim[],
  question: QuestionKind,
): AuthorsAnswer | undefined {
  if (!input) return undefined;
  if (question !== 'run') refuse(input, `"${question}" writes its own answer from what it finds. Delete this one.`);
  const fields = input.value instanceof Map ? readFields(input, ['says', 'figures', 'claims']) : { says: input };
  const says = fields.says ?? refuse(input, 'an answer needs "says". If it starts with {, put it in quotes.');
  const figures = new Map(fields.figures ? entriesOf(fields.figures) : []);
  const unused = new Map(figures);
  const text = readText(says).replace(/\s+/g, ' ') || refuse(says, 'write the answer, or delete the line.');

  // Splitting on a group leaves the names in the odd places.
  const parts = text.split(/\{([^{}]*)\}/).map((part, at) => {
    if (at % 2 === 0) return /[{}]/.test(part) ? refuse(says, 'a { or } here has no partner.') : part;
    const names = [...figures.keys(), ...known.metrics];
    const name = findName(part.trim(), names) ?? refuse(says, unknownName('figure', part, names));
    unused.delete(name);
    return readFigure(figures.get(name) ?? { ...says, value: name }, known);
  });
  for (const [name, figure] of unused) refuse(figure, `the answer does not use this. Write {${name}} in it.`);

  const sayings = claims.map((claim) => claim.says);
  const named = fields.claims && oneOrMore(fields.claims).map((item) => readChoice(item, 'claim', sayings));
  return { parts, claims: sayings.flatMap((saying, at) => (!named || named.includes(saying) ? [at] : [])) };
}
