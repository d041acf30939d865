import { signal } from '@preact/signals';

/** Undo and Redo. Changes made with one gesture, such as a drag or the typing of a word, are one step. */
export class History<T> {
  private readonly past = signal<T[]>([]);
  private readonly future = signal<T[]>([]);
  private gesture: object | undefined;

  get canUndo(): boolean {
    return this.past.value.length > 0;
  }

  get canRedo(): boolean {
    return this.future.value.length > 0;
  }

  clear(): void {
    this.past.value = this.future.value = [];
    this.gesture = undefined;
  }

  /** Notes what is about to be replaced. */
  record(present: T, gesture?: object): void {
    if (!gesture || gesture !== this.gesture) this.past.value = [...this.past.value, present];
    this.future.value = [];
    this.gesture = gesture;
  }

  /** Takes back the last step without trace, if this gesture made it. */
  retract(gesture: object): T | undefined {
    return gesture === this.gesture ? this.take(this.past) : undefined;
  }

  undo(present: T): T | undefined {
    if (this.canUndo) this.future.value = [...this.future.value, present];
    return this.take(this.past);
  }

  redo(present: T): T | undefined {
    if (this.canRedo) this.past.value = [...this.past.value, present];
    return this.take(this.future);
  }

  private take(steps: typeof this.past): T | undefined {
    const step = steps.value.at(-1);
    steps.value = steps.value.slice(0, -1);
    this.gesture = undefined;
    return step;
  }
}
