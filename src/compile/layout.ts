import { marksOf } from '../dice/hints.js';
import { CompileError, TooLarge } from './form.js';
import { type Machine, type Place, type Region, region } from './steps.js';
import { type Family, type Found, type Holder, isObject, Survey } from './survey.js';
import {
  described,
  encoded,
  FRACTION,
  join,
  machineOf,
  NOTHING,
  numberType,
  SLOT,
  type Type,
  WHOLE,
  WORD,
  YES_NO,
} from './types.js';

/**
 * Gives memory to whatever the program loads, as it is first wanted, and notes every value that is compiled in
 * instead. So it can tell whether the program serves another variant, and write that variant's memory.
 */

/** One field of every member of a family, or all the items of every array of one. */
export interface Column {
  family: Family;
  /** None for items. */
  key?: string;
  type: Type;
  region: Region;
  start: number;
  /** The items that each array has room for, and the bytes from one member's values to the next's. */
  room: number;
  stride: number;
  /** Typed arrays that are state, such as tallies and tables of chances, start as zeros and are never loaded. */
  isScratch: boolean;
}

/** Loaded values lie below this, so that a variant's memory is one short run of bytes. */
const SCRATCH_START = 2 ** 23;
const MOST_BYTES = 2 ** 31;
const AMPLE_ROOM = 200_000;

const TYPED: Record<string, [Type, Machine, Region['width']]> = {
  Int8Array: [WHOLE, 'i32', 1],
  Int16Array: [WHOLE, 'i32', 2],
  Int32Array: [WHOLE, 'i32', 4],
  Float64Array: [FRACTION, 'f64', 8],
};

export class Layout {
  readonly survey: Survey;
  /** The bytes that hold remembered answers, which each variant starts without. */
  readonly memos: [from: number, to: number][] = [];
  private readonly columns = new Map<Family, Map<string | undefined, Column>>();
  private readonly assumed = new Map<Found, Map<string, unknown>>();
  private loadedEnd = SLOT;
  private scratchEnd = SCRATCH_START;

  /** A `general` program loads the root's numbers, words and yes-or-no values, so that it serves many variants. */
  constructor(
    root: object,
    readonly general: boolean,
  ) {
    this.survey = new Survey(root);
  }

  get bytes(): number {
    return this.scratchEnd;
  }

  typeOf(value: unknown): Type {
    if (value === undefined) return NOTHING;
    if (typeof value === 'number') return numberType(value);
    if (typeof value === 'boolean') return YES_NO;
    if (typeof value === 'string') return WORD;
    if (isObject(value)) return { kind: 'object', family: this.survey.find(value).family };
    throw new CompileError(`${value === null ? 'null' : `a ${typeof value}`} cannot be stored, or chosen during play.`);
  }

  encode(value: unknown, type: Type): number | undefined {
    return encoded(value, type, (object, family) => {
      const found = this.survey.find(object);
      return found.family === family ? found.index : undefined;
    });
  }

  /** Whether play may change this field. */
  changes(object: Holder, key: string): boolean {
    const { isState, isArray } = this.survey.find(object).family;
    return isState && (isArray ? key !== 'length' : this.isWritable(object, key));
  }

  /** Whether this field is read from memory, and not compiled in. */
  isLoaded(object: Holder, key: string): boolean {
    if (this.changes(object, key)) return true;
    const { root, family } = this.survey.find(object);
    if (!this.general || root !== this.survey.root || (family.isArray && key === 'length')) return false;
    return ['number', 'string', 'boolean'].includes(typeof object[key]) && this.isWritable(object, key);
  }

  private isWritable(object: Holder, key: string): boolean {
    return Object.getOwnPropertyDescriptor(object, key)?.writable === true && !marksOf(object)?.fixed.includes(key);
  }

  /** Gives a field's value, which the program now depends on. */
  assume(object: Holder, key: string): unknown {
    const found = this.survey.find(object);
    // A file's constants are the same under every root.
    if (found.root !== this.survey.root && !isObject(object[key])) return object[key];
    const values = this.assumed.get(found) ?? new Map<string, unknown>();
    this.assumed.set(found, values.set(key, object[key]));
    return object[key];
  }

  column(family: Family, key?: string): Column {
    const columns = this.columns.get(family) ?? new Map<string | undefined, Column>();
    const column = columns.get(key) ?? this.allocate(family, key);
    this.columns.set(family, columns.set(key, column));
    return column;
  }

  private allocate(family: Family, key?: string): Column {
    const { members, isState } = family;
    const name = key === undefined ? `${family.name}[]` : `${family.name}.${key}`;
    const isTyped = key === undefined && ArrayBuffer.isView(members[0]);
    const [type, machine, width] = isTyped ? this.typedItems(members[0]) : this.plainValues(family, key, name);
    const longest = key === undefined ? Math.max(...members.map(({ length }) => length as number)) : 1;
    const isScratch = isTyped && isState;
    const changes = this.changes(members[0], key ?? '0') ? (type.kind === 'yesNo' ? 'yesNo' : 'other') : undefined;
    // A variant with a longer career has larger tallies, and memory that is never touched costs nothing.
    const room = isScratch && this.general ? Math.max(2 * longest, Math.min(15 * longest, AMPLE_ROOM)) : longest;
    const stride = Math.ceil((room * (width ?? SLOT)) / SLOT) * SLOT || SLOT;
    // A load may be made before it is known whether there is an object, so place 0 must be memory too.
    // The same goes for the item at a missing row's index, which is one slot before the first.
    const before = (members.length > 1 ? stride : 0) + (key === undefined ? SLOT : 0);
    const start = (isScratch ? this.scratchEnd : this.loadedEnd) + before;
    const end = start + members.length * stride;
    if (end > (isScratch ? MOST_BYTES : SCRATCH_START)) throw new TooLarge(`${name} needs too much memory`);
    if (isScratch) this.scratchEnd = end;
    else this.loadedEnd = end;
    return {
      family,
      key,
      type,
      region: region(name, machine, width, changes, !isTyped),
      start,
      room,
      stride,
      isScratch,
    };
  }

  /** Room for a table of remembered answers. */
  memo(length: number): Place {
    const offset = this.scratchEnd;
    this.scratchEnd += Math.ceil((4 * length) / SLOT) * SLOT;
    if (this.scratchEnd > MOST_BYTES) throw new TooLarge('the remembered answers need too much memory');
    this.memos.push([offset, this.scratchEnd]);
    return { region: region('remembered', 'i32', 4), offset };
  }

  private typedItems(array: object): (typeof TYPED)[string] {
    const { name } = array.constructor;
    if (marksOf(array)?.isCounts) return [WHOLE, 'i64', 8];
    if (!TYPED[name]) throw new CompileError(`a ${name} cannot be compiled. Use one of ${Object.keys(TYPED)}.`);
    return TYPED[name];
  }

  private plainValues({ members }: Family, key: string | undefined, name: string): (typeof TYPED)[string] {
    const values = members.flatMap((member) => (key === undefined ? Object.values(member) : [member[key]]));
    const types = values.map((value) => this.typeOf(value));
    const type = types.reduce((a, b) => {
      const both = join(a, b);
      if (!both) throw new CompileError(`${name} holds both ${described(a)} and ${described(b)}.`);
      return both;
    }, types[0] ?? NOTHING);
    return [type, machineOf(type), SLOT];
  }

  /** The loaded part of memory for this root or another like it. Nothing, if the program does not serve that root. */
  image(root: object): Uint8Array | undefined {
    const counterparts = this.survey.counterparts(root);
    if (!counterparts) return undefined;
    const { others, originals } = counterparts;
    const otherOf = (object: object): Holder | undefined => others[this.survey.find(object).order];
    for (const [{ order }, values] of this.assumed) {
      const other = others[order];
      for (const [key, value] of values) {
        if (!other || !Object.is(other[key], isObject(value) ? (otherOf(value) ?? value) : value)) return undefined;
      }
    }
    const placeOf = (object: object, family: Family): number | undefined => {
      const found = originals.get(object);
      return found?.family === family ? found.index : undefined;
    };
    const bytes = new DataView(new ArrayBuffer(this.loadedEnd));
    for (const [{ members }, columns] of this.columns) {
      const holders = members.map(otherOf);
      for (const column of columns.values()) {
        for (let index = 0; index < holders.length; index++) {
          const other = holders[index];
          if (!other || !write(bytes, column, index, other, placeOf)) return undefined;
        }
      }
    }
    return new Uint8Array(bytes.buffer);
  }

  /** Where the program keeps a typed array that is state, if it uses it. */
  addressOf(array: object): number | undefined {
    const { family, index } = this.survey.find(array);
    const column = this.columns.get(family)?.get(undefined);
    return column && column.start + index * column.stride;
  }
}

function write(
  bytes: DataView,
  column: Column,
  index: number,
  holder: Holder,
  placeOf: Parameters<typeof encoded>[2],
): boolean {
  const { key, type, region, room, isScratch } = column;
  if (isScratch) return (holder.length as number) <= room;
  const count = key === undefined ? (holder.length as number) : 1;
  if (key === undefined && count !== column.family.members[index].length) return false;
  for (let item = 0; item < count; item++) {
    const number = encoded(holder[key ?? item], type, placeOf);
    if (number === undefined) return false;
    const at = column.start + index * column.stride + item * (region.width ?? SLOT);
    if (region.machine === 'f64') bytes.setFloat64(at, number, true);
    else if (region.machine === 'i64') bytes.setBigInt64(at, BigInt(number), true);
    else if (region.width === 1) bytes.setInt8(at, number);
    else if (region.width === 2) bytes.setInt16(at, number, true);
    else bytes.setInt32(at, number, true);
  }
  return true;
}
