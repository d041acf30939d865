import { availableParallelism } from 'node:os';
import { startSpareThread } from '../node/threads/spare-thread.js';

// Loading the command keeps one core busy for a fifth of a second, in which another can get a worker ready.
const words = process.argv.slice(2).join(' ');
if (
  /^(run|check|sensitivity|audit|tune) /.test(words) &&
  !/--threads[ =]1\b|--help/.test(words) &&
  availableParallelism() > 1
)
  startSpareThread();

void import('./main.js');
