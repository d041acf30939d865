import { mayTrap, type Operand, operandsOf, type Region, type Routine, type Step } from '../steps.js';

interface Entry {
  step: Step;
  /** The `if`, block or loop that holds it. */
  guard: Entry | undefined;
  isNeeded: boolean;
}

const isOwn = ({ width, isPrivate }: Region): boolean => !width || !!isPrivate;

/**
 * Drops every step whose result cannot reach a call, a way out, or memory that is read from outside. So state that
 * nothing reads, such as a variable that no formula of this scenario names, is not kept at all.
 */
export function prune(...routines: Routine[]): void {
  /** By the id of the temp or the region that they give a value to. */
  const givers = new Map<number | undefined, Entry[]>();
  const waiting: Entry[] = [];
  const need = (entry: Entry | undefined): void => {
    if (!entry || entry.isNeeded) return;
    entry.isNeeded = true;
    waiting.push(entry);
  };
  const gives = (id: number, entry: Entry): unknown => givers.get(id)?.push(entry) ?? givers.set(id, [entry]);
  const needGivers = ({ id }: Operand | Region): void => {
    givers.get(id)?.forEach(need);
    givers.delete(id);
  };

  const entries: Entry[] = [];
  const enter = (steps: Step[], guard?: Entry): void =>
    steps.forEach((step) => {
      const entry = { step, guard, isNeeded: false };
      entries.push(entry);
      if (step.kind === 'if') {
        enter(step.yes, entry);
        enter(step.no, entry);
      } else if (step.kind === 'block' || step.kind === 'loop') enter(step.body, entry);
      // A comparison may have been settled by a range that holds only if this does not stop the program.
      else if (step.kind === 'compute' && mayTrap(step)) need(entry);
      else if (step.kind === 'compute' || step.kind === 'load') gives(step.result.id, entry);
      else if (step.kind === 'store' && isOwn(step.place.region)) gives(step.place.region.id, entry);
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
