import type { Command } from './options.js';

export const BROWSER_COMMANDS: Command[] = [];
