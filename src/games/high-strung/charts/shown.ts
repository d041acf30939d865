import type { Shown } from '../../game.js';
import type { BandSetup } from '../players.js';

export type BandShown = Shown<BandSetup>;
