import { Engine, type Playable } from './engine.js';
import type { Block, Setup } from './game.js';
import type { MetricReader, Plan } from './play/career.js';
import { unread } from './play/readers.js';
import type { Probe } from './probes.js';

/** A search reads few metrics. A program that reads no others need not keep their books. */

/** Each costs a compile, so after this many the engine that keeps every metric serves. */
const MOST_WIDENINGS = 3;

function narrowed(plan: Plan, wanted: ReadonlySet<number>): Plan {
  const only = <S>(readers: readonly MetricReader<S>[], first = 0): MetricReader<S>[] =>
    readers.map((reader) => (wanted.has(first + reader.place) ? reader : { ...reader, read: unread }));
  return {
    ...plan,
    careerMetrics: only(plan.careerMetrics),
    totalMetrics: only(plan.totalMetrics),
    founderMetrics: only(plan.founderMetrics, plan.careerMetrics.length + plan.totalMetrics.length),
  };
}

export class NarrowEngine {
  /** Places among a career's values. The first seat's stand for every seat's. */
  private readonly wanted = new Set<number>();
  private wideningsLeft = MOST_WIDENINGS;
  private engine: Engine | undefined;

  constructor(
    private readonly probe: Probe,
    private readonly playable: Playable,
    private readonly whole: Engine,
  ) {}

  play(setup: Setup, block: Block): void {
    this.engineFor(block.next.shortcut?.wanted, block.isTallied !== false || !!block.narrator).play(setup, block);
  }

  engineFor(wanted: readonly number[] | undefined, isTallied: boolean): Engine {
    // Once every metric has been compiled without tallies, that program may as well serve all.
    if (!wanted && !isTallied) this.wideningsLeft = 0;
    if (wanted) this.widen(wanted);
    const engine = (wanted && this.engine) || this.whole;
    engine.isVaried ||= this.whole.isVaried;
    return engine;
  }

  private widen(places: readonly number[]): void {
    const { probe, wanted } = this;
    const { careerMetrics, totalMetrics, founderMetrics } = probe.plan;
    const first = careerMetrics.length + totalMetrics.length;
    const before = wanted.size;
    for (const place of places) wanted.add(place < first ? place : first + ((place - first) % founderMetrics.length));
    if (wanted.size === before) return;
    const plan = narrowed(probe.plan, wanted);
    const career: Playable['career'] = (...table) => probe.career(plan, ...table);
    this.engine = this.wideningsLeft-- > 0 ? new Engine({ ...this.playable, career }) : undefined;
  }
}
