import type { Address } from '../../scenario/edit/data.js';
import type { Control, Group } from './control.js';

/** What the controls of a mechanic show. */

export interface MechanicOutline {
  name: string;
  label: string;
  says?: string;
  /** False for one that the game offers and the scenario has not asked for. */
  isPresent: boolean;
  isOn: boolean;
  settings: Group['items'];
  /** For one that is written out in the scenario. */
  form?: MechanicForm;
  /** Its first mistake. */
  reason?: string;
}

export interface MechanicForm {
  address: Address;
  says: Control;
  /** Its settings, counters, decisions, tables and decks. A counter's `owner` is "shared" or "member". */
  parts: { address: Address; control: Control; owner?: string }[];
  /** One for each moment, labelled with its name. */
  when: Block[];
}

/** A list of actions. */
export interface Block {
  address: Address;
  label: string;
  steps: Step[];
  reason?: string;
}

/** One action, with a box or a block for each of its keys. */
export interface Step {
  address: Address;
  parts: (Control | Block)[];
  reason?: string;
}

export interface MomentOutline {
  name: string;
  comes: string;
  isOfMember: boolean;
  /** A word with which an action there can end the career, if one can. */
  ending?: string;
  /** What can be read there, with each meaning. A mechanic's names have its own in front. */
  words: [word: string, meaning: string][];
}

/** The names at a moment, as one mechanic writes them. */
export function wordsWithin(moment: MomentOutline | undefined, mechanic: string): MomentOutline['words'] {
  return (moment?.words ?? []).map(([word, meaning]) => [
    word.startsWith(`${mechanic}.`) ? word.slice(mechanic.length + 1) : word,
    meaning,
  ]);
}
