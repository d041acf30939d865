import type { Block } from '../kit/game.js';

function guarded(values: Float64Array, name: string): Float64Array {
  return new Proxy(values, {
    get(target, key) {
      const found = Reflect.get(target, key);
      return typeof found === 'function' ? found.bind(target) : found;
    },
    set(target, key, value) {
      if (Object.hasOwn(target, key)) return Reflect.set(target, key, value);
      const room = target.length > 0 ? `only places 0 to ${target.length - 1}` : 'no places';
      throw new RangeError(`it wrote to ${name}[${String(key)}], and there are ${room}`);
    },
  });
}

/** The same block, which throws where a write outside the metrics or a tally would be lost. It is slow. */
export function guardedBlock(block: Block): Block {
  const tallies = Object.entries(block.tallies).map(([name, counts]) => [name, guarded(counts, `tallies.${name}`)]);
  return Object.assign(Object.create(block), {
    metrics: guarded(block.metrics, 'metrics'),
    tallies: Object.fromEntries(tallies),
  });
}
