import type { Dice } from '../dice/dice.js';
import { fixed, state } from '../dice/hints.js';
import type { Facts } from '../formula/term.js';
import type { Declarations } from './declarations.js';
import type { Narrator, Setup, TallyShape } from './game.js';
import type { AnyCareer, AnyMember, CareerBooks, MemberBooks, Plan, Tell } from './play/career.js';
import type { Start } from './play/start.js';
import { withState } from './play/state.js';
import type { Answers } from './repertoire.js';

/** Builds the objects that hold one variant's careers, each in turn. */

export interface Table {
  setup: Setup;
  book: unknown;
  answers: Answers;
  shapes: Record<string, TallyShape>;
  lastSession: number;
  start?: Start;
  /** For a plan that fills the career's values with something other than metrics: how many. */
  room?: number;
  dice: Dice;
  tallies?: Record<string, Float64Array>;
  narrator?: Narrator;
}

const zeros = (length: number): number[] => state(Array(length).fill(0));
const allFixed = <T extends object>(object: T): T => fixed(object, ...(Object.keys(object) as (keyof T)[]));

/** The compiler follows only what it is shown, and a variant's plan is no part of its state. */
function hidden(object: object, key: string, descriptor: PropertyDescriptor): void {
  Object.defineProperty(object, key, { ...descriptor, enumerable: false });
}

export function newCareer(declarations: Declarations, plan: Plan, table: Table): AnyCareer {
  const { setup, book, answers, shapes, dice, tallies, narrator, room } = table;
  const start = table.start && room ? { ...table.start, soFar: [] } : table.start;
  const metrics = plan.careerMetrics.length + plan.totalMetrics.length;
  const kept = state({
    ...{
      ending: 0,
      arrivals: 0,
      lastLook: 0,
      lastClosed: 0,
      dice,
      narrator,
      start,
      tallies: tallies && { ...tallies },
    },
    totals: zeros(metrics),
    values: state(new Float64Array(room ?? metrics + setup.members.length * plan.founderMetrics.length)),
    lastSession: table.lastSession,
    rows: Object.fromEntries(Object.entries(shapes).map(([name, { rows }]) => [name, rows])),
    columns: Object.fromEntries(Object.entries(shapes).map(([name, { columns }]) => [name, columns])),
    repertoire: answers.repertoire,
    answers: answers.policy,
  }) as CareerBooks;
  fixed(kept, 'start', 'dice', 'narrator', 'tallies', 'totals', 'values', 'rows', 'columns', 'repertoire', 'answers');
  hidden(kept, 'plan', { value: plan });

  const tell: Tell | undefined = narrator && ((event, sentence, facts) => narrator.say(sentence, { event, ...facts }));
  const chapter = narrator && ((title: string): void => narrator.chapter(title));
  const members: AnyMember[] = [];
  const career = { rules: answers.rules, book, dice, seat: 0, tell, chapter, members, kept } as unknown as AnyCareer;
  Object.assign(allFixed(Object.assign(career, { career })), { number: 0, session: 0 });
  withState(career, declarations.state.career, book, 0);
  for (const seat of setup.members.keys()) members.push(newMember(declarations, career, table, seat));
  return career;
}

function newMember(declarations: Declarations, career: AnyCareer, { setup, answers }: Table, seat: number): AnyMember {
  const { rules, book, dice } = career;
  const [lines, resources] = [declarations.lines.length, declarations.resources.length];
  const kept: MemberBooks = {
    account: zeros(lines),
    groups: zeros(resources),
    founderAnswers: answers.founders[seat],
    newcomerAnswers: answers.newcomers[seat],
  };
  const tell: Tell | undefined =
    career.tell &&
    ((event, sentence, facts) => career.tell?.(event, `${member.name} ${sentence}.`, { seat: seat + 1, ...facts }));
  const member = Object.assign(allFixed({ rules, book, dice, seat, tell, career, kept }), {
    founder: true,
    id: 0,
  }) as AnyMember;
  const seatName = setup.members[seat].name;
  const name = (): string => {
    const { comers } = member as Facts;
    return comers ? `${seatName}'s replacement${comers > 1 ? ` no. ${comers}` : ''}` : seatName;
  };
  hidden(member, 'seatName', { value: seatName });
  hidden(member, 'name', { get: name });
  return withState(member, declarations.state.member, book, seat);
}
