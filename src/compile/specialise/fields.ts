import { CompileError } from '../form.js';
import type { Column, Layout } from '../layout.js';
import { constant, type Operand, type Place } from '../steps.js';
import { type Family, type Holder, isList, isObject } from '../survey.js';
import { described, SLOT } from '../types.js';
import type { Code } from './code.js';
import type { Operators } from './operators.js';
import { type Computed, computed, EXACT, known, refuseMessage, UNDEFINED, type Value } from './values.js';

/** Reads and writes the fields of objects and the items of arrays. */

/** One known object, or whichever member of a family play has chosen. */
interface Owner {
  family: Family;
  candidates: Holder[];
  chosen?: Computed;
}

export interface Getter {
  kind: 'getter';
  get: unknown;
}

const NOT_AN_ARRAY = 'only an array can be taken apart. Use a loop.';

function inherited(object: object, key: PropertyKey): Value | Getter {
  for (let holder = Object.getPrototypeOf(object); holder; holder = Object.getPrototypeOf(holder)) {
    const found = Object.getOwnPropertyDescriptor(holder, key);
    if (found) return found.get ? { kind: 'getter', get: found.get } : known(found.value);
  }
  return UNDEFINED;
}

export class Fields {
  private readonly layout: Layout;
  /** The fields that have been found to need no load. Most are asked for many times. */
  private readonly constants = new Map<object, Map<unknown, Value | Getter>>();

  constructor(
    private readonly code: Code,
    private readonly operators: Operators,
  ) {
    this.layout = code.layout;
  }

  get(object: Value, key: Value): Value | Getter {
    if (object.kind !== 'known' || key.kind !== 'known' || !isObject(object.value)) return this.lookUp(object, key);
    const fields = this.constants.get(object.value);
    const settled = fields?.get(key.value);
    if (settled) return settled;
    const found = this.lookUp(object, key);
    if (found.kind !== 'computed') this.constants.set(object.value, (fields ?? new Map()).set(key.value, found));
    return found;
  }

  private lookUp(object: Value, key: Value): Value | Getter {
    const { layout } = this;
    refuseMessage(object);
    if (object.kind === 'made') {
      if (object.entriesOf) throw new CompileError(NOT_AN_ARRAY);
      const part = object.parts.get(this.name(key)) ?? inherited(object.isList ? [] : {}, this.name(key));
      return part.kind === 'variable' ? this.code.read(part) : part;
    }
    if (object.kind === 'known' && !isObject(object.value) && object.value !== undefined) {
      return known((object.value as Holder)[this.name(key)]);
    }
    const owner = this.owner(object);
    const { family, candidates } = owner;
    const first = candidates[0];
    if (key.kind !== 'known' || (family.isArray && typeof key.value === 'number')) return this.item(owner, key);
    if (typeof key.value === 'number' && Symbol.iterator in first) throw new CompileError(NOT_AN_ARRAY);
    const name = this.name(key);
    if (!Object.hasOwn(first, name) && !(family.isArray && name === 'length')) {
      const found = inherited(first, name);
      if (found.kind === 'known') for (const candidate of candidates) layout.assume(candidate, name);
      return found;
    }
    const get = Object.getOwnPropertyDescriptor(first, name)?.get;
    if (get) return { kind: 'getter', get };
    return this.settled(owner, name) ?? this.load(layout.column(family, name), owner);
  }

  set(object: Value, key: Value, value: Value): void {
    const { code, layout } = this;
    if (object.kind === 'made') {
      const part = object.parts.get(this.name(key));
      if (part?.kind !== 'variable')
        throw new CompileError('an object made during play cannot be changed. Use a variable.');
      code.write(part, value);
      return;
    }
    const owner = this.owner(object);
    const { family, candidates } = owner;
    const isItem = family.isArray && (key.kind !== 'known' || typeof key.value === 'number');
    const name = isItem ? '0' : this.name(key);
    if (!layout.changes(candidates[0], name)) {
      throw new CompileError(`${family.name}${isItem ? '' : `.${name}`} is changed, but is not declared as state.`);
    }
    const column = layout.column(family, isItem ? undefined : name);
    const place = isItem ? this.itemPlace(column, owner, key) : this.place(column, owner);
    const isCut = column.type.kind === 'whole' && column.region.machine === 'i32';
    code.add({ kind: 'store', place, value: isCut ? this.operators.bits(value) : code.operand(value, column.type) });
  }

  private name(key: Value): string {
    if (key.kind === 'known') return String(key.value);
    throw new CompileError('a field is chosen by a name that is not known before play. Use an array.');
  }

  private owner(object: Value): Owner {
    if (object.kind === 'known' && isObject(object.value)) {
      return { family: this.layout.survey.find(object.value).family, candidates: [object.value] };
    }
    const type = this.code.typeOf(object);
    if (type.kind !== 'object') throw new CompileError(`${described(type)} has no fields.`);
    const { family } = type;
    return { family, candidates: family.members, chosen: family.members.length > 1 ? (object as Computed) : undefined };
  }

  /** A field's value, if it takes no load to find it. */
  private settled({ candidates, chosen }: Owner, name: string): Value | undefined {
    const { layout } = this;
    if (candidates.some((candidate) => layout.isLoaded(candidate, name))) return undefined;
    const values = candidates.map((candidate) => layout.assume(candidate, name));
    if (values.every((value) => Object.is(value, values[0]))) return known(values[0]);
    // Where each has a part of its own, the parts are numbered as their owners are.
    const family = isObject(values[0]) && layout.survey.find(values[0]).family;
    const areOwn = family && values.every((value, index) => value === family.members[index]);
    return areOwn ? { ...(chosen as Computed), type: { kind: 'object', family } } : undefined;
  }

  private item(owner: Owner, index: Value): Value {
    const { family } = owner;
    if (!family.isArray) this.name(index);
    const settled = index.kind === 'known' && this.settled(owner, String(index.value));
    return settled || this.load(this.layout.column(family), owner, index);
  }

  private load(column: Column, owner: Owner, index?: Value): Value {
    const { type, key, family, region } = column;
    const place = index ? this.itemPlace(column, owner, index) : this.place(column, owner);
    if (type.kind === 'nothing') return UNDEFINED;
    const bytes = region.width ?? SLOT;
    const reach = bytes < SLOT ? 2 ** (8 * bytes - 1) : EXACT;
    const loaded = computed(type, this.code.load(place), -reach, reach - 1);
    const isSetting = !this.layout.changes(owner.candidates[0], key ?? '0');
    if (!isSetting || place.address === undefined) return { ...loaded, steady: isSetting };
    if (type.kind !== 'whole' && type.kind !== 'fraction') return loaded;
    const cells = family.members.flatMap((member) =>
      (key === undefined ? Object.keys(member) : [key]).map((name) => ({ member, name })),
    );
    if (cells.some(({ member, name }) => this.layout.isLoaded(member, name))) return loaded;
    // The table's own range spares checks later, so each of its values is as good as compiled in.
    const values = cells.map(({ member, name }) => this.layout.assume(member, name));
    const numbers = values.filter((value) => typeof value === 'number');
    return {
      ...loaded,
      low: numbers.reduce((a, b) => Math.min(a, b), 0),
      high: numbers.reduce((a, b) => Math.max(a, b), 0),
      placeOf: key !== undefined && values.every((value, at) => value === at) ? owner.chosen?.operand : undefined,
    };
  }

  private place({ start, stride, region }: Column, { candidates, chosen }: Owner): Place {
    if (!chosen) return { region, offset: start + this.layout.survey.find(candidates[0]).index * stride };
    return { region, offset: start - stride, address: this.scaled(chosen.operand, stride / SLOT) };
  }

  private scaled(operand: Operand, by: number): Operand {
    return by === 1 ? operand : this.code.compute('i32', 'i32.mul', operand, constant('i32', by));
  }

  private itemPlace(column: Column, owner: Owner, index: Value): Place {
    const { code, operators } = this;
    const { region, offset, address } = this.place(column, owner);
    const width = region.width ?? SLOT;
    const given = operators.number(index);
    const length = given.isInside ? undefined : this.lengthOf(column, owner);
    const isSure = !length || (given.low >= 0 && given.high < length.low);
    // Places that differ only by a constant then share an address, and are known not to overlap.
    const { sum } = given;
    const [at, further] = sum && (!length || (isSure && sum[0].low >= 0 && sum[1] > 0)) ? sum : [given, 0];
    const whole = at.type.kind === 'whole' ? at.operand : code.operand(at, { kind: 'whole' });
    // JavaScript would give undefined for a place outside the array, so here that stops the program.
    if (!isSure)
      code.trapIf(code.compute('i32', `${whole.machine}.ge_u`, whole, code.converted(length.operand, whole.machine)));
    if (whole.constant !== undefined)
      return { region, offset: offset + Math.min(column.room, Math.max(0, whole.constant + further)) * width, address };
    const slot = width === SLOT ? at.placeOf : undefined;
    const within = slot ?? this.scaled(code.converted(whole, 'i32'), width);
    return {
      region,
      offset: offset + (slot ? further - 1 : further) * width,
      address: address ? code.compute('i32', 'i32.add', address, within) : within,
    };
  }

  private lengthOf({ isScratch, room }: Column, { chosen, candidates }: Owner): Computed {
    const length = isScratch ? known(room) : this.get(chosen ?? known(candidates[0]), known('length'));
    return this.operators.number(length as Value);
  }

  /** The items of a list whose length is known before play. */
  itemCount(list: Value): number | undefined {
    const isArray =
      list.kind === 'made' ? list.isList : list.kind === 'known' ? isList(list.value) : this.owner(list).family.isArray;
    const length = isArray && this.get(list, known('length'));
    return length && length.kind === 'known' ? (length.value as number) : undefined;
  }
}
