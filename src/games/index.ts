import type { Game } from '../kit/game.js';
import { blank } from './blank/index.js';
import { highStrung } from './high-strung/index.js';
import { navy } from './navy/index.js';
import { story } from './story/index.js';

/** The built-in games. The first is the default. */
export const GAMES: readonly Game[] = [highStrung, story, navy, blank];
