import { parseFormula, type Tree } from '../formula/parse.js';
import { finite, oneOrZero } from '../formula/term.js';
import { tokensOf } from '../formula/tokens.js';
import { type Declarations, declareState } from '../kit/declarations.js';
import { accessTo, flag } from '../kit/play/state.js';
import { variablesFor } from '../kit/vocabulary.js';
import { findName } from '../text/names.js';
import { counted } from '../text/numbers.js';
import { InputError } from '../text/problem.js';
import type { Extension } from './extension.js';
import type { Written } from './mechanic.js';
import { WATCHERS } from './play/watching.js';

/** The functions with which a measure looks at a career once in each session. */

export const WATCH_FUNCTIONS: Record<
  string,
  { usage: string; meaning: string; takesTest?: boolean; mayBeUndefined?: boolean }
> = {
  ever: { usage: 'ever(test)', meaning: 'Whether it held at any look', takesTest: true },
  sessionsWith: { usage: 'sessionsWith(test)', meaning: 'At how many looks it held', takesTest: true },
  first: { usage: 'first(test)', meaning: 'The first session in which it held', takesTest: true, mayBeUndefined: true },
  at: { usage: 'at(n, f)', meaning: 'The value in session n', mayBeUndefined: true },
  peak: { usage: 'peak(f)', meaning: 'The highest value at any look' },
  lowest: { usage: 'lowest(f)', meaning: 'The lowest value at any look' },
};

/** A tree as text that parses back to it. */
export function printed(tree: Tree): string {
  switch (tree.kind) {
    case 'number':
      return String(tree.value);
    case 'word':
      return tree.word.includes('"') ? `'${tree.word}'` : `"${tree.word}"`;
    case 'name':
      return tree.name;
    case 'call':
      return `${findName(tree.name, Object.keys(WATCH_FUNCTIONS)) ?? tree.name}(${tree.args.map(printed).join(', ')})`;
    case 'unary':
      return `${tree.operator === 'not' ? 'not ' : '-'}${bracketed(tree.arg)}`;
    case 'binary':
      return `${bracketed(tree.left)} ${tree.operator} ${bracketed(tree.right)}`;
  }
}

const bracketed = (tree: Tree): string =>
  tree.kind === 'binary' || tree.kind === 'unary' ? `(${printed(tree)})` : printed(tree);

/** The outermost calls of these functions in a formula. The rest may hold members' names, which do not parse yet. */
export function watchesIn(formula: string): string[] {
  const tokens = tokensOf(formula);
  const calls: string[] = [];
  for (let first = 0; first < tokens.length; first++) {
    if (!findName(tokens[first].text, Object.keys(WATCH_FUNCTIONS)) || tokens[first + 1]?.text !== '(') continue;
    let last = first + 1;
    for (let depth = 1; depth > 0 && ++last < tokens.length; )
      depth += Number(tokens[last].text === '(') - Number(tokens[last].text === ')');
    const call = tokens.slice(first, last + 1).map(({ typed, spaceBefore }) => (spaceBefore ? ` ${typed}` : typed));
    calls.push(printed(parseFormula(call.join('').trim())));
    first = last;
  }
  return calls;
}

/** The hidden metric that says whether a watch has a value. The value's own is named by the call. */
export const seenMetric = (call: string): string => `${call} is seen`;

/** Why a name that a measure might well use cannot stand inside one of these functions. */
function whyUnseen(typed: string, watch: string, { variables, metrics, endings }: Declarations): string | undefined {
  const among = (named: { name: string }[], name = typed): string | undefined =>
    findName(
      name,
      named.map((each) => each.name),
    );
  if (findName(typed, Object.keys(WATCH_FUNCTIONS)))
    return `${typed}() cannot stand inside ${watch}(). Keep what it needs in a mechanic's counter.`;
  const ofMembers = variables.filter(({ of }) => of === 'member');
  const own = among(ofMembers) ?? among(ofMembers, typed.slice(typed.indexOf('.') + 1));
  if (own)
    return `${own} is a member's, and ${watch}() looks at them all. Write minOf(${own}), countOf(${own} > 0) or, for one seat, sumOf(if(seat == 1, ${own}, 0)).`;
  const metric = among([...metrics, ...endings]);
  return (
    metric &&
    `${metric} is a metric of the whole career, and ${watch}() reads the game's variables. Use it outside the brackets.`
  );
}

export function declareWatch({ text, at }: Written, extension: Extension): void {
  const { declarations } = extension;
  const { name, args } = parseFormula(text) as Tree & { kind: 'call' };
  const { usage, takesTest, mayBeUndefined } = WATCH_FUNCTIONS[name];
  const excuse = (typed: string): string | undefined => whyUnseen(typed, name, declarations);
  const variables = variablesFor(declarations, { about: 'career' }, { excuse });
  extension.formula(
    { text: printed(args.at(-1) ?? { kind: 'number', value: 0 }), at },
    variables,
    text,
    ({ term, checker, findings }) => {
      if (args.length !== (name === 'at' ? 2 : 1))
        throw new InputError(`${name} was given ${counted(args.length, 'value')}. Write ${usage}.`);
      if ([...findings.reads].some((read) => read === 'draw' || variables[read]?.isDecision)) {
        throw new InputError('a measure only watches, so it cannot draw a card or ask a decision.');
      }
      const session = name === 'at' ? (checker.number(args[0]).constant ?? 0) : 1;
      if (!Number.isInteger(session) || session < 1)
        throw new InputError('at() takes the number of a session, from 1, as in at(10, notice).');
      const number = takesTest ? oneOrZero(checker.asTest(term)) : checker.asNumber(term);
      const key = extension.hidden(text, number.type === 'fraction' || number.most > Number.MAX_SAFE_INTEGER);
      const seen = `#${seenMetric(text)}`;
      declareState(declarations, 'career', { [seen]: flag() });
      declarations.watchers.push(WATCHERS[name]({ read: finite(number, checker.fail), key, seen, session }));
      const kind = name === 'ever' || (!takesTest && term.type === 'yesNo') ? 'share' : takesTest ? 'amount' : 'number';
      const hidden = { of: 'career', label: text, isHidden: true } as const;
      declarations.metrics.push({ ...hidden, name: text, kind, watch: { key, seen }, read: accessTo(key).read });
      if (mayBeUndefined)
        declarations.metrics.push({ ...hidden, name: seenMetric(text), kind: 'share', read: accessTo(seen).read });
    },
  );
}
