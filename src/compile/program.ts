import { Layout } from './layout.js';
import { peel } from './passes/peel.js';
import { prune } from './passes/prune.js';
import { reuse } from './passes/reuse.js';
import { selects } from './passes/selects.js';
import { straighten } from './passes/straighten.js';
import { print } from './print.js';
import { specialise } from './specialise/specialiser.js';
import type { Routine } from './steps.js';
import { encode } from './wasm/encode.js';

/** A function of some state and a whole number, in the part of TypeScript that the compiler follows. */
export type Entry<Root> = (root: Root, number: number) => void;

export function routinesFor<Root>(entry: Entry<Root>, layout: Layout): Routine[] {
  const routines = specialise(entry, layout);
  for (const routine of routines) {
    routine.body = straighten(routine.body);
    reuse(routine);
  }
  prune(...routines);
  for (const routine of routines) {
    routine.body = peel(selects(routine.body));
    reuse(routine);
  }
  prune(...routines);
  return routines;
}

/** What the compiler makes of an entry, as text. */
export function listing<Root extends object>(entry: Entry<Root>, root: Root, general: boolean): string {
  return print(routinesFor(entry, new Layout(root, general)));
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

type Typed = Int32Array | Float64Array;

/** An entry, compiled for one root. It also serves any other root for which `image` gives something. */
export class Program<Root extends object> {
  /** Throws a `WebAssembly.RuntimeError` where the entry as written says `throw`, or would go on with no number. */
  readonly play: (number: number) => void;
  private readonly layout: Layout;
  private readonly memory: ArrayBuffer;
  private loaded: Uint8Array | undefined;

  constructor(
    entry: Entry<Root>,
    readonly root: Root,
    readonly general: boolean,
  ) {
    this.layout = new Layout(root, general);
    const routines = routinesFor(entry, this.layout);
    const bytes = encode(routines, this.layout.bytes);
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
    this.play = exports.play as (number: number) => void;
    this.memory = (exports.memory as WebAssembly.Memory).buffer;
  }

  image(root: Root): Uint8Array | undefined {
    return this.layout.image(root);
  }

  /** An image that is already loaded keeps whatever play has left in it. */
  load(image: Uint8Array): void {
    if (this.loaded === image) return;
    const bytes = new Uint8Array(this.memory);
    bytes.set(image);
    for (const [from, to] of this.layout.memos) bytes.fill(0, from, to);
    this.loaded = image;
  }

  /** Adds what the program has counted in one of its root's `wholeCounts` to `to`, and starts the count again. */
  moveCounts(array: Float64Array, to: Float64Array): void {
    const address = this.layout.addressOf(array);
    if (address !== undefined) moveCounts(new Int32Array(this.memory, address, 2 * to.length), to);
  }

  /** The program's own copy of a typed array in its root's state, if it uses one. */
  view<T extends Typed>(array: T, length = array.length): T | undefined {
    const address = this.layout.addressOf(array);
    const View = array.constructor as new (buffer: ArrayBuffer, address: number, length: number) => T;
    return address === undefined ? undefined : new View(this.memory, address, length);
  }
}
