import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { startSpareThread } from '../node/threads/spare-thread.js';

// Careers are played in WebAssembly, and most of the JavaScript runs too briefly to repay V8 for optimising it. So V8
// is told to wait about seven times as long as usual. Only Node 20's V8 has this flag.
if (process.versions.v8.startsWith('11.')) {
  // Once a flag has changed, V8 refuses the bytecode that Node's own modules come with.
  for (const name of ['assert', 'fs/promises', 'perf_hooks', 'zlib']) process.getBuiltinModule(name);
  setFlagsFromString('--interrupt-budget=500000');
}

// Loading the command keeps one core busy for a tenth of a second, in which another can get a worker ready.
// A run of the usual size has no use for one.
const words = process.argv.slice(2).join(' ');
const isLong = /^(check|sensitivity|audit|tune) |^run .*--(careers|precision)/.test(words);
if (isLong && !/--threads[ =]1\b|--help/.test(words) && availableParallelism() > 1) startSpareThread();

void import('./main.js');
