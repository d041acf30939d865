import { CompileError } from '../form.js';
import { mayTrap, nextId, type Step } from '../steps.js';
import type { Code } from './code.js';
import { NO_WAY_ON, UNDEFINED, type Value } from './values.js';

/** Work that is done in case it is wanted. It is kept only if its steps can change nothing and cannot stop the program. */

export class Speculation {
  private readonly trusted = new Set<Step>();

  constructor(private readonly code: Code) {}

  /** Takes the work's word that it is harmless. */
  trust(work: () => Value): Value {
    const { steps } = this.code;
    const from = steps.length;
    const value = work();
    for (const step of steps.slice(from)) this.trusted.add(step);
    return value;
  }

  /** Gives nothing, and writes nothing, unless the work is harmless. */
  attempt(work: () => Value): Value {
    const { code } = this;
    const steps: Step[] = [];
    const firstId = nextId();
    try {
      const value = code.into(steps, work);
      if (!this.areHarmless(steps, firstId)) return UNDEFINED;
      code.steps.push(...steps);
      return value;
    } catch (error) {
      if (error instanceof CompileError || error === NO_WAY_ON) return UNDEFINED;
      throw error;
    }
  }

  /** Whatever was made before `firstId` is not the work's own. A loop might never end. */
  private areHarmless(steps: Step[], firstId: number): boolean {
    return steps.every((step) => {
      if (this.trusted.has(step) || step.kind === 'load') return true;
      if (step.kind === 'compute') return !mayTrap(step);
      if (step.kind === 'store') return !step.place.region.width && step.place.region.id >= firstId;
      if (step.kind === 'if') return this.areHarmless(step.yes, firstId) && this.areHarmless(step.no, firstId);
      if (step.kind === 'block') return this.areHarmless(step.body, firstId);
      return step.kind === 'jump' && step.label.id >= firstId;
    });
  }
}
