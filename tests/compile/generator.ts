import { generator } from '../../src/dice/dice.js';
import { fixed, state } from '../../src/dice/hints.js';
import { Pile } from '../../src/kit/play/pile.js';

/** Small random programs, and the state that they play on. Each result of arithmetic is marked `«like this»`. */

const WHOLES = [
  0,
  0,
  1,
  1,
  2,
  3,
  5,
  7,
  -1,
  -2,
  -9,
  20,
  31,
  32,
  255,
  65536,
  2 ** 31 - 1,
  2 ** 31,
  -(2 ** 31),
  2 ** 32 + 5,
];
const FRACTIONS = [0.5, -0.5, 0.25, 1.5, -2.5, 0.1, 0.49999999999999994, 1e-9, 3.75, 1000000.5];
const WORDS = ['', 'red', 'green'];
export const OUT = 48;

export function chooser(seed) {
  const next = generator(seed);
  const below = (count) => Math.floor(next() * count);
  return { below, pick: (list) => list[below(list.length)] };
}

/** Roots of different seeds differ in their settings, and now and then in shape. */
export function rootOf(seed) {
  const { below, pick } = chooser(seed);
  const small = () => below(12) - 3;
  const rows = [0, 1, 2].map((index) => ({
    ...fixed({ index }, 'index'),
    ...{ whole: small(), fraction: pick(FRACTIONS), yes: below(2) > 0, word: pick(WORDS) },
    ...{ maybe: index === 1 ? small() : undefined, list: [small(), small(), small()] },
  }));
  const holder = (seat) =>
    fixed(
      state({
        ...{ seat, whole: small(), other: pick(WHOLES), fraction: pick(FRACTIONS), yes: below(2) > 0 },
        ...{ word: pick(WORDS), maybe: seat === 1 ? undefined : small(), row: pick(rows) },
        list: state([small(), small(), small()]),
      }),
      'seat',
      'list',
    );
  const members = [0, 1, 2].map(holder);
  const settings = { whole: small(), other: pick(WHOLES), fraction: pick(FRACTIONS), yes: below(2) > 0 };
  const root = state({
    ...{ rows, members, settings, chosen: members[below(8) ? 1 : 2], pile: new Pile([0, 0, 0, 0]) },
    ...{ words: state(new Int32Array(3)), bytes: state(new Int8Array(3)), out: state(new Float64Array(OUT)) },
  });
  return fixed(root, 'rows', 'members', 'settings', 'pile', 'words', 'bytes', 'out');
}

const REPORT = `
  for (const m of s.members) {
    [m.whole, m.other, m.fraction, Number(m.yes), m.word === 'red' ? 2 : m.word ? 1 : 0, m.maybe ?? -99, m.row.index,
      m.list[0], m.list[1], m.list[2], s.words[m.seat], s.bytes[m.seat]].forEach((value, at) => {
      s.out[4 + m.seat * 12 + at] = value;
    });
  }
  s.out[40] = s.chosen?.seat ?? -1;
  for (const item of s.pile) s.out[41] = s.out[41] / 2 + item;`;

class Writer {
  names = { whole: ['n'], fraction: [], yes: [], member: [], variables: [], functions: [] };
  count = 0;
  /** What `return` gives here, and whether `break` and `continue` have somewhere to go. */
  place = { gives: undefined, inLoop: false };

  constructor(seed) {
    Object.assign(this, chooser(seed));
  }

  /** Past a depth, only the first few ways, which hold no others. */
  any(depth, leaves, ...ways) {
    return depth <= 0 || this.below(4) === 0 ? this.pick(leaves)() : this.pick(ways)(depth - 1);
  }

  named(kind, otherwise) {
    return this.pick(this.names[kind]) ?? otherwise;
  }

  /** Writes with more names in scope, which `write` gets from `declare`. */
  within(write, place = {}) {
    const outer = [this.names, this.place];
    this.names = Object.fromEntries(Object.entries(this.names).map(([kind, names]) => [kind, [...names]]));
    this.place = { ...this.place, ...place };
    const text = write();
    [this.names, this.place] = outer;
    return text;
  }

  declare(kind) {
    const name = `v${this.count++}`;
    this.names[kind].push(name);
    return name;
  }

  index(d) {
    const ways = [() => this.below(3), () => `Math.abs(${this.whole(d)} % 3)`, () => `${this.member(d)}.seat`];
    return this.pick([...ways, () => `(${this.whole(d)} & 1)`, () => `Math.max(0, Math.min(2, ${this.whole(d)}))`])();
  }

  member(depth) {
    return this.any(
      depth,
      [() => `s.members[${this.below(3)}]`, () => this.named('member', 's.members[0]')],
      (d) => `s.members[${this.index(d)}]`,
      (d) => `(s.chosen ?? ${this.member(d)})`,
      (d) => `(${this.yes(d)} ? ${this.member(d)} : ${this.member(d)})`,
      (d) => `(${this.over('find', 'yes', d)} ?? s.members[2])`,
    );
  }

  row(d) {
    return this.below(2) ? `${this.member(d)}.row` : `s.rows[${this.index(d)}]`;
  }

  owner(d) {
    return this.below(3) ? this.member(d) : this.row(d);
  }

  over(method, kind, d) {
    return this.within(() => `s.members.${method}((${this.declare('member')}) => ${this[kind](d)})`);
  }

  wholePlace(d) {
    return this.pick([
      () => `${this.member(d)}.${this.pick(['whole', 'other'])}`,
      () => `${this.member(d)}.list[${this.index(d)}]`,
      () => `s.${this.pick(['words', 'bytes'])}[${this.index(d)}]`,
      () => this.named('variables', 's.members[0].whole'),
      () => this.named('variables', 's.members[1].whole'),
    ])();
  }

  whole(depth) {
    const { pick } = this;
    return this.any(
      depth,
      [
        () => `(${pick(WHOLES)})`,
        () => this.named('whole'),
        () => this.named('whole'),
        () => `s.settings.${pick(['whole', 'other'])}`,
        () => this.wholePlace(-1),
      ].slice(0, depth < 0 ? 4 : 5),
      (d) => `«${this.whole(d)} ${pick(['+', '-', '*'])} ${this.whole(d)}»`,
      (d) => `«${this.whole(d)} ${pick(['+', '-', '*', '%'])} ${this.whole(d)}»`,
      (d) => `(${this.number(d)} ${pick(['&', '|', '^', '<<', '>>', '>>>'])} ${this.whole(d)})`,
      (d) => `(${pick(['-', '~', '+'])}${this.whole(d)})`,
      (d) => `Math.${pick(['min', 'max', 'imul'])}(${this.whole(d)}, ${this.whole(d)})`,
      (d) => `Math.${pick(['abs', 'clz32'])}(${this.whole(d)})`,
      (d) => `«Math.${pick(['floor', 'ceil', 'trunc', 'round'])}(${this.number(d)})»`,
      (d) => `«Math.floor(${this.whole(d)} / Math.max(1, ${this.whole(d)}))»`,
      (d) => `(${this.yes(d)} ? ${this.whole(d)} : ${this.whole(d)})`,
      (d) => `(${this.whole(d)} ${pick(['&&', '||'])} ${this.whole(d)})`,
      (d) => `(${this.maybe(d)} ${pick(['??', '??', '||'])} ${this.whole(d)})`,
      (d) => `Number(${this.yes(d)})`,
      (d) => `${this.row(d)}.${pick(['whole', `list[${this.index(d)}]`])}`,
      (d) => this.wholePlace(d),
      (d) => `(${this.wholePlace(d)}${pick(['++', '--'])})`,
      (d) => `${this.named('functions', 'Math.max')}(${this.whole(d)}, ${this.whole(d)})`,
      (d) => `${pick(['large', 'guarded'])}(${this.whole(d)}, ${this.member(d)})`,
      (d) => this.over('findIndex', 'yes', d),
      (d) => `${this.member(d)}.list.${pick([`indexOf(${this.whole(d)})`, 'reduce((a, b) => «a + b», 0)'])}`,
      (d) => `${this.over('map', 'whole', d)}[${this.below(3)}]`,
    );
  }

  fraction(depth) {
    const { pick } = this;
    return this.any(
      depth,
      [
        () => `(${pick(FRACTIONS)})`,
        () => this.named('fraction', 's.settings.fraction'),
        () => `${this.member(0)}.fraction`,
      ],
      (d) => `«${this.number(d)} ${pick(['+', '-', '*'])} ${this.fraction(d)}»`,
      // Adding 0 makes 0 of −0, which a whole number cannot be.
      (d) => `«${this.number(d)} / (${this.number(d)} + 0)»`,
      (d) => `Math.${pick(['min', 'max'])}(${this.number(d)}, ${this.fraction(d)})`,
      (d) => `«${pick(['Math.abs', 'Math.sqrt', '-', 'asFraction'])}(${this.number(d)})»`,
      (d) => `(${this.yes(d)} ? ${this.fraction(d)} : ${this.number(d)})`,
      (d) => `${this.owner(d)}.fraction`,
      () => `«${pick(['Infinity', '-Infinity', 'NaN'])}»`,
    );
  }

  number(d) {
    return this.below(2) ? this.whole(d) : this.fraction(d);
  }

  maybe(d) {
    const ways = [() => `${this.owner(d)}.maybe`, () => 's.chosen?.whole'];
    return this.pick([...ways, () => `(${this.yes(d)} ? ${this.whole(d)} : undefined)`])();
  }

  word(d) {
    return this.below(2) ? `${this.owner(d)}.word` : `'${this.pick(WORDS)}'`;
  }

  yes(depth) {
    const { pick } = this;
    const same = () => pick(['===', '!==']);
    const anything = (d) => this[pick(['whole', 'fraction', 'maybe', 'word', 'yes', 'member'])](d);
    return this.any(
      depth,
      [
        () => this.named('yes', 's.settings.yes'),
        () => `s.members[${this.below(3)}].yes`,
        () => `(n > ${this.below(4)})`,
      ],
      (d) => `(${this.whole(d)} ${pick(['<', '<=', '>', '>=', same()])} ${this.whole(d)})`,
      (d) => `(${this.number(d)} ${pick(['<', '<=', '>', '>=', same()])} ${this.number(d)})`,
      (d) => `(Math.abs(${this.whole(d)}) > ${pick([0, 2, 7, 1e12])})`,
      (d) => `(${this.yes(d)} ${pick(['&&', '||', same()])} ${this.yes(d)})`,
      (d) => `(${anything(d)} ${same()} ${anything(d)})`,
      (d) => `(${this.member(d)} ${same()} ${pick(['s.chosen', this.member(d)])})`,
      (d) => `(${this.word(d)} ${same()} ${this.word(d)})`,
      (d) => `${pick(['!', 'Boolean'])}(${anything(d)})`,
      (d) => `Number.${pick(['isInteger', 'isNaN'])}(${this.number(d)})`,
      (d) => `seldom(${this.yes(d)})`,
      (d) => `${this.owner(d)}.yes`,
      (d) => this.over(pick(['some', 'every']), 'yes', d),
    );
  }

  block(depth, place, declare = () => '') {
    return this.within(() => {
      const head = declare();
      return `${head}{\n${Array.from({ length: 1 + this.below(3) }, () => this.statement(depth)).join('\n')}\n}`;
    }, place);
  }

  leaving() {
    const { gives, inLoop } = this.place;
    const ways = [gives ? `return ${this.whole(1)}` : 'return', ...(inLoop ? ['break', 'continue'] : [])];
    return this.below(12) === 0 ? 'stop()' : this.pick(ways);
  }

  statement(depth) {
    const { pick } = this;
    const let_ = (kind) => () => {
      const value = this[kind](2);
      return `const ${this.declare(kind)} = ${value};`;
    };
    const loop = { inLoop: true };
    const change = () =>
      `«${this.wholePlace(1)} ${pick(['=', '=', '+=', '-=', '^=', '||=', '&&='])} ${this.whole(2)}»;`;
    const simple = [
      ...[change, change, change, ...['whole', 'fraction', 'yes', 'member'].map(let_)],
      () => {
        const value = this.whole(1);
        return `let ${this.declare('variables')} = ${value};`;
      },
      () => `s.out[${this.below(4)}] = s.out[${this.below(4)}] / 2 + ${this.number(3)};`,
      () => {
        const field = pick(['fraction', 'yes', 'word', 'maybe', 'row']);
        return `${this.member(1)}.${field} = ${this[field](2)};`;
      },
      () => `s.chosen = ${this.below(3) ? this.member(2) : this.over('find', 'yes', 1)};`,
      () => `if (s.pile.length < 4) s.pile.addInOrder(${this.whole(1)}, (item) => item);`,
      () => `if (${this.yes(1)}) ${this.leaving()};`,
      () => `if (${this.yes(1)}) ${change()}`,
      () => `for (const m of s.members) if (m.whole === ${this.whole(1)}) ${pick(['guarded(7, m)', 'large(n, m)'])};`,
    ];
    if (depth === 0 || this.below(5) < 2) return pick(simple)();
    const d = depth - 1;
    return pick([
      () => `if (${this.yes(2)}) ${this.block(d)}`,
      () => `if (${this.yes(2)}) ${this.block(d)} else ${this.block(d)}`,
      () => this.block(d, loop, () => `for (const ${this.declare('member')} of s.members) `),
      () => {
        const list = pick([`${this.owner(1)}.list`, 's.pile', `[${this.whole(1)}, ${this.whole(1)}]`]);
        return this.block(d, loop, () => `for (const ${this.declare('whole')} of ${list}) `);
      },
      () =>
        this.block(d, loop, () => {
          const i = this.declare('whole');
          return `for (let ${i} = 0; ${i} < (n & 3); ${i}++) `;
        }),
      // A loop in a loop, which hashes its count as dice do, has its first turns written out.
      () => {
        const [outer, i] = [`outer${this.count++}`, `turn${this.count++}`];
        const hash = `Math.imul(${i} ^ (${i} >>> 3) ^ 77, -1640531527)`;
        const mixed = `s.words[1] ^= Math.imul(${hash} ^ (${hash} >>> 15), 2146121005) + (${hash} >>> 7 | 1) & -2;`;
        const turns = `for (let ${i} = 0; ${i} < (n & 9); ${i}++) { ${mixed} ${this.block(0, loop)} }`;
        return `for (let ${outer} = 0; ${outer} < (n & 2); ${outer}++) ${turns}`;
      },
      () => {
        const left = this.declare('whole');
        return `let ${left} = 3; do ${this.block(d, loop)} while (--${left} > 0 && ${this.yes(1)});`;
      },
      () => {
        const cases = ['case 0', 'default', 'case 1', 'case 2'].slice(this.below(3));
        const bodies = cases.map((label) => `${label}: ${this.block(d)} ${pick(['break;', ''])}`);
        return `switch (${this.index(1)}) {\n${bodies.join('\n')}\n}`;
      },
      () => {
        const head = () => `(${this.declare('whole')}, ${this.declare('variables')}) => `;
        const body = this.block(d, { gives: true, inLoop: false }, head).replace(/}$/, `return ${this.whole(1)};\n}`);
        return `const ${this.declare('functions')} = ${body};`;
      },
    ])();
  }
}

/** `large` is long enough to be shared among the copies of a loop. */
const HELPERS = `
function large(x, m) {
  let total = x & 1023;
  ${'total = (total * 3 + m.list[total & 1]) & 65535;\n'.repeat(50)}
  m.whole = total & 7;
  return total;
}
function refuse() { throw new RangeError('refused'); }
function guarded(x, m) {
  if (x === 7 && m.yes) refuse();
  return x;
}`;

export function programOf(seed) {
  const writer = new Writer(seed);
  const body = [writer.block(3), writer.block(2)].join('\n');
  return `${body.includes('large(') ? HELPERS : HELPERS.slice(HELPERS.indexOf('function refuse'))}
function work(s, n) {\n${body}\n}
function play(s, n) {\nuntilStopped(() => work(s, n));${REPORT}\n}`;
}
