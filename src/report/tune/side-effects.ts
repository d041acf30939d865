import type { SideEffect } from '../../analysis/tune/side-effects.js';
import type { Tuning } from '../../analysis/tune/tune.js';
import type { Game } from '../../kit/game.js';
import { BASE, cellLabel } from '../../scenario/cells.js';
import { counted } from '../../text/numbers.js';
import type { Prose } from '../document.js';
import { differenceText, valueText } from '../phrases.js';
import { presented } from '../wording.js';
import { figureIn, isSameFigure } from './figures.js';

/** What else the answer moves. */

const LARGEST_SHOWN = 6;

/** Figures for the whole table come first, as one member's mostly repeat them. */
const isOfOneSeat = ({ metric }: SideEffect): boolean => /^seat\d+\./.test(metric.name);

/** A member's metric is their seat's under another name. */
const areTwins = (a: SideEffect, b: SideEffect): boolean =>
  a.metric.label === b.metric.label && a.before.mean === b.before.mean && a.after.mean === b.after.mean;

export function sideEffectsSection(result: Tuning, game: Game): Prose | undefined {
  const { sideEffects, goal, solved, before, proposal } = result;
  if (!sideEffects) return undefined;
  const heading = `What else does ${solved ? 'it' : 'the nearest miss'} move?`;
  const where = cellLabel(sideEffects) === BASE ? '' : ` in ${cellLabel(sideEffects)}`;
  const claims = [...before, ...(proposal?.claims ?? [])];
  const isClaimed = ({ metric }: SideEffect): boolean =>
    claims.some((claim) => isSameFigure(claim, figureIn(sideEffects, metric.name)));
  const isTold = (each: SideEffect): boolean => each.metric.name === goal?.metric.name || isClaimed(each);
  const others = sideEffects.metrics.filter((each) => {
    const twins = sideEffects.metrics.filter((other) => areTwins(each, other));
    return twins[0] === each && !twins.some(isTold);
  });
  const moved = others.filter(({ detected }) => detected);
  if (others.length === 0) return undefined;
  if (moved.length === 0) return { heading, paragraphs: [`No other figure clearly moves${where}.`] };
  const headline = moved.filter(({ metric }) => game.headline.includes(metric.name));
  const rest = moved.filter((each) => !headline.includes(each)).sort((a, b) => +isOfOneSeat(a) - +isOfOneSeat(b));
  const shown = [...headline, ...rest.slice(0, LARGEST_SHOWN)];
  const more =
    shown.length < moved.length
      ? ' These are the headline ones and the largest, and side-effects.csv has them all.'
      : '';
  const claimed = sideEffects.metrics.some(isClaimed)
    ? [
        'Figures that a claim is about are given with the claims. side-effects.csv measures them again on other careers, so by chance they differ a little there.',
      ]
    : [];
  return {
    heading,
    paragraphs: [
      `Of ${counted(others.length, 'other figure')}${where}, ${counted(moved.length, 'clearly moves', 'clearly move')}.${more} To hold one in place, add a claim about it.`,
      ...claimed,
    ],
    table: {
      columns: ['Figure', 'As written', 'Changed', 'Difference'],
      rows: shown.map(({ metric: declared, before, after, difference }) => {
        const metric = presented(declared, game);
        return [
          metric.label,
          valueText(before.mean, metric),
          valueText(after.mean, metric),
          differenceText(difference, metric),
        ];
      }),
    },
  };
}
