import type { Statement } from '../form.js';

type Declaration = Extract<Statement, { kind: 'let' }>;

/** Gives each declaration in a function a name of its own, and notes the names that come from outside it. */
export class Names {
  readonly captured = new Set<string>();
  private readonly scopes: Map<string, Declaration>[] = [];
  private count = 0;

  within<T>(work: () => T): T {
    this.scopes.push(new Map());
    const result = work();
    this.scopes.pop();
    return result;
  }

  fresh(stem = ''): string {
    return `${stem}#${this.count++}`;
  }

  /** The caller fills in the value. A name is declared on entering its block, as a closure may use it early. */
  declare(name: string): void {
    this.scopes.at(-1)?.set(name, { kind: 'let', name: this.fresh(name), value: { kind: 'literal' }, line: 0 });
  }

  find(name: string): Declaration | undefined {
    return this.scopes.findLast((scope) => scope.has(name))?.get(name);
  }
}
