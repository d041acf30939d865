import { ACTION_KEYS } from '../../scenario/mechanics/actions.js';
import { COUNTER_KEYS, MECHANIC_KEYS } from '../../scenario/mechanics/read.js';
import { findName } from '../../text/names.js';
import { wordsWithin } from '../controls/mechanic.js';
import type { Outline } from '../workers/messages.js';
import type { Offer, Place } from './completion.js';

const keysOf = (labels: readonly string[]): Offer[] => labels.map((label) => ({ label, isKey: true }));

/** The values of these keys are words of the author's choosing, or decks, and no variables. */
const COINED = ['each', 'choose', 'end', 'shuffle'];

/** The names that a moment's text has given so far: its `let`s, and what each member that it names has. */
function localOffers(text: string, ofMember: Offer[]): Offer[] {
  const named = (pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name]) => name);
  return [
    ...named(/\blet\s+([\p{L}\p{N}_]+)\s*=/giu).map((label) => ({ label })),
    ...named(/\b(?:each|choose):\s*([\p{L}\p{N}_]+)/giu).flatMap((member) =>
      ofMember.map(({ label, meaning }) => ({ label: `${member}.${label}`, meaning })),
    ),
  ];
}

/** What fits under `mechanics`. */
export function mechanicOffers({ keys, atKey, earlier }: Place, { mechanics, moments }: Outline): Offer[] {
  const [, name, key, ...rest] = keys;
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
  if ((part === 'decisions' || part === 'policy') && findName(rest[1] ?? '', ['choices'])) return [];
  if (part === 'decisions' && !atKey) return names('member arrives');
  if (part === 'policy' && !atKey) return names('session starts');
  if (part !== 'when') return [];
  if (rest.length === 0) return moments.map(({ name: label, comes }) => ({ label, meaning: comes, isKey: true }));
  if (atKey) return keysOf([...new Set(Object.entries(ACTION_KEYS).flat(2))]);
  const last = keys[keys.length - 1];
  // In a sentence, only what stands in braces is a formula.
  const isSentence = findName(last, ['say']) && !/\{[^}]*$/.test(earlier.at(-1) ?? '');
  if (isSentence || findName(last, COINED)) return [];
  const [, , , moment = ''] = earlier;
  const shared = new Set(names('session starts').map(({ label }) => label));
  const ofMember = names('member arrives').filter(({ label }) => !shared.has(label));
  return [
    ...localOffers(moment, ofMember),
    ...names(rest[0]),
    ...(last === '-' ? keysOf(Object.keys(ACTION_KEYS)) : []),
  ];
}
