import type { ClaimResult } from '../../analysis/claims.js';
import type { Proposal, Tuning } from '../../analysis/tune/tune.js';
import type { Game, Metric } from '../../kit/game.js';
import type { Card } from '../document.js';
import { changeText, valueText } from '../phrases.js';
import { settingName } from '../wording.js';
import { figureLabel, isRepeat } from './figures.js';
import { goalCards } from './goal.js';

const MOST_MENDED = 3;

export const met = (claims: ClaimResult[]): number => claims.filter(({ verdict }) => verdict === 'pass').length;

/** What must follow a count of claims met, or the rest would seem to fail. */
export function andClose(claims: ClaimResult[]): string {
  const close = claims.filter(({ verdict }) => verdict === 'undecided').length;
  return close > 0 ? `, with ${close} more too close to call` : '';
}

export function claimValue({ versus, estimate }: ClaimResult, metric: Metric): string {
  return (versus ? changeText : valueText)(estimate.mean, metric);
}

/** The figure of each claim that holds only with the change. */
function mendedCards(result: Tuning, { claims }: Proposal, game: Game): Card[] {
  const { before, metrics } = result;
  const mended = claims.filter(({ verdict }, at) => verdict === 'pass' && before[at].verdict !== 'pass');
  return claims.flatMap((claim, at) => {
    if (!mended.includes(claim) || isRepeat(result, mended, mended.indexOf(claim))) return [];
    const label = figureLabel(metrics[at].label, claim, game);
    return { label, value: claimValue(claim, metrics[at]), note: `${claimValue(before[at], metrics[at])} as written` };
  });
}

/** The answer gives each change in words, so only a number has a card as well. */
function changeCards({ changes }: Proposal, game: Game): Card[] {
  return changes
    .filter(({ to }) => typeof to === 'number')
    .map(({ path, from, to }) => ({ label: settingName(game, path), value: String(to), note: `${from} as written` }));
}

export function tuneCards(result: Tuning, proposal: Proposal, game: Game): Card[] {
  const { before, solved } = result;
  const value = `${met(proposal.claims)} of ${before.length}`;
  const mended = mendedCards(result, proposal, game).slice(0, MOST_MENDED);
  return [
    ...goalCards(result, game),
    ...(before.length > 0
      ? [{ label: 'Claims met', value, note: `${met(before)} as written${andClose(before)}` }]
      : []),
    ...(solved ? (mended.length > 0 ? mended : changeCards(proposal, game)) : []),
  ];
}
