import type { Game } from '../../kit/game.js';
import { overlaps } from '../../kit/paths.js';
import { switchedAt } from '../../mechanics/extend.js';
import type { Cell } from '../../scenario/cells.js';
import { type Listed, listRules, standardSetup } from '../../scenario/listing.js';
import { counted } from '../../text/numbers.js';
import type { Prose } from '../document.js';
import { changeWords, clauses, rulesetWords, settingName, some, valueWords } from '../wording.js';
import { isOutside, replacedTables } from './replaced-tables.js';

/** What a report's numbers rest on. */

const MOST_NAMED = 12;

/** Lists the settings of `cell`. `cells` are all that the report covers, which may have other rulesets. */
export function assumptions(
  game: Game,
  { setup, point }: Omit<Cell, 'variant'>,
  cells: Pick<Cell, 'setup'>[] = [],
): Prose[] {
  const isSwept = (path: string): boolean => Object.keys(point).some((swept) => overlaps(swept, path));
  const rules = listRules(game, setup).filter(
    ({ path, value, changed }) => changed || (value !== undefined && !switchedAt(game, path)),
  );
  const from = (source: string): Listed[] => rules.filter((rule) => !rule.changed && rule.source === source);
  const [posted, readings, assumed] = ['posted', 'reading', 'assumed'].map(from);
  const changed = rules.filter((rule) => rule.changed);
  const rows = [...changed, ...readings, ...assumed].map((rule) => [
    settingName(game, rule.path),
    valueWords(rule.value),
    isSwept(rule.path) ? 'swept' : rule.changed ? 'this scenario' : rule.source,
    rule.path,
  ]);
  const rulesets = [...new Set([setup.ruleset, ...cells.map((cell) => cell.setup.ruleset)])];
  const several = rulesets.length > 1;
  const own = rulesetWords([setup.ruleset], game.wording);
  const whose = several ? `Of the settings of ${own}` : 'Of its settings';
  const replaced = replacedTables(game, standardSetup(game, setup), setup);
  const changes = some(
    [
      ...replaced.map(({ words }) => words),
      ...changed.flatMap(({ path, value }) =>
        isOutside(replaced, path) && !isSwept(path) ? changeWords(game, path, value) : [],
      ),
    ],
    MOST_NAMED,
  );
  const sources = [
    posted.length > 0 && `${counted(posted.length, 'comes', 'come')} from the designer`,
    readings.length > 0 && `${counted(readings.length, 'is a reading', 'are readings')} of unclear rules`,
    assumed.length > 0 && `${counted(assumed.length, 'is', 'are')} assumed`,
  ].filter((source) => source !== false);
  const under = Object.keys(game.rulesets).length > 1 ? `, under ${rulesetWords(rulesets, game.wording)}` : '';
  const when = cells.length > 1 ? 'Before any variant, the scenario' : 'The scenario';
  const paragraphs = [
    `These figures describe a model, not a printed game${under}.${sources.length > 0 ? ` ${whose}, ${clauses(sources)}.` : ''}`,
    ...(changes.length > 0 ? [`${when} changes the rules, to ${clauses(changes)}.`] : []),
    ...(setup.start?.played
      ? [`Every career is picked up after session ${setup.start.played}, from the scenario's start.`]
      : []),
  ];
  return [
    { heading: 'What do these numbers rest on?', paragraphs },
    {
      heading: `Every reading and assumed setting${several ? ` of ${own}` : ''}`,
      folded: true,
      table: { columns: ['Setting', 'Value', 'Source', 'Path'], rows, typed: 3 },
    },
  ];
}
