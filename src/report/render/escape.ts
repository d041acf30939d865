import { raw, html as template } from 'hono/html';
import type { HtmlEscapedString } from 'hono/utils/html';

/** Keeps users' text as text. */

export type Markup = HtmlEscapedString;
export { raw };

/** A template for HTML or XML, which escapes every value that is not markup already. It is given no promises. */
export const html = template as (strings: TemplateStringsArray, ...values: unknown[]) => Markup;

/** JSON that cannot close the script element that holds it. */
export function scriptJson(value: unknown): Markup {
  return raw(JSON.stringify(value).replace(/</g, '\\u003c'));
}

/** For one line or table cell of Markdown. Also stops a git host from making links and mentions. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>|~&$]|^[#+=-]|(?<=^\d+)[.)](?= )|:(?=\/\/)|(?<=www)\./g, '\\$&')
    .replace(/@/g, '@\u2060');
}
