import type { Read } from '../formula/term.js';
import type { Line } from '../kit/play/resource.js';
import { accessTo } from '../kit/play/state.js';
import type { Extension } from './extension.js';
import { tracked, type Write } from './play/targets.js';

/**
 * Counts what a `move` takes from one member for another, as a metric such as `hope.tithe.passed`. The mechanic's line
 * in the ledger is net, so it comes to nothing however much is moved.
 */
export function passing(line: Line, giver: { read: Read<number>; write: Write }, extension: Extension): Write {
  const { resource, declared } = line;
  const name = `${resource.name}.${line.name}.passed`;
  const [gained, given] = ['gained', 'given'].map((way) => extension.hidden(`${name} ${way}`));
  if (!declared.passed) {
    const label = `${resource.label} passed between members: ${declared.label}`;
    extension.declarations.metrics.push({ name, label, kind: 'amount', of: 'career', read: accessTo(given).read });
    declared.passed = name;
  }
  return tracked(giver.write, giver.read, gained, given);
}
