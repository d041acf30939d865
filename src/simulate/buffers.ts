/**
 * What a task sends back can be megabytes, and a dropped buffer is freed only by some later collection, often on
 * another thread. So each goes back to the thread that filled it, to be filled again.
 */

let spare: ArrayBuffer[] = [];

/** A buffer of at least this size, holding anything. */
export function borrow(bytes: number): ArrayBuffer {
  const at = spare.findIndex(({ byteLength }) => byteLength >= bytes);
  // If none is large enough, the new one takes the place of one, so that there are never more than are used at once.
  const [taken] = spare.splice(at, 1);
  return at >= 0 ? taken : new ArrayBuffer(Math.ceil(bytes * 1.25));
}

/** Nothing may read these afterwards. */
export function giveBack(buffers: ArrayBuffer[]): void {
  spare = [...spare, ...buffers].sort((a, b) => a.byteLength - b.byteLength);
}

export function dropSpareBuffers(): void {
  spare = [];
}
