import { Instance } from './instance.js';
import { Layout } from './layout.js';
import { peel } from './passes/peel.js';
import { prune } from './passes/prune.js';
import { reuse } from './passes/reuse.js';
import { selects } from './passes/selects.js';
import { straighten } from './passes/straighten.js';
import { print } from './print.js';
import { specialise } from './specialise/specialiser.js';
import { type Routine, restartIds } from './steps.js';
import { encode } from './wasm/encode.js';

/** A function of some state and a whole number, in the part of TypeScript that the compiler follows. */
export type Entry<Root> = (root: Root, number: number) => void;

export function routinesFor<Root>(entry: Entry<Root>, layout: Layout): Routine[] {
  restartIds();
  const routines = specialise(entry, layout);
  for (const routine of routines) routine.body = straighten(routine.body);
  reuse(...routines);
  prune(...routines);
  for (const routine of routines) routine.body = peel(selects(routine.body));
  reuse(...routines);
  prune(...routines);
  return routines;
}

/** What the compiler makes of an entry, as text. */
export function listing<Root extends object>(entry: Entry<Root>, root: Root, general: boolean): string {
  return print(routinesFor(entry, new Layout(root, general)));
}

let isWarm = false;

/** Whether this thread has run the compiler. */
export const hasCompiled = (): boolean => isWarm;

/** An entry, compiled for one root. It also serves any other root for which `image` gives something. */
export class Program<Root extends object> extends Instance {
  private readonly layout: Layout;

  constructor(
    entry: Entry<Root>,
    readonly root: Root,
    readonly general: boolean,
  ) {
    const layout = new Layout(root, general);
    const routines = routinesFor(entry, layout);
    super({ module: new WebAssembly.Module(encode(routines, layout.bytes)), memos: layout.memos });
    this.layout = layout;
    isWarm = true;
  }

  image(root: Root): Uint8Array | undefined {
    return this.layout.image(root);
  }

  /** Where the program keeps a typed array in its root's state, if it uses it. */
  addressOf(array: object): number | undefined {
    return this.layout.addressOf(array);
  }
}
