import type { Shown } from '../../../kit/game.js';
import type { BandSetup } from '../players.js';

export type BandShown = Shown<BandSetup>;
