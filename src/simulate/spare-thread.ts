import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

/** Starts the threads that play careers. This file loads nothing else, so a command can use it before all its own loading. */

let spare: Worker | undefined;

function startThread(): Worker {
  return new Worker(createRequire(import.meta.url).resolve('#worker'), { execArgv: [] });
}

/** Gets a thread ready in case one is wanted. If none is, it does not keep the process alive. */
export function startSpareThread(): void {
  const forget = (): void => {
    spare = undefined;
  };
  // Its first message is held for whoever takes it.
  spare = startThread().once('error', forget).once('exit', forget);
  spare.unref();
}

export function takeThread(): Worker {
  const worker = spare ?? startThread();
  spare = undefined;
  worker.ref();
  return worker;
}
