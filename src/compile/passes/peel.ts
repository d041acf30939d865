import { type Label, label, type Operand, operandsOf, type Place, type Step, temp, visit } from '../steps.js';

/**
 * Writes out the first turns of a short loop that works much out from its own count, as one does that rolls fresh dice
 * each turn. In those turns the count is a constant, so `reuse` can fold that work away.
 */

const [LEAST_TURNS, MOST_TURNS] = [2, 6];
/** In all the turns that are written out. */
const MOST_STEPS = 420;
const LEAST_FOLDED = 10;

const keyOf = ({ region, offset }: Place): string => `${region.id} ${offset}`;

/** How many steps depend only on what the loop counts. */
function foldable(body: Step[]): number {
  const counts = new Set<string>();
  const loadedFrom = new Map<Operand, string>();
  visit(body, (step) => {
    if (step.kind === 'load' && !step.place.address) loadedFrom.set(step.result, keyOf(step.place));
    if (step.kind === 'compute' && step.op === 'i64.add' && step.args[1].constant === 1)
      loadedFrom.set(step.result, loadedFrom.get(step.args[0]) ?? '');
    if (step.kind === 'store' && loadedFrom.get(step.value) === keyOf(step.place)) counts.add(keyOf(step.place));
  });
  const known = new Set<Operand>();
  visit(body, (step) => {
    const isKnown =
      step.kind === 'load'
        ? !step.place.address && counts.has(keyOf(step.place))
        : step.kind === 'compute' && step.args.every((arg) => arg.id === undefined || known.has(arg));
    if (isKnown && 'result' in step) known.add(step.result as Operand);
  });
  return known.size;
}

/** The same steps, with temps and labels of their own. */
function copied(body: Step[], fresh = new Map<Operand | Label, Operand | Label>()): Step[] {
  const own = <T extends Operand | Label>(thing: T): T => (fresh.get(thing) as T) ?? thing;
  return body.map((original) => {
    const step = { ...original };
    if ('result' in step && step.result) fresh.set(step.result, temp(step.result.machine));
    if ('body' in step) fresh.set(step.label, label());
    if ('result' in step && step.result) step.result = own(step.result);
    if ('label' in step) step.label = own(step.label);
    if ('args' in step) step.args = operandsOf(step).map(own);
    if ('place' in step && step.place.address) step.place = { ...step.place, address: own(step.place.address) };
    if (step.kind === 'store') step.value = own(step.value);
    if ('body' in step) step.body = copied(step.body, fresh);
    if (step.kind !== 'if') return step;
    return { ...step, test: own(step.test), yes: copied(step.yes, fresh), no: copied(step.no, fresh) };
  });
}

/** None, unless the loop goes round only from its end and is worth writing out. */
function firstTurns({ label: start, body }: { label: Label; body: Step[] }): Step[] {
  const [turn, last] = [body.slice(0, -1), body.at(-1)];
  let [size, isPlain] = [0, last?.kind === 'jump' && last.label === start];
  visit(turn, (step) => {
    size++;
    if (step.kind === 'loop' || (step.kind === 'jump' && step.label === start)) isPlain = false;
  });
  const turns = Math.min(MOST_TURNS, Math.floor(MOST_STEPS / size));
  if (!isPlain || turns < LEAST_TURNS || foldable(turn) < LEAST_FOLDED) return [];
  return Array.from({ length: turns }, () => copied(turn)).flat();
}

/** Only a loop within another runs often enough. */
export function peel(steps: Step[], isLooped = false): Step[] {
  return steps.flatMap((step) => {
    if (step.kind === 'if') [step.yes, step.no] = [peel(step.yes, isLooped), peel(step.no, isLooped)];
    if (!('body' in step)) return step;
    step.body = peel(step.body, isLooped || step.kind === 'loop');
    return step.kind === 'loop' && isLooped ? [...firstTurns(step), step] : step;
  });
}
