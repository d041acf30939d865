import type { LeafSetting, Source, Span } from '../kit/settings.js';
import type { Value } from '../scenario/values.js';

/** What one control shows. */
export interface Knob {
  path: string[];
  label: string;
  meaning: string;
  kind: LeafSetting['kind'] | 'text';
  value?: Value;
  /** What it would be if the scenario said nothing. */
  standard?: Value;
  source?: Source;
  changed?: boolean;
  /** Whether the text gives a value that could be taken out. */
  resettable?: boolean;
  /** A sweep sets it, so a control could not. */
  swept?: boolean;
  optional?: boolean;
  legal?: Span;
  range?: Span;
  step?: number;
  /** A word's choices, or a formula's variables, each with its meaning if it has one. */
  words?: [word: string, meaning: string][];
}

/** Controls that fold away together. */
export interface Panel {
  path: string[];
  label: string;
  meaning?: string;
  items: (Knob | Panel)[];
}

export function knobsOf(items: (Knob | Panel)[]): Knob[] {
  return items.flatMap((item) => ('items' in item ? knobsOf(item.items) : item));
}
