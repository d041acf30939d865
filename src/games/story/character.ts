import { listed } from '../../kit/index.js';
import { body, type Character, complications, soul, story } from './party.js';
import type { Realm } from './traits.js';

/** Making a character, and how their Body and Soul stand. */

export function makeCharacter(character: Character): void {
  const { fields, rules, sheet } = character;
  for (const field of fields) {
    const step = sheet.specialisms[field.index];
    field.broad = step === 'broad';
    field.focused = step === 'focused';
    field.tight = step === 'tight';
  }
  character.tell?.('starts', introduction(character));
  body.start.give(character, sheet.bodyValue);
  soul.start.give(character, sheet.soulValue);
  story.start.give(character, rules.story.start);
  complications.start.give(character, sheet.complications);
}

function introduction({ fields, sheet: { specialisms } }: Character): string {
  const held = fields.flatMap(({ name, index }) =>
    specialisms[index] === 'none' ? [] : `${specialisms[index]} ${name}`,
  );
  return `starts with ${listed(held) || 'no specialism'}`;
}

export function poolOf(character: Character, realm: Realm): number {
  return realm === 'body' ? character.body : character.soul;
}

export function fullerRealm(character: Character): Realm {
  return character.soul > character.body ? 'soul' : 'body';
}

/** The wounds to this realm that it would take to end them. */
export function woundsLeft({ sheet, corruption, corrosion }: Character, realm: Realm): number {
  return realm === 'body' ? sheet.bodyValue - corruption : sheet.soulValue - corrosion;
}

/** The wounds that they can take in their weaker realm, before they die or collapse. */
export function fewestWoundsLeft(character: Character): number {
  return Math.min(woundsLeft(character, 'body'), woundsLeft(character, 'soul'));
}
