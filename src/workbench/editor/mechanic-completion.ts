import { ACTION_KEYS } from '../../scenario/mechanics/actions.js';
import { COUNTER_KEYS, MECHANIC_KEYS } from '../../scenario/mechanics/read.js';
import { findName } from '../../text/names.js';
import { wordsWithin } from '../controls/mechanic.js';
import type { Outline } from '../workers/messages.js';
import type { Offer } from './completion.js';

const keysOf = (labels: readonly string[]): Offer[] => labels.map((label) => ({ label, isKey: true }));

/** What fits under `mechanics`. `keys` lead there from it, with "-" for an item of a list. */
export function mechanicOffers(
  [name, key, ...rest]: string[],
  atKey: boolean,
  { mechanics, moments }: Outline,
): Offer[] {
  if (name === undefined)
    return mechanics.flatMap(({ name: label, says, isPresent }) =>
      isPresent ? [] : { label, meaning: says, isKey: true },
    );
  if (key === undefined) return atKey ? keysOf(MECHANIC_KEYS) : [{ label: 'builtin' }];
  const part = findName(key, MECHANIC_KEYS);
  const names = (moment: string): Offer[] =>
    wordsWithin(
      moments.find((each) => findName(moment, [each.name])),
      name,
    ).map(([label, meaning]) => ({ label, meaning }));
  if (part === 'counters' && atKey) return keysOf([['shared', 'member'], [], COUNTER_KEYS][rest.length] ?? []);
  if (part === 'settings' && atKey && rest.length === 1)
    return keysOf(['default', 'range', 'step', 'meaning', 'source']);
  if (part === 'decisions' && !atKey) return names('member arrives');
  if (part === 'policy' && !atKey) return names('session starts');
  if (part !== 'when') return [];
  if (rest.length === 0) return moments.map(({ name: label, comes }) => ({ label, meaning: comes, isKey: true }));
  if (atKey) return keysOf([...new Set(Object.entries(ACTION_KEYS).flat(2))]);
  return [...names(rest[0]), ...(rest.at(-1) === '-' ? keysOf(Object.keys(ACTION_KEYS)) : [])];
}
