import { CST, Lexer } from 'yaml';

/** Where the signs, values and comments of a YAML text lie. The parsed tree says too little of commas and comments. */

export interface Token {
  type: CST.TokenType;
  from: number;
  to: number;
}

const UNWRITTEN: string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

export class Tokens {
  private readonly solid: Token[] = [];
  private readonly comments: Token[] = [];

  /** `written` is `source` with any no-break spaces that its author typed. */
  constructor(
    readonly source: string,
    private readonly written: string,
  ) {
    let [from, atScalar] = [0, false];
    for (const lexeme of new Lexer().lex(source)) {
      const type = atScalar ? 'scalar' : (CST.tokenType(lexeme) ?? 'scalar');
      const unwritten = !atScalar && UNWRITTEN.includes(lexeme);
      atScalar = unwritten && lexeme === CST.SCALAR;
      if (unwritten) continue;
      const { length } = lexeme.trimEnd();
      if (length > 0) (type === 'comment' ? this.comments : this.solid).push({ type, from, to: from + length });
      from += lexeme.length;
    }
  }

  /** The first token from an offset on, of any type but a comment. */
  next(offset: number, type?: CST.TokenType): Token {
    return this.solid.find((token) => token.from >= offset && (!type || token.type === type)) as Token;
  }

  previous(offset: number, type?: CST.TokenType): Token {
    return this.solid.findLast((token) => token.from < offset && (!type || token.type === type)) as Token;
  }

  commentsIn(from: number, to: number): { at: number; text: string }[] {
    return this.comments
      .filter((token) => token.from >= from && token.from < to)
      .map((token) => ({ at: token.from, text: this.written.slice(token.from, token.to) }));
  }

  lineStart(offset: number): number {
    return offset === 0 ? 0 : this.source.lastIndexOf('\n', offset - 1) + 1;
  }

  lineEnd(offset: number): number {
    const end = this.source.indexOf('\n', offset);
    return end < 0 ? this.source.length : end;
  }

  column(offset: number): number {
    return offset - this.lineStart(offset);
  }

  /** The white space that a line starts with. */
  margin(offset: number): string {
    return /^[ \t]*/.exec(this.source.slice(this.lineStart(offset), offset))?.[0] ?? '';
  }

  startsLine(offset: number): boolean {
    return this.margin(offset).length === this.column(offset);
  }

  /** The end of the line at an offset, or of the comments after it that are indented beyond `column`. */
  blockEnd(offset: number, column: number): number {
    const end = this.lineEnd(offset);
    const deeper = new RegExp(`^(\\n\\s*?^ {${column + 1},}#.*)*`, 'm');
    return end + (deeper.exec(this.source.slice(end))?.[0].length ?? 0);
  }
}
