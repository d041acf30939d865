import type { Function as FunctionNode } from '@oxc-project/types';
import { statementsOf } from './flow.js';
import { Frame } from './frame.js';
import { type Declaration, Module, type Reader } from './modules.js';
import { ABSENT, code, heldIn, type Known, later, type Plan, quoted, settled, type Value } from './values.js';

export interface Found {
  module: Module;
  name: string;
  node: FunctionNode;
}

export interface Specialised {
  /** The source of a function that takes a Layout and gives a program. See `Template` in layout.ts. */
  template: string;
  /** What the template reads from the source files, and by which names. */
  tops: { file: string; name: string; alias: string }[];
}

/**
 * Rewrites a function, and all that it calls, when the project is built. Calls are inlined, loops over seats are
 * unrolled, and the fields of known objects are left for a Layout to place. What the code does is unchanged.
 */
export function specialise(file: string, plan: Plan, reader: Reader): Specialised {
  return new Specialiser(new Module(file, reader), plan).run();
}

export class Specialiser {
  private readonly tops: Declaration[] = [];
  private readonly used = new Set<string>();
  private readonly functions: string[] = [];
  /** The name of each function that was kept apart, by what is known of its arguments. */
  private readonly copies = new Map<string, string>();
  private names = 0;

  constructor(
    private readonly module: Module,
    readonly plan: Plan,
  ) {}

  run(): Specialised {
    const declaration = this.module.find(this.plan.entry);
    const entry = declaration && this.functionOf(this.top(declaration));
    if (!entry) throw new Error(`${this.module.file} has no function called ${this.plan.entry}`);
    const call = this.print(this.callApart(entry, [ABSENT, { kind: 'object', shape: this.plan.root }]));
    return {
      template: `($) => ${quoted(`${this.functions.join('\n')}\nreturn () => ${call};`)}`,
      tops: this.tops
        .map(({ module, name }, index) => ({ file: module.file, name, alias: `top${index}` }))
        .filter(({ alias }) => this.used.has(alias)),
    };
  }

  fresh(name: string): string {
    return `${name}_${this.names++}`;
  }

  print(value: Value): string {
    switch (value.kind) {
      case 'code':
        return value.code;
      case 'absent':
        return 'undefined';
      case 'seats':
        return later('$.seated()');
      case 'object':
        return value.held?.code ?? later(`$.object('${value.shape}', ${value.seat})`);
      case 'setting':
        return later(`$.setting('${value.path.join('.')}')`);
      case 'top':
        this.used.add(value.path[0]);
        return later(`$.constant(${value.path.join('.')})`);
    }
  }

  /** Template code for a list that it must go through. */
  list({ path }: { path: string[] }): string {
    this.used.add(path[0]);
    return path.join('.');
  }

  top(declaration: Declaration): Value {
    if (!this.tops.includes(declaration)) this.tops.push(declaration);
    return { kind: 'top', path: [`top${this.tops.indexOf(declaration)}`], declaration };
  }

  property(object: Value, name: string): Value {
    if (object.kind === 'object') return this.field(object, name);
    if (object.kind === 'setting' || object.kind === 'top') return { kind: object.kind, path: [...object.path, name] };
    if (object.kind === 'seats' && name === 'length') return settled(later('$.seats.length'));
    return code(`${this.print(object)}.${name}`);
  }

  private field({ shape, seat, held }: Known, name: string): Value {
    const { shapes, seated } = this.plan;
    if (name === 'seat' && seat !== undefined) return settled(later(seat));
    if (!Object.hasOwn(shapes[shape].links, name)) {
      return code(later(`$.field('${shape}', '${name}', ${held ? quoted(held.code) : seat})`));
    }
    const link = shapes[shape].links[name];
    if (link === 'absent') return ABSENT;
    if (link === 'seats') return { kind: 'seats' };
    if (link === 'setting') return { kind: 'setting', path: [name] };
    return link === 'first seat' ? { kind: 'object', shape: seated, seat: '0' } : { kind: 'object', shape: link };
  }

  /** The source of a function, or of a known object's method. Anything else is called as it stands. */
  functionOf(subject: Value, method?: string): Found | undefined {
    if (subject.kind === 'top' && subject.declaration && !method) {
      const { module, name, node } = subject.declaration;
      if (node?.type === 'FunctionDeclaration' && !this.plan.asWritten.includes(name)) return { module, name, node };
    }
    if (subject.kind !== 'object' || !method) return undefined;
    const [file, name] = this.plan.shapes[subject.shape].from;
    const { module, node } = this.module.open(file).find(name) as Declaration;
    for (const item of node?.type === 'ClassDeclaration' ? node.body.body : []) {
      if (item.type === 'MethodDefinition' && item.key.type === 'Identifier' && item.key.name === method) {
        return { module, name: method, node: item.value };
      }
    }
    return undefined;
  }

  /** Calls a copy of the function, made for what is known of `values`. One copy serves every seat. */
  callApart({ module, name, node }: Found, values: Value[]): Value {
    const isPassed = (value: Value): boolean =>
      value.kind === 'code' || value.kind === 'top' || (value.kind === 'object' && value.shape === this.plan.seated);
    const inside = values.map((value, index) => (isPassed(value) ? heldIn(value, settled(`arg${index}`)) : value));
    const key = `${module.file} ${name} ${JSON.stringify(inside)}`;
    if (!this.copies.has(key)) {
      const copy = this.fresh(name);
      this.copies.set(key, copy);
      const locals: string[] = [];
      const frame = new Frame(this, module, locals);
      const body = `${frame.enter(node, inside).join(', ')}; ${frame.block(statementsOf(node.body))}`;
      const params = values.flatMap((value, index) => (isPassed(value) ? [`arg${index}`] : []));
      const declared = locals.length > 0 ? `var ${locals.join(', ')};` : '';
      this.functions.push(`function ${copy}(${params.join(', ')}) {\n${declared} ${body}\n}`);
    }
    const args = values.filter(isPassed).map((value) => this.print(value));
    return code(`${this.copies.get(key)}(${args.join(', ')})`);
  }
}
