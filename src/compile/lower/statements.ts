import type { ESTree } from 'rolldown/utils';
import type { Expression, FunctionForm, Statement } from '../form.js';
import {
  Expressions,
  type FunctionNode,
  type Lowering,
  literal,
  NOTHING,
  partOf,
  same,
  spelt,
  unsupported,
} from './expressions.js';
import { Names } from './names.js';

/** Lowers one function. Destructuring becomes plain names, and every loop and `switch` becomes blocks and jumps. */

export interface SourceFile {
  path: string;
  lineAt(offset: number): number;
  reassigned: ReadonlySet<string>;
}

/** The names that a pattern declares or assigns. */
export function namesIn(node: ESTree.Node | null): string[] {
  switch (node?.type) {
    case 'Identifier':
      return [node.name];
    case 'AssignmentPattern':
      return namesIn(node.left);
    case 'RestElement':
      return namesIn(node.argument);
    case 'Property':
      return namesIn(node.value);
    case 'ArrayPattern':
      return node.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return node.properties.flatMap(namesIn);
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id }) => namesIn(id));
    default:
      return [];
  }
}

/** `if (a && b)` with no `else` becomes one `if` in another, so that a first test that fails costs one branch. */
function branching(test: Expression, yes: Statement[], no: Statement[], line: number): Statement {
  if (typeof test === 'string' || test.kind !== 'logical' || test.operator !== '&&' || no.length > 0)
    return { kind: 'if', test, yes, no, line };
  return branching(test.left, [branching(test.right, yes, [], line)], [], line);
}

type Alias = Statement & { kind: 'let' };

function isAlias(statement: Statement, name: string): boolean {
  return statement.kind === 'let' && !statement.changes && statement.value === name;
}

export class FunctionLowering implements Lowering {
  readonly names = new Names();
  readonly reassigned: ReadonlySet<string>;
  private readonly expressions = new Expressions(this);
  /** The labels that `break` and `continue` go to. */
  private exits = { break: '', continue: '' };

  constructor(private readonly file: SourceFile) {
    this.reassigned = file.reassigned;
  }

  function(node: FunctionNode, name = ''): FunctionForm {
    const { names } = this;
    const line = this.file.lineAt(node.start);
    return names.within(() => {
      // TypeScript's `this` parameter is only a type.
      const patterns = node.params.filter((param) => namesIn(param)[0] !== 'this');
      for (const declared of patterns.flatMap(namesIn)) names.declare(declared);
      const params = patterns.map(() => names.fresh());
      const body = patterns.flatMap((param, index) => this.bind(param, params[index], line));
      if (node.async || node.generator || !node.body) body.push(this.refuse('an async function or a generator', line));
      else if (node.body.type === 'BlockStatement') body.push(...this.statement(node.body));
      else body.push({ kind: 'return', value: this.expressions.lower(node.body), line });
      // A parameter that never changes needs no name but its own.
      const plain = params.map((param) => body.find((each) => isAlias(each, param)) as Alias | undefined);
      return {
        name,
        file: this.file.path,
        params: params.map((param, index) => plain[index]?.name ?? param),
        body: body.filter((each) => !plain.includes(each as Alias)),
      };
    });
  }

  private refuse(what: string, line: number): Statement {
    return { kind: 'do', value: unsupported(what), line };
  }

  private bind(pattern: ESTree.Node | null, value: Expression, line: number): Statement[] {
    if (!pattern) return [];
    const declared = pattern.type === 'Identifier' && this.names.find(pattern.name);
    if (declared) return [Object.assign(declared, { value, line })];
    const name = this.names.fresh();
    const held: Statement = { kind: 'let', name, value, line };
    const part = (key: Expression): Expression => partOf(name, key);
    switch (pattern.type) {
      case 'AssignmentPattern': {
        const yes = this.expressions.lower(pattern.right);
        const test = same(name, NOTHING);
        return [held, ...this.bind(pattern.left, { kind: 'choice', test, yes, no: name }, line)];
      }
      case 'ArrayPattern':
        return [held, ...pattern.elements.flatMap((item, index) => this.bind(item, part(literal(index)), line))];
      case 'ObjectPattern': {
        const parts = pattern.properties.flatMap((property) =>
          property.type === 'Property'
            ? this.bind(property.value, part(this.expressions.key(property, property.key)), line)
            : this.refuse('a rest pattern', line),
        );
        return [held, ...parts];
      }
      default:
        return [this.refuse(spelt(pattern.type), line)];
    }
  }

  private scoped(declarations: (ESTree.Node | null)[], lower: () => Statement[]): Statement[] {
    return this.names.within(() => {
      const declared = declarations.filter((node) => node?.type === 'VariableDeclaration');
      for (const name of declared.flatMap(namesIn)) this.names.declare(name);
      return lower();
    });
  }

  private statement(node: ESTree.Node | null): Statement[] {
    if (!node || node.type === 'EmptyStatement') return [];
    const line = this.file.lineAt(node.start);
    const lower = (part: ESTree.Node | null): Expression => (part ? this.expressions.lower(part) : NOTHING);
    switch (node.type) {
      case 'BlockStatement':
        return this.scoped(node.body, () => node.body.flatMap((each) => this.statement(each)));
      case 'VariableDeclaration':
        if (node.kind !== 'const' && node.kind !== 'let') return [this.refuse(`"${node.kind}"`, line)];
        return node.declarations.flatMap(({ id, init }) => this.bind(id, lower(init), line));
      case 'ExpressionStatement':
        return [{ kind: 'do', value: lower(node.expression), line }];
      case 'IfStatement':
        return [branching(lower(node.test), this.statement(node.consequent), this.statement(node.alternate), line)];
      case 'ReturnStatement':
        return [{ kind: 'return', value: lower(node.argument), line }];
      case 'ThrowStatement':
        return [{ kind: 'throw', line }];
      case 'BreakStatement':
      case 'ContinueStatement':
        return [{ kind: 'jump', label: this.exits[node.type === 'BreakStatement' ? 'break' : 'continue'], line }];
      case 'WhileStatement':
        return this.loop(node.body, line, (body, unless) => ({ kind: 'loop', body: [unless(node.test), body], line }));
      case 'DoWhileStatement':
        return this.loop(node.body, line, (body, unless) => ({ kind: 'loop', body: [body, unless(node.test)], line }));
      case 'ForStatement':
        return this.scoped([node.init], () => this.counted(node, line));
      case 'ForOfStatement': {
        const list = lower(node.right);
        return this.scoped([node.left], () => this.each(node, list, line));
      }
      case 'SwitchStatement':
        return this.cases(node, line);
      default:
        return [this.refuse(spelt(node.type), line)];
    }
  }

  private loop(
    node: ESTree.Node,
    line: number,
    make: (body: Statement, unless: (test: ESTree.Node | null) => Statement) => Statement,
  ): Statement[] {
    const outer = this.exits;
    const exits = { break: this.names.fresh('break'), continue: this.names.fresh('continue') };
    this.exits = exits;
    const body: Statement = { kind: 'block', label: exits.continue, body: this.statement(node), line };
    this.exits = outer;
    const unless = (test: ESTree.Node | null): Statement => ({
      kind: 'if',
      test: test ? this.expressions.lower(test) : literal(true),
      yes: [],
      no: [{ kind: 'jump', label: exits.break, line }],
      line,
    });
    return [{ kind: 'block', label: exits.break, body: [make(body, unless)], line }];
  }

  private counted({ init, test, update, body: inner }: ESTree.ForStatement, line: number): Statement[] {
    const effect = (node: ESTree.Node | null): Statement[] =>
      node?.type === 'VariableDeclaration' || !node
        ? this.statement(node)
        : [{ kind: 'do', value: this.expressions.lower(node), line }];
    return [
      ...effect(init),
      ...this.loop(inner, line, (body, unless) => ({
        kind: 'loop',
        body: [unless(test), body, ...effect(update)],
        line,
      })),
    ];
  }

  private each({ left, body: inner }: ESTree.ForOfStatement, list: Expression, line: number): Statement[] {
    if (left.type !== 'VariableDeclaration') return [this.refuse('a loop that declares no name', line)];
    const name = this.names.fresh();
    const bound = this.bind(left.declarations[0].id, name, line);
    return this.loop(inner, line, (body) => ({ kind: 'each', name, list, body: [...bound, body], line }));
  }

  /** Each case's statements follow a block that holds all before it, so a jump lands on them and they fall through. */
  private cases({ discriminant, cases }: ESTree.SwitchStatement, line: number): Statement[] {
    const { names, exits: outer } = this;
    const name = names.fresh();
    const value = this.expressions.lower(discriminant);
    const [end, labels] = [names.fresh('break'), cases.map(() => names.fresh('case'))];
    const jump = (label: string): Statement => ({ kind: 'jump', label, line });
    const tests = cases.flatMap(({ test }, index): Statement[] =>
      test
        ? [
            {
              kind: 'if',
              test: same(name, this.expressions.lower(test)),
              yes: [jump(labels[index])],
              no: [],
              line,
            },
          ]
        : [],
    );
    const dispatch = [...tests, jump(labels[cases.findIndex(({ test }) => !test)] ?? end)];
    this.exits = { ...outer, break: end };
    const body = this.scoped(
      cases.flatMap(({ consequent }) => consequent),
      () =>
        cases.reduce(
          (before, { consequent }, index): Statement[] => [
            { kind: 'block', label: labels[index], body: before, line },
            ...consequent.flatMap((each) => this.statement(each)),
          ],
          dispatch,
        ),
    );
    this.exits = outer;
    return [
      { kind: 'let', name, value, line },
      { kind: 'block', label: end, body, line },
    ];
  }
}
