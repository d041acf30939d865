import type { Heard } from '../../simulate/futures.js';

/** Picks what stood out in a session, knowing nothing of the game: the sentences that other sessions seldom have. */

const RAREST = 0.08;
const MOST_EVENTS = 2;

/** `others` are the same session as other dice would have had it. What they all share was bound to happen. */
type Picker = (told: string[], others: string[][]) => string[];

export function rareEvents(careers: Heard[], members: { name: string }[]): Picker {
  const names = members.map(({ name }) => name).sort((a, b) => b.length - a.length);
  // Sentences are of one kind if they differ only in who they are about, their numbers and what those count.
  const kindOf = (text: string): string =>
    names
      .reduce((rest, name) => rest.replaceAll(name, '@'), text)
      .replace(/'s replacement( no\. \d+)?/g, '')
      .replace(/[+−-]?\d+([.,]\d+)*( \p{L}+)?/gu, '#');
  const sessions = careers.flatMap((career) => [...career.values()]);
  const counts = new Map<string, number>();
  for (const kind of sessions.flatMap((texts) => [...new Set(texts.map(kindOf))]))
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const rarity = (text: string): number => (counts.get(kindOf(text)) ?? 0) / sessions.length;
  return (told, others) => {
    if (told.length <= MOST_EVENTS) return told;
    const chosen = [...new Set(told)]
      .filter((text) => rarity(text) <= RAREST && !others.every((other) => other.includes(text)))
      .sort((a, b) => rarity(a) - rarity(b))
      .slice(0, MOST_EVENTS);
    return [...new Set(told)].filter((text) => chosen.includes(text));
  };
}
