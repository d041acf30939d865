import type { Game } from '../../kit/index.js';
import { AUDIT } from './audit.js';
import { career } from './career.js';
import { endings, ledger, notice } from './charts/careers.js';
import { ages, command, risks } from './charts/choices.js';
import { tables } from './charts/tables.js';
import { WORDING } from './charts/wording.js';
import { objections } from './objections.js';
import { CAST, STRATEGIES } from './players.js';
import { game } from './ship.js';
import { PASSED_OVER } from './steps/leaving.js';
import { measures } from './variables.js';

export const navy: Game = game.finish({
  title: 'Naval careers',
  credit:
    "In Harm's Way and StarCluster are clash bowley's games (Flying Mice Games). This model is unofficial: it takes its shape from his public posts, and nearly all its numbers are assumed.",
  orderOfPlay: [
    ...['conduct chosen', 'command', 'men refuse', 'duty', 'danger', 'member wounded', 'task played'],
    ...['member promoted', 'session ends', 'member leaves', 'birthday'],
  ],
  rulesets: { standard: { meaning: 'The shape that the posts describe, with assumed numbers', changes: {} } },
  cast: CAST,
  seats: [1, 8],
  strategies: STRATEGIES,
  objections,
  career,
  measures,
  introduction: {
    about:
      "This game follows a ship's officers from midshipman to captain. A daring deed wins the Notice that promotion needs, and may kill the officer who tries it. A career is one ship's officers, over their years of service.",
    keyRules: [
      'rules.career.tasksPerYear',
      'rules.skills.pointsPerYear',
      'rules.skills.schooling',
      'rules.difficulties.daring.needs',
    ],
  },
  headline: ['captain', 'killed', 'rate.notice', 'rate.success'],
  // Captains count most, then lives, then lesser promotions. Speed settles ties.
  outOfTime: PASSED_OVER.name,
  merit: '10 * captain - 5 * killed + promotions + (captain - killed) / max(1, tasks)',
  slowness: 0.7,
  tables,
  wording: WORDING,
  figures: { endings, risks, command, ages, notice, ledger },
  audit: AUDIT,
});
