import type { Class, Function as FunctionNode, Node, Program } from '@oxc-project/types';

/** What a name at the top of a source file stands for. */
export interface Declaration {
  module: Module;
  name: string;
  /** Set for a function or a class. */
  node?: FunctionNode | Class;
}

export interface Reader {
  read(file: string): { text: string; program: Program };
  resolve(specifier: string, importer: string): string;
}

/** A parsed source file, and the names at its top. */
export class Module {
  readonly text: string;
  private readonly own = new Map<string, Declaration>();
  private readonly imported = new Map<string, [specifier: string, name: string]>();

  constructor(
    readonly file: string,
    private readonly reader: Reader,
    private readonly known = new Map<string, Module>(),
  ) {
    const { text, program } = reader.read(file);
    this.text = text;
    known.set(file, this);
    for (const statement of program.body) {
      this.declare((statement.type === 'ExportNamedDeclaration' && statement.declaration) || statement);
    }
  }

  private declare(node: Node): void {
    const add = (name: string, body?: FunctionNode | Class): unknown =>
      this.own.set(name, { module: this, name, node: body });
    if (node.type === 'ImportDeclaration') {
      for (const specifier of node.specifiers) {
        if (specifier.type !== 'ImportSpecifier' || specifier.imported.type !== 'Identifier') continue;
        this.imported.set(specifier.local.name, [node.source.value, specifier.imported.name]);
      }
    } else if ((node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') && node.id) {
      add(node.id.name, node);
    } else if (node.type === 'TSEnumDeclaration') add(node.id.name);
    else if (node.type === 'VariableDeclaration' && node.kind === 'const') {
      for (const { id } of node.declarations) if (id.type === 'Identifier') add(id.name);
    }
  }

  open(specifier: string): Module {
    const file = this.reader.resolve(specifier, this.file);
    return this.known.get(file) ?? new Module(file, this.reader, this.known);
  }

  /** Follows imports to where a function, class, enum or constant is declared. */
  find(name: string): Declaration | undefined {
    const source = this.imported.get(name);
    return source ? this.open(source[0]).find(source[1]) : this.own.get(name);
  }

  refuse(node: Node, what: string): never {
    const line = this.text.slice(0, node.start).split('\n').length;
    throw new Error(`${this.file}:${line}: the specialiser cannot follow ${what}. See docs/engine.md.`);
  }
}
