/** Runs a compiled module, in memory of its own. */

/** All that another thread needs to make an instance of its own. */
export interface Compiled {
  module: WebAssembly.Module;
  /** The bytes that hold remembered answers, which each variant starts without. */
  memos: readonly [from: number, to: number][];
}

const RUN = 8;

/** Most counts are 0, so their words are looked at in runs. Any run that is not all 0 is moved, and then cleared. */
function moveRuns(words: Int32Array, move: (first: number, end: number) => void): void {
  for (let at = 0; at < words.length; at += RUN) {
    const end = Math.min(words.length, at + RUN);
    const isEmpty =
      end === at + RUN &&
      (words[at] | words[at + 1] | words[at + 2] | words[at + 3]) === 0 &&
      (words[at + 4] | words[at + 5] | words[at + 6] | words[at + 7]) === 0;
    if (isEmpty) continue;
    move(at, end);
    for (let moved = at; moved < end; moved++) words[moved] = 0;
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
    const halves = new Int32Array(this.memory, address, 2 * to.length);
    moveRuns(halves, (first, end) => {
      for (let at = first; at < end; at += 2) to[at >> 1] += (halves[at] >>> 0) + halves[at + 1] * 2 ** 32;
    });
  }

  /** The same for a plain `Float64Array`. */
  moveFractions(address: number, to: Float64Array): void {
    const sums = new Float64Array(this.memory, address, to.length);
    for (let at = 0; at < sums.length; at++) to[at] += sums[at];
    sums.fill(0);
  }

  /** The same for an `Int16Array`. */
  moveShortCounts(address: number, to: Float64Array): void {
    const counts = new Int16Array(this.memory, address, to.length);
    moveRuns(new Int32Array(this.memory, address, Math.ceil(to.length / 2)), (first, end) => {
      for (let at = 2 * first; at < Math.min(to.length, 2 * end); at++) to[at] += counts[at];
    });
  }
}
