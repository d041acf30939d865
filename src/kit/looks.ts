import type { Dice } from '../dice/dice.js';
import type { Words } from '../formula/term.js';
import { capitalised, spoken } from '../text/names.js';
import type { Declarations, Owner, VariableDeclaration } from './declarations.js';
import { Engine, type Playable } from './engine.js';
import type { Setup } from './game.js';
import type { Plan } from './play/career.js';
import { CAREER_ENDS } from './play/moment.js';
import { asNumber, asPlace, forgetNotes, noter, stopAfter } from './play/notes.js';
import type { Probe } from './probes.js';

/** What a table could note after each session, as the model's careers have it. */

export interface Notable {
  name: string;
  label: string;
  of: Owner;
  type: VariableDeclaration['type'];
  words?: Words;
  /** A member who ends a session with none of it leaves. */
  isVital?: boolean;
}

export interface Wanted {
  /** Rising. */
  sessions: number[];
  /** A word is given as its place among `words`, which are in lower case. */
  variables: { name: string; words?: string[] }[];
}

/** Stand in for a value, once the career is over or the seat's founder has left it. */
export const [OVER, LEFT] = [Number.NaN, -Infinity];

export interface Seen {
  /** One variable in every career, in the session at this place among those wanted. */
  values(name: string, seat: number | undefined, row: number): Float64Array;
  /** For each career: the last wanted session that it reached, or one more than the last of all if it goes on. */
  reached: Float64Array;
}

export interface Looks {
  /** What the game calls a session. */
  session: string;
  variables: Notable[];
  /** The member's variable that a log holds unless it says otherwise. */
  chief: string | undefined;
  lastSession(setup: Setup): number;
  /** The most that a variable can hold. */
  cap(setup: Setup, name: string): number;
  /** Gives the function that plays any of these variants. */
  player(wanted: Wanted, setups: readonly Setup[]): (setup: Setup, dice: Dice, careers: number) => Seen;
}

export function looksOf(
  declarations: Declarations,
  session: string,
  probe: Probe,
  playable: Playable,
  bookOf: (setup: Setup) => never,
): Looks {
  const fixed = [session, 'seat', 'size', 'founder'];
  const declared = declarations.variables.filter(
    ({ name, during, isSetting, isDecision }) => !during && !isSetting && !isDecision && !fixed.includes(name),
  );
  const own = declared.filter(({ of }) => of === 'member');
  const counters = own.filter(({ name }) => name.includes('.'));
  const [resource] = declarations.resources;
  const labelOf = ({ name, resource }: VariableDeclaration): string =>
    capitalised(resource?.label ?? spoken(name.replace(/.*\./, '')));
  let latest: ({ key: string } & ReturnType<typeof player>) | undefined;
  return {
    session,
    variables: declared.map((each) => {
      const { name, of, type, words } = each;
      return { name, of, type, words, label: labelOf(each), isVital: each.resource?.options.isVital };
    }),
    chief: (resource ? own.find(({ name }) => name === resource.name) : counters[0])?.name,
    lastSession: playable.lastSession,
    cap: (setup, name) => own.find((each) => each.name === name)?.resource?.options.cap?.(bookOf(setup)) ?? Infinity,
    player(wanted, setups) {
      // The workbench asks for the same again after every edit, and need not wait for it to be compiled.
      const key = JSON.stringify(wanted);
      if (latest?.key !== key) latest = { key, ...player(declared, wanted, probe, playable) };
      latest.engine.expect(setups);
      return latest.play;
    },
  };
}

function player(
  declared: VariableDeclaration[],
  { sessions, variables }: Wanted,
  probe: Probe,
  playable: Playable,
): { engine: Engine; play: ReturnType<Looks['player']> } {
  const [shared, own] = (['career', 'member'] as const).map((of) =>
    variables.flatMap(({ name, words }) => {
      const read = declared.find((each) => each.name === name && each.of === of)?.read;
      return read ? { name, read: words ? asPlace(read, words) : asNumber(read) } : [];
    }),
  );
  const last = sessions[sessions.length - 1];
  const rows = Array.from({ length: last + 1 }, (_, session) => sessions.indexOf(session));
  const plan: Plan = {
    ...probe.plan,
    ...{ careerMetrics: [], totalMetrics: [], founderMetrics: [] },
    resetCareer: [...probe.plan.resetCareer, forgetNotes],
    openers: [stopAfter(last), ...probe.plan.openers],
    watchers: [noter({ rows, shared: shared.map(({ read }) => read), own: own.map(({ read }) => read) })],
    listeners: { ...probe.plan.listeners, [CAREER_ENDS.name]: [] },
  };
  const widthOf = ({ members }: Setup): number => shared.length + members.length * (1 + own.length);
  const roomOf = (setup: Setup): number => 1 + sessions.length * widthOf(setup);
  const engine = new Engine({
    ...playable,
    career: (setup, general, more) => probe.career(plan, setup, general, { ...more, room: roomOf(setup) }),
  });

  const play: ReturnType<Looks['player']> = (setup, dice, careers) => {
    const metrics = new Float64Array(roomOf(setup));
    const all = new Float64Array(careers * metrics.length);
    const next = (): boolean => {
      if (block.career > 0) all.set(metrics, (block.career - 1) * metrics.length);
      return ++block.career <= careers;
    };
    const block = { next, career: 0, dice, metrics, tallies: {}, isTallied: false, narrator: undefined };
    engine.play(setup, block);
    const values: Seen['values'] = (name, seat, row) => {
      const first = 1 + row * widthOf(setup);
      const holder = first + shared.length + (seat ?? 0) * (1 + own.length);
      const place = (seat === undefined ? shared : own).findIndex((each) => each.name === name);
      const at = seat === undefined ? first + place : holder + 1 + place;
      return new Float64Array(careers).map((_, career) => {
        const start = career * metrics.length;
        if (all[start] < sessions[row]) return OVER;
        return seat === undefined || all[start + holder] ? all[start + at] : LEFT;
      });
    };
    return { values, reached: new Float64Array(careers).map((_, career) => all[career * metrics.length]) };
  };
  return { engine, play };
}
