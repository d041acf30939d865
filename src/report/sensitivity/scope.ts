import { isGuess, type Named } from '../../analysis/sensitivity/movable.js';
import type { Sensitivity } from '../../analysis/sensitivity/sensitivity.js';
import type { Game } from '../../kit/game.js';
import { listed } from '../../text/names.js';
import { settingName, some } from '../wording.js';

/** What a search of a few named settings must say first, or it would be taken for a search of them all. */

const NAMED_SETTINGS = 3;

export function scopeSentences({ narrowed, settings, claims }: Sensitivity, game: Game): string[] {
  if (!narrowed || settings.length === 0) return [];
  const names = (these: Named[], word?: 'or'): string =>
    listed(
      some(
        these.map(({ path }) => `"${settingName(game, path)}"`),
        NAMED_SETTINGS,
      ),
      word,
    );
  const scope = `Only the named ${settings.length > 1 ? 'settings were' : 'setting was'} moved: ${names(settings)}.`;
  const known = settings.filter((each) => !isGuess(each));
  if (claims.length === 0 || known.length === 0) return [scope];
  const why = known.length > 1 ? 'which are not assumptions' : 'which is not an assumption';
  return [scope, `No claim was tested against ${names(known, 'or')}, ${why}.`];
}
