import type { Command } from './options.js';

export const ANALYSIS_COMMANDS: Command[] = [];
