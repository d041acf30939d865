/**
 * The specialiser's other half, which runs in the product. V8 reads a typed array that it knows to be constant
 * with no check of shape, bounds or overflow. So every whole number of a career's state has a place in one.
 */

/** Gives the source of a function body, which returns the specialised function. */
export type Template = (layout: Layout) => string;

const SEATS = 16;
const STATE = new Int32Array(4096);
let used = 0;

/** Runs code of the project's own making. V8 treats the names that it is given as constants. */
function evaluate<Result>(body: string, names: Record<string, unknown>): Result {
  // It stops doing so for a text that it has seen before, as from a second copy of this library. Hence the time.
  return new Function(...Object.keys(names), `'use strict'; ${body} // ${performance.now()}`)(...Object.values(names));
}

function reserve(count: number): number {
  if (used + count > STATE.length) throw new Error('the specialised state has no more room');
  used += count;
  return used - count;
}

/** For each packed class, where each of its fields is. A seated class has a run of places, one a seat. */
const places = new WeakMap<object, Map<string, number>>();

// biome-ignore lint/suspicious/noExplicitAny: TypeScript requires this of a class that is extended by a function
type Constructor = new (...args: any[]) => object;

/**
 * A subclass whose numbers are kept in STATE, so that specialised and ordinary code see the same values.
 * All its objects share them, apart from those with different values of `seat`.
 */
export function packed<Class extends Constructor>(Plain: Class, sample: InstanceType<Class>): Class {
  const Packed = class extends Plain {};
  const own = new Map<string, number>();
  const seated = 'seat' in sample;
  for (const [name, value] of Object.entries(sample)) {
    if (typeof value !== 'number' || name === 'seat') continue;
    own.set(name, reserve(seated ? SEATS : 1));
    const place = `STATE[${own.get(name)}${seated ? ' + this.seat' : ''}]`;
    // Accessors from one closure would share what V8 learns of them.
    const accessors = `return { get() { return ${place}; }, set(value) { ${place} = value; } };`;
    Object.defineProperty(Packed.prototype, name, evaluate(accessors, { STATE }));
  }
  places.set(Packed.prototype, own);
  return Packed;
}

const settingPlaces = new Map<string, number>();

function follow(root: unknown, path: string): unknown {
  return path.split('.').reduce((value, name) => (value as Record<string, unknown> | undefined)?.[name], root);
}

function whole(value: unknown, path: string): number {
  if ((Number(value) | 0) !== Number(value)) throw new Error(`${path} is ${value}, which is not a whole number`);
  return Number(value);
}

export interface Program<Result> {
  /** Reads the settings from the root again. Call it whenever they may have changed. */
  load(): void;
  run(): Result;
}

/** Answers a template's questions, for one set of packed objects. */
export class Layout {
  readonly seats: number[];
  private readonly constants: unknown[] = [];
  private readonly columns = new Map<number, Int32Array>();
  /** For each setting's path, the code that reads it. */
  private readonly settings = new Map<string, string>();

  /** `objects` holds the one object of each shape. Any other shape is that of `members`. */
  constructor(
    private readonly root: object,
    private readonly objects: Record<string, object>,
    private readonly members: readonly object[],
  ) {
    this.seats = members.map((_, seat) => seat);
  }

  constant(value: unknown): string {
    if (typeof value === 'number') return `(${value})`;
    if (!this.constants.includes(value)) this.constants.push(value);
    return `constant${this.constants.indexOf(value)}`;
  }

  seated(): string {
    return this.constant(this.members);
  }

  object(shape: string, seat = 0): string {
    return this.constant(this.objects[shape] ?? this.members[seat]);
  }

  /** `whose` is a seat, or code that gives a seated object. */
  field(shape: string, name: string, whose: number | string = 0): string {
    const sample = this.objects[shape] ?? this.members[0];
    const place = places.get(Object.getPrototypeOf(sample))?.get(name);
    if (place === undefined) return `${typeof whose === 'string' ? whose : this.object(shape, whose)}.${name}`;
    if (Object.hasOwn(sample, name))
      throw new Error(`${name} was defined and not assigned: see useDefineForClassFields`);
    if (typeof whose === 'number') return `STATE[${place + whose}]`;
    // Arrays of one length share one bounds check.
    if (!this.columns.has(place)) this.columns.set(place, STATE.subarray(place, place + SEATS));
    return `${this.constant(this.columns.get(place))}[${whose}.seat]`;
  }

  /** Yes and no become 1 and 0. What is not a number is a field of one constant object. */
  setting(path: string): string {
    const isWhole = ['number', 'boolean'].includes(typeof follow(this.root, path));
    if (isWhole && !settingPlaces.has(path)) settingPlaces.set(path, reserve(1));
    const code = isWhole ? `STATE[${settingPlaces.get(path)}]` : `settings.${path.replaceAll('.', '$')}`;
    this.settings.set(path, code);
    return code;
  }

  compile<Result>(template: Template): Program<Result> {
    const body = template(this);
    const fields: string[] = [];
    const loads = [...this.settings].map(([path, code]) => {
      const value = `root.${path.replaceAll('.', '?.')}`;
      if (code.startsWith('STATE')) return `${code} = whole(${value}, '${path}');`;
      fields.push(`${code.slice('settings.'.length)}: ${value}`);
      return `${code} = ${value};`;
    });
    const constants = Object.fromEntries(this.constants.map((value, index) => [`constant${index}`, value]));
    const settings = evaluate(`return { ${fields.join(', ')} };`, { root: this.root });
    return {
      load: evaluate(`return () => { ${loads.join('\n')} };`, { STATE, settings, root: this.root, whole }),
      run: evaluate(body, { STATE, settings, ...constants }),
    };
  }
}
