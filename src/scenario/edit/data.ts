import { type Input, inputFromObject } from '../input.js';

/** What a scenario's text holds, without its places. Every single value is text, as the reader takes it. */
export type Data = string | null | Data[] | Map<string, Data>;

/** The way to a value: keys exactly as the text spells them, and places in lists from 0. */
export type Address = (string | number)[];

export function dataOf({ value }: Input): Data {
  if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, dataOf(item)]));
  return Array.isArray(value) ? value.map(dataOf) : value;
}

/** From a program's value. */
export function toData(value: unknown): Data {
  return dataOf(inputFromObject(value, {}));
}

export function childrenOf(data: Data | undefined): [step: string | number, data: Data][] {
  if (data instanceof Map) return [...data];
  return Array.isArray(data) ? [...data.entries()] : [];
}

export function dataAt(data: Data | undefined, [step, ...rest]: Address): Data | undefined {
  if (step === undefined) return data;
  if (data instanceof Map) return dataAt(data.get(String(step)), rest);
  return Array.isArray(data) && typeof step === 'number' ? dataAt(data[step], rest) : undefined;
}

/** Every single value, with its address. */
export function leavesOf(data: Data, address: Address = []): [Address, string | null][] {
  if (typeof data === 'string' || data === null) return [[address, data]];
  return childrenOf(data).flatMap(([step, child]) => leavesOf(child, [...address, step]));
}

/** A copy with a value put at an address, or with undefined taken out. Missing maps and lists are made. */
export function withValue(data: Data | undefined, [step, ...rest]: Address, value: Data | undefined): Data {
  const child = rest.length > 0 ? withValue(dataAt(data, [step]), rest, value) : value;
  if (typeof step === 'number')
    return (Array.isArray(data) ? data : []).toSpliced(step, 1, ...(child === undefined ? [] : [child]));
  const map = new Map(data instanceof Map ? data : []);
  if (child === undefined) map.delete(step);
  else map.set(step, child);
  return map;
}

/** The order of keys counts, as it does to the reader. */
export function sameData(a: Data | undefined, b: Data | undefined): boolean {
  const text = (data: Data | undefined): string =>
    JSON.stringify(data, (_, each) => (each instanceof Map ? { entries: [...each] } : each));
  return text(a) === text(b);
}
