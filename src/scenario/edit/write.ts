import { InputError } from '../../text/problem.js';
import { inputFromText } from '../input.js';
import { childrenOf, type Data, dataOf, sameData } from './data.js';

/** New values as text, in the style of the file that they go into. */

export interface Style {
  json: boolean;
  /** One level of indentation. */
  indent: string;
}

const LONGEST_INLINE = 90;
const JSON_BARE = /^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$/;

/** Whether the reader takes `written` for `text`, as a key and as a value. */
function readsBack(written: string, text: string, inFlow: boolean): boolean {
  if (/^\w[\w.*-]*$/.test(written)) return !/^null$/i.test(written);
  const pair = `${written}: ${written}`;
  try {
    return sameData(dataOf(inputFromText(inFlow ? `{ ${pair} }` : pair, {})), new Map([[text, text]]));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** `quote` is the quotation mark of the value that this one replaces, if it had one. */
export function scalarText(text: string | null, { json }: Style, inFlow: boolean, quote?: string): string {
  if (text === null) return 'null';
  if (quote === "'" && !/\p{Cc}/u.test(text)) return `'${text.replaceAll("'", "''")}'`;
  const bare = !quote && (json ? JSON_BARE.test(text) : text !== '' && readsBack(text, text, inFlow));
  return bare ? text : JSON.stringify(text);
}

export function keyText(key: string, style: Style, inFlow: boolean): string {
  return style.json ? JSON.stringify(key) : scalarText(key, style, inFlow);
}

/** On one line. */
export function inlineText(data: Data, style: Style, inFlow: boolean): string {
  if (Array.isArray(data)) return `[${data.map((item) => inlineText(item, style, true)).join(', ')}]`;
  if (!(data instanceof Map)) return scalarText(data, style, inFlow);
  const pairs = [...data].map(([key, item]) => `${keyText(key, style, true)}: ${inlineText(item, style, true)}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

/** A section of the scenario gets lines of its own, and so does anything that is long or holds maps. */
export function needsLines(data: Data, style: Style, depth: number): boolean {
  const children = childrenOf(data);
  if (children.length === 0) return false;
  return (
    depth === 1 ||
    children.some(([, child]) => child instanceof Map) ||
    inlineText(data, style, false).length > LONGEST_INLINE
  );
}

/** One entry of a map or list at `depth` in block style, as lines that are not yet indented. */
export function entryLines(step: string | number, data: Data, style: Style, depth: number): string[] {
  const lead = typeof step === 'number' ? '-' : `${keyText(step, style, false)}:`;
  if (!needsLines(data, style, depth)) return [`${lead} ${inlineText(data, style, false)}`];
  const lines = childrenOf(data).flatMap(([key, child]) => entryLines(key, child, style, depth + 1));
  if (typeof step === 'number') return lines.map((line, index) => `${index === 0 ? lead : ' '} ${line}`);
  return [lead, ...lines.map((line) => style.indent + line)];
}

/** A value in JSON that gives each key a line, whose own line starts with `margin`. */
export function jsonLines(data: Data, style: Style, margin: string): string {
  const children = childrenOf(data);
  if (!children.some(([step, child]) => typeof step === 'string' || child instanceof Map))
    return inlineText(data, style, true);
  const inner = margin + style.indent;
  const entries = children.map(
    ([step, child]) =>
      `${inner}${typeof step === 'string' ? `${JSON.stringify(step)}: ` : ''}${jsonLines(child, style, inner)}`,
  );
  const [open, close] = Array.isArray(data) ? '[]' : '{}';
  return `${open}\n${entries.join(',\n')}\n${margin}${close}`;
}
