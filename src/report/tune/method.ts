import type { Tuning } from '../../analysis/tune/tune.js';
import { listed } from '../../text/names.js';
import { counted, figure } from '../../text/numbers.js';

/** The small print, which accounts for every combination. */
export function methodText({ combinations, tried, illegal, untried, goal }: Tuning): string {
  const [done, verb] = goal ? [goal.scores.length, 'scored'] : [tried.length, 'tried'];
  const were = (count: number): string => (count === 1 ? 'was' : 'were');
  const needless = combinations - done - illegal - untried;
  const reasons: [count: number, reason: string][] = [
    [needless, goal ? 'had already failed a claim' : 'would be no smaller a change than the answer'],
    [illegal, `${were(illegal)} not legal`],
    [untried, `${were(untried)} left untried by the limit`],
  ];
  const rest = reasons.flatMap(([count, reason]) => (count > 0 ? [`${figure(count)} ${reason}`] : []));
  return [
    `${figure(done)} of ${counted(combinations, 'combination')} ${were(done)} ${verb}.`,
    ...(rest.length > 0 ? [`Of the rest, ${listed(rest)}.`] : []),
    goal
      ? "The better ones were played on. The answer's figure is from careers that played no part in choosing it."
      : 'A change is smaller if it touches fewer settings, and then if it moves them less.',
  ].join(' ');
}
