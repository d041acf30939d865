import { defineGame, type Game } from '../../kit/game.js';
import { AUDIT } from './audit.js';
import { playBlock } from './career.js';
import { difficulties, ledger, overdraft, reserves, specialisms } from './charts/economy.js';
import { dangers, endings, spiral } from './charts/risks.js';
import { tables } from './charts/tables.js';
import { WORDING } from './charts/wording.js';
import { INTRODUCTION } from './introduction.js';
import { LEDGERS } from './ledgers.js';
import { measures, metrics } from './metrics.js';
import { objections } from './objections.js';
import { CAST, DECISIONS, MEMBER, MOST_SEATS, STRATEGIES } from './players.js';
import { RULES, RULESETS } from './rules.js';
import { tallyShapes } from './tallies.js';

export const story: Game = defineGame({
  name: 'story',
  title: 'A diceless story game',
  credit:
    "This unofficial model follows an unnamed system sketched on its author's blog. The rules have no dice, so every figure rests on an assumed mix of tasks.",
  rules: RULES,
  rulesets: RULESETS,
  member: MEMBER,
  cast: CAST,
  seats: [1, MOST_SEATS],
  decisions: DECISIONS,
  strategies: STRATEGIES,
  policy: {},
  objections,
  metrics,
  measures,
  resources: () =>
    LEDGERS.map(({ name, label, lines }) => ({
      name,
      label,
      held: `${name}.end`,
      lines: lines
        .filter(({ direction }) => direction !== 'held')
        .map((line) => ({
          name: line.name,
          label: line.label,
          metric: `${name}.${line.name}`,
          kind: line.direction === 'in' ? 'gain' : 'loss',
        })),
    })),
  tallies: tallyShapes,
  play: playBlock,
  introduction: INTRODUCTION,
  headline: ['lost', 'rate.successes', 'rate.wounds', 'rate.story'],
  slowness: 13,
  merit: '1000 * survivors + successes',
  plot: { x: 'Scene', y: 'Points short of death or collapse' },
  tables,
  wording: WORDING,
  figures: { endings, dangers, spiral, reserves, ledger, difficulties, specialisms, overdraft },
  audit: AUDIT,
});
