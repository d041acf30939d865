import { InputError } from '../../text/problem.js';
import { inputFromText } from '../input.js';
import { type Address, childrenOf, type Data, dataAt, dataOf, sameData, withValue } from './data.js';
import { Layout } from './layout.js';
import { type Splice, spliced } from './splice.js';

/**
 * A scenario's text with what the reader finds in it. Each change gives a new one, in which all else is as it was
 * written. Each is read back, so a layout that defeats the editor is refused and never spoilt.
 */
export class ScenarioText {
  readonly data: Map<string, Data>;
  private parsed: Layout | undefined;

  /** Throws an InputError unless the text is YAML or JSON that holds keys with values, or nothing. */
  constructor(readonly text: string) {
    const input = inputFromText(text, {});
    const data = dataOf(input) || new Map();
    if (!(data instanceof Map)) throw new InputError('a scenario holds keys with values.', input.place);
    this.data = data;
  }

  private get layout(): Layout {
    this.parsed ??= new Layout(this.text);
    return this.parsed;
  }

  at(address: Address): Data | undefined {
    return dataAt(this.data, address);
  }

  /** Of a map, or a list that keeps its length, only the parts that differ are written. */
  put(address: Address, value: Data): ScenarioText {
    const old = this.at(address);
    if (sameData(old, value)) return this;
    const [before, after] = [childrenOf(old), childrenOf(value)];
    const alike = old instanceof Map ? value instanceof Map : Array.isArray(value) && before.length === after.length;
    if (!alike || before.length === 0 || after.length === 0)
      return this.change(address, withValue(this.data, address, value), (layout) => layout.put(address, value));
    const gone = before.filter(([step]) => dataAt(value, [step]) === undefined);
    const filled = after.reduce<ScenarioText>((text, [step, child]) => text.put([...address, step], child), this);
    return gone.reduce((text, [step]) => text.remove([...address, step]), filled);
  }

  /** Adds an item to a list, which is made if it is not there. */
  append(address: Address, value: Data): ScenarioText {
    return this.put([...address, childrenOf(this.at(address)).length], value);
  }

  remove(address: Address): ScenarioText {
    if (this.at(address) === undefined) return this;
    return this.change(address, withValue(this.data, address, undefined), (layout) => layout.remove(address));
  }

  /** Also removes the maps and lists that this empties, but for those in the first `keep` steps. */
  prune(address: Address, keep = 0): ScenarioText {
    const parent = address.slice(0, -1);
    const alone = this.at(address) !== undefined && childrenOf(this.at(parent)).length === 1;
    return alone && parent.length > keep ? this.prune(parent, keep) : this.remove(address);
  }

  rename(address: Address, key: string): ScenarioText {
    const parent = address.slice(0, -1);
    const entries = childrenOf(this.at(parent));
    const map = new Map(entries.map(([old, value]) => [old === address.at(-1) ? key : String(old), value]));
    const wanted = parent.length > 0 ? withValue(this.data, parent, map) : map;
    return this.change(address, wanted, (layout) => layout.rename(address, key));
  }

  /** Where the entry cannot be changed in place, as when an alias gives it, the nearest value around it is rewritten. */
  private change(address: Address, wanted: Data, inPlace: (layout: Layout) => Splice[] | undefined): ScenarioText {
    for (let depth = address.length; depth > 0; depth--) {
      const around = address.slice(0, depth);
      const own = this.unshared(around);
      const splices =
        depth === address.length ? inPlace(own.layout) : own.layout.put(around, dataAt(wanted, around) as Data);
      const changed = splices && readable(spliced(own.text, splices));
      if (changed && sameData(changed.data, wanted)) return changed;
    }
    throw new InputError('this cannot be written into the text as it is laid out. Make the change by hand.', {
      key: address.join('.'),
    });
  }

  private unshared(address: Address): ScenarioText {
    const splice = this.text.includes('&') && this.layout.unshare(address);
    return splice ? new ScenarioText(spliced(this.text, [splice])).unshared(address) : this;
  }
}

/** Undefined if the text is not keys with values. */
export function readable(text: string): ScenarioText | undefined {
  try {
    return new ScenarioText(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
