import { distance } from 'fastest-levenshtein';

const MOST_LISTED = 14;
const LONGEST_QUOTE = 80;

/** The known name that a user meant, in any letter case. An exact match wins. */
export function findName(typed: string, known: readonly string[]): string | undefined {
  if (known.includes(typed)) return typed;
  const plain = (text: string): string => text.normalize('NFKC').trim().toLowerCase();
  const wanted = plain(typed);
  return known.find((name) => plain(name) === wanted);
}

/** What to try in place of an unknown name: the nearest known one, or else the choices. */
export function suggest(typed: string, known: readonly string[]): string {
  const lower = typed.slice(0, LONGEST_QUOTE).toLowerCase();
  const ranked = known
    .map((name) => ({ name, edits: distance(lower, name.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  const [nearest] = ranked;
  if (!nearest) return 'There are none to choose from.';
  if (nearest.edits <= Math.max(2, lower.length / 3) && nearest.edits < lower.length) {
    return `Did you mean ${listed(
      ranked
        .filter(({ edits }) => edits === nearest.edits)
        .slice(0, 3)
        .map(({ name }) => `"${name}"`),
      'or',
    )}?`;
  }
  return `Choose from: ${known.slice(0, MOST_LISTED).join(', ')}${known.length > MOST_LISTED ? ' and more' : ''}.`;
}

/** Of names that are phrases, those to suggest: "on gig" is about "gig played", however it is spelt. */
export function onTopic(typed: string, known: readonly string[]): readonly string[] {
  const topic = typed.toLowerCase().replace(/\b(before|after|on|at|when|the)\b/g, '');
  const about = known.filter((name) => name.split(' ').includes(topic.trim()));
  return about.length > 0 ? about : known;
}

/** The known name that a new one is a single slip of the keys from. "lifer2" beside "lifer" is no slip. */
export function slipOf(typed: string, known: readonly string[]): string | undefined {
  const letters = (name: string): string => name.toLowerCase().replace(/[\d _-]+$/, '');
  const sorted = (name: string): string => [...name].sort().join('');
  const fresh = letters(typed);
  return known.find((name) => {
    const edits = distance(fresh, letters(name));
    return name.length > 3 && (edits === 1 || (edits === 2 && sorted(fresh) === sorted(letters(name))));
  });
}

export function unknownName(what: string, typed: string, known: readonly string[]): string {
  return `unknown ${what} ${quote(typed)}. ${suggest(typed, known)}`;
}

/** A user's text inside a message: short, and with its control characters made visible. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], last = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** A key as prose: "localLabel" gives "local label". */
export function spoken(key: string): string {
  return key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
