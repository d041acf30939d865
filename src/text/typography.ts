import { apart, together } from './mistakes.js';
import { InputError } from './problem.js';

/** Names the characters that a word processor puts in, where they may be the cause of a mistake. */

const NAMES: [RegExp, string, plain: string][] = [
  [/[“”„]/, 'a curly quote', '"'],
  [/[‘’]/, 'a curly quote', "'"],
  [/•/, 'a bullet', '-'],
  [/[–—−]/, 'a dash', '-'],
];

/** Such a character means something only at the start of a key, a value or an item. */
const QUOTE = /(?<=(?:^|[:,=[{]|^\s*-)\s*)[“”„‘’]/;
const ITEM = /(?<=^\s*)[–—−•]/;

export function typographyHint(character: string | undefined): string {
  const [, name, plain] = NAMES.find(([sign]) => sign.test(character ?? '')) ?? [];
  return name ? ` The ${character} is ${name} from a word processor: type ${plain} in its place.` : '';
}

/** An error in a text, with the hint if its line has such a character. A list's error is on the line before its items. */
export function withTypography(error: InputError, textOf: (file?: string) => string | undefined): InputError {
  return together(apart(error).map((each) => hinted(each, textOf(each.place.file) ?? '')));
}

function hinted(error: InputError, text: string): InputError {
  if (error.place.line === undefined) return error;
  const [line = '', next = ''] = text.split(/\r\n?|\n/).slice(error.place.line - 1);
  const [character] = QUOTE.exec(line) ?? ITEM.exec(line) ?? ITEM.exec(next) ?? [];
  return character ? new InputError(error.reason + typographyHint(character), error.place) : error;
}
