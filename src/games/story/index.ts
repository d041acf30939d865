import type { Books, Game, Measure } from '../../kit/index.js';
import { AUDIT } from './audit.js';
import { career } from './career.js';
import { fewestWoundsLeft } from './character.js';
import { difficulties, ledger, overdraft, reserves, specialisms } from './charts/economy.js';
import { dangers, endings, spiral } from './charts/risks.js';
import { tables } from './charts/tables.js';
import { WORDING } from './charts/wording.js';
import { objections } from './objections.js';
import { game } from './party.js';
import { CAST, STRATEGIES } from './players.js';
import { RULESETS } from './rules.js';
import './variables.js';

function perTask(name: string, label: string, value: string): Measure {
  return { name, label: `${label} in 100 tasks`, value: `100 * (${value})`, per: 'setTasks' };
}

/** These lines of a resource, and those of any mechanics. */
function total({ resources }: Books, resource: string, own: string[]): string {
  const { lines = [] } = resources.find(({ name }) => name === resource) ?? {};
  return lines.flatMap(({ name, kind, metric }) => (own.includes(name) || kind === 'net' ? metric : [])).join(' + ');
}

export const story: Game = game.finish({
  title: 'A diceless story game',
  credit:
    "This unofficial model follows an unnamed system sketched on its author's blog. The rules have no dice: the only chance is in an assumed mix of tasks, on which every figure rests.",
  orderOfPlay: [
    ...['task set', 'total', 'task succeeded', 'task failed'],
    ...['character wounded', 'character lost', 'interlude starts', 'interlude ends'],
  ],
  rulesets: RULESETS,
  cast: CAST,
  seats: [1, 8],
  strategies: STRATEGIES,
  objections,
  career,
  // Totals mostly measure how long characters lasted, so these are rates.
  measures: (_, books) => [
    perTask('rate.successes', 'Successes', 'successes'),
    perTask('rate.styles', 'Successes with style', 'styles'),
    perTask(
      'rate.wounds',
      'Corruption and Corrosion arriving',
      ['corruption', 'corrosion'].map((wounds) => total(books, wounds, ['danger', 'emptyPool'])).join(' + '),
    ),
    {
      name: 'rate.story',
      label: 'Story points earned in a scene',
      value: total(books, 'story', ['scenes', 'style', 'farmed']),
      per: 'characterScenes',
    },
  ],
  introduction: {
    about:
      "This is a roleplaying game with no dice. Characters meet the GM's tasks by spending their traits and Story points, and each failure brings a danger. A career is one campaign, and all its chance lies in the tasks that the GM sets.",
    keyRules: ['rules.campaign.tasks', 'rules.tasks.stylePoints', 'rules.failure.rule', 'rules.tragedy.paysRefusal'],
  },
  headline: ['lost', 'rate.successes', 'rate.wounds', 'rate.story'],
  slowness: 6,
  outOfTime: 'finished',
  merit: '1000 * survivors + successes',
  plot: { x: 'Scene', y: 'Points short of death or collapse' },
  plotted: fewestWoundsLeft,
  tables,
  wording: WORDING,
  figures: { endings, dangers, spiral, reserves, ledger, difficulties, specialisms, overdraft },
  audit: AUDIT,
});
