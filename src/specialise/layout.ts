/**
 * The specialiser's other half, which runs in the product. V8 reads a typed array that it knows to be constant
 * with no check of shape, bounds or overflow. So every whole number of a career's state has a place in one.
 */

/** Gives the source of a function body, which returns the specialised function. */
export type Template = (layout: Layout) => string;

const SEATS = 16;
const STATE = new Int32Array(4096);
let used = 0;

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
    const accessors = `'use strict'; return { get() { return ${place}; }, set(value) { ${place} = value; } };`;
    Object.defineProperty(Packed.prototype, name, new Function('STATE', accessors)(STATE));
  }
  places.set(Packed.prototype, own);
  return Packed;
}

const settingPlaces = new Map<string, number>();

function follow(root: unknown, path: string[]): unknown {
  return path.reduce((value, name) => (value as Record<string, unknown> | undefined)?.[name], root);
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
  private readonly wholeSettings = new Map<number, string[]>();
  private readonly otherSettings: string[] = [];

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

  /** Yes and no become 1 and 0. */
  setting(path: string): string {
    if (!['number', 'boolean'].includes(typeof follow(this.root, path.split('.')))) {
      if (!this.otherSettings.includes(path)) this.otherSettings.push(path);
      return `settings.s${this.otherSettings.indexOf(path)}`;
    }
    const place = settingPlaces.get(path) ?? reserve(1);
    settingPlaces.set(path, place);
    this.wholeSettings.set(place, path.split('.'));
    return `STATE[${place}]`;
  }

  compile<Result>(template: Template): Program<Result> {
    const body = template(this);
    const paths = this.otherSettings.map((path) => path.split('.'));
    // An object literal keeps all its fields in line, and has a shape of its own.
    const fields = paths.map((_, index) => `s${index}: values[${index}]`);
    const settings = new Function('values', `return { ${fields.join(', ')} };`)(
      paths.map((path) => follow(this.root, path)),
    );
    const names = this.constants.map((_, index) => `constant${index}`);
    const run = new Function('STATE', 'settings', ...names, `'use strict'; ${body}`)(
      STATE,
      settings,
      ...this.constants,
    );
    const load = (): void => {
      for (const [index, path] of paths.entries()) settings[`s${index}`] = follow(this.root, path);
      for (const [place, path] of this.wholeSettings) {
        const value = Number(follow(this.root, path));
        STATE[place] = value;
        if (STATE[place] !== value) throw new Error(`${path.join('.')} is ${value}, which is not a whole number`);
      }
    };
    return { load, run };
  }
}
