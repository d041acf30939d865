import { GAMES } from '../../src/games/index.js';
import { listMoments } from '../../src/mechanics/moments.js';

/** Random scenarios with mechanics. Most are sound; `spoiled` then breaks one. */

const LISTS = new Map(GAMES.map((game) => [game.name, listMoments(game)]));
const HOSTILE = [
  ...['__proto__', 'constructor', 'toString', 'globalThis.executed=1', '");executed=1;("', '`+(executed=1)+`'],
  ...['', '\u0000', '{', '}', '{x', '(', 'x =', '= 1', 'let', 'mate', 'name', 'enabled', 'd6', '0d0', '1e999', '1/0'],
  ...['0/0', '999999999999', '1000000000d6', '"word"', 'builtin', 'a.b.c', 'p.', 'é', 'go', 'x', 'hope', 'm.x', 'do'],
  ...[null, true, -1, 0.5, 1e21, [], [[]], {}, { do: [] }, { if: null }, { end: 'x y' }],
];

export function scenarioFor(game, random) {
  const { moments, variables, endings, tables, isOpen } = LISTS.get(game);
  const below = (count) => Math.floor(random() * count);
  const pick = (items) => items[below(items.length)];
  const some = (most, make) => Array.from({ length: 1 + below(most) }, make);
  const whole = variables.filter(({ type }) => type === 'whole' || type === 'yesNo');
  const namesOf = (all, of) => all.filter((each) => each.of === of).map(({ name }) => name);
  const changed = whole.filter(({ type, changes }) => changes && type === 'whole');
  const member = { reads: [...namesOf(whole, 'member'), 'own', 'go'], writes: [...namesOf(changed, 'member'), 'own'] };
  const shared = { reads: [...namesOf(whole, 'career'), 'x', 'price'], writes: [...namesOf(changed, 'career'), 'x'] };
  const including = (scope, { reads, writes }, prefix = '') => ({
    reads: [...scope.reads, ...reads.map((name) => prefix + name)],
    writes: [...scope.writes, ...writes.map((name) => prefix + name)],
  });

  function number(scope, depth = 2) {
    const inner = () => number(scope, depth - 1);
    if (depth === 0 || random() < 0.3)
      return pick([
        pick(scope.reads),
        pick(scope.reads),
        String(below(7)),
        pick(['d6', '2d4', '3d6kh2', '2d8kl1', '1000000']),
      ]);
    return pick([
      () => `(${inner()} ${pick(['+', '-', '*', '+', '-'])} ${inner()})`,
      () => `(${inner()} ${pick(['<', '>=', '==', '!=', 'and', 'or'])} ${inner()})`,
      () =>
        `${pick(['floor', 'ceil', 'round'])}(${inner()} ${pick(['/', '%', '*'])} ${pick(['3', '0.7', 'rate', 'bit', inner()])})`,
      () => `${pick(['min', 'max', 'pool'])}(${inner()}, ${inner()})`,
      () => `${pick(['sumOf', 'countOf', 'maxOf', 'minOf'])}(${number(including(scope, member), depth - 1)})`,
      () => `if(${inner()}, ${inner()}, ${inner()})`,
      () => `large(2, ${inner()}, ${inner()}, ${inner()})`,
      () => `roll(${inner()} % 4, 6)`,
      () => pick([`crowd(${inner()})`, `abs(${inner()})`, `(not ${inner()})`, 'draw(fate)', 'chance(rate)']),
    ])();
  }

  let fresh = 0;
  let mayEnd = false;
  function action(scope, depth) {
    const body = (inner = scope) => actions(inner, depth - 1);
    const simple = [
      () => `${pick(scope.writes)} = ${number(scope)}`,
      () => `${pick(['x', pick(scope.writes)])} ${pick(['+=', '-='])} ${number(scope)}`,
      () => `bit ${pick(['=', '+='])} ${number(scope)} / 7`,
      () => ({ move: number(scope, 1), from: pick(scope.writes), to: pick(['x', ...scope.writes]) }),
      () =>
        pick([
          { shuffle: 'fate' },
          { say: 'It is {x / 2}.' },
          { if: 'd20 == 1', do: mayEnd ? { end: pick(endings) ?? 'won' } : [] },
        ]),
      () => {
        const [name, value] = [`v${fresh++}`, number(scope)];
        scope.reads.push(name);
        scope.writes.push(name);
        return `let ${name} = ${value}`;
      },
    ];
    if (depth === 0 || random() < 0.55) return pick(simple)();
    const name = `p${fresh++}`;
    const named = including(scope, member, `${name}.`);
    return pick([
      () => ({ if: number(scope), do: body(), ...(below(2) && { else: body() }) }),
      () => ({ each: name, where: number(named, 1), do: body(named) }),
      () => ({ choose: name, where: number(named, 1), most: number(named, 1), do: body(named), else: body() }),
      () => ({ repeat: `min(3, ${number(scope, 1)})`, do: body() }),
      () => ({ while: 'd6 > 4', do: body() }),
    ])();
  }
  const actions = (scope, depth) => some(3, () => action(scope, depth));

  function mechanic(...asks) {
    const when = some(2, () => pick(moments)).map(({ name, about, names }) => {
      mayEnd = name !== 'career ends' && (isOpen || endings.length > 0);
      const numbers = names.filter(({ type }) => type === 'whole');
      const facts = {
        reads: numbers.map((each) => each.name),
        writes: numbers.flatMap((each) => (each.changes ? each.name : [])),
      };
      const scope = including(shared, facts);
      return [name, actions(about === 'member' ? including(scope, member) : scope, 2)];
    });
    return {
      settings: { price: below(5), rate: { default: '0.25', range: [0, 1] } },
      counters: { shared: { x: below(3), bit: '0.5' }, member: { own: below(3) } },
      decisions: { go: number({ reads: ['own', 'x', 'seat', ...asks], writes: [] }, 0) },
      tables: { crowd: { '-1000': 2, 0: 1, 4: below(2) ? -3 : 'price' } },
      decks: { fate: below(2) ? some(4, () => below(5) - 1) : { 0: 'price', price: 1, 3: 2 } },
      when: Object.fromEntries(when),
    };
  }

  const mechanics = { m: mechanic(), ...(below(4) === 0 && { other: mechanic('m.go') }) };
  const variants = { changed: { 'rules.m.price': 9, 'members.*.m.go': 'seat > 1' } };
  if (game === 'blank') {
    const members = some(3, (_, seat) => ({ name: `P${seat}` }));
    return { game, mechanics, members, variants, rules: { sessions: 1 + below(4) } };
  }
  const card = { do: [{ move: 'd4', from: 'loser.hope', to: 'hope' }, 'm.x += taken'] };
  const rules = tables.includes('nasty')
    ? { career: { sessions: 6 }, ...(below(3) === 0 && { 'nasty.credit': card }) }
    : {};
  return { game, mechanics, variants, rules };
}

/** Puts something hostile in place of a value, a key or part of a text, somewhere in the mechanics. */
export function spoiled(scenario, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const spots = (holder, key) => [
    [holder, key],
    ...(typeof holder[key] === 'object' ? Object.keys(holder[key]).flatMap((inner) => spots(holder[key], inner)) : []),
  ];
  const [holder, key] = pick(spots(scenario, 'mechanics'));
  const [value, hostile, way] = [holder[key], structuredClone(pick(HOSTILE)), random()];
  if (way < 0.25 && !Array.isArray(holder) && holder !== scenario) {
    delete holder[key];
    Object.defineProperty(holder, String(hostile), { value, enumerable: true, configurable: true });
  } else if (way < 0.7 && typeof value === 'string') {
    const words = value.split(/(\W)/);
    holder[key] = words.with(Math.floor(random() * words.length), String(hostile)).join('');
  } else holder[key] = hostile;
  return scenario;
}
