import type { Game } from '../kit/game.js';
import { legalBounds, type Setting } from '../kit/settings.js';
import { CLOSE_UPS } from './close-ups.js';
import { shapesOf } from './draft.js';
import { listFields, listRules, standardSetup } from './listing.js';
import { ACTIONS, mechanicsSchemas } from './mechanics/schema.js';
import { questionSchemas } from './question-schema.js';
import { COMPARISONS, gameCharts } from './report-plan.js';
import { DEFAULT_CAREERS, DEFAULT_MAX_CAREERS, MOST_CAREERS } from './scenario.js';
import { about, FORMULA, fields, list, named, offering, oneOrMore, orNull, type Schema, text } from './schema-parts.js';

/** A JSON Schema of a game's scenario files, for editors. It describes the tidy form; the reader accepts more. */

function settingSchema(setting: Setting, game: Game, rules: unknown): Schema {
  const number = (type: string): Schema => {
    const [minimum, maximum] = legalBounds(setting as { min?: number });
    return { type, minimum, maximum };
  };
  const inner = (child: Setting): Schema => settingSchema(child, game, rules);
  const shape = (): Schema => {
    switch (setting.kind) {
      case 'number':
        return number(setting.whole ? 'integer' : 'number');
      case 'span':
        return { anyOf: [number('integer'), { ...list(number('integer')), minItems: 2, maxItems: 2 }] };
      case 'list':
        return { ...list(number('integer')), minItems: setting.length, maxItems: setting.length };
      case 'items':
        return { ...list(inner(setting.item)), maxItems: setting.most };
      case 'yesNo':
        return { type: 'boolean' };
      case 'word': {
        const { choices, orFormula, meaning } = setting;
        const words = typeof choices === 'function' ? choices(rules as never) : choices;
        if (!orFormula) return typeof choices === 'function' ? offering(words) : { enum: words };
        const over = Object.keys(orFormula.variables).join(', ');
        return {
          anyOf: [{ enum: words }, FORMULA],
          description: `${meaning}. One of these words, or a formula giving a ${orFormula.answer}, over ${over}`,
        };
      }
      case 'strategy':
        return offering([...setting.besides, ...Object.keys(game.strategies)]);
      case 'formula':
        if (setting.isActions) return { anyOf: [ACTIONS] };
        return {
          ...FORMULA,
          description: `${setting.meaning}. A formula over ${Object.keys(setting.variables).join(', ')}`,
        };
      case 'group': {
        const properties = Object.entries(setting.fields).map(([key, field]) => [
          key,
          field.optional ? orNull(inner(field)) : inner(field),
        ]);
        return { ...fields(Object.fromEntries(properties)), patternProperties: { '\\.': {} } };
      }
      case 'table': {
        const row = orNull(inner(setting.row));
        const known = Object.keys(setting.default ?? {}).map((name) => [name, row]);
        const changes = { ...named(row), properties: Object.fromEntries(known), patternProperties: { '\\.': {} } };
        const cells = setting.row.kind === 'group' ? inner(setting.row) : fields({ value: inner(setting.row) });
        const properties = { name: text("The row's name"), ...(cells.properties as object) };
        const file = about('A CSV file whose rows replace the table', {
          type: 'string',
          pattern: '\\.[cCtT][sS][vV]$',
        });
        return { anyOf: [changes, list({ ...cells, properties, required: ['name'] }), file] };
      }
    }
  };
  return { description: setting.meaning, ...(setting.kind !== 'table' && { default: setting.default }), ...shape() };
}

export function scenarioSchema(game: Game): Schema {
  const setup = standardSetup(game);
  const shapes = shapesOf(game);
  const schemaOf = (setting: Setting): Schema => settingSchema(setting, game, setup.rules);
  const paths = [
    ...listRules(game, setup),
    ...listFields(game.start ?? {}, 'start', {}, undefined, setup).filter(
      ({ path }) => !path.startsWith('start.soFar.'),
    ),
  ].map(({ path, setting }): [string, Schema] => [path, { description: setting.meaning }]);
  const { keys: mechanics, definitions } = mechanicsSchemas(game);
  // A scenario's mechanics add groups of their own to these.
  const open = (group: Schema): Schema =>
    definitions ? { ...group, additionalProperties: { type: 'object' } } : group;
  const member = open(schemaOf(shapes.member));
  const byPath = (each: Schema): Schema => ({ ...named(each), properties: Object.fromEntries(paths) });
  const axes = byPath({
    anyOf: [
      { type: ['array', 'string', 'number', 'boolean'] },
      fields({ from: { type: 'number' }, to: { type: 'number' }, step: { type: 'number' } }, ['from', 'to']),
      { type: 'object', properties: { formula: { type: 'string' } }, required: ['formula'] },
    ],
  });
  const count = (usual: number): Schema => ({ type: 'integer', minimum: 1, maximum: MOST_CAREERS, default: usual });
  const where = about('Which cells of the sweep', named({}));
  const metrics = oneOrMore({ type: 'string' });
  const bound = (description: string): Schema => about(description, { type: ['number', 'string'] });
  const added = mechanics ? ['counters', ...(mechanics.words ? ['moves'] : [])] : [];
  const chart = { enum: [...new Set([...gameCharts(game), ...added, 'log', ...COMPARISONS, ...CLOSE_UPS])] };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `A hopesim scenario for ${game.title}`,
    definitions,
    ...fields({
      $schema: { type: 'string' },
      title: text("The report's title"),
      description: text('What the scenario asks'),
      ...questionSchemas(),
      game: about('Which game', { enum: [game.name] }),
      ruleset: about('A built-in ruleset, or a rules file', offering(Object.keys(game.rulesets))),
      seed: about('Any number or text', { type: ['number', 'string'] }),
      careers: about('Careers for each variant', count(DEFAULT_CAREERS)),
      ...mechanics,
      rules: open(schemaOf(shapes.rules)),
      strategies: about('Your own strategies, by name', named(open(schemaOf(shapes.strategy)))),
      members: about('Who plays: a list, or changes to the default members by name', {
        anyOf: [
          {
            ...list({ ...member, properties: { name: text('Their name'), ...(member.properties as object) } }),
            minItems: game.seats[0],
            maxItems: game.seats[1],
          },
          named({}),
        ],
      }),
      policy: open(schemaOf(shapes.policy)),
      ...(game.start && { start: schemaOf(shapes.start) }),
      measures: about(
        'Your own metrics, by name',
        named({
          anyOf: [
            FORMULA,
            fields(
              {
                value: about('A formula over the metrics', FORMULA),
                given: about('Only careers for which this is yes count', FORMULA),
                per: about('Divides the sum of value by the sum of this', FORMULA),
                label: text('How reports name it'),
                says: text('Its figure as a clause, with {} for the figure'),
                percent: about('Reports show it as a percentage', { type: 'boolean' }),
                better: about('Which way is good news', { enum: ['more', 'less'] }),
              },
              ['value'],
            ),
          ],
        }),
      ),
      variants: about('Changes by path, each played beside base on the same dice', named(byPath({}))),
      sweep: about('Values by path. Every combination is played', axes),
      claims: about(
        'What the game is meant to do, judged by check',
        list(
          fields(
            {
              says: text('The claim in words'),
              metric: text('What is measured'),
              variant: text('Whose (default: base)'),
              versus: text('Makes it about the difference from this variant'),
              min: bound('The least that it may be'),
              max: bound('The most that it may be'),
              where,
            },
            ['metric'],
          ),
        ),
      ),
      log: text("A CSV file of a table's own notes, to hold the model against"),
      maxCareers: about('Where check gives up on an undecided claim', count(DEFAULT_MAX_CAREERS)),
      baseline: about('false for none, or how far each metric may move', {
        anyOf: [{ type: 'boolean' }, fields({ tolerance: named(bound('A change that does not count')) })],
      }),
      tune: about('What tune may change, by path', axes),
      report: about(
        'What the report shows',
        fields({
          base: text('What the report calls the variant base'),
          headline: about('The metrics that its tables and comparisons show', metrics),
          cards: about(
            'The numbers that it opens with (default: the headline metrics of base)',
            list({
              anyOf: [
                { type: 'string' },
                fields(
                  {
                    metric: text('What is measured'),
                    label: text("Replaces the metric's label"),
                    variant: text('Whose'),
                    where,
                  },
                  ['metric'],
                ),
              ],
            }),
          ),
          charts: about(
            'Its charts, in order',
            list({
              anyOf: [
                chart,
                fields(
                  {
                    chart,
                    title: text("Replaces the chart's question"),
                    metric: text('What a spread, breakdown, gap or decided chart is of'),
                    by: text('The metric that a breakdown groups careers by'),
                    resource: text('What a flow chart follows'),
                    variant: text('Whose results'),
                    where,
                    metrics,
                  },
                  ['chart'],
                ),
              ],
            }),
          ),
        }),
      ),
    }),
  };
}
