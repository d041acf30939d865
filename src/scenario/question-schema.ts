import { QUESTION_OPTIONS } from './question.js';
import type { Schema } from './schema-parts.js';

/** The part of the JSON Schema that describes `question` and `answer`. */

const typed = (type: string | string[], description: string): Schema => ({ type, description });
const only = (properties: Record<string, Schema>, more: Schema = {}): Schema => ({
  type: 'object',
  properties,
  additionalProperties: false,
  ...more,
});

const METRIC = typed('string', 'What is measured');
const CELL = { variant: typed('string', 'Whose (default: base)'), where: typed('object', 'Which cell of the sweep') };
const OPTIONS = {
  ...CELL,
  metric: METRIC,
  settings: typed('array', 'Only these settings; path=low..high gives a range'),
  ends: typed('boolean', 'Go to the ends of each plausible range, and not one step'),
  claims: typed('boolean', 'false leaves the claims untested'),
  global: typed('boolean', 'Vary the settings together'),
  samples: typed('integer', 'With global: how many samples'),
  payoff: typed('string', 'What a player wants more of, with seatN for their seat'),
  sharedPayoff: typed('string', 'What the whole table wants more of'),
  margin: typed('number', 'The smallest gain that a player cares about'),
  variants: typed('boolean', 'false leaves the other variants out'),
  from: typed('object', 'The values to start from, by path, if the file holds the tuned ones'),
  maximise: typed('string', 'The metric to make highest, among values that meet the claims'),
  minimise: typed('string', 'The metric to make lowest, among values that meet the claims'),
  limit: typed('integer', 'Take no new combination after this many careers'),
};

export function questionSchemas(): Record<string, Schema> {
  const kinds = Object.entries(QUESTION_OPTIONS).map(([kind, names]) => [
    kind,
    only(Object.fromEntries(names.map((name) => [name, OPTIONS[name]]))),
  ]);
  const figure = { anyOf: [METRIC, only({ metric: METRIC, ...CELL }, { required: ['metric'] })] };
  const answer = {
    says: typed('string', 'The sentence, with each figure or metric named in { }'),
    figures: { type: 'object', description: 'Its figures, by name', additionalProperties: figure },
    claims: typed('array', 'The claims that it rests on, by what they say (default: all)'),
  };
  return {
    question: {
      description: 'Which command answers the title, and with what options',
      anyOf: [{ enum: Object.keys(QUESTION_OPTIONS) }, only(Object.fromEntries(kinds), { maxProperties: 1 })],
    },
    answer: {
      description: 'The sentence that the report opens with',
      anyOf: [{ type: 'string' }, only(answer, { required: ['says'] })],
    },
  };
}
