import type { Game } from '../../kit/index.js';
import { AUDIT } from './audit.js';
import { career } from './career.js';
import { endings, ledger, notice } from './charts/careers.js';
import { ages, command, risks } from './charts/choices.js';
import { tables } from './charts/tables.js';
import { WORDING } from './charts/wording.js';
import { INTRODUCTION } from './introduction.js';
import { objections } from './objections.js';
import { CAST, MOST_SEATS, STRATEGIES } from './players.js';
import { game } from './ship.js';
import { measures } from './variables.js';

export const navy: Game = game.finish({
  title: 'Naval careers',
  credit:
    "In Harm's Way and StarCluster are clash bowley's games (Flying Mice Games). This model is unofficial: it takes its shape from his public posts, and nearly all its numbers are assumed.",
  rulesets: { standard: { meaning: 'The shape that the posts describe, with assumed numbers', changes: {} } },
  cast: CAST,
  seats: [1, MOST_SEATS],
  strategies: STRATEGIES,
  objections,
  career,
  measures,
  introduction: INTRODUCTION,
  headline: ['captain', 'killed', 'rate.notice', 'rate.success'],
  // Captains count most, then lives, then lesser promotions. Speed settles ties.
  merit: '10 * captain - 5 * killed + promotions + (captain - killed) / max(1, tasks)',
  slowness: 0.7,
  plot: { x: 'Task', y: 'Notice' },
  plotted: (officer) => officer.notice,
  tables,
  wording: WORDING,
  figures: { endings, risks, command, ages, notice, ledger },
  audit: AUDIT,
});
