import { upTo } from '../../kit/tables.js';

/** The bonuses of a broad, focused or tight specialism. */
export interface Step {
  inside: number;
  related: number;
  /** The share of its field's tasks that lie inside its focus. */
  focus: number;
}

export const BROAD = 0;
export const TIGHT = 2;
export const NONE = -1;

/** A field's specialisms are kept as a bit for each step. This lists the steps of each such number, widest first. */
const STEPS_HELD = upTo(2 << TIGHT).map((bits) => upTo(TIGHT + 1).filter((step) => bits & (1 << step)));

/** What a character holds: in each field, at most one specialism of each step. */
export class Specialisms {
  private readonly held: Uint8Array;
  count = 0;

  constructor(private readonly fields: number) {
    this.held = new Uint8Array(fields);
  }

  /** The steps held in a field. */
  in(field: number): readonly number[] {
    return STEPS_HELD[this.held[field]];
  }

  add(field: number, step: number): void {
    this.held[field] += 1 << step;
    this.count++;
  }

  drop(field: number, step: number): void {
    this.held[field] -= 1 << step;
    this.count--;
  }

  copy(other: Specialisms): void {
    this.held.set(other.held);
    this.count = other.count;
  }

  /** The narrowest step held in a field, or NONE. */
  narrowest(field: number): number {
    const steps = this.in(field);
    return steps.length === 0 ? NONE : steps[steps.length - 1];
  }

  /** The commonest field with no specialism, or NONE. */
  toLearn(): number {
    for (let field = 0; field < this.fields; field++) if (this.held[field] === 0) return field;
    return NONE;
  }

  /** The commonest field whose specialism can be narrowed, or NONE. */
  toNarrow(): number {
    for (let field = 0; field < this.fields; field++) {
      const step = this.narrowest(field);
      if (step !== NONE && step !== TIGHT) return field;
    }
    return NONE;
  }
}
