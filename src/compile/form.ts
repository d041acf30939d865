/** The small form that the build lowers each function to. Every name in it is unique within its outermost function. */

export type Expression =
  | { kind: 'literal'; value?: number | string | boolean }
  /** A name. */
  | string
  | { kind: 'field'; object: Expression; name: string }
  | { kind: 'get'; object: Expression; key: Expression }
  | { kind: 'call'; callee: Expression; args: Expression[] }
  | { kind: 'unary'; operator: string; arg: Expression }
  | { kind: 'binary'; operator: string; left: Expression; right: Expression }
  | { kind: 'logical'; operator: '&&' | '||' | '??'; left: Expression; right: Expression }
  | { kind: 'choice'; test: Expression; yes: Expression; no: Expression }
  | { kind: 'assign'; target: Expression; value: Expression }
  /** Names a value for the length of one expression. */
  | { kind: 'with'; name: string; value: Expression; body: Expression }
  | { kind: 'function'; source: FunctionForm }
  | { kind: 'object'; entries: [key: string, value: Expression][] }
  /** A template literal. It can be passed on as far as a `throw`, and used in no other way. */
  | { kind: 'message'; parts: Expression[] }
  | { kind: 'list'; items: Expression[] }
  /** It is an error only if play can reach it, so a replay's sentences may use all of the language. */
  | { kind: 'unsupported'; what: string };

export type Statement = { line: number } & (
  | { kind: 'let'; name: string; value: Expression; changes?: boolean }
  | { kind: 'do'; value: Expression }
  | { kind: 'if'; test: Expression; yes: Statement[]; no: Statement[] }
  /** Runs until something jumps out of it. */
  | { kind: 'loop'; body: Statement[] }
  | { kind: 'each'; name: string; list: Expression; body: Statement[] }
  | { kind: 'block'; label: string; body: Statement[] }
  /** Goes to the end of a block. */
  | { kind: 'jump'; label: string }
  | { kind: 'return'; value: Expression }
  | { kind: 'throw' }
);

export interface FunctionForm {
  name: string;
  file: string;
  params: string[];
  body: Statement[];
}

/** The build gives each function a property of this name: a function that gives its form and what it closes over. */
export const SOURCE = Symbol.for('hopesim.source');

export interface Source {
  form: FunctionForm;
  captured: Record<string, unknown>;
}

const parsed = new Map<string, FunctionForm>();

export function sourceOf(target: unknown): Source | undefined {
  const give = (target as { [SOURCE]?: () => [string, Source['captured']] })[SOURCE];
  if (!give) return undefined;
  const [text, captured] = give();
  const form = parsed.get(text) ?? (JSON.parse(text) as FunctionForm);
  parsed.set(text, form);
  return { form, captured };
}

/** The rules hold something that the compiler cannot follow. */
export class CompileError extends Error {
  /** The line at fault, then each line that led to it. */
  readonly lines: string[] = [];

  constructor(readonly reason: string) {
    super(reason);
  }

  passing(file: string, line: number): void {
    if (this.lines.at(-1) === `${file}:${line}`) return;
    this.lines.push(`${file}:${line}`);
    this.message = `${this.lines[0]}: ${this.reason}${this.lines
      .slice(1)
      .map((at) => `\n  from ${at}`)
      .join('')}`;
  }
}

/** The program would pass a limit of size. The rules can still be played as written. */
export class TooLarge extends Error {}
