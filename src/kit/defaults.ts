import { capitalised } from '../text/names.js';
import type { Blueprint } from './assemble.js';
import type { Declarations } from './declarations.js';
import type { AnyCareer, AnyMember } from './play/career.js';
import { finishSession, openSession, startCareer } from './play/lifecycle.js';
import { SESSION_ENDS, SESSION_STARTS } from './play/moment.js';

/** Fills in what a small game on the kit need not say. */

interface Sessions<C, Who> {
  /** Makes one character, whose state is at its start. */
  setUp?(member: Who): void;
  /** Plays one session. They go on until one reaches an ending, or the last is played. */
  playSession(career: C): void;
}

/** A game plays its whole career, or leaves the kit to seat its members and to open and close its sessions. */
export type Play<C, Who> = { career(career: C): void } | Sessions<C, Who>;

type Sketch = Pick<Blueprint, 'name' | 'headline'> & Partial<Blueprint & Sessions<AnyCareer, AnyMember>>;

const USUAL_SESSIONS = 100;

export function withDefaults({ setUp, playSession, ...sketch }: Sketch, { resources }: Declarations): Blueprint {
  const { session = 'session', lastSession = () => USUAL_SESSIONS } = sketch;
  const career = playSession ? careerOf({ setUp, playSession }, lastSession) : sketch.career;
  if (!career || (sketch.career && (playSession ?? setUp))) {
    throw new Error('finish() takes either "playSession", with any "setUp", or else a whole "career"');
  }
  const [chief] = resources;
  return {
    rulebook: (setup) => setup,
    ...(chief && {
      plot: { x: capitalised(session), y: sketch.plotted ? 'Value' : capitalised(chief.label) },
      plotted: (member) => chief.heldBy(member),
    }),
    ...sketch,
    ...{ session, lastSession, career },
  };
}

function careerOf(
  { setUp, playSession }: Sessions<AnyCareer, AnyMember>,
  lastSession: Blueprint['lastSession'],
): (career: AnyCareer) => void {
  return (career) => {
    const last = lastSession(career.book as never);
    startCareer(career, setUp);
    while (career.session < last) {
      openSession(career);
      finishSession(career, () => {
        SESSION_STARTS.happen(career);
        playSession(career);
        SESSION_ENDS.happen(career);
      });
    }
  };
}
