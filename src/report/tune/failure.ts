import type { Tuning } from '../../analysis/tune/tune.js';
import { listed } from '../../text/names.js';
import { counted, figure } from '../../text/numbers.js';
import type { Prose } from '../document.js';
import { limitAdvice } from './close-calls.js';

/** What to do when no answer was found. A search that stopped at its limit is no reason to change a claim. */

export const unsolved = ({ undecided }: Tuning): string =>
  `Nothing tried ${undecided > 0 ? 'is shown to meet' : 'meets'} every claim`;

export function stoppedEarly({ untried, combinations }: Tuning): string[] {
  const left = `${figure(untried)} of ${counted(combinations, 'combination')}`;
  return untried > 0
    ? [`The search reached its limit with ${left} untried, so run it again with a higher --limit.`]
    : [];
}

function finding(result: Tuning): string {
  const { conflict, before, tried, undecided, untried, closeCalls } = result;
  const among = `Of ${counted(tried.length, 'combination')} tried`;
  if (undecided > 0) {
    // More careers would only reach the limit sooner.
    const advice = untried > 0 ? '' : ` ${limitAdvice(result, closeCalls) ?? 'Play more careers.'}`;
    return `${among}, ${counted(undecided, 'is', 'are')} too close to call, so the claims may yet be met together.${advice}`;
  }
  const claims = listed(conflict.map((claim) => `"${before[claim].says}"`));
  const isMany = conflict.length > 1;
  const remedy = 'a claim, or give "tune" more settings or wider ranges.';
  if (untried > 0)
    return `Nothing tried so far meets ${claims}${isMany ? ' together' : ''}. Only if a full search finds the same should you loosen ${remedy}`;
  const verdict = isMany ? 'These claims are in conflict' : 'This claim is out of reach';
  return `${verdict}: ${claims}. ${among}, none meets ${isMany ? 'them together' : 'it'}. Loosen ${remedy}`;
}

export function failureSection(result: Tuning): Prose | undefined {
  if (result.interrupted) return undefined;
  const limit = `First raise --limit above ${figure(result.limit)}, as an untried combination may meet every claim.`;
  return { heading: unsolved(result), paragraphs: [...(result.untried > 0 ? [limit] : []), finding(result)] };
}
