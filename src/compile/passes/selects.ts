import { type Branch, constant, mayTrap, type Operand, type Place, type Step, temp } from '../steps.js';

/** Replaces a short `if` by working out both sides and selecting, as a processor cannot predict a roll of the dice. */

/** About what a wrong guess costs, times how often there is one. */
const MOST_STEPS = 30;
const MOST_JOINED = 1;

interface Stores {
  place: Place;
  yes?: Operand;
  no?: Operand;
}

function isSafe(step: Step): boolean {
  if (step.kind === 'compute') return !mayTrap(step) && step.op !== 'f64.div' && step.op !== 'f64.sqrt';
  // The processor has no select for fractions.
  if (step.kind === 'store') return step.place.region.machine !== 'f64';
  return step.kind === 'load';
}

/** Variables live in registers, and cost nothing to read or write. */
const costOf = (steps: Step[]): number => steps.filter((step) => !('place' in step) || step.place.region.width).length;

function selected({ test, yes, no }: Branch): Step[] | undefined {
  const out: Step[] = [];
  const stores: Stores[] = [];
  for (const [side, steps] of [
    ['yes', yes],
    ['no', no],
  ] as const) {
    for (const step of steps) {
      if (step.kind !== 'load' && step.kind !== 'store') {
        out.push(step);
        continue;
      }
      const { region, offset, address } = step.place;
      const near = stores.filter(({ place }) => place.region === region);
      const same = near.find(({ place }) => place.offset === offset && place.address === address);
      // All stores wait until the end, which is wrong if this may be the place of one.
      if (near.some((other) => other !== same && other.place.address !== address)) return undefined;
      const held = same?.[side];
      if (step.kind === 'load')
        out.push(held ? { kind: 'compute', op: 'select', args: [held, held, test], result: step.result } : step);
      else if (same) same[side] = step.value;
      else stores.push({ place: step.place, [side]: step.value });
    }
  }
  for (const { place, ...sides } of stores) {
    const [old, result] = [temp(place.region.machine), temp(place.region.machine)];
    if (!sides.yes || !sides.no) out.push({ kind: 'load', place, result: old });
    out.push(...choice(test, sides.yes ?? old, sides.no ?? old, result), { kind: 'store', place, value: result });
  }
  return out;
}

function choice(test: Operand, yes: Operand, no: Operand, result: ReturnType<typeof temp>): Step[] {
  return [{ kind: 'compute', op: 'select', args: [yes, no, test], result }];
}

/** The side of an `if` that has steps, if the other has none. */
function loneSide({ yes, no }: Branch): Step[] | undefined {
  return no.length === 0 ? yes : yes.length === 0 ? no : undefined;
}

/** One `if` just inside another becomes a single `if`, which is guessed wrong no more often than it is taken. */
function joined(outer: Branch): Step[] | undefined {
  const steps = loneSide(outer) ?? [];
  const [inner, before] = [steps.at(-1), steps.slice(0, -1)];
  if (inner?.kind !== 'if' || !loneSide(inner)) return undefined;
  if (before.length > MOST_JOINED || !before.every(({ kind }) => kind === 'load')) return undefined;
  const [test, other] = [temp('i32'), constant('i32', Number(loneSide(inner) === inner.no))];
  const [yes, no] = steps === outer.yes ? [inner.test, other] : [other, inner.test];
  return [...before, ...choice(outer.test, yes, no, test), { ...inner, test, predictable: false }];
}

/** A run of predictable tests, such as a search of the members, which costs far more as selects. */
const isChain = ({ predictable, no }: Branch): boolean =>
  !!predictable && no.some((step) => step.kind === 'if' && step.predictable);

/** The steps with no branch among them, if they are few and can all be run in case they are wanted. */
function unbranched(step: Branch): Step[] | undefined {
  // A predictable branch is left alone, unless it stands in the way of an unpredictable one.
  const [yes, no] = [step.yes, step.no].map((side) =>
    side.length > 2 * MOST_STEPS
      ? side
      : side.flatMap((inner) => (inner.kind === 'if' && !isChain(inner) && unbranched(inner)) || inner),
  );
  const isWorthIt = costOf(yes) + costOf(no) <= MOST_STEPS && yes.every(isSafe) && no.every(isSafe);
  return isWorthIt ? selected({ ...step, yes, no }) : undefined;
}

export function selects(steps: Step[]): Step[] {
  return steps.flatMap((step) => {
    if (step.kind === 'block' || step.kind === 'loop') step.body = selects(step.body);
    if (step.kind !== 'if') return step;
    [step.yes, step.no] = [selects(step.yes), selects(step.no)];
    return (!step.predictable && (unbranched(step) ?? joined(step))) || step;
  });
}
