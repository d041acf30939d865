import type { Sensitivity } from '../../analysis/sensitivity/sensitivity.js';
import type { SettingEffect, Step } from '../../analysis/sensitivity/steps.js';
import type { Game } from '../../kit/game.js';
import { listed } from '../../text/names.js';
import { counted } from '../../text/numbers.js';
import { changeText } from '../phrases.js';
import { settingName, some } from '../wording.js';

/** What can be said of the settings whose effect was not detected. */

const NO_EFFECT = 'no detectable effect';
const NAMED_SETTINGS = 3;

export const undetectedText = ({ negligible }: Step): string => (negligible ? NO_EFFECT : 'too close to call');

const largest = (settings: SettingEffect[]): number =>
  Math.max(...settings.flatMap(({ steps }) => steps.map(({ atMost }) => atMost ?? Infinity)));

export function quietSentences({ settings, metric }: Sensitivity, game: Game): string[] {
  const quiet = settings.filter(({ steps }) =>
    steps.every(({ detected, effect }) => !detected && effect.mean !== null),
  );
  const idle = quiet.filter(({ steps }) => steps.every(({ negligible }) => negligible));
  const open = quiet.filter((each) => !idle.includes(each)).sort((a, b) => largest([b]) - largest([a]) || 0);
  const size = (these: SettingEffect[]): string => changeText(largest(these), metric).replace('+', '');
  const names = listed(
    some(
      open.map(({ path }) => `"${settingName(game, path)}"`),
      NAMED_SETTINGS,
    ),
  );
  const doubt = Number.isFinite(largest(open))
    ? `Chance could hide up to ${size(open)} there`
    : 'Too little was seen to set a limit';
  return [
    idle.length > 0 &&
      `${counted(idle.length, 'setting has', 'settings have')} ${NO_EFFECT}. Chance could hide up to ${size(idle)} in one of those.`,
    open.length > 0 &&
      `${counted(open.length, 'setting is', 'settings are')} too close to call: ${names}. ${doubt}, and more careers, or a search of fewer settings, may settle it.`,
  ].filter((sentence) => sentence !== false);
}
