import { constant, label, type Operand, operandsOf, type Place, type Step, visit } from '../steps.js';
import { machineOf } from '../types.js';
import type { Code } from './code.js';
import { type Computed, computed, type Value } from './values.js';

/**
 * A call that only works something out from one whole number, such as a stake from Hope, gets a table of its answers.
 * The table fills as play goes, and is emptied when another variant is loaded.
 */

/** Below this, working it out costs no more than looking it up. */
export const LEAST_WORK = 13;
const REMEMBERED = 512;

interface Inputs {
  whole: Operand | Place;
  /** It may also depend on one yes-or-no of the state. */
  flag?: Place;
}

/** Whatever was made before `firstId` comes from outside these steps. */
function inputsOf(steps: Step[], firstId: number): Inputs | undefined {
  const inputs = new Map<number | string, Operand | Place>();
  let [work, isPure] = [0, true];
  visit(steps, (step) => {
    if (step.kind === 'compute' || step.kind === 'if') work++;
    if (step.kind === 'call' || (step.kind === 'jump' && step.label.id < firstId)) isPure = false;
    for (const operand of operandsOf(step))
      if (operand.id !== undefined && operand.id < firstId) inputs.set(operand.id, operand);
    if (step.kind !== 'load' && step.kind !== 'store') return;
    const { region, address, offset } = step.place;
    if (region.width ? !region.changes : region.id >= firstId) return;
    if (step.kind === 'store' || address || !region.width) isPure = false;
    else inputs.set(`@${offset}`, step.place);
  });
  const flags = [...inputs.values()].filter(
    (input): input is Place => 'region' in input && input.region.changes === 'yesNo',
  );
  const [whole, ...others] = [...inputs.values()].filter((input) => !flags.includes(input as Place));
  if (!isPure || work < LEAST_WORK || !whole || others.length > 0 || flags.length > 1) return undefined;
  return ('region' in whole ? whole.region : whole).machine === 'i64' ? { whole, flag: flags[0] } : undefined;
}

/** `value` is what the steps from `from` on give. They are wrapped in a look at the table, where they allow one. */
export function remembered(code: Code, from: number, firstId: number, value: Value): Value {
  if (
    value.kind !== 'computed' ||
    !(value.type.kind === 'object' || (value.type.kind === 'whole' && !value.type.optional))
  )
    return value;
  const inputs = (value.operand.id ?? 0) >= firstId && inputsOf(code.steps.slice(from), firstId);
  if (!inputs) return value;
  const body = code.steps.splice(from);
  const table = code.layout.memo(REMEMBERED * (inputs.flag ? 2 : 1));
  const result = code.variable('remembered', value.type);
  const key = 'region' in inputs.whole ? code.load(inputs.whole) : inputs.whole;
  const isHeld = code.compute('i32', 'i64.lt_u', key, constant('i64', REMEMBERED));
  const placeOfKey = (): Place => {
    const own = code.converted(key, 'i32');
    const index = inputs.flag
      ? code.compute('i32', 'i32.add', code.compute('i32', 'i32.add', own, own), code.load(inputs.flag))
      : own;
    return { ...table, address: code.compute('i32', 'i32.mul', index, constant('i32', 4)) };
  };
  const when = (test: Operand, work: () => void): void => {
    const yes: Step[] = [];
    code.add({ kind: 'if', test, yes, no: [], predictable: true });
    code.into(yes, work);
  };

  // The table holds one more than each answer, so that 0 can mean that there is none yet.
  const [found, steps] = [label(), [] as Step[]];
  code.add({ kind: 'block', label: found, body: steps });
  code.into(steps, () => {
    when(isHeld, () => {
      const held = code.load(placeOfKey());
      when(held, () => {
        const answer = code.compute('i32', 'i32.sub', held, constant('i32', 1));
        code.add({
          kind: 'store',
          place: result.place,
          value: machineOf(value.type) === 'i64' ? code.compute('i64', 'i64.extend_i32_u', answer) : answer,
        });
        code.add({ kind: 'jump', label: found });
      });
    });
    steps.push(...body);
    code.write(result, value);
    const answer = code.converted(value.operand, 'i64');
    const fits = code.compute('i32', 'i64.lt_u', answer, constant('i64', 2 ** 30));
    // Asked in other words, or the first test's answer would be kept in a register for this.
    const hasPlace = code.compute('i32', 'i64.le_u', key, constant('i64', REMEMBERED - 1));
    when(code.compute('i32', 'i32.and', hasPlace, fits), () => {
      code.add({
        kind: 'store',
        place: placeOfKey(),
        value: code.compute('i32', 'i32.add', code.converted(answer, 'i32'), constant('i32', 1)),
      });
    });
  });
  const { type, low, high } = value as Computed;
  return computed(type, code.load(result.place), low, high);
}
