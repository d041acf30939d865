import { mayTrap, type Operand, operandsOf, type Region, type Routine, type Step, visit } from '../steps.js';

const isOwn = ({ width, isPrivate }: Region): boolean => !width || !!isPrivate;

/**
 * Drops every step whose result cannot reach a call, a way out, or memory that is read from outside. So state that
 * nothing reads, such as a variable that no formula of this scenario names, is not kept at all.
 */
export function prune(...routines: Routine[]): void {
  const needed = new Set<Step>();
  const givers = new Map<Operand | Region, Step[]>();
  const guards = new Map<Step, Step>();
  const waiting: Step[] = [];
  const need = (step: Step | undefined): void => {
    if (step && !needed.has(step)) waiting.push(step);
    if (step) needed.add(step);
  };
  const gives = (thing: Operand | Region, step: Step): unknown =>
    givers.get(thing)?.push(step) ?? givers.set(thing, [step]);

  const sort = (step: Step): void => {
    if (step.kind === 'if') for (const side of [step.yes, step.no]) for (const inner of side) guards.set(inner, step);
    else if (step.kind === 'block' || step.kind === 'loop') for (const inner of step.body) guards.set(inner, step);
    // A comparison may have been settled by a range that holds only if this does not stop the program.
    else if (step.kind === 'compute' && mayTrap(step)) need(step);
    else if (step.kind === 'compute' || step.kind === 'load') gives(step.result, step);
    else if (step.kind === 'store' && isOwn(step.place.region)) gives(step.place.region, step);
    else need(step);
  };
  for (const { body } of routines) visit(body, sort);
  for (const { result } of routines) if (result) givers.get(result)?.forEach(need);
  for (let step = waiting.pop(); step; step = waiting.pop()) {
    need(guards.get(step));
    for (const operand of operandsOf(step)) givers.get(operand)?.forEach(need);
    if (step.kind !== 'load') continue;
    givers.get(step.place.region)?.forEach(need);
    givers.delete(step.place.region);
  }

  const kept = (steps: Step[]): Step[] =>
    steps.filter((step) => {
      if (step.kind === 'if') [step.yes, step.no] = [kept(step.yes), kept(step.no)];
      if (step.kind === 'block' || step.kind === 'loop') step.body = kept(step.body);
      return needed.has(step);
    });
  for (const routine of routines) routine.body = kept(routine.body);
}
