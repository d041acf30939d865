import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Executor } from '../../simulate/executor.js';
import { takeThread } from './spare-thread.js';

export const MOST_THREADS = 1024;

/** An executor for Node. The calling thread is one of the `threads`, so a small run waits for no worker. */
export function threadExecutor(threads = availableParallelism()): Executor {
  return new Executor({
    workers: threads - 1,
    pause: () => setImmediate(),
    workDone() {
      const { user, system } = process.cpuUsage();
      return (user + system) / 1000;
    },
    taskMilliseconds: 80,
    start(hear, died) {
      const { worker, ready } = takeThread();
      void ready.then(() => {
        worker.on('message', hear);
        hear('ready');
      });
      worker.on('error', died);
      worker.on('exit', (code) => died(new Error(`it exited with code ${code}`)));
      return { send: (request) => worker.postMessage(request, request.spent), stop: () => void worker.terminate() };
    },
  });
}

export interface ThreadOptions {
  /** By default, one for each core. */
  threads?: number;
}

/** Runs `work` on an executor of its own, and stops its threads afterwards. */
export async function withThreads<T>({ threads }: ThreadOptions, work: (executor: Executor) => Promise<T>): Promise<T> {
  const executor = threadExecutor(threads);
  try {
    return await work(executor);
  } finally {
    executor.close();
  }
}
