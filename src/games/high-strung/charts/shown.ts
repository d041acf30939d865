import type { Shown } from '../../../kit/game.js';
import type { BandSetup } from '../players.js';

export type BandShown = Shown<BandSetup>;

/** A line of a member's ledger. The band's has one line for Nasty Cards, which for a member is two. */
export function hopeLine({ resources }: BandShown, name: string): { label: string; sign: number } {
  if (name === 'taken') return { label: 'Nasty Cards won', sign: 1 };
  if (name === 'stolen') return { label: 'Nasty Cards lost', sign: -1 };
  const line = resources[0].lines.find((each) => each.name === name);
  return { label: line?.label ?? name, sign: line?.kind === 'loss' ? -1 : 1 };
}
