import { describe, expect, test } from 'vitest';
import { peel } from '../../src/compile/passes/peel.js';
import { prune } from '../../src/compile/passes/prune.js';
import { reuse } from '../../src/compile/passes/reuse.js';
import { selects } from '../../src/compile/passes/selects.js';
import { straighten } from '../../src/compile/passes/straighten.js';
import { print } from '../../src/compile/print.js';
import { routineOf } from './listing.js';

/** In these steps, `;` ends a line and each `>` before it is a level of nesting. `t1` and `t2` are given. */
const stepsOf = (text) =>
  routineOf(`play(t1, t2)\n${text.replace(/(?:^|;)\s*(>*)\s*/g, (_, levels) => `\n  ${'  '.repeat(levels.length)}`)}`);

function passing(pass) {
  const after = (text) => {
    const routine = stepsOf(text);
    routine.body = pass(routine) ?? routine.body;
    return print([routine]);
  };
  return {
    turns: (title, from, to) => test(title, () => expect(after(from)).toBe(print([stepsOf(to)]))),
    leaves: (title, text) => test(`leaves alone ${title}`, () => expect(after(text)).toBe(print([stepsOf(text)]))),
  };
}

test('print shows every kind of step, and numbers things as they appear', () => {
  const routine = stepsOf(
    'block 9; > loop 8; >> t7 = hope @8+t2; >> if t7; >>> jump 9; >> else; >>> trap; t6 = i32.add t1, -5; x = t6; t5 = f(t6, 2); give t5',
  );
  expect(print([routine]).split('\n')).toEqual([
    'play(t1, t2)',
    '  block 3',
    '    loop 4',
    '      t5 = hope @8+t2',
    '      if t5',
    '        jump 3',
    '      else',
    '        trap',
    '  t6 = i32.add t1, -5',
    '  x7 = t6',
    '  t8 = f(t6, 2)',
    '  give t8',
  ]);
});

describe('straighten', () => {
  const { turns, leaves } = passing(({ body }) => straighten(body));
  turns('drops a block that nothing leaves', 'block 1; > m @0 = 1; m @4 = 2', 'm @0 = 1; m @4 = 2');
  turns(
    'turns an early exit into else',
    'block 1; > if t1; >> m @0 = 1; >> jump 1; > m @0 = 2; m @4 = 3',
    'if t1; > m @0 = 1; else; > m @0 = 2; m @4 = 3',
  );
  turns(
    'nests a run of early exits',
    'block 1; > if t1; >> jump 1; > if t2; >> m @0 = 1; > else; >> jump 1; > m @0 = 2',
    'if t1; else; > if t2; >> m @0 = 1; >> m @0 = 2',
  );
  leaves('an exit from a loop', 'block 1; > loop 2; >> if t1; >>> jump 1; >> jump 2; > m @0 = 1');
  leaves('an exit that only some of a side takes', 'block 1; > if t1; >> if t2; >>> jump 1; >> m @0 = 1; > m @0 = 2');
});

describe('reuse', () => {
  const { turns, leaves } = passing((routine) => void reuse(routine));
  turns('computes a thing once', 't3 = i32.add t1, 1; t4 = i32.add t1, 1; m @0 = t4', 't3 = i32.add t1, 1; m @0 = t3');
  turns('gives a load what was stored', 'm @0 = t1; m @4 = 5; t3 = m @0; give t3', 'm @0 = t1; m @4 = 5; give t1');
  turns(
    'knows that regions do not overlap',
    'm @0 = t1; n @0+t2 = 5; t3 = m @0; give t3',
    'm @0 = t1; n @0+t2 = 5; give t1',
  );
  turns(
    'tells apart the offsets from one address',
    'm @0+t1 = 1; m @4+t1 = 2; t3 = m @0+t1; give t3',
    'm @0+t1 = 1; m @4+t1 = 2; give 1',
  );
  turns('drops a store that is overwritten unseen', 'm @0 = 1; t3 = m @0; m @0 = 2; give t3', 'm @0 = 2; give 1');
  turns(
    'drops such a store across a block that is left early',
    'm @0 = 1; block 1; > if t1; >> jump 1; > n @0 = 1; m @0 = 2',
    'block 1; > if t1; >> jump 1; > n @0 = 1; m @0 = 2',
  );
  turns('keeps a variable across a call', 'x = t1; f(); t3 = x; give t3', 'x = t1; f(); give t1');
  turns('keeps memory that a call leaves alone', 'm @0 = 1; pure(); t3 = m @0; give t3', 'm @0 = 1; pure(); give 1');
  turns(
    'knows which way a test went',
    'if t1; > t3 = select 5, 6, t1; > m @0 = t3; else; > if t1; >> m @0 = 7',
    'if t1; > m @0 = 5',
  );
  turns('checks a thing once', 'if t1; > trap; if t1; > trap', 'if t1; > trap');
  turns(
    'tests a word, and not whether it is 0',
    't3 = i32.eqz t1; t4 = select 5, 6, t3; if t3; > m @0 = t4',
    't3 = i32.eqz t1; t4 = select 6, 5, t1; if t1; else; > m @0 = t4',
  );
  turns('folds the arithmetic of words', 't3 = i32.mul 65537, 65537; t4 = i32.shr_u t3, 16; give t4', 'give 2');
  turns(
    'takes away what was added',
    't3 = i32.add t1, t2; t4 = i32.sub t3, t1; give t4',
    't3 = i32.add t1, t2; give t2',
  );
  turns('drops a store of what is there already', 't3 = m @0+t1; m @0+t1 = t3; give t3', 't3 = m @0+t1; give t3');
  turns(
    'scales the parts of an address, where one is a multiple anyway',
    't3 = i32.shl t1, 6; t4 = i32.add t2, t3; t5 = i32.mul t4, 4; m @0+t5 = 1',
    't3 = i32.shl t1, 6; t4 = i32.add t2, t3; t5 = i32.mul t2, 4; t6 = i32.mul t1, 256; t7 = i32.add t5, t6; m @0+t7 = 1',
  );
  const either = 't3 = i32.eq t1, 5; t4 = i32.eq t1, 7; t5 = select 1, t4, t3; t6 = i32.eq t2, 9';
  turns('ends an or by testing its comparison', `${either}; t7 = select 1, t6, t5`, `${either}; t7 = select 1, t5, t6`);
  turns('ends an and likewise', `${either}; t7 = select t6, 0, t5`, `${either}; t7 = select t5, 0, t6`);
  leaves('an or whose first side may be any word', 't3 = select 8, 0, t1; t4 = i32.eq t2, 9; t5 = select 1, t4, t3');
  leaves('the scaling of a plain sum', 't3 = i32.add t1, t2; t4 = i32.mul t3, 4');
  leaves('a store of what was there before a store on one side', 't3 = m @0; if t1; > m @0 = 2; m @0 = t3');
  leaves('a 1 or 0 that is chosen by any word', 't3 = select 1, 0, t1');
  leaves('a test that was made on one side only', 'if t1; > if t2; >> trap; if t2; > trap');
  leaves('different instructions or operands', 't3 = i32.sub t1, t2; t4 = i32.sub t2, t1; t5 = i32.add t1, t2');
  leaves('what was computed on one side only', 'if t1; > t3 = i32.add t2, 1; t4 = i32.add t2, 1');
  leaves('a load after a store on one side', 'm @0 = 1; if t1; > m @0 = 2; t3 = m @0');
  leaves('a load after a store at a computed place', 'm @0 = 1; m @0+t1 = 2; t3 = m @0');
  leaves('a computed load after a store at another address', 'm @0+t1 = 1; m @4+t2 = 2; t3 = m @0+t1');
  leaves('a computed load after a store at a constant place', 'm @0+t1 = 1; m @8 = 2; t3 = m @0+t1');
  leaves('a load after a call', 'm @0 = 1; f(); t3 = m @0');
  leaves(
    'a load that a later turn of the loop has changed',
    'x = 0; loop 1; > t3 = x; > t4 = i32.add t3, 1; > x = t4; > jump 1',
  );
  leaves('a load in a loop of what was stored before it', 'm @0 = t1; loop 1; > t3 = m @0; > n @0 = t3; > jump 1');
  leaves('a load of a byte, which may be less than was stored', 'bytes @0 = t1; t3 = bytes @0');
  leaves('a store that a computed load may see', 'm @0 = 1; t3 = m @0+t1; m @0 = 2');
  leaves('a computed store that a load may see', 'm @0+t1 = 1; t3 = m @8; m @0+t1 = 2');
  leaves('a store that is seen by leaving', 'block 1; > m @0 = 1; > if t1; >> jump 1; > m @0 = 2');
  leaves(
    'a store that is seen by leaving two blocks at once',
    'block 1; > m @0 = 1; > block 2; >> if t1; >>> jump 2; >> if t2; >>> jump 1; >> n @0 = 1; > m @0 = 2',
  );
  leaves('a store that is overwritten on one side only', 'm @0 = 1; if t1; > m @0 = 2');
});

describe('selects', () => {
  const { turns, leaves } = passing(({ body }) => selects(body));
  turns('chooses between two stores', 'if t1; > m @0 = 1; else; > m @0 = 2', 't3 = select 1, 2, t1; m @0 = t3');
  turns(
    'stores the old value where a side stores none',
    'if t1; > t3 = i32.add t2, 1; > m @0 = t3',
    't3 = i32.add t2, 1; t4 = m @0; t5 = select t3, t4, t1; m @0 = t5',
  );
  turns(
    'lets one side load what the other stores',
    'if t1; > m @0 = 1; else; > t3 = m @0; > m @0 = t3',
    't3 = m @0; t4 = select 1, t3, t1; m @0 = t4',
  );
  turns(
    'gives a side that loads what it has stored the stored value',
    'if t1; > m @0 = 1; > t3 = m @0; > n @0 = t3',
    't3 = select 1, 1, t1; t4 = m @0; t5 = select 1, t4, t1; m @0 = t5; t6 = n @0; t7 = select t3, t6, t1; n @0 = t7',
  );
  turns('joins an if to the one just inside it', 'if t1; > if t2; >> f()', 't3 = select t2, 0, t1; if t3; > f()');
  turns(
    'joins them when each has only an else',
    'if t1; else; > if t2; > else; >> f()',
    't3 = select 1, t2, t1; if t3; else; > f()',
  );
  leaves('an if that follows a store', 'if t1; > m @0 = 1; > if t2; >> f()');
  leaves('stores that may be to one place', 'if t1; > m @0 = 1; > m @0+t2 = 2');
  leaves('a division, which may stop the program', 'if t1; > t3 = i64.div_s 6, 0');
  leaves('a call', 'if t1; > f()');
  leaves('a trap', 'if t1; > trap');
  leaves('a long side', `if t1${'; > m @0 = 1'.repeat(200)}`);

  test('selects for a predictable test too, if it stands within one that is not', () => {
    const { body } = stepsOf('if t1; > if t2; >> m @0 = 1');
    body[0].yes[0].predictable = true;
    expect(selects(body).map(({ kind }) => kind)).not.toContain('if');
  });

  test('leaves alone a run of predictable tests, even there', () => {
    const { body } = stepsOf('if t1; > if t2; >> m @0 = 1; > else; >> if t3; >>> m @0 = 2');
    body[0].yes[0].predictable = body[0].yes[0].no[0].predictable = true;
    expect(selects(body).map(({ kind }) => kind)).toEqual(['if']);
  });

  test('leaves alone a test that is predictable', () => {
    const { body } = stepsOf('if t1; > m @0 = 1');
    body[0].predictable = true;
    expect(selects(body).map(({ kind }) => kind)).toEqual(['if']);
  });
});

describe('peel', () => {
  const { turns, leaves } = passing(({ body }) => peel(body));
  /** A turn that adds 1 to its count, and stores what it works out from that in ten steps. */
  const turn = (depth, first, from = `t${first}`) =>
    [
      `t${first} = x`,
      `t${first + 1} = i64.add t${first}, 1`,
      `x = t${first + 1}`,
      ...Array.from({ length: 10 }, (_, at) => `t${first + 2 + at} = i32.mul ${at ? `t${first + 1 + at}` : from}, 3`),
      `m @0 = t${first + 11}`,
    ]
      .map((step) => `${depth} ${step}`)
      .join('; ');
  const inner = `> loop 2; ${turn('>>', 10)}; >> jump 2`;
  const firstSix = [1, 2, 3, 4, 5, 6].map((copy) => turn('>', 100 * copy)).join('; ');
  turns('writes out the first turns, each with temps of its own', `loop 1; ${inner}`, `loop 1; ${firstSix}; ${inner}`);
  leaves('a loop that runs once a career', `loop 2; ${turn('>', 10)}; > jump 2`);
  leaves('a loop that works nothing out from its count', `loop 1; > loop 2; ${turn('>>', 10, 't1')}; >> jump 2`);
  leaves('a loop that may go round early', `loop 1; > loop 2; >> if t1; >>> jump 2; ${turn('>>', 10)}; >> jump 2`);
});

describe('prune', () => {
  test('drops private state that only feeds itself, and keeps what another function reads', () => {
    const main = stepsOf('t3 = m @0; t4 = i32.add t3, 1; m @0 = t4; n @0 = t1');
    const [m, n] = [0, 3].map((at) => Object.assign(main.body[at].place.region, { isPrivate: true }));
    const other = stepsOf('t3 = n @0; give t3');
    other.body[0].place.region = n;
    prune(main, other);
    expect(main.body.map(({ kind, place }) => [kind, place.region === m])).toEqual([['store', false]]);
  });

  const { turns, leaves } = passing((routine) => void prune(routine));
  turns('drops a chain that leads nowhere', 't3 = m @0; t4 = i32.add t3, 1; x = t4; m @4 = t1', 'm @4 = t1');
  turns('drops an if with nothing left in it', 't3 = i32.eqz t1; if t3; > x = 1; m @0 = 1', 'm @0 = 1');
  turns(
    'drops a variable that only feeds itself',
    'x = 0; loop 1; > t3 = x; > t4 = i32.add t3, 1; > x = t4; > if t1; >> jump 1',
    'loop 1; > if t1; >> jump 1',
  );
  leaves(
    'every store to a variable that is read, and their tests',
    'x = 0; t3 = i32.eqz t1; if t3; > x = 1; t4 = x; give t4',
  );
  leaves('an address', 't3 = i32.mul t1, 4; m @0+t3 = 1');
  leaves('a call whose result is not used', 't3 = i32.add t1, 1; t4 = f(t3)');
  leaves('what may stop the program', 't3 = i32.eqz t1; if t3; > trap; t4 = fractions @0; t5 = i64.trunc_f64_s t4');
});
