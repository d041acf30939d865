/** Runs a compiled module, in memory of its own. */

/** All that another thread needs to make an instance of its own. */
export interface Compiled {
  module: WebAssembly.Module;
  /** The bytes that hold remembered answers, which each variant starts without. */
  memos: readonly [from: number, to: number][];
}

/** `halves` holds the low and high 32 bits of each count. Most are 0, so they are looked at four together. */
function moveCounts(halves: Int32Array, to: Float64Array): void {
  const { length } = halves;
  for (let first = 0; first < length; first += 8) {
    const isWholeRun = first + 8 <= length;
    if (
      isWholeRun &&
      (halves[first] |
        halves[first + 1] |
        halves[first + 2] |
        halves[first + 3] |
        halves[first + 4] |
        halves[first + 5] |
        halves[first + 6] |
        halves[first + 7]) ===
        0
    )
      continue;
    for (let at = first, end = isWholeRun ? first + 8 : length; at < end; at += 2) {
      to[at >> 1] += (halves[at] >>> 0) + halves[at + 1] * 2 ** 32;
      halves[at] = halves[at + 1] = 0;
    }
  }
}

export class Instance {
  /** Throws a `WebAssembly.RuntimeError` where the entry as written says `throw`, or would go on with no number. */
  readonly play: (number: number) => void;
  readonly memory: ArrayBuffer;
  /** For the caller to count its plays in. */
  played = 0;
  private loaded: Uint8Array | undefined;

  constructor(readonly compiled: Compiled) {
    const { exports } = new WebAssembly.Instance(compiled.module);
    this.play = exports.play as (number: number) => void;
    this.memory = (exports.memory as WebAssembly.Memory).buffer;
  }

  /** An image that is already loaded keeps whatever play has left in it. */
  load(image: Uint8Array): void {
    if (this.loaded === image) return;
    const bytes = new Uint8Array(this.memory);
    bytes.set(image);
    for (const [from, to] of this.compiled.memos) bytes.fill(0xff, from, to);
    this.loaded = image;
  }

  /** Adds what has been counted in the `wholeCounts` at this address to `to`, and starts the count again. */
  moveCounts(address: number, to: Float64Array): void {
    moveCounts(new Int32Array(this.memory, address, 2 * to.length), to);
  }

  /** The same for an `Int16Array`. */
  moveShortCounts(address: number, to: Float64Array): void {
    const counts = new Int16Array(this.memory, address, to.length);
    for (let at = 0; at < counts.length; at++) if (counts[at] !== 0) to[at] += counts[at];
    counts.fill(0);
  }
}
