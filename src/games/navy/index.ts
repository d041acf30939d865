import { defineGame, type Game } from '../../kit/game.js';
import { upTo } from '../../kit/tables.js';
import { playBlock } from './career.js';
import { endings, ledger, notice } from './charts/careers.js';
import { ages, command, risks } from './charts/choices.js';
import { tables } from './charts/tables.js';
import { WORDING } from './charts/wording.js';
import { INTRODUCTION } from './introduction.js';
import { COUNTERS, measures, metrics } from './metrics.js';
import { objections } from './objections.js';
import { CAST, DECISIONS, MEMBER, MOST_SEATS, type NavySetup, STRATEGIES } from './players.js';
import { RULES } from './rules.js';
import { tallyShapes } from './tallies.js';

/** The answers to `risk` that always seek one difficulty. */
const fixedRisks = ({ rules }: NavySetup): string[] => upTo(Object.keys(rules.difficulties).length).map(String);

export const navy: Game = defineGame({
  name: 'navy',
  title: 'Naval careers',
  credit:
    "In Harm's Way and StarCluster are clash bowley's games (Flying Mice Games). This model is unofficial: it takes its shape from his public posts, and nearly all its numbers are assumed.",
  rules: RULES,
  rulesets: { standard: { meaning: 'The shape that the posts describe, with assumed numbers', changes: {} } },
  member: MEMBER,
  cast: CAST,
  seats: [1, MOST_SEATS],
  decisions: DECISIONS,
  strategies: STRATEGIES,
  objections,
  metrics,
  measures,
  resources: () =>
    ['Notice', 'Life', 'Honor'].map((label) => {
      const name = label.toLowerCase();
      const lines = Object.values(COUNTERS).filter(
        (line) => line.name.startsWith(`${name}.`) && line.name !== `${name}.end`,
      );
      return {
        name,
        label,
        held: `${name}.end`,
        lines: lines.map((line) => ({
          name: line.name.slice(name.length + 1),
          label: line.label,
          metric: line.name,
          kind: line.sign === 1 ? 'gain' : 'loss',
        })),
      };
    }),
  tallies: tallyShapes,
  play: playBlock,
  introduction: INTRODUCTION,
  headline: ['captain', 'killed', 'rate.notice', 'rate.success'],
  // Captains count most, then lives, then lesser promotions. Speed settles ties.
  slowness: 1.5,
  merit: '10 * captain - 5 * killed + promotions + (captain - killed) / tasks',
  plot: { x: 'Task', y: 'Notice' },
  tables,
  wording: WORDING,
  figures: { endings, risks, command, ages, notice, ledger },
  audit: {
    payoff: 'seatN.captain',
    sharedPayoff: 'captain',
    answers: (setup) => ({
      risk: [...fixedRisks(setup), 'if(life < lifePool / 2, 0, 3)', 'if(modifier < 0 or unfamiliar, 1, 3)'],
      lead: ['true', 'false'],
      honourable: ['true', 'false', 'chance(0.5)'],
    }),
    options: (setup) => {
      const risks = fixedRisks(setup);
      const hardest = Object.keys(setup.rules.difficulties).at(-1);
      return [
        ...(risks.length > 1
          ? [
              {
                name: `Seeking ${hardest} tasks`,
                decision: 'risk',
                banned: risks.slice(0, -1),
                forced: risks.slice(-1),
              },
            ]
          : []),
        { name: 'Commanding by Leadership', decision: 'lead', banned: ['false'], forced: ['true'] },
        { name: 'Honourable conduct', decision: 'honourable', banned: ['false'], forced: ['true'] },
      ];
    },
  },
});
