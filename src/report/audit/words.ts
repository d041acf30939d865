import type { CellAudit } from '../../analysis/audit/audit.js';
import type { Label, Labelled, OptionAudit } from '../../analysis/audit/options.js';
import type { Play } from '../../analysis/audit/plays.js';
import type { Described } from '../../analysis/audit/repertoire.js';
import { MOST_ROUNDS, type Response } from '../../analysis/audit/responses.js';
import type { Game } from '../../kit/game.js';
import { valueText as settingText } from '../../scenario/listing.js';
import { listed } from '../../text/names.js';
import { counted } from '../../text/numbers.js';
import { differenceText } from '../phrases.js';
import { lowered, playWords, questionWords, searchNames, valueWords } from '../wording.js';

/** An audit's findings, in words. */

const LABEL_WORDS: Record<Label, string> = {
  mandatory: 'Mandatory',
  trap: 'Trap',
  viable: 'Viable',
  irrelevant: 'Irrelevant',
  unclear: 'Unclear',
  needed: 'Needed',
  unneeded: 'Not needed',
};

/** An unclear option is a close call by its name. */
export const labelText = ({ label, sure }: Labelled): string =>
  LABEL_WORDS[label] + (sure || label === 'unclear' ? '' : '?');

export const isUnforced = ({ label }: Labelled): boolean => label === 'needed' || label === 'unneeded';

/** The game's name for an option, or else 'Answering "fast" to "Race: pace"'. */
export function optionWords({ name, decision, answer }: OptionAudit, game: Game): string {
  return answer === undefined ? name : `Answering ${valueWords(answer)} to ${questionWords(game, decision)}`;
}

/** As a scenario would have it. */
export function playText({ strategy, changes }: Described): string {
  const told = Object.entries(changes).map(([decision, answer]) => `${decision}: ${settingText(answer)}`);
  return told.length > 0 ? `${strategy}, with ${listed(told)}` : strategy;
}

export const who = ({ cell }: CellAudit, seat: number): string => cell.setup.members[seat].name;

/** Tells one audited cell from the others. Empty if there is no sweep. */
export const whereText = ({ cell }: CellAudit, game: Game): string => searchNames(game).point(cell.point);

/** Whether the search ended on the play that the seat already had. */
export const stays = ({ from, to }: Response): boolean => playText(from) === playText(to);

/** Whether the gain as measured is worth switching for, but might be chance. */
export function isUnsure({ pays, flat, gain, seat }: Response, { margins }: CellAudit): boolean {
  return !pays && !flat && (gain.own.mean ?? 0) > margins[seat];
}

/** Going back to a strategy's own answer is a change too, which the strategy's name would not show. */
export function switchWords({ from, to, switched }: Response, game: Game): string {
  return playWords(game, from.strategy === to.strategy ? { ...to, changes: { ...switched, ...to.changes } } : to);
}

export function responseText(response: Response, audit: CellAudit, game: Game): string {
  const { ties, flat, pays, from } = response;
  if (flat) return 'Nothing tried makes a detectable difference.';
  if (stays(response)) return `No change. ${playWords(game, from)}.`;
  const tied = ties.map((tie) => ` Not clearly worse: ${lowered(playWords(game, tie), game)}.`).join('');
  const doubt = isUnsure(response, audit)
    ? 'is not sure enough to switch for. More careers may settle it'
    : 'is too small to switch for';
  return `${switchWords(response, game)}.${pays ? tied : ` The gain ${doubt}.`}`;
}

export function furthestText(furthest: Play): string {
  const numbers = listed(Object.entries(furthest).map(([decision, answer]) => `${decision} = ${answer}`));
  return `the search goes no further than ${numbers}. If the game sets a limit, write it into the rule`;
}

export function settlingText(audit: CellAudit): string {
  const { settling, own } = audit;
  if (!settling) return '';
  const { outcome, moves, open, furthest, repeatsFrom = 0 } = settling;
  const after = moves.length > 0 ? `after ${counted(moves.length, 'change')} of play` : 'with the usual play';
  const gain = stays(open)
    ? 'No better play was found for anyone there.'
    : `The most that anyone could still gain is ${differenceText(open.gain.own, own[open.seat])}, for ${who(audit, open.seat)}.`;
  if (furthest) return `The table stops ${after}, but only because ${furthestText(furthest)}.`;
  if (outcome === 'stable' && isUnsure(open, audit))
    return `The table stops ${after}, but too few careers were played to call it stable. ${gain}`;
  return {
    stable: `The table is stable ${after}. ${gain}`,
    flat: `The table stops ${after}, but only because no player's choices make a detectable difference to them there. As far as these careers can tell, that is a flat payoff, not an equilibrium.`,
    cycle: `The table never settles: the same ${counted(moves.length - repeatsFrom, 'change')} of play come round for ever. The figures are for one table of that cycle. ${gain}`,
    unsettled: `The table was still changing after ${MOST_ROUNDS} rounds. The figures are for where it had got to. ${gain}`,
  }[outcome];
}
