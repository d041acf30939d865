import { availableParallelism } from 'node:os';
import { startSpareThread } from '../node/threads/spare-thread.js';

// Loading the command keeps one core busy for a tenth of a second, in which another can get a worker ready.
// A run of the usual size has no use for one.
const words = process.argv.slice(2).join(' ');
const isLong = /^(check|sensitivity|audit|tune) |^run .*--(careers|precision)/.test(words);
if (isLong && !/--threads[ =]1\b|--help/.test(words) && availableParallelism() > 1) startSpareThread();

void import('./main.js');
