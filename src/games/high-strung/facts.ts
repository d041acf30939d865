import { rowWord } from '../../kit/settings.js';
import { spoken } from '../../text/names.js';

/** What some formulas and moments are told, and the words for it. */

export const CLUB = rowWord("The club's tier", 'clubs');
export const PART = rowWord('What they play', 'characters.parts');
export const VICE = rowWord('The vice', 'life.vices');
export const vicesOrNone = (rules: object): string[] => [...VICE.words(rules), 'none'];
/** A vice as it reads after "seeks" or "Hooked on". */
export const viceWords = (name: string): string => (name.toLowerCase() === 'party' ? 'parties' : spoken(name));
export const SONG_STAKE = { meaning: "The song's total stake" };
export const MATE = { meaning: 'The band mate who is named', type: 'member' } as const;
export const CARD_PLAYED = {
  card: rowWord('The card', 'nasty'),
  taken: { meaning: 'The Hope that moved' },
  mate: MATE,
  winner: { meaning: 'Whoever took the Hope', type: 'member' },
  loser: { meaning: 'Whoever lost it', type: 'member' },
} as const;
export const SONG_PLAYED = {
  stake: { meaning: 'Their stake in the song' },
  songStake: SONG_STAKE,
  ownSuccesses: { meaning: 'Their own successes' },
  successes: { meaning: "The whole band's successes" },
};
