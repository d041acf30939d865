/** Whether one dotted path is the other, or lies inside it. */
export function overlaps(a: string, b: string): boolean {
  return a === b || a.startsWith(`${b}.`) || b.startsWith(`${a}.`);
}

/** What lies at a dotted path, if anything does. */
export function valueAt(values: unknown, path: string): unknown {
  return path.split('.').reduce((at, key) => (at as Record<string, unknown> | undefined)?.[key], values);
}

/** A copy with this value at the end of these keys. */
export function withValue(values: Record<string, unknown>, [key, ...rest]: string[], value: unknown): typeof values {
  return { ...values, [key]: rest.length > 0 ? withValue(values[key] as typeof values, rest, value) : value };
}
