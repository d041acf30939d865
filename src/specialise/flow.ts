import type { Node, Statement } from '@oxc-project/types';

/** Which statements can be written as one expression, as an inlined function must be. */

export function statementsOf(node: Statement | null | undefined): Statement[] {
  if (!node) return [];
  return node.type === 'BlockStatement' ? node.body : [node];
}

export function isExit(node: Node | undefined): boolean {
  return node?.type === 'ReturnStatement' || node?.type === 'ContinueStatement';
}

/** `if (test) { ...; return; }`, after which the rest of the list is the other branch. */
export function isGuard(node: Statement): boolean {
  return node.type === 'IfStatement' && !node.alternate && isExit(statementsOf(node.consequent).at(-1));
}

/** Whether the statements hold no loop but for...of, and leave only by `exit`, at their end or in a guard. */
export function isExpressible(statements: Statement[], exit?: 'ReturnStatement' | 'ContinueStatement'): boolean {
  return statements.every((node) => {
    switch (node.type) {
      case 'IfStatement':
        if (isGuard(node)) return isExpressible(statementsOf(node.consequent), exit);
        return isExpressible(statementsOf(node.consequent)) && isExpressible(statementsOf(node.alternate));
      case 'ForOfStatement':
        return isExpressible(statementsOf(node.body), 'ContinueStatement');
      default:
        return ['ExpressionStatement', 'VariableDeclaration', exit].includes(node.type);
    }
  });
}
