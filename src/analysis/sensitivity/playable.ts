import type { Span } from '../../kit/settings.js';
import type { Cell } from '../../scenario/cells.js';
import { valueText } from '../../scenario/listing.js';
import type { Value } from '../../scenario/values.js';
import { ifLegal, type Search } from '../search.js';
import { isInRange, laddersOf, type Movable } from './movable.js';

/** Keeps a mechanic's settings to the values that its rules can be played with, such as a divisor's to those above 0. */
export class Playable {
  /** By path: the nearest value each way, or any word, that stopped play. */
  private readonly barred = new Map<string, Value[]>();

  async screen(search: Search, cell: Cell, metric: string, movables: Movable[]): Promise<void> {
    const doubtful = movables.filter(({ path }) => search.isOfMechanic(path));
    if (doubtful.length === 0) return;
    await search.tryOut(cell.setup, cell, metric);
    for (const movable of doubtful) {
      const { path } = movable;
      for (const { rungs } of laddersOf(movable)) {
        let hasStarted = isInRange(movable);
        for (const value of rungs) {
          const setup = ifLegal(() => search.scenario.vary(cell, { [path]: value }));
          if (!setup || (await search.canPlay(setup, cell, metric, `${path} = ${valueText(value)}`))) {
            hasStarted = true;
            continue;
          }
          this.barred.set(path, [...(this.barred.get(path) ?? []), value]);
          if (hasStarted) break;
        }
      }
    }
  }

  narrowed(movables: Movable[]): Movable[] {
    return movables.map((movable) => this.narrow(movable));
  }

  private narrow(movable: Movable): Movable {
    const { path, scale, choices, value } = movable;
    const barred = this.barred.get(path);
    if (!barred) return movable;
    if (!scale) return { ...movable, choices: choices?.filter((word) => !barred.includes(word)) };
    const rungs = laddersOf(movable).flatMap((ladder) => ladder.rungs);
    const start = (isInRange(movable) ? undefined : rungs.find((rung) => !barred.includes(rung))) ?? value;
    const isOpen = (rung: Value): boolean =>
      barred.every((bar) => (Number(bar) - Number(rung)) * (Number(bar) - Number(start)) > 0);
    const open = [start, ...rungs.filter(isOpen)].map(Number);
    return { ...movable, scale: { ...scale, range: [Math.min(...open), Math.max(...open)] as Span } };
  }
}
