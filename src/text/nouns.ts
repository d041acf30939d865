import { capitalised } from './names.js';

/** A scenario's own words for a career, a session and a member. */

export const NOUNS = ['career', 'session', 'member'] as const;
export type Nouns = Partial<Record<(typeof NOUNS)[number], [one: string, many: string]>>;

export function plural(noun: string): string {
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`;
}

/** Paths, options and file names keep their spelling: `rules.sessions`, `--careers`, `careers.csv`. */
const NOUN = new RegExp(`(?<![\\w.-])(an? )?(${NOUNS.join('|')})(s?)(?!\\w|\\.\\w)('(?= ))?`, 'gi');

export function withNouns(text: string, nouns: Nouns = {}): string {
  return text.replace(NOUN, (found, article: string | undefined, usual: string, many: string, apostrophe = '') => {
    const own = nouns[usual.toLowerCase() as keyof Nouns]?.[many ? 1 : 0];
    if (!own) return found;
    const owning = many && apostrophe && !own.endsWith('s') ? "'s" : apostrophe;
    const noun = (/^[A-Z]/.test(usual) ? capitalised(own) : own) + owning;
    return article ? `${article[0]}${/^[aeio]/i.test(own) ? 'n' : ''} ${noun}` : noun;
  });
}
