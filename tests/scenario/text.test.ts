import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { GAMES } from '../../src/games/index.js';
import { inputFromObject, inputFromText, written } from '../../src/scenario/input.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { scenarioSchema } from '../../src/scenario/schema.js';
import { ROOT } from '../support/command.js';

test.each(['a: &x [&y 1]\nb: &y 2\nc: *x\nd: *y', 'a: &y 1\nb: &x [*y]\nc: &y 2\nd: *x\ne: *y', '&k a: 1\nb: *k'])(
  'anchors resolve as the yaml package has them: %j',
  (text) => {
    expect(written(inputFromText(text, {}))).toBe(written(inputFromObject(parse(text), {})));
  },
);

test.each([
  ['title: "Open\ncareers: 5\nseed: 3\n', 1, 'the " on this line is not closed'],
  ["careers: 5\ntitle: 'Open\nseed: 3\n", 2, "the ' on this line is not closed"],
  ['claims:\n  - says: "a\n    metric: signed\n  - says: "b"\n', 2, 'the " on this line'],
  ['claims:\n  - { metric: signed, min: 0\n  - { metric: signed, max: 1 }\nseed: 3\n', 2, 'the { on this line'],
  ['seed: 1\nsweep:\n  rules.demo.gap: [1, 2\n\n\ncareers: 5\n', 3, 'the [ on this line'],
  ['{\n"claims": [\n  { "metric": "signed"\n]\n}', 3, 'the { on this line'],
  ['seed: 1\nruleset: “revised”', 2, 'The “ is a curly quote'],
  ['{ “careers”: 5 }', 1, 'The “ is a curly quote'],
  ['claims:\n  – metric: signed', 1, 'The – is a dash'],
  ['members: { Joey.age: [24,5] }', 1, 'Give one whole number'],
])('%j is blamed on line %d', (text, line, message) => {
  expect(() => readScenario(text)).toThrow(
    expect.objectContaining({ place: expect.objectContaining({ line }), reason: expect.stringContaining(message) }),
  );
});

test("a word processor's dash is a minus sign, and its quotes stay in a title", () => {
  const { claims, title } = readScenario('title: “Loud” – or not\nclaims: [{ metric: sessions, min: –2, max: —1 }]');
  expect([claims[0].min, claims[0].max, title]).toEqual([-2, -1, '“Loud” – or not']);
});

test('too many figures are refused before any is held', () => {
  const measures = Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`m${at}`, `sessions + ${at}`]));
  expect(() => readScenario({ measures, sweep: { 'rules.hope.cap': { from: 100, to: 8099 } } })).toThrow(
    'the limit is 2,000,000',
  );
});

test('the JSON Schema accepts every shipped scenario', () => {
  const ajv = new Ajv({ strict: false });
  const accepts = new Map(
    GAMES.map((game) => [game.name, ajv.compile(JSON.parse(JSON.stringify(scenarioSchema(game))))]),
  );
  const files = readdirSync(join(ROOT, 'scenarios'), { recursive: true }).filter((file) => file.endsWith('.yaml'));
  expect(files.length).toBeGreaterThan(10);
  for (const file of files) {
    const scenario = parse(readFileSync(join(ROOT, 'scenarios', file), 'utf8'), { merge: true });
    const schema = accepts.get(scenario.game ?? GAMES[0].name);
    expect([file, schema(scenario) || schema.errors]).toEqual([file, true]);
  }
  expect(accepts.get(GAMES[0].name)({ carers: 5 })).toBe(false);
});
