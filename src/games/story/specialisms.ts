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
const STEPS = TIGHT + 1;

/** What a character holds: in each field, at most one specialism of each step. */
export class Specialisms {
  private readonly held: Uint8Array;
  count = 0;

  constructor(private readonly fields: number) {
    this.held = new Uint8Array(fields * STEPS);
  }

  has(field: number, step: number): boolean {
    return this.held[field * STEPS + step] === 1;
  }

  add(field: number, step: number): void {
    this.held[field * STEPS + step] = 1;
    this.count++;
  }

  drop(field: number, step: number): void {
    this.held[field * STEPS + step] = 0;
    this.count--;
  }

  copy(other: Specialisms): void {
    this.held.set(other.held);
    this.count = other.count;
  }

  /** The narrowest step held in a field, or NONE. */
  narrowest(field: number): number {
    let step = TIGHT;
    while (step >= BROAD && !this.has(field, step)) step--;
    return step;
  }

  /** The commonest field with no specialism, or NONE. */
  toLearn(): number {
    for (let field = 0; field < this.fields; field++) if (this.narrowest(field) === NONE) return field;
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
