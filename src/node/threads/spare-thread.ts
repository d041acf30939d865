import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

/** Starts the threads that play careers. This file loads nothing else, so a command can use it before all its own loading. */

export interface Thread {
  worker: Worker;
  /** Settles on the worker's first message, which says that it has loaded. That may come before anyone takes it. */
  ready: Promise<void>;
}

/**
 * What a career allocates dies with it, so a larger young generation would only hold more rubbish. The old one keeps
 * far less than its limit, but the lower that is, the less rubbish V8 lets gather there between collections.
 */
const LIMITS = { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 512 };

let spare: Thread | undefined;

function startThread(): Thread {
  const worker = new Worker(createRequire(import.meta.url).resolve('#career-worker'), {
    execArgv: [],
    resourceLimits: LIMITS,
  });
  return { worker, ready: new Promise((resolve) => worker.once('message', () => resolve())) };
}

/** Gets a thread ready in case one is wanted. If none is, it does not keep the process alive. */
export function startSpareThread(): void {
  const forget = (): void => {
    spare = undefined;
  };
  spare = startThread();
  spare.worker.once('error', forget).once('exit', forget).unref();
}

export function takeThread(): Thread {
  const thread = spare ?? startThread();
  spare = undefined;
  thread.worker.ref();
  return thread;
}
