import type { Heard, Said } from '../../simulate/futures.js';

/** Picks what stood out in a session, knowing nothing of the game: the sentences that other sessions seldom have. */

const RAREST = 0.08;
const EVERYDAY = 0.4;
const MOST_EVENTS = 2;

/** `others` are the same session as other dice would have had it. What they all share was bound to happen. */
type Picker = (told: Said[], others: Said[][]) => string[];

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
  for (const kind of sessions.flatMap((said) => [...new Set(said.map(({ text }) => kindOf(text)))]))
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const rarity = ({ text }: Said): number => (counts.get(kindOf(text)) ?? 0) / sessions.length;
  // Some everyday events are worded differently each time, as when a task is described, and so only seem rare.
  const unusual = new Map<unknown, number>();
  for (const said of sessions.flat().filter((each) => each.event && rarity(each) <= RAREST))
    unusual.set(said.event, (unusual.get(said.event) ?? 0) + 1);
  const isRare = (said: Said): boolean =>
    rarity(said) <= RAREST && (unusual.get(said.event) ?? 0) <= EVERYDAY * sessions.length;
  return (told, others) => {
    const isBound = ({ text }: Said): boolean => others.every((other) => other.some((each) => each.text === text));
    const chosen = told
      .filter((said) => told.length <= MOST_EVENTS || (isRare(said) && !isBound(said)))
      .sort((a, b) => rarity(a) - rarity(b))
      .slice(0, MOST_EVENTS);
    return told.filter((said) => chosen.includes(said)).map(({ text }) => text);
  };
}
