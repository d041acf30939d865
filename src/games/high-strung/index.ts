import { defineGame, type Game } from '../../kit/game.js';
import { AUDIT } from './audit.js';
import { playBlock } from './block.js';
import { FIGURES } from './charts/index.js';
import { tables } from './charts/tables.js';
import { WORDING } from './charts/wording.js';
import { INTRODUCTION } from './introduction.js';
import { BAND_LINES, measures, metrics } from './metrics.js';
import { objections } from './objections.js';
import { CAST, DECISIONS, MEMBER, MOST_SEATS, POLICY, STRATEGIES } from './players.js';
import { RULES } from './rules.js';
import { RULESETS } from './tables.js';
import { tallyShapes } from './tallies.js';

export const highStrung: Game = defineGame({
  name: 'high-strung',
  title: 'High Strung',
  credit:
    "High Strung is clash bowley's game (Flying Mice Games). This model is unofficial: it follows his public posts, not the printed book.",
  rules: RULES,
  rulesets: RULESETS,
  member: MEMBER,
  cast: CAST,
  seats: [1, MOST_SEATS],
  decisions: DECISIONS,
  strategies: STRATEGIES,
  policy: POLICY,
  objections,
  metrics,
  measures,
  resources: () => [
    {
      name: 'hope',
      label: 'Hope',
      held: 'hope.end',
      lines: BAND_LINES.map(({ name, label, sign }) => ({
        name,
        label: name === 'stolen' ? 'Nasty Cards' : label,
        metric: `hope.${name}`,
        kind: name === 'stolen' ? 'transfer' : sign > 0 ? 'gain' : 'loss',
        buys: name === 'invest' ? 'premiere' : undefined,
      })),
    },
  ],
  tallies: tallyShapes,
  play: playBlock,
  introduction: INTRODUCTION,
  headline: ['signed', 'brokeUp', 'sessions', 'burnouts'],
  // A quick signing is best. Then comes a long life, and the best demo settles ties.
  merit: 'if(signed, 9000 - sessions, sessions + 2000 * faded) + bestDemo / (bestDemo + 100)',
  plot: { x: 'Session', y: 'Hope' },
  tables,
  wording: WORDING,
  figures: FIGURES,
  audit: AUDIT,
});
