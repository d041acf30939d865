import type { Nouns } from '../../text/nouns.js';

/** How a game wants reports to speak of it. All of it is optional, and none of it changes a figure. */

/** How a metric is shown. */
export interface Presentation {
  /** It is a part of a whole, though not 1 or 0 in each career, and so reads as a percentage. */
  percent?: boolean;
  /** It counts members, so a card says of how many: "0.93 of 4". */
  ofMembers?: boolean;
  /** Its figure as a clause, with {} for the figure and {label} for its label: "{} of bands are signed". */
  says?: string;
  /** Which way is good news for the players. Without it, a change is drawn in neutral colours. */
  better?: 'more' | 'less';
}

export interface Term {
  term: string;
  /** Follows the term and a colon. */
  meaning: string;
  /** Finds it in a sentence. By default, the term itself, letter for letter. */
  pattern?: RegExp;
}

export interface Wording {
  /** Its own words for a career, a session and a member, each with its plural. */
  nouns?: Nouns;
  /** What makes a career the best, where a reader could not tell: "the longest". */
  best?: string;
  /** What a flow chart calls those who hold a resource: "Musicians". */
  holders?: string;
  /** By the name of a ledger line that buys another, what it is paid into: "Songs". */
  stakes?: Record<string, string>;
  /** A report explains each term below the part that first uses it. */
  glossary?: Term[];
  /** By path, short names for settings whose meanings are too long to head a column or an axis. */
  names?: Record<string, string>;
  /** For a ruleset whose name does not read well in "under the NAME rules": the word to put there. */
  rulesets?: Record<string, string>;
  /** By a pattern of their names. Every pattern that fits applies. */
  metrics?: [names: RegExp, presentation: Presentation][];
  /**
   * Plain words for a decision's answer (`invest = 2`), a member's setting (`hooked = booze`) or a rule's value
   * (`rules.demo.gap = 2`). The first pattern that fits is replaced, so `$1` is its first group. The first two say
   * what the player does ("stakes $1"), and a rule says what to do ("record a demo every $1 sessions").
   */
  phrases?: [assignment: RegExp, words: string][];
}
