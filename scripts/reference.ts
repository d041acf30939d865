// Writes each game's reference page and JSON Schema, and the pages of commands, moments and recipes.
// With --check, fails if the committed ones are stale.
import { GAMES, run } from 'hopesim';
import type { Game, Preset } from '../src/kit/game.js';
import type { Fields, LeafSetting } from '../src/kit/settings.js';
import type { Listed } from '../src/scenario/listing.js';
import { momentsPage, recipesPage } from './mechanics-pages.js';
import { hopesim, keepFresh, markdownTable } from './support.js';

const code = (value: unknown): string =>
  value === null || value === undefined ? '' : `\`${Array.isArray(value) ? `[${value.join(', ')}]` : value}\``;
const codes = (values: readonly unknown[]): string => values.map(code).join(', ');
const NOTE = '<!-- Written by scripts/reference.ts. Change the declarations, then run npm run reference. -->';

/** Every leaf of some declared fields, with its dotted name. */
function leaves(fields: Fields, prefix = ''): [string, LeafSetting][] {
  return Object.entries(fields).flatMap(([key, field]) => {
    if (field.kind === 'group') return leaves(field.fields, `${prefix}${key}.`);
    return field.kind === 'table' ? leaves({ '*': field.row }, `${prefix}${key}.`) : [[prefix + key, field]];
  });
}

function takes(field: LeafSetting, rules: unknown): string {
  switch (field.kind) {
    case 'word': {
      const words = codes(typeof field.choices === 'function' ? field.choices(rules as never) : field.choices);
      return field.orFormula ? `${words}, or a formula giving a ${field.orFormula.answer}` : words;
    }
    case 'formula':
      if (field.isActions) return '[actions](mechanics.md#actions)';
      return `a formula giving ${field.answer === 'yesNo' ? 'yes or no' : 'a number'}`;
    case 'strategy':
      return `a strategy, or ${codes(field.besides)}`;
    default:
      return {
        number: 'a number',
        span: 'a number or `[low, high]`',
        yesNo: 'yes or no',
        list: 'a list',
        items: 'a list',
      }[field.kind];
  }
}

function fieldsTable(fields: Fields, rules: unknown): string {
  const usual = (field: LeafSetting) => code(field.default) || (field.optional ? '' : 'required');
  const rows = leaves(fields).map(([name, field]) => [code(name), takes(field, rules), usual(field), field.meaning]);
  return rows.length > 0 ? markdownTable(['Key', 'Takes', 'Default', 'Meaning'], rows) : 'None.';
}

function variablesTable(game: Game): string {
  const readers = new Map<string, { meaning: string; by: string[] }>();
  for (const [name, field] of leaves({ ...game.decisions, ...game.policy, ...game.rules })) {
    const variables = field.kind === 'formula' ? field.variables : field.kind === 'word' && field.orFormula?.variables;
    for (const [variable, { meaning }] of Object.entries(variables || {}))
      readers.set(variable, { meaning, by: [...(readers.get(variable)?.by ?? []), name] });
  }
  return markdownTable(
    ['Variable', 'Meaning', 'Read by'],
    [...readers].map(([name, { meaning, by }]) => [code(name), meaning, by.join(', ')]),
  );
}

/** A setting as `hopesim rules --json` lists it. */
type Printed = Omit<Listed, 'setting' | 'standard'> & { meaning: string };

function rulesTable(game: Game): string {
  const names = Object.keys(game.rulesets);
  const [standard, ...others] = names.map(
    (ruleset): Printed[] =>
      JSON.parse(hopesim(['rules', '--game', game.name, '--ruleset', ruleset, '--json'])).settings,
  );
  const rows = standard
    .filter(({ path }) => path.startsWith('rules.'))
    .map(({ path, value, source, range, choices, meaning }) => {
      const changes = others.flatMap((settings, index) => {
        const other = settings.find((setting) => setting.path === path);
        return other && code(other.value) + other.source !== code(value) + source
          ? [`; ${names[index + 1]}: ${code(other.value)}${other.source === source ? '' : ` (${other.source})`}`]
          : [];
      });
      return [
        code(path.replace('rules.', '')),
        code(value) + changes.join(''),
        source,
        range?.join(' to ') ?? choices?.join(', ') ?? '',
        meaning,
      ];
    });
  return markdownTable(['Under `rules`', 'Value', 'Source', 'Plausible', 'Meaning'], rows);
}

async function gamePage(game: Game): Promise<string> {
  const { metrics, cells } = await run({ game: game.name, careers: 1 });
  const presets = (all: Record<string, Preset>) =>
    markdownTable(
      ['Name', 'Meaning'],
      Object.entries(all).map(([name, { meaning }]) => [code(name), meaning]),
    );
  const strategies = Object.entries(game.strategies).map(([name, { meaning, changes }]) => [
    code(name),
    meaning,
    codes(Object.entries(changes).map((change) => change.join(': '))),
  ]);
  const { rules } = cells[0].setup;
  const metricRows = metrics
    .filter(({ name }) => !/^seat([2-9]|1\d)\./.test(name))
    .map(({ name, label, kind }) => [code(name), kind, label]);
  return [
    `# Reference: ${game.title}\n\n${NOTE}\n\n\`game: ${game.name}\`. [The rules in prose](../games/${game.name}.md). [Moments for mechanics](moments.md). [JSON Schema](${game.name}.schema.json).`,
    `## Members\n\nFrom ${game.seats.join(' to ')}. Each may also have a \`name\`, a \`strategy\` and any decision.\n\n${fieldsTable(game.member, rules)}`,
    `## Decisions\n\n${fieldsTable(game.decisions, rules)}`,
    `## Strategies\n\nThe first is the default.\n\n${markdownTable(['Name', 'Meaning', 'Changes'], strategies)}`,
    `## Policy\n\n${fieldsTable(game.policy, rules)}`,
    ...(game.start
      ? [
          `## Start\n\n[How a start works](scenario.md#starting-part-way-through). \`soFar\` has the like of \`seat1\` for every seat.\n\n${fieldsTable(game.start, rules).replace(/^\| `soFar\.seat([2-9]|1\d).*\n?/gm, '')}`,
        ]
      : []),
    ...(variablesTable(game).split('\n').length > 2 ? [`## Variables\n\n${variablesTable(game)}`] : []),
    `## Metrics\n\nA \`seat1\` metric exists for every seat. Its label here names the default cast's first member.\n\n${markdownTable(['Name', 'Kind', 'Label'], metricRows)}`,
    `## Charts and tables\n\nCharts: ${codes(Object.keys(game.figures ?? {}))}.\n\nTables: ${codes(Object.keys(cells[0].tables ?? {}).map((name) => `${name}.csv`))}.`,
    `## Rulesets\n\nThe first is the default.\n\n${presets(game.rulesets)}`,
    `## Rules\n\nThe plausible range guides analyses and the workbench's controls. Values outside it are legal if they can be played.\n\n${rulesTable(game)}\n`,
  ].join('\n\n');
}

function commandsPage(): string {
  const overview = hopesim(['--help']);
  const names = [...overview.matchAll(/^ {2}hopesim (\w+)/gm)].map(([, name]) => name);
  const block = (text: string) => `\`\`\`text\n${text.trim()}\n\`\`\``;
  return `# Reference: commands\n\n${NOTE}\n\n${[block(overview), ...names.map((name) => `## ${name}\n\n${block(hopesim([name, '--help']))}`)].join('\n\n')}\n`;
}

const wanted = new Map([
  ['commands.md', commandsPage()],
  ['moments.md', momentsPage(NOTE)],
]);
for (const game of GAMES) {
  wanted.set(`${game.name}.md`, await gamePage(game));
  wanted.set(`${game.name}.schema.json`, hopesim(['rules', '--game', game.name, '--schema']));
}
keepFresh('docs/reference', wanted, (name) => name.endsWith('.json'), 'npm run reference');
keepFresh('docs/guides', new Map([['recipes.md', recipesPage(NOTE)]]), () => false, 'npm run reference');
