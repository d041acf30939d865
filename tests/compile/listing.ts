import { constant, label, region, temp } from '../../src/compile/steps.js';

/** Reads what `print` writes, so that a pass can be tested from text to text. */

const TEST = /^.{3}\.(eqz?|ne|[lg][te](_[su])?|wrap_i64)$/;

/** Temps are `i32` unless an instruction says otherwise. A place with `@` is memory: of fractions or bytes, if so named. */
export function routineOf(text, called = {}) {
  const made = new Map();
  const once = (name, make) => made.get(name) ?? made.set(name, make()).get(name);
  const operand = (word, machine = 'i32') =>
    /^t\d/.test(word) ? once(word, () => temp(machine)) : constant(machine, Number(word));
  const operands = (words, machine) => (words ? words.split(', ').map((word) => operand(word, machine)) : []);
  // The body of a function that is not given, unless it is called `pure`.
  const storesEverywhere = [];
  const place = (words) => {
    const [, name, offset, address] = /^(\w+)(?: @(\d+)(?:\+(\w+))?)?$/.exec(words);
    const [machine, width] = { fractions: ['f64', 8], bytes: ['i32', 1] }[name] ?? ['i32', offset && 4];
    const held = once(name, () => region(name.replace(/\d+$/, ''), machine, width));
    const found = { region: held, offset: Number(offset ?? 0), address: address && operand(address) };
    storesEverywhere.push({ kind: 'store', place: found, value: constant(machine, 0) });
    return found;
  };

  const lines = text.split('\n').filter((line) => line.trim());
  const depthOf = (line = '') => line.search(/\S/);
  function body(outer) {
    const steps = [];
    while (depthOf(lines[0]) > outer && !/^\s*give/.test(lines[0])) steps.push(step(lines.shift()));
    return steps;
  }
  function step(line) {
    const [depth, words] = [depthOf(line), line.trim()];
    const [kind, rest] = words.split(' ');
    if (kind === 'trap') return { kind };
    if (kind === 'jump') return { kind, label: once(rest, label) };
    if (kind === 'block' || kind === 'loop') return { kind, label: once(rest, label), body: body(depth) };
    if (kind === 'if') {
      const [test, yes] = [operand(rest), body(depth)];
      const hasElse = lines[0] === `${' '.repeat(depth)}else` && lines.shift();
      return { kind, test, yes, no: hasElse ? body(depth) : [] };
    }
    const [, result, name, args] = /^(?:(t\d+) = )?(\w+)\((.*)\)$/.exec(words) ?? [];
    if (name)
      return {
        kind: 'call',
        routine: called[name] ?? { name, body: name === 'pure' ? [] : storesEverywhere },
        args: operands(args),
        result: result && operand(result),
      };
    const [left, right] = words.split(' = ');
    if (!/^t\d/.test(left))
      return { kind: 'store', place: place(left), value: operand(right, place(left).region.machine) };
    const [, op, given] = /^(select|[if]\d\d\.\w+) (.*)$/.exec(right) ?? [];
    if (!op) return { kind: 'load', place: place(right), result: operand(left, place(right).region.machine) };
    const machine = op === 'select' ? 'i32' : op.slice(0, 3);
    const from = /_([if]\d\d)/.exec(op)?.[1] ?? machine;
    return { kind: 'compute', op, args: operands(given, from), result: operand(left, TEST.test(op) ? 'i32' : machine) };
  }

  const head = lines.shift();
  const [, name, params] = /(\w+)\((.*)\)/.exec(head);
  const routine = { name, params: operands(params), body: body(depthOf(head)) };
  return { ...routine, result: lines[0] && operand(lines[0].trim().slice('give '.length)) };
}
