import { setImmediate } from 'node:timers/promises';

const BREATH_MILLISECONDS = 50;
let due = 0;

/** Long work awaits this between its steps, so that signals are heard and a folder's lock is kept fresh. */
export async function breathe(signal?: AbortSignal): Promise<void> {
  if (performance.now() > due) {
    await setImmediate();
    due = performance.now() + BREATH_MILLISECONDS;
  }
  signal?.throwIfAborted();
}
