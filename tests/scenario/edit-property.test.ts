import fc from 'fast-check';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { highStrung } from '../../src/games/high-strung/index.js';
import { groundOf, setPath } from '../../src/scenario/edit/changes.js';
import { toData } from '../../src/scenario/edit/data.js';
import { ScenarioText } from '../../src/scenario/edit/text.js';
import { readScenario } from '../../src/scenario/scenario.js';

/** Scenarios are printed in every manner that people write them, and the reader's own `--set` says what is right. */

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1977), numRuns: Number(process.env.FUZZ_CASES ?? 300) };
const ground = groundOf(highStrung, {});

const MEMBERS = [
  undefined,
  [
    { name: 'Joey', part: 'vocal', age: [20, 30], invest: 2 },
    { part: 'riff', age: 20, attributes: { VOIS: 9 } },
    { invest: 'min(2, hope)', name: 'Jonny', part: 'rhythm', age: 30, strategy: 'bold' },
  ],
  { Joey: { invest: 0 }, Jonny: { age: 40, hope: 12 } },
  { '*': { invest: 1, age: 25 }, Joey: { age: 30 }, Bison: null },
  { Joey: { hope: 9 }, '*': { strategy: 'bold', nasty: 'true' } },
];
const SECTIONS = {
  title: 'A title, with: signs',
  seed: 3,
  rules: {
    hope: { grindDice: 3, cap: 50 },
    demo: { gap: 3 },
    house: { mayDraw: 'age > 3' },
    lineup: { recruitAge: [20, 30] },
    nasty: { shamed: { cards: 3 }, mine: { cards: 3, take: 1 } },
  },
  strategies: { miser: { invest: 0 }, copy: { invest: 0 } },
  policy: { dump: 'hope < 2' },
};
const CHANGES = [
  ['title', '# not a comment'],
  ['ruleset', 'revised'],
  ['rules.hope.grindDice', 9],
  ['rules.demo.gap', 1],
  ['rules.career.years', 4],
  ['rules.house.mayDraw', null],
  ['rules.house.maxStake', 'min(3, hope)'],
  ['rules.lineup', { recruitAge: [21, 25], replacements: 1 }],
  ['rules.lineup.recruitAge', 22],
  ['rules.nasty.shamed', null],
  ['rules.nasty.mine', null],
  ['rules.nasty.yours', { cards: 2, tn: -1 }],
  ['strategies.miser.invest', 'max(0, hope - 20)'],
  ['strategies.copy.invest', null],
  ['members.Jonny.age', [40, 44]],
  ['members.Jonny.hope', null],
  ['members.Joey', null],
  ['members.Joey.age', 19],
  ['members.Joey.invest', null],
  ['members.Joey.attributes.VOIS', 4],
  ['members.Joey.strategy', 'token'],
  ['members.Jonny', { invest: 4, strategy: 'saint' }],
  ['members.*.strategy', 'saint'],
  ['members.*.age', 33],
  ['members', [{ name: 'Solo', part: 'vocal', age: 50 }]],
  ['policy.dump', true],
];

const isMap = (value) => value?.constructor === Object;

/** Prints YAML by the choices that `random` makes. Comments are numbered, so that each can be looked for. */
function printed(scenario, random) {
  const roll = (sides) => Math.floor(random() * sides);
  const indent = ' '.repeat([2, 3, 4][roll(3)]);
  const anchors = new Map();
  let comments = 0;
  const comment = () => (roll(4) === 0 ? `${' '.repeat(1 + roll(3))}# note ${++comments};` : '');
  const keyText = (key) =>
    key.startsWith('*') ? `"${key}"` : roll(5) === 0 && key !== 'mine' ? key.toUpperCase() : key;
  const entries = (map, depth) =>
    Object.entries(map).flatMap(([key, value]) =>
      depth > 0 && isMap(value) && roll(3) === 0
        ? Object.entries(value).map(([inner, each]) => [`${key}.${inner}`, each])
        : [[key, value]],
    );
  const scalar = (value) => {
    const text = String(value);
    return value === null ? text : /[,:]/.test(text) || roll(6) === 0 ? [`"${text}"`, `'${text}'`][roll(2)] : text;
  };
  const shared = (value, print) => {
    const known = anchors.get(JSON.stringify(value));
    if (known) return isMap(value) && roll(2) === 0 ? `{ <<: *${known} }` : `*${known}`;
    if (roll(3) > 0) return print();
    const text = print();
    anchors.set(JSON.stringify(value), `a${anchors.size}`);
    return `&a${anchors.size - 1} ${text}`;
  };
  const flow = (value, margin, depth) =>
    shared(value, () => {
      if (value === null || typeof value !== 'object') return scalar(value);
      const items = isMap(value)
        ? entries(value, depth).map(([key, each]) => `${keyText(key)}: ${flow(each, margin + indent, depth + 1)}`)
        : value.map((each) => flow(each, margin + indent, depth + 1));
      const [open, close] = isMap(value) ? '{}' : '[]';
      if (roll(4) > 0) return `${open}${items.join(', ')}${close}`;
      const line = (item, at) =>
        `\n${margin}${indent}${item}${at < items.length - 1 || roll(2) ? ',' : ''}${comment()}`;
      return `${open}${items.map(line).join('')}\n${margin} ${close}`;
    });
  const block = (value, margin, depth) =>
    (isMap(value) ? entries(value, depth) : value.map((each) => [undefined, each])).flatMap(([key, each]) => {
      const above = [[], [], [], [''], [`${margin}# note ${++comments};`]][roll(5)];
      const lead = key === undefined ? '-' : `${keyText(key)}:`;
      if (typeof each === 'string' && key && roll(6) === 0)
        return [...above, `${margin}${lead} >-${comment()}`, margin + indent + each];
      if (each === null || typeof each !== 'object' || roll(3) === 0)
        return [...above, `${margin}${lead}${' '.repeat(1 + roll(2))}${flow(each, margin, depth + 1)}${comment()}`];
      if (key !== undefined) {
        const inner = margin + (Array.isArray(each) && roll(2) ? '' : indent);
        return [...above, margin + lead + comment(), ...block(each, inner, depth + 1)];
      }
      const lines = block(each, `${margin}  `, depth + 1);
      const first = lines.findIndex((line) => /^ *[^\s#]/.test(line));
      return [...above, ...lines.with(first, `${margin}- ${lines[first].trimStart()}`)];
    });
  return block(scenario, '', 0).join('\n');
}

const texts = fc
  .record({
    sections: fc.shuffledSubarray(Object.keys(SECTIONS)),
    members: fc.constantFrom(...MEMBERS),
    seed: fc.noShrink(fc.integer()),
    json: fc.constantFrom(undefined, undefined, undefined, undefined, 0, 2, '\t'),
    lineEnd: fc.constantFrom('\n', '\r\n'),
    bom: fc.constantFrom('', '\uFEFF'),
    space: fc.constantFrom(' ', ' ', '\u00a0'),
    last: fc.constantFrom('', '\n'),
  })
  .map(({ sections, members, seed, json, lineEnd, bom, space, last }) => {
    const scenario = {
      ...Object.fromEntries(sections.map((key) => [key, SECTIONS[key]])),
      ...(members && { members }),
    };
    const body =
      json === undefined
        ? printed(scenario, seedrandom(String(seed))).replaceAll(' ', space)
        : JSON.stringify(scenario, null, json);
    return { text: bom + (body + last).replaceAll('\n', lineEnd), json: json !== undefined };
  });

/** Undefined where the reader itself refuses the change, as it does the removal of a row that is not there. */
function bySet(text, path, value) {
  try {
    return readScenario(text, path === 'title' ? {} : { set: { [path]: value } });
  } catch {
    return undefined;
  }
}

const linesOf = (text) => text.split(/\r?\n/);
const lowerCased = ({ cells }) => JSON.parse(JSON.stringify(cells[0].setup).toLowerCase());

test('a change reads as --set does, and the rest of the text survives', () => {
  let tried = 0;
  fc.assert(
    fc.property(texts, fc.array(fc.constantFrom(...CHANGES), { minLength: 1, maxLength: 3 }), (start, changes) => {
      let { text } = start;
      readScenario(text);
      for (const [path, value] of changes) {
        const expected = bySet(text, path, value);
        if (!expected) continue;
        tried++;
        const changed = setPath(new ScenarioText(text), ground, path.split('.'), toData(value)).text;
        const found = readScenario(changed);
        expect(lowerCased(found)).toEqual(lowerCased(expected));
        expect(found.title).toBe(path === 'title' ? value : expected.title);

        const notes = (each) => each.match(/note\s\d+;/g)?.sort();
        expect(notes(changed)).toEqual(notes(text));
        expect(changed.startsWith('\uFEFF')).toBe(text.startsWith('\uFEFF'));
        if (text.includes('\r\n')) expect(changed).not.toMatch(/(?<!\r)\n/);
        if (start.json) JSON.parse(changed.replace('\uFEFF', ''));
        else if (!text.includes('*a')) {
          const section = (line) => /^\uFEFF?([a-z]+):/i.exec(line)?.[1].toLowerCase();
          const lines = linesOf(text);
          const others = lines.filter(
            (_, at) =>
              lines
                .slice(0, at + 1)
                .map(section)
                .findLast(Boolean) !== path.split('.')[0],
          );
          expect(linesOf(changed.replace('\uFEFF', ''))).toEqual(
            expect.arrayContaining(others.map((line) => line.replace('\uFEFF', '')).filter(Boolean)),
          );
        }
        if (path !== 'members') expect(Array.isArray(membersOf(changed))).toBe(Array.isArray(membersOf(text)));
        text = changed;
      }
    }),
    RUNS,
  );
  expect(tried).toBeGreaterThan(RUNS.numRuns);
});

function membersOf(text) {
  return [...new ScenarioText(text).data].find(([key]) => key.toLowerCase() === 'members')?.[1];
}

test('a number that is changed and changed back leaves every byte', () => {
  fc.assert(
    fc.property(texts, ({ text }) => {
      const { cap } = readScenario(text).cells[0].setup.rules.hope;
      fc.pre(cap === 50 && !text.includes('*a'));
      const set = (before, value) => setPath(new ScenarioText(before), ground, ['rules', 'hope', 'cap'], value).text;
      expect(set(text, '61')).toBe(text.replace(/(?<!note\s)50/, '61'));
      expect(set(set(text, '61'), '50')).toBe(text);
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 3 },
  );
});
