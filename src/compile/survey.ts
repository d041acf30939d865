import { marksOf } from '../dice/hints.js';

/** Finds every object that play can reach, and sorts them into families that share one layout in memory. */

export type Holder = Record<string | number, unknown>;

/** Objects with the same class and keys, or arrays that are held in the same field. */
export interface Family {
  readonly name: string;
  readonly members: Holder[];
  readonly isArray: boolean;
  readonly isState: boolean;
}

export interface Found {
  readonly object: Holder;
  /** Where it was first seen. A root has no parent. */
  readonly parent?: Found;
  readonly key: string;
  readonly root: object;
  /** Its place among all that were found. */
  readonly order: number;
  family: Family;
  /** Its place among its family's members. */
  index: number;
}

export interface Counterparts {
  /** In the order that the originals were found. */
  others: (Holder | undefined)[];
  originals: Map<object, Found>;
}

export const isObject = (value: unknown): value is Holder => typeof value === 'object' && value !== null;
export const isList = (value: unknown): value is Holder & ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);

function pathOf({ parent, key }: Found): string {
  if (!parent) return key;
  return isList(parent.object) ? `${pathOf(parent)}[]` : `${parent.parent ? `${pathOf(parent)}.` : ''}${key}`;
}

/** Objects may share their keys by chance: a table of lists is not like a table of their sizes. */
function holdAlike(a: Holder, b: Holder): boolean {
  return Object.keys(a).every((key) => a[key] === undefined || b[key] === undefined || typeof a[key] === typeof b[key]);
}

export class Survey {
  /** Parents come before their children. */
  readonly all: Found[] = [];
  private readonly known = new Map<object, Found>();

  constructor(readonly root: object) {
    this.walk(root, 'root');
  }

  has(object: object): boolean {
    return this.known.has(object);
  }

  /** An object that the root does not reach, such as a constant of some file, becomes a root of its own. */
  find(object: object): Found {
    if (!this.known.has(object)) this.walk(object, 'constant');
    return this.known.get(object) as Found;
  }

  private walk(root: object, name: string): void {
    const fresh: Found[] = [];
    const byShape = new Map<object, Map<string, Family[]>>();
    const arraysHeld: [holder: Found, key: string, array: Found][] = [];
    const add = (object: Holder, key: string, parent?: Found): Found => {
      const order = this.all.length + fresh.length;
      const found: Found = { object, parent, key, root, order, family: undefined as never, index: 0 };
      const isState = marksOf(object)?.isState === true;
      const shapes = byShape.get(Object.getPrototypeOf(object)) ?? new Map<string, Family[]>();
      const shape = isList(object) ? String(fresh.length) : `${isState} ${Object.keys(object)}`;
      const families = shapes.get(shape) ?? [];
      const family = families.find(({ members }) => holdAlike(members[0], object));
      found.family = family ?? { name: pathOf(found), members: [], isArray: isList(object), isState };
      if (!family) families.push(found.family);
      found.index = found.family.members.push(object) - 1;
      byShape.set(Object.getPrototypeOf(object), shapes.set(shape, families));
      this.known.set(object, found);
      fresh.push(found);
      return found;
    };
    add(root as Holder, name);
    for (const holder of fresh) {
      if (ArrayBuffer.isView(holder.object)) continue;
      for (const key of Object.keys(holder.object)) {
        const value = holder.object[key];
        if (!isObject(value)) continue;
        const found = this.known.get(value) ?? add(value, key, holder);
        if (found.family.isArray && found.root === root)
          arraysHeld.push([holder, holder.family.isArray ? '' : key, found]);
      }
    }
    this.all.push(...fresh);
    while (this.joinArrays(arraysHeld));
  }

  /** Gives whether any were joined, which may in turn join the arrays that they hold. */
  private joinArrays(held: [holder: Found, key: string, array: Found][]): boolean {
    const fields = new Map<Family, Map<string, Found[]>>();
    let joined = false;
    for (const [holder, key, array] of held) {
      const byKey = fields.get(holder.family) ?? new Map<string, Found[]>();
      const kinds = byKey.get(key) ?? [];
      fields.set(holder.family, byKey.set(key, kinds));
      const family = kinds.find((other) => this.areAlike(other, array))?.family;
      if (!family) kinds.push(array);
      if (!family || family === array.family) continue;
      for (const member of array.family.members) {
        Object.assign(this.find(member), { family, index: family.members.push(member) - 1 });
      }
      joined = true;
    }
    return joined;
  }

  /** One class, such as a pile, may hold arrays of quite different things. */
  private areAlike(a: Found, b: Found): boolean {
    const [ofA, ofB] = [a, b].map(({ object: { 0: item } }) =>
      isObject(item) ? this.find(item).family : typeof (item ?? 0),
    );
    return ofA === ofB && a.family.isState === b.family.isState && a.object.constructor === b.object.constructor;
  }

  /** What stands in each object's place under another root, or nothing if two would be one. */
  counterparts(root: object): Counterparts | undefined {
    const others: Counterparts['others'] = [];
    const originals = new Map<object, Found>();
    for (const found of this.all) {
      const { object, parent, key } = found;
      const other = parent ? others[parent.order]?.[key] : object === this.root ? root : object;
      const isLike = isObject(other) && Object.getPrototypeOf(other) === Object.getPrototypeOf(object);
      if (isLike && originals.has(other)) return undefined;
      if (isLike) originals.set(other, found);
      others.push(isLike ? other : undefined);
    }
    return { others, originals };
  }
}
