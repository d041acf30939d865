import type { SettingChange } from '../../analysis/tune/grid.js';
import type { Tuning } from '../../analysis/tune/tune.js';
import type { Game } from '../../kit/game.js';
import { capitalised, listed } from '../../text/names.js';
import { counted } from '../../text/numbers.js';
import type { Prose } from '../document.js';
import { changeWords, clauses } from '../wording.js';

const MOST_ROWS = 5;

/** "Roll 6 dice for the daily grind". */
export function changesCell(changes: SettingChange[], game: Game): string {
  return capitalised(clauses(changes.map(({ path, to }) => changeWords(game, path, to)))) || 'Change nothing';
}

/** What to do about values that the limit cut short, if there are any. More careers would only reach it sooner. */
export function limitAdvice({ limit }: Tuning, close: { cutShort?: true }[]): string | undefined {
  const cut = close.filter(({ cutShort }) => cutShort).length;
  if (cut === 0) return undefined;
  const which = cut < close.length ? `${cut} of them` : cut > 1 ? 'them' : 'it';
  const rest = cut < close.length ? ' More careers may settle the rest.' : '';
  return `The search's limit of ${counted(limit, 'career')} left too few for ${which}. Run it again with a higher --limit.${rest}`;
}

/** Why some of the values beside the answer are too close to call, if the limit is why. */
export function leewayAdvice(result: Tuning): string[] {
  const close = result.leeway.flatMap(({ values }) => values.filter(({ verdict }) => verdict === 'undecided'));
  const advice = limitAdvice(result, close);
  return advice ? [`${counted(close.length, 'value is', 'values are')} too close to call. ${advice}`] : [];
}

/** A close call that the look for room then settled. It is not made the answer, as its own room is not known. */
export function passedLaterText({ passedLater, goal }: Tuning, game: Game): string[] {
  const kind = goal ? 'A change that scored better' : 'A smaller change';
  return passedLater.map(
    (changes) =>
      `${kind} also meets every claim, which only the later look at the values that still work showed. ${changesCell(changes, game)}.`,
  );
}

/** Names the combinations that might have been the answer, had more careers been played. */
export function closeCallsSection(result: Tuning, game: Game): Prose | undefined {
  const { closeCalls, before, solved, goal } = result;
  if (closeCalls.length === 0) return undefined;
  const kind = goal ? 'scored better' : solved ? 'would be a smaller change' : 'may yet meet every claim';
  const these = closeCalls.length > 1 ? 'Each of these' : 'This';
  const rest =
    closeCalls.length > MOST_ROWS ? ` All ${counted(closeCalls.length, 'close call')} are in tried.csv.` : '';
  return {
    heading: 'Too close to call',
    paragraphs: [
      `${these} ${kind}, but a claim was neither shown to hold nor to fail. ${limitAdvice(result, closeCalls) ?? 'More careers may settle that.'}${rest}`,
    ],
    table: {
      columns: ['Change', 'Undecided claims'],
      rows: closeCalls
        .slice(0, MOST_ROWS)
        .map(({ changes, claims }) => [changesCell(changes, game), listed(claims.map((at) => `"${before[at].says}"`))]),
    },
  };
}
