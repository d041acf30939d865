import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Spec } from '../../kit/charts/figure.js';
import { packaged } from '../files/disk.js';

/** Vega leaves far more rubbish than it keeps, and V8 collects a small heap sooner. */
const LIMITS = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 512 };

/** Vega takes longer to load and warm up than a small run takes to play, so a second thread gets ready meanwhile. */
export class ChartThread {
  private readonly worker = new Worker(packaged('#chart-worker'), { execArgv: [], resourceLimits: LIMITS });
  /** The worker answers in the order asked. */
  private readonly waiting: ((svg: string | undefined) => void)[] = [];
  private gone = false;

  /** `drawsAlone` keeps Vega out of a heap that holds a large result, where its rubbish would pile up in proportion. */
  constructor(readonly drawsAlone = false) {
    this.worker.on('message', (svg) => this.waiting.shift()?.(svg));
    // Whatever it leaves undrawn, the calling thread draws, and meets the same error if there is one.
    this.worker
      .on('error', () => {})
      .on('exit', () => {
        this.gone = true;
        for (const resolve of this.waiting.splice(0)) resolve(undefined);
      });
  }

  private answer(): Promise<string | undefined> {
    return this.gone ? Promise.resolve(undefined) : new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Draws from the end of `left` while the caller draws from its start. */
  async help(left: Spec[], drawn: Map<Spec, string>, signal?: AbortSignal): Promise<void> {
    for (let spec = left.pop(); spec && !signal?.aborted; spec = left.pop()) {
      this.worker.postMessage(spec);
      const svg = await this.answer();
      if (svg === undefined) return;
      drawn.set(spec, svg);
    }
  }

  close(): void {
    void this.worker.terminate();
  }
}

/** Each chart's SVG. The thread is then closed, which frees its memory for making the page. */
export async function drawAll(
  specs: Spec[],
  chartThread?: ChartThread,
  signal?: AbortSignal,
): Promise<Map<Spec, string>> {
  const drawn = new Map<Spec, string>();
  const left = [...specs];
  // Two at once, so that the worker has a chart in hand while this thread is too busy to send one.
  const helping = chartThread && Promise.all([1, 2].map(() => chartThread.help(left, drawn, signal)));
  if (chartThread?.drawsAlone) await helping;
  const draw = async (spec: Spec): Promise<void> => {
    await setImmediate();
    signal?.throwIfAborted();
    const { drawSvg } = await import('../../report/render/svg.js');
    drawn.set(spec, await drawSvg(spec));
  };
  for (let spec = left.shift(); spec; spec = left.shift()) await draw(spec);
  await helping;
  chartThread?.close();
  for (const spec of specs) if (!drawn.has(spec)) await draw(spec);
  return drawn;
}
