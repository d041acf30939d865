import { CST, Lexer, type YAMLError } from 'yaml';
import { isSurelyThousands } from '../formula/tokens.js';

/** Says where a YAML error began, and what to do about it. */

export const TAG_HINT = 'YAML reads a value that starts with "!" as a tag. Put the formula in quotes, or write "not".';

export const BRACE_HINT = 'YAML cannot start a sentence with a brace. Put the whole sentence in quotes.';

const HINTS: Partial<Record<YAMLError['code'], string>> = {
  MULTIPLE_DOCS: 'Keep one scenario to a file.',
  BLOCK_AS_IMPLICIT_KEY: 'If the value holds a colon, put it in quotes. Otherwise check the indentation.',
};

const LINE_HINTS: [RegExp, string][] = [
  [/^ *\t/, 'Indent with spaces, not tabs.'],
  [/^\s*```/, 'Remove the ``` lines around it.'],
  [/^\s*\/[/*]/, 'A comment starts with #.'],
  [/[:,[]\s+!/, TAG_HINT],
  [/\bsay:\s+\{/, BRACE_HINT],
];

const CLOSERS: Record<string, string> = { '[': ']', '{': '}' };
const MARKERS = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

/** The offset of the first quote or bracket that is left open. The parser complains only where it gives up on one. */
function unclosed(source: string, errorAt: number): number | undefined {
  const open: number[] = [];
  let [offset, isText] = [0, false];
  for (const token of new Lexer().lex(source)) {
    const type = isText ? 'text' : CST.tokenType(token);
    isText = type === 'scalar';
    const end = offset + (MARKERS.includes(token) ? 0 : token.length);
    if (type === 'single-quoted-scalar' || type === 'double-quoted-scalar') {
      // A quote that was left open runs on to the next one, and what follows that makes no sense.
      const runsOn = token.includes('\n') && !source.slice(end, errorAt).includes('\n');
      if (runsOn || token.length < 2 || token.at(-1) !== token[0]) return offset;
    } else if (type === 'flow-seq-start' || type === 'flow-map-start') open.push(offset);
    else if (type === 'flow-seq-end' || type === 'flow-map-end' || type === 'flow-error-end') {
      const opener = open.pop();
      if (opener !== undefined && CLOSERS[source[opener]] !== token) return opener;
    }
    offset = end;
  }
  return open.pop();
}

export function explainSyntax(source: string, error: YAMLError): { offset: number; reason: string } {
  const [at] = error.pos;
  const invalid = (offset: number, why: string): { offset: number; reason: string } => ({
    offset,
    reason: `this is not valid YAML or JSON: ${why}`,
  });
  const [faulty] = source.slice(source.lastIndexOf('\n', at - 1) + 1).split('\n', 1);
  const hint = LINE_HINTS.find(([sign]) => sign.test(faulty))?.[1];
  const opener = hint ? undefined : unclosed(source, at);
  if (opener !== undefined && opener <= at) {
    const sign = source[opener];
    const indent = sign in CLOSERS ? ', and indent any lines between them' : '';
    return invalid(opener, `the ${sign} on this line is not closed. Add its ${CLOSERS[sign] ?? sign}${indent}.`);
  }
  const advice = hint ?? HINTS[error.code] ?? 'Check its brackets, quotes and indentation.';
  return invalid(at, `${error.message.split(';')[0]}. ${advice}`);
}

/**
 * In a list such as [500, 2,500], a number with a comma in it. With no space after any comma, only its noughts give it
 * away. `gaps` are what lies between the items.
 */
export function cutThousands(items: string[], gaps: string[]): string | undefined {
  const joined = gaps.map((gap, at) => items[at] + gap + items[at + 1]);
  const numbers = joined.filter((text) => /^[-+]?[1-9]\d{0,2},\d{3}$/.test(text));
  return numbers.find(isSurelyThousands) ?? (gaps.includes(', ') ? numbers[0] : undefined);
}

export function thousandsHint(cut: string): string {
  return `in a list, ${cut} reads as two numbers. Write ${cut.replace(',', '')}, or put a space after the comma.`;
}
