/** One change to a text, counted as the reader counts: with no byte order mark, and each line end as "\n". */
export interface Splice {
  from: number;
  to: number;
  insert: string;
}

/** Makes changes that do not overlap. Old line ends stay as they are, and new ones follow the text's first. */
export function spliced(text: string, splices: readonly Splice[]): string {
  const [lineEnd] = /\r\n?|\n/.exec(text) ?? ['\n'];
  let [at, counted] = [text.startsWith('\uFEFF') ? 1 : 0, 0];
  const advance = (offset: number): string => {
    const start = at;
    for (; counted < offset; counted++) at += text.startsWith('\r\n', at) ? 2 : 1;
    return text.slice(start, at);
  };
  let result = text.slice(0, at);
  for (const { from, to, insert } of splices.toSorted((a, b) => a.from - b.from)) {
    result += advance(from) + insert.replaceAll('\n', lineEnd);
    advance(to);
  }
  return result + text.slice(at);
}

/** The text in which splices are counted. */
export function asCounted(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}
