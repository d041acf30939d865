import { type Machine, operandsOf, type Region, type Routine, type Step, type Temp } from '../steps.js';

/** Shares a few locals among many temps and variables. V8's time to compile grows with locals times branches. */

type Holder = Temp | Region;

export interface Locals {
  /** The machine type of each, starting with the parameters. */
  machines: Machine[];
  /** By the id of a temp or a variable. */
  indexOf: Map<number, number>;
}

/** The first and last moment at which a holder is wanted. */
interface Life {
  holder: Holder;
  first: number;
  last: number;
}

/** In the order that they start. What is made before a loop and used in it lasts to the loop's end. */
function lifetimes({ params, body, result }: Routine): Life[] {
  const lives = new Map<number, Life>();
  const loops: { start: number; outlasting: Holder[] }[] = [];
  let now = 0;
  const use = (holder: Holder): void => {
    const life = lives.get(holder.id);
    if (!life) lives.set(holder.id, { holder, first: now, last: now });
    else {
      life.last = now;
      if (loops.length > 0 && loops[loops.length - 1].start > life.first)
        loops.find(({ start }) => start > life.first)?.outlasting.push(holder);
    }
  };
  const walk = (step: Step): void => {
    now++;
    const operands = operandsOf(step);
    for (let at = 0; at < operands.length; at++) if (operands[at].id !== undefined) use(operands[at] as Temp);
    if ((step.kind === 'load' || step.kind === 'store') && !step.place.region.width) use(step.place.region);
    if (step.kind === 'compute' || step.kind === 'load' || step.kind === 'call') {
      if (step.result) use(step.result);
    } else if (step.kind === 'if') {
      step.yes.forEach(walk);
      step.no.forEach(walk);
    } else if (step.kind === 'block') step.body.forEach(walk);
    else if (step.kind === 'loop') {
      loops.push({ start: now, outlasting: [] });
      step.body.forEach(walk);
      loops.pop()?.outlasting.forEach(use);
    }
  };
  params.forEach(use);
  body.forEach(walk);
  now++;
  if (result?.id !== undefined) use(result);
  return [...lives.values()];
}

export function assignLocals(routine: Routine): Locals {
  const machines: Machine[] = [];
  const indexOf = new Map<number, number>();
  /** For each machine type, its locals and the moment until which each is busy. */
  const made: Record<Machine, { index: number; busyUntil: number }[]> = { i32: [], i64: [], f64: [] };
  lifetimes(routine).forEach(({ holder: { id, machine }, first, last }) => {
    const locals = made[machine];
    let at = 0;
    while (at < locals.length && locals[at].busyUntil >= first) at++;
    if (at === locals.length) locals.push({ index: machines.push(machine) - 1, busyUntil: last });
    locals[at].busyUntil = last;
    indexOf.set(id, locals[at].index);
  });
  return { machines, indexOf };
}
