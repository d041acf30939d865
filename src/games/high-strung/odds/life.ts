import { sumOf } from '../../../kit/index.js';
import type { Rules } from '../rules.js';

export interface LifeSoFar {
  /** The chance of being Hooked now. */
  hooked: number;
  everHooked: number;
  /** Means. */
  tnLost: number;
  hope: number;
}

export interface LifeOdds extends LifeSoFar {
  byGig: (LifeSoFar & { gig: number })[];
}

export const MOST_GIGS = 2000;
export const HIGHEST_TN = 40;

/** `lost` is counted only as far as it lowers the TN. `allLost` is the true loss, times the state's chance. */
interface State {
  hooked: boolean;
  everHooked: boolean;
  target: number;
  lost: number;
  p: number;
  allLost: number;
}

/** A Markov chain of one musician who seeks one vice after every gig, starting clean. */
export function lifeOdds({ life }: Rules, gigs: number, tn: number): LifeOdds {
  const lowestTarget = life.escapeAt + 1;
  let states: State[] = [
    { hooked: false, everHooked: false, target: Math.min(21, life.hookedAt), lost: 0, p: 1, allLost: 0 },
  ];
  let hope = 0;
  const byGig: LifeOdds['byGig'] = [];
  const rolls = (from: number, to: number): number => Math.max(0, Math.min(20, to) - Math.max(1, from) + 1) / 20;

  for (let gig = 0; gig <= gigs; gig++) {
    byGig.push({
      gig,
      hooked: sumOf(states, (s) => (s.hooked ? s.p : 0)),
      everHooked: sumOf(states, (s) => (s.everHooked ? s.p : 0)),
      tnLost: sumOf(states, (s) => s.allLost),
      hope,
    });
    const next = new Map<number, State>();
    for (const state of states) {
      const move = (chance: number, hooked: boolean, target: number, loss: number | 'cleared'): void => {
        if (chance * state.p < 1e-30) return;
        const lost = loss === 'cleared' ? 0 : Math.min(Math.max(0, tn), state.lost + loss);
        const everHooked = state.everHooked || hooked;
        const key = ((lost * 32 + target) * 2 + Number(hooked)) * 2 + Number(everHooked);
        const to = next.get(key) ?? { hooked, everHooked, target, lost, p: 0, allLost: 0 };
        to.p += chance * state.p;
        if (loss !== 'cleared') to.allLost += chance * (state.allLost + loss * state.p);
        next.set(key, to);
      };
      const { hooked, target } = state;
      const overdoesAt = Math.max(target, lowestTarget);
      const deepens =
        hooked && life.deepensOn === 'twenty' ? rolls(Math.max(20, overdoesAt), 20) : rolls(overdoesAt, 20);
      const escapes = hooked ? rolls(1, life.escapeAt) : 0;
      hope += state.p * life.hope * rolls(1, Math.min(tn - state.lost, overdoesAt - 1));
      move(deepens, true, target, life.tnLoss);
      move(escapes, false, Math.max(1, target - life.relapseStep), life.tnLossLasts === 'untilEscape' ? 'cleared' : 0);
      move(1 - deepens - escapes, hooked, target, 0);
    }
    states = [...next.values()];
  }
  const { gig: _, ...last } = byGig[gigs];
  return { ...last, byGig };
}
