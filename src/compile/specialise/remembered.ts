import { constant, type Label, label, type Operand, operandsOf, type Place, type Step, visit } from '../steps.js';
import { SLOT } from '../types.js';
import type { Code } from './code.js';
import { type Computed, computed, type Value } from './values.js';

/**
 * A call that only works something out from one whole number, such as a stake from Hope, gets a table of its answers.
 * The table fills as play goes, and is emptied when another variant is loaded.
 */

/** Below this, working it out costs no more than looking it up. */
const LEAST_WORK = 13;
/** To round a fraction and make it a whole number takes as long as this many steps. */
const ROUNDING_WORK = 9;
export const LEAST_STEPS = LEAST_WORK - ROUNDING_WORK;
/** Not a power of 2, or every table's first answers would compete for one place in the processor's cache. */
const REMEMBERED = 2000;
const MOST_ROWS = 16;

type Input = Operand | Place;

/** A second thing that the answer depends on: a yes-or-no of the state, or one of a few rows. */
interface Choice {
  input: Input;
  /** Its values are the first `count` multiples of `step`. */
  count: number;
  step: number;
}

function choiceOf(input: Input, args: Value[]): Choice | undefined {
  if ('region' in input) return input.region.changes === 'yesNo' ? { input, count: 2, step: 1 } : undefined;
  const { type } = (args.find((arg) => arg.kind === 'computed' && arg.operand === input) ?? {}) as Partial<Computed>;
  const rows = type?.kind === 'object' ? type.family.members.length : Infinity;
  return rows <= MOST_ROWS ? { input, count: rows + 1, step: SLOT } : undefined;
}

/** Whatever was made before `firstId` comes from outside these steps. None, unless they are pure and worth a table. */
function inputsOf(steps: Step[], firstId: number): Input[] {
  const inputs = new Map<number | string, Input>();
  let work = 0;
  let isPure = true;
  visit(steps, (step) => {
    if (step.kind === 'if') work += 3;
    if (step.kind === 'compute') work += step.op === 'i64.trunc_f64_s' ? ROUNDING_WORK : 1;
    if (step.kind === 'call' || (step.kind === 'jump' && step.label.id < firstId)) isPure = false;
    for (const operand of operandsOf(step))
      if (operand.id !== undefined && operand.id < firstId) inputs.set(operand.id, operand);
    if (step.kind !== 'load' && step.kind !== 'store') return;
    const { region, address, offset } = step.place;
    if (region.width ? !region.changes : region.id >= firstId) return;
    if (step.kind === 'store' || address || !region.width) isPure = false;
    else inputs.set(`@${offset}`, step.place);
  });
  return isPure && work >= LEAST_WORK ? [...inputs.values()] : [];
}

/** A call's steps, in a block of their own, which end by writing `answer` to `result`. */
interface Call {
  block: { label: Label; body: Step[] };
  whole: Input;
  choice: Choice | undefined;
  answer: Operand;
  result: Place;
}

export class Remembered {
  private readonly calls: Call[] = [];

  constructor(private readonly code: Code) {}

  /** `value` is what the steps from `from` on give. They are set aside for a table, if they allow one. */
  offer(from: number, firstId: number, args: Value[], value: Value): Value {
    const { code, calls } = this;
    if (value.kind !== 'computed' || (value.operand.id ?? 0) < firstId) return value;
    const { type, low, high } = value;
    if (!(type.kind === 'object' || (type.kind === 'whole' && !type.optional))) return value;
    const inputs = inputsOf(code.steps.slice(from), firstId);
    const whole = inputs.find((input) => ('region' in input ? input.region : input).machine === 'i64');
    const [other, ...more] = inputs.filter((input) => input !== whole);
    const choice = other && choiceOf(other, args);
    if (!whole || more.length > 0 || (other && !choice)) return value;

    // A call within this one would hardly ever be made, and needs no table of its own.
    while ((calls.at(-1)?.block.label.id ?? 0) >= firstId) calls.pop();
    const block = { kind: 'block' as const, label: label(), body: code.steps.splice(from) };
    const result = code.variable('remembered', type);
    code.into(block.body, () => code.write(result, value));
    code.add(block);
    calls.push({ block, whole, choice, answer: value.operand, result: result.place });
    return computed(type, code.load(result.place), low, high);
  }

  /** Wraps each call that was set aside in a look at its table. */
  addTables(): void {
    for (const call of this.calls) {
      const { body } = call.block;
      call.block.body = [];
      this.code.into(call.block.body, () => this.lookUp(call, body));
    }
  }

  /** The table holds −1 where there is no answer yet. */
  private lookUp({ block, whole, choice, answer, result }: Call, work: Step[]): void {
    const { code } = this;
    const table = code.layout.memo(REMEMBERED * (choice?.count ?? 1));
    const read = (input: Input): Operand => ('region' in input ? code.load(input) : input);
    const times = (operand: Operand, by: number): Operand =>
      code.compute('i32', 'i32.mul', operand, constant('i32', by));
    const key = read(whole);
    const placeOfKey = (): Place => {
      const own = times(code.converted(key, 'i32'), 4);
      const row = choice && times(read(choice.input), (4 * REMEMBERED) / choice.step);
      return { ...table, address: row ? code.compute('i32', 'i32.add', row, own) : own };
    };

    this.when(code.compute('i32', 'i64.lt_u', key, constant('i64', REMEMBERED)), () => {
      const held = code.load(placeOfKey());
      this.when(code.compute('i32', 'i32.ge_s', held, constant('i32', 0)), () => {
        code.add({ kind: 'store', place: result, value: code.converted(held, result.region.machine, true) });
        code.add({ kind: 'jump', label: block.label });
      });
    });
    code.steps.push(...work);
    const fits = code.compute('i32', 'i64.lt_u', code.converted(answer, 'i64'), constant('i64', 2 ** 31));
    // Asked in other words, or the first test's answer would be kept in a register for this.
    const hasPlace = code.compute('i32', 'i64.le_u', key, constant('i64', REMEMBERED - 1));
    this.when(code.compute('i32', 'i32.and', hasPlace, fits), () => {
      code.add({ kind: 'store', place: placeOfKey(), value: code.converted(answer, 'i32') });
    });
  }

  private when(test: Operand, work: () => void): void {
    const yes: Step[] = [];
    this.code.add({ kind: 'if', test, yes, no: [], predictable: true });
    this.code.into(yes, work);
  }
}
