import { type ESTree, parseSync, Visitor } from 'rolldown/utils';
import { SOURCE } from '../form.js';
import type { FunctionNode } from './expressions.js';
import { FunctionLowering, namesIn } from './statements.js';

/** The build's part: gives each function of a file its lowered form, and a way to read what it closes over. */

const HELPER = `function withSource$(target, source) { target[Symbol.for('${SOURCE.description}')] = source; return target; }`;

/** For a function: the file's own variables that change, and whatever its outermost function assigns to. */
function changingNames(program: ESTree.Program): (node: FunctionNode) => Set<string> {
  const ofFile = program.body
    .map((node) => (node.type === 'ExportNamedDeclaration' ? node.declaration : node))
    .flatMap((node) => (node?.type === 'VariableDeclaration' && node.kind !== 'const' ? namesIn(node) : []));
  const targets: ESTree.Node[] = [];
  const functions: FunctionNode[] = [];
  const noteFunction = (node: FunctionNode): number => functions.push(node);
  new Visitor({
    AssignmentExpression: ({ left }) => targets.push(left),
    UpdateExpression: ({ argument }) => targets.push(argument),
    FunctionDeclaration: noteFunction,
    FunctionExpression: noteFunction,
    ArrowFunctionExpression: noteFunction,
  }).visit(program);
  const holds = (outer: ESTree.Node, inner: ESTree.Node): boolean =>
    outer.start <= inner.start && inner.end <= outer.end;
  return (node) => {
    const outermost = functions.find((each) => holds(each, node)) ?? node;
    return new Set([...ofFile, ...targets.filter((target) => holds(outermost, target)).flatMap(namesIn)]);
  };
}

/** A template literal needs no escape for each of JSON's quotes. */
const asTemplate = (text: string): string => `\`${text.replace(/[\\`$]/g, '\\$&')}\``;

/** No line moves, so errors and coverage still point at the source. `path` names the file in the compiler's errors. */
export function annotate(text: string, path: string): string {
  const { program, errors } = parseSync(path, text);
  if (errors.length > 0) return text;
  const lineStarts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const lineAt = (offset: number): number => lineStarts.findLastIndex((start) => start <= offset) + 1;
  const changingFor = changingNames(program);
  const insertions: [offset: number, text: string][] = [];

  function source(node: FunctionNode, name: string): string {
    const lowering = new FunctionLowering({ path, lineAt, reassigned: changingFor(node) });
    const form = JSON.stringify(lowering.function(node, name));
    // A method's `this` is given at each call. An arrow's is one more thing that it closes over.
    const captured = [...lowering.names.captured].filter(
      (each) => each !== 'this' || node.type === 'ArrowFunctionExpression',
    );
    return `() => [${asTemplate(form)}, { ${captured.map((each) => `'${each}': ${each}`).join(', ')} }]`;
  }

  new Visitor({
    ArrowFunctionExpression: ({ start }) => insertions.push([start, 'withSource$(']),
    'ArrowFunctionExpression:exit': (node) => insertions.push([node.end, `, ${source(node, '')})`]),
    FunctionDeclaration(node) {
      if (node.id && node.body)
        insertions.push([node.end, ` withSource$(${node.id.name}, ${source(node, node.id.name)});`]);
    },
    ClassDeclaration({ id, body, end }) {
      for (const member of body.body) {
        if (!id || member.type !== 'MethodDefinition' || member.key.type !== 'Identifier' || member.computed) continue;
        if (member.static || !member.value.body || (member.kind !== 'method' && member.kind !== 'get')) continue;
        const { name } = member.key;
        const own = `Object.getOwnPropertyDescriptor(${id.name}.prototype, '${name}')`;
        const target = `${own}.${member.kind === 'get' ? 'get' : 'value'}`;
        insertions.push([end, ` withSource$(${target}, ${source(member.value, `${id.name}.${name}`)});`]);
      }
    },
  }).visit(program);

  let done = 0;
  const pieces = insertions
    .sort(([a], [b]) => a - b)
    .map(([offset, inserted]) => {
      const before = text.slice(done, offset);
      done = offset;
      return before + inserted;
    });
  return `${pieces.join('')}${text.slice(done)}\n${HELPER}\n`;
}
