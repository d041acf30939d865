import type { ClaimResult } from '../../analysis/claims.js';
import type { Game } from '../../kit/game.js';
import type { AuthorsAnswer } from '../../scenario/authors-answer.js';
import { capitalised, listed } from '../../text/names.js';
import { withNouns } from '../../text/nouns.js';
import { counted, figure, percent } from '../../text/numbers.js';
import { reversalWarning } from '../close-ups/charts.js';
import type { Report } from '../document.js';
import { logFinding } from '../log/words.js';
import { clauses, some, stated } from '../wording.js';
import { cellsAt, metricNamed, plainestFinding } from './comparisons.js';
import type { Worded } from './names.js';

/** The answer that a run's report opens with. */

type Opening = Pick<Report, 'answer' | 'doubted'>;

const sayings = (claims: ClaimResult[]): string =>
  listed(
    some(
      claims.map(({ says }) => `"${says}"`),
      2,
    ),
  );

function filled({ parts }: AuthorsAnswer, result: Worded): string {
  const words = parts.map((part) => {
    if (typeof part === 'string') return part;
    const { mean } = cellsAt(result, part.point)[result.variants.indexOf(part.variant)].estimates[part.metric];
    if (mean === null) return '(not defined)';
    return metricNamed(result, part.metric).kind === 'share' ? percent(mean) : figure(mean, 2);
  });
  return words.join('');
}

/** The plainest true sentence about the first headline metrics. */
function plainest(result: Worded, { wording }: Game): string {
  const [{ estimates }] = result.cells;
  const figures = result.report.headline
    .slice(0, 2)
    .map((name) => stated(metricNamed(result, name), estimates[name]?.mean ?? null));
  return withNouns(plainestFinding(result) ?? `${capitalised(clauses(figures))}.`, wording?.nouns);
}

export function opening(result: Worded, game: Game): Opening {
  const { question = 'run', answer } = result;
  if (question !== 'run') {
    return {
      answer: `This page is a plain run, and does not answer its title. For the answer, give the scenario to "hopesim ${question}".`,
      doubted: true,
    };
  }
  const claims = answer ? answer.claims.map((at) => result.claims[at]) : result.claims;
  const [failed, undecided] = ['fail', 'undecided'].map((wanted) => claims.filter(({ verdict }) => verdict === wanted));
  if (failed.length > 0) {
    const fault = `${counted(failed.length, 'claim fails', 'claims fail')}: ${sayings(failed)}.`;
    return {
      answer: `${answer ? "The author's answer no longer holds, as " : ''}${fault} ${plainest(result, game)}`,
      doubted: true,
    };
  }
  if (!answer)
    return {
      answer: [logFinding(result) || plainest(result, game), reversalWarning(result, game) ?? []].flat().join(' '),
    };
  if (undecided.length === 0) return { answer: filled(answer, result) };
  const doubt = `Not confirmed, as ${counted(undecided.length, 'claim behind it is', 'claims behind it are')} undecided`;
  return { answer: `${doubt}: ${filled(answer, result)}`, doubted: true };
}
