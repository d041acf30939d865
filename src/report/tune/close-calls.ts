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

/** Names the combinations that might have been the answer, had more careers been played. */
export function closeCallsSection({ closeCalls, before, solved, goal }: Tuning, game: Game): Prose | undefined {
  if (closeCalls.length === 0) return undefined;
  const kind = goal ? 'scored better' : solved ? 'would be a smaller change' : 'may yet meet every claim';
  const these = closeCalls.length > 1 ? 'Each of these' : 'This';
  const rest =
    closeCalls.length > MOST_ROWS ? ` All ${counted(closeCalls.length, 'close call')} are in tried.csv.` : '';
  return {
    heading: 'Too close to call',
    paragraphs: [
      `${these} ${kind}, but a claim was neither shown to hold nor to fail. More careers may settle that.${rest}`,
    ],
    table: {
      columns: ['Change', 'Undecided claims'],
      rows: closeCalls
        .slice(0, MOST_ROWS)
        .map(({ changes, claims }) => [changesCell(changes, game), listed(claims.map((at) => `"${before[at].says}"`))]),
    },
  };
}
