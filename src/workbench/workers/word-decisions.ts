import { quoted } from '../../formula/tokens.js';
import type { Listed } from '../../scenario/listing.js';
import type { Value } from '../../scenario/values.js';

/** A mechanic's decision among words is a formula to the engine. To a reader it is a word, like the game's own. */
export function asWord(listed: Listed): Listed {
  const { setting, choices, value, standard } = listed;
  if (setting.kind !== 'formula' || !choices?.length) return listed;
  // Words that depend on the rules are not known when an answer is read, so they keep their quotes.
  const written = Array.isArray(setting.words) ? (word: string) => word : quoted;
  const shown = (answer: Value | undefined): Value | undefined => {
    const word = choices.find((each) => [`'${each}'`, `"${each}"`].includes(String(answer)));
    return word === undefined ? answer : written(word);
  };
  const meaning = `${setting.meaning.replace(/\.$/, '')}. To answer with a formula, write it under Text`;
  const words = choices.map(written);
  return {
    ...listed,
    setting: { kind: 'word', meaning, choices: words },
    value: shown(value),
    standard: shown(standard),
    choices: words,
  };
}
