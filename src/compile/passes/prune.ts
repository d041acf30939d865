import { mayTrap, nextId, type Operand, operandsOf, type Region, type Routine, type Step } from '../steps.js';

interface Entry {
  step: Step;
  /** The `if`, block or loop that holds it. */
  guard: Entry | undefined;
  /** The last step before it to give a value to the same temp or region. */
  earlier: Entry | undefined;
  isNeeded: boolean;
}

const isOwn = ({ width, isPrivate }: Region): boolean => !width || !!isPrivate;

/** What a step gives a value to, if that is all that it does. */
function receiverOf(step: Step): { id: number } | undefined {
  if (step.kind === 'store') return isOwn(step.place.region) ? step.place.region : undefined;
  // A comparison may have been settled by a range that holds only if this does not stop the program.
  if (step.kind === 'compute') return mayTrap(step) ? undefined : step.result;
  return step.kind === 'load' ? step.result : undefined;
}

/**
 * Drops every step whose result cannot reach a call, a way out, or memory that is read from outside. So state that
 * nothing reads, such as a variable that no formula of this scenario names, is not kept at all.
 */
export function prune(...routines: Routine[]): void {
  const lastGivers = new Array<Entry | undefined>(nextId());
  const waiting: Entry[] = [];
  const need = (entry: Entry | undefined): void => {
    if (!entry || entry.isNeeded) return;
    entry.isNeeded = true;
    waiting.push(entry);
  };
  const needGivers = ({ id }: Operand | Region): void => {
    if (id === undefined) return;
    for (let giver = lastGivers[id]; giver; giver = giver.earlier) need(giver);
    lastGivers[id] = undefined;
  };

  const entries: Entry[] = [];
  const enter = (steps: Step[], guard?: Entry): void =>
    steps.forEach((step) => {
      const receiver = receiverOf(step);
      const entry = { step, guard, earlier: receiver && lastGivers[receiver.id], isNeeded: false };
      entries.push(entry);
      if (receiver) lastGivers[receiver.id] = entry;
      else if (step.kind === 'if') {
        enter(step.yes, entry);
        enter(step.no, entry);
      } else if (step.kind === 'block' || step.kind === 'loop') enter(step.body, entry);
      else need(entry);
    });
  for (const { body } of routines) enter(body);
  for (const { result } of routines) if (result) needGivers(result);
  for (let entry = waiting.pop(); entry; entry = waiting.pop()) {
    const { step, guard } = entry;
    need(guard);
    operandsOf(step).forEach(needGivers);
    if (step.kind === 'load') needGivers(step.place.region);
  }

  // The steps are met again in the order of their entries.
  let next = 0;
  const isKept = (step: Step): boolean => {
    const { isNeeded } = entries[next++];
    if (step.kind === 'if') {
      step.yes = step.yes.filter(isKept);
      step.no = step.no.filter(isKept);
    } else if (step.kind === 'block' || step.kind === 'loop') step.body = step.body.filter(isKept);
    return isNeeded;
  };
  for (const routine of routines) routine.body = routine.body.filter(isKept);
}
