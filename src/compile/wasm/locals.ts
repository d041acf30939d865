import { type Machine, operandsOf, type Region, type Routine, type Step, type Temp } from '../steps.js';

/** Shares a few locals among many temps and variables. V8's time to compile grows with locals times branches. */

type Holder = Temp | Region;

export interface Locals {
  /** The machine type of each, starting with the parameters. */
  machines: Machine[];
  indexOf: Map<Holder, number>;
}

function holdersIn(step: Step): Holder[] {
  const holders: Holder[] = operandsOf(step).filter((operand) => operand.id !== undefined);
  if ('place' in step && !step.place.region.width) holders.push(step.place.region);
  if ('result' in step && step.result) holders.push(step.result);
  return holders;
}

/** The first and last moment at which each is wanted. What is made before a loop and used in it lasts to its end. */
function lifetimes({ params, body, result }: Routine): Map<Holder, [first: number, last: number]> {
  const lives = new Map<Holder, [number, number]>(params.map((param) => [param, [0, 0]]));
  const loops: { start: number; outlasting: Holder[] }[] = [];
  let now = 0;
  const use = (holder: Holder): void => {
    const life = lives.get(holder) ?? [now, now];
    life[1] = now;
    lives.set(holder, life);
    loops.find(({ start }) => start > life[0])?.outlasting.push(holder);
  };
  const walk = (steps: Step[]): void => {
    for (const step of steps) {
      now++;
      holdersIn(step).forEach(use);
      if (step.kind === 'if') [step.yes, step.no].forEach(walk);
      if (step.kind === 'loop') loops.push({ start: now, outlasting: [] });
      if (step.kind === 'loop' || step.kind === 'block') walk(step.body);
      if (step.kind === 'loop') loops.pop()?.outlasting.forEach(use);
    }
  };
  walk(body);
  now++;
  if (result?.id !== undefined) use(result);
  return lives;
}

export function assignLocals(routine: Routine): Locals {
  const locals: Locals = { machines: [], indexOf: new Map() };
  const busyUntil: number[] = [];
  for (const [holder, [first, last]] of lifetimes(routine)) {
    let index = 0;
    while (index < busyUntil.length && (busyUntil[index] >= first || locals.machines[index] !== holder.machine))
      index++;
    busyUntil[index] = last;
    locals.machines[index] = holder.machine;
    locals.indexOf.set(holder, index);
  }
  return locals;
}
