import { Executor } from '../../simulate/executor.js';

export const CAREER_WORKER = 'careers';
const MOST_WORKERS = 16;
/** Short, because a worker cannot be told to drop a task that it has begun. */
const TASK_MILLISECONDS = 25;
/** Workers that are still on a dropped run after this long are replaced. New ones start slow, so it is worth a wait. */
const PATIENCE_MILLISECONDS = 150;

/** The workers that play careers. They outlive a run, and so keep their optimised code for the next. */
export class Pool {
  executor: Executor;
  private inHand = { tasks: 0 };

  constructor(private readonly script: string) {
    this.executor = this.start();
  }

  private start(): Executor {
    const inHand = { tasks: 0 };
    this.inHand = inHand;
    const executor = new Executor({
      workers: Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2),
      taskMilliseconds: TASK_MILLISECONDS,
      start: (hear, died) => {
        const worker = new Worker(this.script, { name: CAREER_WORKER });
        worker.onmessage = ({ data }): void => {
          if (data !== 'ready') inHand.tasks--;
          hear(data);
        };
        worker.onerror = (event): void => {
          event.preventDefault();
          died(new Error(event.message ?? 'it could not start'));
        };
        const send = (request: unknown): void => {
          inHand.tasks++;
          worker.postMessage(request);
        };
        return { send, stop: () => worker.terminate() };
      },
    });
    executor.hire(Infinity);
    return executor;
  }

  replace(): void {
    this.executor.close();
    this.executor = this.start();
  }

  /** An executor with nothing left of an earlier run. */
  async idle(signal: AbortSignal): Promise<Executor> {
    const deadline = performance.now() + PATIENCE_MILLISECONDS;
    while (this.inHand.tasks > 0) {
      signal.throwIfAborted();
      if (performance.now() > deadline) this.replace();
      else await new Promise((resolve) => setTimeout(resolve, 2));
    }
    return this.executor;
  }
}
