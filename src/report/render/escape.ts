/** Keeps users' text as text. */

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** JSON that cannot close the script element that holds it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replace(/</g, '\\u003c');
}

/** For one line or table cell of Markdown. Also stops a git host from making links and mentions. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>|~&$]|^[#+=-]|(?<=^\d+)[.)](?= )|:(?=\/\/)|(?<=www)\./g, '\\$&')
    .replace(/@/g, '@\u2060');
}
