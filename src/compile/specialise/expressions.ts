import { CompileError, type Expression } from '../form.js';
import type { Step } from '../steps.js';
import { join, type Type } from '../types.js';
import type { Way } from './code.js';
import type { Specialiser } from './specialiser.js';
import {
  type Computed,
  known,
  MESSAGE,
  madeList,
  NO_WAY_ON,
  type Scope,
  UNDEFINED,
  type Value,
  type Variable,
} from './values.js';

/** Works out what it can of an expression now, and writes steps for the rest. */

/** A variable is given a value that its type cannot hold. Its block is then specialised again with this type. */
export class Widened {
  constructor(
    readonly variable: Variable,
    readonly type: Type,
  ) {}
}

function lookUp(scope: Scope | undefined, name: string): Value | Variable {
  for (let at = scope; at; at = at.outer) {
    const found = at.names.get(name);
    if (found) return found;
  }
  throw new CompileError(`"${name.replace(/#.*/, '')}" is used before it has a value.`);
}

type Part = Extract<Expression, { kind: 'field' | 'get' }>;

const isPart = (node: Expression): node is Part =>
  typeof node !== 'string' && (node.kind === 'field' || node.kind === 'get');

export class Expressions {
  constructor(private readonly all: Specialiser) {}

  value(node: Expression, scope: Scope): Value {
    const { code, operators, calls } = this.all;
    if (typeof node === 'string') {
      const found = lookUp(scope, node);
      return found.kind === 'variable' ? code.read(found) : found;
    }
    switch (node.kind) {
      case 'literal':
        return known(node.value);
      case 'field':
      case 'get':
        return this.get(this.value(node.object, scope), this.key(node, scope));
      case 'call': {
        const { callee } = node;
        const self = isPart(callee) ? this.value(callee.object, scope) : UNDEFINED;
        const target = isPart(callee) ? this.get(self, this.key(callee, scope)) : this.value(callee, scope);
        return calls.call(
          target,
          self,
          node.args.map((arg) => this.value(arg, scope)),
        );
      }
      case 'unary':
        return operators.unary(
          node.operator,
          node.operator === '!' ? this.test(node.arg, scope) : this.value(node.arg, scope),
        );
      case 'binary':
        return operators.binary(node.operator, this.value(node.left, scope), this.value(node.right, scope));
      case 'logical':
        return this.logical(node.operator, this.value(node.left, scope), () => this.value(node.right, scope));
      case 'choice':
        return this.either(
          this.test(node.test, scope),
          () => this.value(node.yes, scope),
          () => this.value(node.no, scope),
        );
      case 'assign':
        return this.assign(node.target, this.value(node.value, scope), scope);
      case 'with':
        scope.names.set(node.name, this.value(node.value, scope));
        return this.value(node.body, scope);
      case 'function':
        return { kind: 'closure', form: node.source, scope };
      case 'object':
        return {
          kind: 'made',
          isList: false,
          parts: new Map(node.entries.map(([key, part]) => [key, this.value(part, scope)])),
        };
      case 'message':
        for (const part of node.parts) this.value(part, scope);
        return MESSAGE;
      case 'list':
        return madeList(node.items.map((item) => this.value(item, scope)));
      case 'unsupported':
        throw new CompileError(`the compiler cannot follow ${node.what}.`);
    }
  }

  /** Only whether the value counts as yes, so that its two sides need not be of one type. */
  test(node: Expression, scope: Scope): Value {
    if (typeof node === 'string') return this.all.operators.truth(this.value(node, scope));
    if (node.kind === 'logical' && node.operator !== '??') {
      return this.logical(node.operator, this.test(node.left, scope), () => this.test(node.right, scope));
    }
    if (node.kind === 'choice') {
      return this.either(
        this.test(node.test, scope),
        () => this.test(node.yes, scope),
        () => this.test(node.no, scope),
      );
    }
    if (node.kind !== 'with') return this.all.operators.truth(this.value(node, scope));
    scope.names.set(node.name, this.value(node.value, scope));
    return this.test(node.body, scope);
  }

  /** As `value`, where the value is not wanted. */
  effect(node: Expression, scope: Scope): Value {
    if (typeof node === 'string') return UNDEFINED;
    if (node.kind === 'choice') {
      return this.either(
        this.test(node.test, scope),
        () => this.effect(node.yes, scope),
        () => this.effect(node.no, scope),
      );
    }
    if (node.kind !== 'with') this.value(node, scope);
    else {
      scope.names.set(node.name, this.value(node.value, scope));
      this.effect(node.body, scope);
    }
    return UNDEFINED;
  }

  get(object: Value, key: Value): Value {
    const found = this.all.fields.get(object, key);
    return found.kind === 'getter' ? this.all.calls.call(known(found.get), object, []) : found;
  }

  private key(node: Part, scope: Scope): Value {
    return node.kind === 'field' ? known(node.name) : this.value(node.key, scope);
  }

  private logical(operator: '&&' | '||' | '??', left: Value, right: () => Value): Value {
    const { operators } = this.all;
    if (operator === '??') {
      const isThere = left.kind === 'computed' && left.type.kind === 'whole';
      const present: Value = isThere ? { ...left, type: { kind: 'whole' } } : left;
      const missing =
        left.kind === 'known'
          ? known(left.value === undefined || left.value === null)
          : operators.binary('===', left, UNDEFINED);
      return this.either(missing, right, () => present);
    }
    const isTest = left.kind === 'computed' && left.type.kind === 'yesNo';
    const kept = (): Value => (isTest ? known(operator === '||') : left);
    return operator === '&&'
      ? this.either(operators.truth(left), right, kept)
      : this.either(operators.truth(left), kept, right);
  }

  private either(test: Value, yes: () => Value, no: () => Value): Value {
    if (test.kind === 'known') return test.value ? yes() : no();
    const ways: Way[] = [];
    this.all.branch(
      test as Computed,
      [yes, no].map((side) => (steps: Step[]) => {
        ways.push({ steps, value: side() });
      }),
    );
    if (ways.length === 0) throw NO_WAY_ON;
    const isOneOrZero =
      ways.length === 2 &&
      ways.every(({ steps, value }, side) => steps.length === 0 && value.kind === 'known' && value.value === 1 - side);
    if (isOneOrZero) return this.all.operators.number(test);
    const merged = this.all.code.merge(ways);
    const steady = (test as Computed).steady && ways.every(({ value }) => value.kind !== 'computed' || value.steady);
    return merged.kind === 'computed' ? { ...merged, steady } : merged;
  }

  private assign(target: Expression, value: Value, scope: Scope): Value {
    const { code, fields } = this.all;
    if (isPart(target)) fields.set(this.value(target.object, scope), this.key(target, scope), value);
    else if (typeof target === 'string') {
      const variable = lookUp(scope, target) as Variable;
      const type = join(variable.type, code.typeOf(value));
      if (type && type !== variable.type) {
        if (!variable.isSettled) throw new Widened(variable, type);
        throw new CompileError(
          `"${variable.name}" outlives its function, so it must keep the type that it starts with.`,
        );
      }
      if (!type && variable.type.kind === 'nothing') throw new CompileError('this variable must start with a value.');
      code.write(variable, value);
    } else this.value(target, scope);
    return value;
  }
}
