import type {
  Argument,
  BindingPattern,
  CallExpression,
  ForOfStatement,
  Function as FunctionNode,
  MemberExpression,
  Node,
  ParamPattern,
  Statement,
  VariableDeclaration,
} from '@oxc-project/types';
import { isExpressible, isGuard, statementsOf } from './flow.js';
import type { Module } from './modules.js';
import type { Specialiser } from './specialiser.js';
import { ABSENT, code, heldIn, heldPart, later, quoted, settled, type Value } from './values.js';

const GLOBALS = ['Math', 'Infinity'];

/** Rewrites one block of source. `locals` are those of the function that it ends up in. */
export class Frame {
  private readonly names = new Map<string, Value>();
  /** Set in an unrolled loop: the label that `continue` must break to. */
  private turn: string | undefined;

  constructor(
    private readonly specialiser: Specialiser,
    private readonly module: Module,
    private readonly locals: string[],
    private readonly outer?: Frame,
  ) {
    this.turn = outer?.turn;
  }

  private inner(): Frame {
    return new Frame(this.specialiser, this.module, this.locals, this);
  }

  private lookUp(name: string): Value | undefined {
    return this.names.get(name) ?? this.outer?.lookUp(name);
  }

  private local(name: string): string {
    return this.locals[this.locals.push(this.specialiser.fresh(name)) - 1];
  }

  /** Gives the assignments that must run first. What is known or settled needs none. */
  bind(pattern: BindingPattern | ParamPattern, value: Value, constant = true): string[] {
    if (pattern.type === 'AssignmentPattern') {
      return this.bind(pattern.left, value === ABSENT ? this.value(pattern.right) : value);
    }
    const held = constant ? heldPart(value) : code(this.specialiser.print(value));
    if (held && !held.settled) {
      const name = this.local(pattern.type === 'Identifier' ? pattern.name : 'held');
      const rest = this.name(pattern, constant ? heldIn(value, settled(name)) : code(name));
      return [`${name} = ${held.code}`, ...rest];
    }
    return this.name(pattern, value);
  }

  private name(pattern: BindingPattern | ParamPattern, value: Value): string[] {
    if (pattern.type === 'Identifier') {
      this.names.set(pattern.name, value);
      return [];
    }
    if (pattern.type !== 'ObjectPattern') this.module.refuse(pattern, 'this pattern');
    return pattern.properties.flatMap((property) => {
      if (property.type !== 'Property' || property.key.type !== 'Identifier')
        this.module.refuse(property, 'this pattern');
      return this.bind(property.value, this.specialiser.property(value, property.key.name));
    });
  }

  enter({ params }: FunctionNode, [self, ...args]: Value[]): string[] {
    this.names.set('this', self);
    return params.flatMap((param, index) => this.bind(param, args[index] ?? ABSENT));
  }

  private declare({ kind, declarations }: VariableDeclaration): string[] {
    return declarations.flatMap(({ id, init }) => this.bind(id, init ? this.value(init) : ABSENT, kind === 'const'));
  }

  private print(node: Argument | Node): string {
    return this.specialiser.print(this.value(node));
  }

  private value(node: Node): Value {
    switch (node.type) {
      case 'Literal':
        return settled(String(node.raw).replace(/[\\`$]/g, '\\$&'));
      case 'ThisExpression':
        return this.lookUp('this') ?? ABSENT;
      case 'Identifier':
        return this.identifier(node, node.name);
      case 'ChainExpression':
      case 'ParenthesizedExpression':
      case 'TSAsExpression':
        return this.value(node.expression);
      case 'MemberExpression':
        return this.member(node, this.value(node.object));
      case 'CallExpression':
        return this.call(node);
      case 'UnaryExpression':
        return code(`(${node.operator} ${this.print(node.argument)})`);
      case 'BinaryExpression':
      case 'LogicalExpression':
        return code(`(${this.print(node.left)} ${node.operator} ${this.print(node.right)})`);
      case 'ConditionalExpression':
        return code(`(${this.print(node.test)} ? ${this.print(node.consequent)} : ${this.print(node.alternate)})`);
      case 'AssignmentExpression':
        return code(`(${this.target(node.left)} ${node.operator} ${this.print(node.right)})`);
      case 'UpdateExpression': {
        const target = this.target(node.argument);
        return code(node.prefix ? `(${node.operator}${target})` : `(${target}${node.operator})`);
      }
      default:
        return this.module.refuse(node, `a ${node.type}`);
    }
  }

  private identifier(node: Node, name: string): Value {
    const value = this.lookUp(name);
    if (value) return value;
    const declaration = this.module.find(name);
    if (declaration) return this.specialiser.top(declaration);
    if (name === 'undefined') return ABSENT;
    return GLOBALS.includes(name) ? settled(name) : this.module.refuse(node, `"${name}", which is not a constant`);
  }

  private target(node: Node): string {
    const value = this.value(node);
    if (value.kind !== 'code' || value.settled) this.module.refuse(node, 'a change to a parameter or a setting');
    return value.code;
  }

  private member(node: MemberExpression, object: Value): Value {
    if (object === ABSENT) return ABSENT;
    if (node.optional) this.module.refuse(node, '"?." on something that may be there');
    if (!node.computed) return this.specialiser.property(object, node.property.name);
    const item = code(`${this.specialiser.print(object)}[${this.print(node.property)}]`);
    return object.kind === 'seats' ? { kind: 'object', shape: this.specialiser.plan.seated, held: item } : item;
  }

  private call(node: CallExpression): Value {
    const { specialiser } = this;
    const { callee } = node;
    const isMethod = callee.type === 'MemberExpression' && !callee.computed;
    const subject = this.value(isMethod ? callee.object : callee);
    if (subject === ABSENT) return ABSENT;
    const args = node.arguments.map((arg) => this.value(arg));
    const found = specialiser.functionOf(subject, isMethod ? callee.property.name : undefined);
    if (!found) {
      const method = isMethod ? `.${callee.property.name}` : '';
      return code(`${specialiser.print(subject)}${method}(${args.map((arg) => specialiser.print(arg)).join(', ')})`);
    }
    const values = [isMethod ? subject : ABSENT, ...args];
    const body = statementsOf(found.node.body);
    if (specialiser.plan.apart.includes(found.name) || !isExpressible(body, 'ReturnStatement')) {
      return specialiser.callApart(found, values);
    }
    const frame = new Frame(specialiser, found.module, this.locals);
    return code(`(${[...frame.enter(found.node, values), frame.expression(body)].join(', ')})`);
  }

  /** The loop's body, once for each seat, or for each item of a constant list. */
  private unrolled(node: ForOfStatement, separator: string, write: (frame: Frame, first: string[]) => string): string {
    const { specialiser } = this;
    const list = this.value(node.right);
    if ((list.kind !== 'seats' && list.kind !== 'top') || node.left.type !== 'VariableDeclaration') {
      this.module.refuse(node, 'for...of, except over the seats or a constant');
    }
    const item = specialiser.fresh('item');
    const frame = this.inner();
    const first = frame.bind(
      node.left.declarations[0].id,
      list.kind === 'seats'
        ? { kind: 'object', shape: specialiser.plan.seated, seat: item }
        : { kind: 'top', path: [item] },
    );
    const items = list.kind === 'seats' ? '$.seats' : specialiser.list(list);
    return later(`${items}.map((${item}) => ${quoted(write(frame, first))}).join('${separator}')`);
  }

  /** Statements for which `isExpressible` holds, as one expression that gives what they return. */
  private expression(statements: Statement[]): string {
    const parts: string[] = [];
    const branch = (body: Statement[]): string => this.inner().expression(body);
    const finish = (last: string): string => `(${[...parts, last].join(',\n')})`;
    for (const [index, node] of statements.entries()) {
      if (node.type === 'VariableDeclaration') parts.push(...this.declare(node));
      else if (node.type === 'ExpressionStatement') parts.push(this.print(node.expression));
      else if (node.type === 'ForOfStatement') {
        parts.push(
          this.unrolled(node, ',', (frame, first) => [...first, frame.expression(statementsOf(node.body))].join(', ')),
        );
      } else if (node.type === 'IfStatement') {
        const otherwise = isGuard(node) ? statements.slice(index + 1) : statementsOf(node.alternate);
        const choice = `(${this.print(node.test)} ? ${branch(statementsOf(node.consequent))} : ${branch(otherwise)})`;
        if (isGuard(node)) return finish(choice);
        parts.push(choice);
      } else return finish(node.type === 'ReturnStatement' && node.argument ? this.print(node.argument) : 'undefined');
    }
    return finish('undefined');
  }

  block(statements: Statement[]): string {
    const frame = this.inner();
    return `{\n${statements.map((node) => frame.statement(node)).join('\n')}\n}`;
  }

  private statement(node: Statement): string {
    switch (node.type) {
      case 'VariableDeclaration':
        return `${this.declare(node).join(', ')};`;
      case 'ExpressionStatement':
        return `${this.print(node.expression)};`;
      case 'ReturnStatement':
        return `return ${node.argument ? this.print(node.argument) : ''};`;
      case 'ContinueStatement':
        return this.turn ? `break ${this.turn};` : 'continue;';
      case 'IfStatement':
        return `if (${this.print(node.test)}) ${this.block(statementsOf(node.consequent))} else ${this.block(statementsOf(node.alternate))}`;
      case 'ForOfStatement':
        return this.unrolled(node, ' ', (frame, first) => {
          frame.turn = this.specialiser.fresh('turn');
          return `${first.join(', ')}; ${frame.turn}: ${frame.block(statementsOf(node.body))}`;
        });
      case 'WhileStatement':
      case 'ForStatement': {
        const frame = this.inner();
        frame.turn = undefined;
        const { init, update } = node.type === 'ForStatement' ? node : { init: null, update: null };
        const first = init?.type === 'VariableDeclaration' ? frame.declare(init).join(', ') : init && frame.print(init);
        const head = [first, node.test && frame.print(node.test), update && frame.print(update)];
        return `for (${head.join('; ')}) ${frame.block(statementsOf(node.body))}`;
      }
      default:
        return this.module.refuse(node, `a ${node.type}`);
    }
  }
}
