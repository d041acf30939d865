import type { Result } from '../../analysis/result.js';
import type { Game } from '../../kit/game.js';
import { type Listed, listFields, listPlay, listRules, valueText } from '../../scenario/listing.js';
import type { PlainSetup } from '../../scenario/setup.js';
import { listed } from '../../text/names.js';
import { counted } from '../../text/numbers.js';
import type { Prose } from '../document.js';
import { cellsAt } from './comparisons.js';

/** What a report's numbers rest on: the settings, and who is playing. */

const short = (path: string): string => path.replace(/^(rules|members)\./, '');
const assigned = ({ path, value }: Listed): string => `${short(path)} = ${valueText(value)}`;
const MOST_NAMED = 12;

export function assumptions(game: Game, setup: PlainSetup): Prose[] {
  const rules = listRules(game, setup).filter(({ value, changed }) => value !== undefined || changed);
  const from = (source: string): Listed[] => rules.filter((rule) => !rule.changed && rule.source === source);
  const [posted, readings, assumed] = ['posted', 'reading', 'assumed'].map(from);
  const changed = rules.filter((rule) => rule.changed);
  const rows = [...changed, ...readings, ...assumed].map((rule) => [
    short(rule.path),
    valueText(rule.value),
    rule.changed ? 'this scenario' : rule.source,
    rule.setting.meaning,
  ]);
  const paragraphs = [
    `These figures describe a model under the ${setup.ruleset} rules, not a printed game. Of its settings, ${counted(posted.length, 'comes', 'come')} from the designer, ${counted(readings.length, 'is a reading', 'are readings')} of unclear rules, and ${counted(assumed.length, 'is', 'are')} assumed.`,
    readings.length > 0 && `The readings: ${readings.map(assigned).join(', ')}.`,
    changed.length > 0 &&
      `This scenario sets ${changed.slice(0, MOST_NAMED).map(assigned).join(', ')}${changed.length > MOST_NAMED ? ' and more' : ''}.`,
  ];
  return [
    { heading: 'What do these numbers rest on?', paragraphs: paragraphs.filter((text) => text !== false) },
    {
      heading: 'Every reading and assumed setting',
      folded: true,
      table: { columns: ['Setting', 'Value', 'Source', 'Meaning'], rows },
    },
  ];
}

/** A setup's members, policy and rules, by path. A strategy's name stands for the decisions that it brings. */
function flattened(game: Game, setup: PlainSetup): Map<string, string> {
  const settings = [...listPlay(game, setup), ...listFields(game.rules, 'rules', setup.rules, undefined, setup)];
  const text = ({ value, setting }: Listed): string =>
    setting.kind === 'span' ? [...new Set(value as number[])].join('–') : valueText(value);
  return new Map(settings.filter(({ value }) => value !== undefined).map((each) => [short(each.path), text(each)]));
}

function changesFrom(base: Map<string, string>, variant: Map<string, string>): string {
  const changes = [...variant]
    .filter(([path, value]) => base.get(path) !== value)
    .map(([path, value]) => `${path} = ${value}`);
  const removed = new Set(
    [...base.keys()].filter((path) => !variant.has(path)).map((path) => path.replace(/\.[^.]*$/, '')),
  );
  const all = [...changes, ...(removed.size > 0 ? [`without ${listed([...removed])}`] : [])];
  return (
    all.slice(0, MOST_NAMED).join('; ') + (all.length > MOST_NAMED ? `; and ${all.length - MOST_NAMED} more` : '') ||
    'Nothing'
  );
}

export function castSection(result: Result, game: Game): Prose {
  const [base, ...variants] = cellsAt(result, 0);
  const settings = flattened(game, base.setup);
  const under = (owner: string): string =>
    [...settings]
      .flatMap(([path, value]) => (path.startsWith(`${owner}.`) ? [`${path.slice(owner.length + 1)}: ${value}`] : []))
      .join('; ');
  const rows = [
    ...base.setup.members.map(({ name, strategy }) => [`${name} (${strategy})`, under(name)]),
    ...(under('policy') ? [['Together', under('policy')]] : []),
    ...variants
      .slice(0, 60)
      .map(({ variant, setup }) => [`Variant ${variant}`, changesFrom(settings, flattened(game, setup))]),
  ];
  return {
    heading: variants.length > 0 ? 'Who plays, and what each variant changes' : 'Who plays, and how',
    folded: true,
    table: { columns: ['Who', 'Settings'], rows },
  };
}
