import type { ESTree } from 'rolldown/utils';
import type { Expression, FunctionForm } from '../form.js';
import type { Names } from './names.js';

/** Lowers TypeScript's expressions. */

export type FunctionNode = ESTree.Function | ESTree.ArrowFunctionExpression;

export interface Lowering {
  readonly names: Names;
  /** Variables of the file that something assigns to. */
  readonly reassigned: ReadonlySet<string>;
  function(node: FunctionNode): FunctionForm;
}

export const NOTHING: Expression = { kind: 'literal' };
export const literal = (value: string | number | boolean): Expression => ({ kind: 'literal', value });
export const unsupported = (what: string): Expression => ({ kind: 'unsupported', what });
const undeclared = (name: string): Expression => unsupported(`"${name}", which changes but is not declared as state`);
export const same = (left: Expression, right: Expression): Expression => ({
  kind: 'binary',
  operator: '===',
  left,
  right,
});

function isLiteral(node: Expression): node is Extract<Expression, { kind: 'literal' }> {
  return typeof node !== 'string' && node.kind === 'literal';
}

export function partOf(object: Expression, key: Expression): Expression {
  const name = isLiteral(key) && key.value;
  return typeof name === 'string' ? { kind: 'field', object, name } : { kind: 'get', object, key };
}

export function spelt(type: string): string {
  const words = type.replace(/(?<=[a-z])[A-Z]/g, ' $&').toLowerCase();
  return `${/^[aeiou]/.test(words) ? 'an' : 'a'} ${words}`;
}

function bare(node: ESTree.Node): ESTree.Node {
  const wrappers = ['ParenthesizedExpression', 'TSAsExpression', 'TSSatisfiesExpression'];
  return wrappers.includes(node.type) ? bare((node as ESTree.ParenthesizedExpression).expression) : node;
}

export class Expressions {
  constructor(private readonly lowering: Lowering) {}

  lower(wrapped: ESTree.Node): Expression {
    const node = bare(wrapped);
    switch (node.type) {
      case 'Literal':
        return ['number', 'string', 'boolean'].includes(typeof node.value) && node.value !== Infinity
          ? literal(node.value as number)
          : unsupported(String(node.raw));
      case 'Identifier':
        return node.name === 'undefined' ? NOTHING : this.name(node.name);
      case 'ThisExpression':
        return this.name('this');
      case 'MemberExpression':
      case 'CallExpression':
        return this.link(node, (whole) => whole);
      case 'ChainExpression':
        return this.lower(node.expression);
      case 'UnaryExpression':
        return { kind: 'unary', operator: node.operator, arg: this.lower(node.argument) };
      case 'BinaryExpression':
        return { kind: 'binary', operator: node.operator, left: this.lower(node.left), right: this.lower(node.right) };
      case 'LogicalExpression':
        return { kind: 'logical', operator: node.operator, left: this.lower(node.left), right: this.lower(node.right) };
      case 'ConditionalExpression': {
        const [test, yes, no] = [node.test, node.consequent, node.alternate].map((part) => this.lower(part));
        return { kind: 'choice', test, yes, no };
      }
      case 'AssignmentExpression':
        return this.target(node.left, (target) => this.assignment(target, node.operator.slice(0, -1), node.right));
      case 'UpdateExpression':
        return this.target(node.argument, (target) =>
          this.with(target, (old) => {
            const value: Expression = { kind: 'binary', operator: node.operator[0], left: old, right: literal(1) };
            return this.with({ kind: 'assign', target, value }, (fresh) => (node.prefix ? fresh : old));
          }),
        );
      case 'SequenceExpression':
        return node.expressions.map((part) => this.lower(part)).reduce((before, last) => this.with(before, () => last));
      case 'ArrowFunctionExpression':
        return { kind: 'function', source: this.lowering.function(node) };
      case 'TemplateLiteral':
        return { kind: 'message', parts: node.expressions.map((part) => this.lower(part)) };
      case 'ArrayExpression':
        return { kind: 'list', items: node.elements.map((item) => (item ? this.lower(item) : NOTHING)) };
      case 'ObjectExpression':
        return this.object(node);
      default:
        return unsupported(spelt(node.type));
    }
  }

  with(value: Expression, body: (name: Expression) => Expression): Expression {
    const name = this.lowering.names.fresh();
    return { kind: 'with', name, value, body: body(name) };
  }

  key({ computed }: { computed: boolean }, key: ESTree.Node): Expression {
    return !computed && key.type === 'Identifier' ? literal(key.name) : this.lower(key);
  }

  private name(name: string): Expression {
    const { names, reassigned } = this.lowering;
    const declared = names.find(name);
    if (declared) return declared.name;
    if (reassigned.has(name)) return undeclared(name);
    names.captured.add(name);
    return name;
  }

  /** One link of `a?.b.c()`. What follows an optional link is skipped with it. */
  private link(node: ESTree.Node, rest: (value: Expression) => Expression): Expression {
    if (node.type !== 'MemberExpression' && node.type !== 'CallExpression') return rest(this.lower(node));
    const go = (base: Expression): Expression =>
      rest(
        node.type === 'MemberExpression'
          ? partOf(base, this.key(node, node.property))
          : { kind: 'call', callee: base, args: node.arguments.map((arg) => this.lower(arg)) },
      );
    const ifThere = (base: Expression): Expression =>
      this.with(base, (held) => ({ kind: 'choice', test: same(held, NOTHING), yes: NOTHING, no: go(held) }));
    return this.link(node.type === 'MemberExpression' ? node.object : node.callee, node.optional ? ifThere : go);
  }

  /** Works out a target's object and key once, however often `use` mentions it. */
  private target(wrapped: ESTree.Node, use: (target: Expression) => Expression): Expression {
    const node = bare(wrapped);
    if (node.type === 'MemberExpression') {
      return this.with(this.lower(node.object), (object) => {
        const key = this.key(node, node.property);
        return isLiteral(key) ? use(partOf(object, key)) : this.with(key, (held) => use(partOf(object, held)));
      });
    }
    if (node.type !== 'Identifier') return unsupported('an assignment to a pattern');
    const declared = this.lowering.names.find(node.name);
    if (!declared) return undeclared(node.name);
    declared.changes = true;
    return use(declared.name);
  }

  private assignment(target: Expression, operator: string, node: ESTree.Node): Expression {
    const right = this.lower(node);
    if (operator === '') return { kind: 'assign', target, value: right };
    if (operator === '&&' || operator === '||' || operator === '??') {
      return { kind: 'logical', operator, left: target, right: { kind: 'assign', target, value: right } };
    }
    return { kind: 'assign', target, value: { kind: 'binary', operator, left: target, right } };
  }

  private object({ properties }: ESTree.ObjectExpression): Expression {
    const entries: [string, Expression][] = [];
    for (const property of properties) {
      if (property.type !== 'Property') return unsupported('a spread');
      const key = this.key(property, property.key);
      if (!isLiteral(key) || property.kind !== 'init') return unsupported('a computed key or an accessor');
      entries.push([String(key.value), this.lower(property.value)]);
    }
    return { kind: 'object', entries };
  }
}
