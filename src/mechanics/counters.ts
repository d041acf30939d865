import type { AnyMember, Someone } from '../kit/play/career.js';
import { capitalised, spoken } from '../text/names.js';
import { fullFigure } from '../text/numbers.js';
import type { Counter, Mechanic } from './mechanic.js';

/** What reports and replays call the counters. */

export interface NamedCounter extends Counter {
  /** As in `rehab.stays`. */
  key: string;
  /** Its mechanic in words, unless that is the whole game. */
  rule?: string;
  /** What its value at any time is called: "Rehab: stays". */
  title: string;
}

export function namedCounters(mechanics: Mechanic[], isOpen = false): NamedCounter[] {
  const all = mechanics.flatMap((mechanic) => mechanic.counters.map((counter) => ({ mechanic, counter })));
  return all.map(({ mechanic, counter }) => {
    const isAlone = isOpen && all.every((other) => other.counter === counter || other.counter.name !== counter.name);
    const rule = isAlone ? undefined : spoken(mechanic.name);
    const title = capitalised([rule, spoken(counter.name)].filter(Boolean).join(': '));
    return { ...counter, key: `${mechanic.name}.${counter.name}`, rule, title };
  });
}

/** Whether a counter says which member has won. */
export const isVictory = ({ name, of }: NamedCounter): boolean => of === 'member' && /^(won|wins?|winner)$/i.test(name);

const STATE = /[^e]ed$/;

/** What follows a founder's name: "Joey wins", "Joey ends employed", "Joey's Rehab: stays". */
export function founderLabel(counter: NamedCounter, isFlag: boolean): string {
  const { name, title } = counter;
  if (isFlag && isVictory(counter)) return 'wins';
  return isFlag && STATE.test(name) ? `ends ${spoken(name).toLowerCase()}` : title;
}

/** "Joey's rehab stays go from 0 to 1.", or for a flag that is named like a state, "Joey is no longer employed." */
export function counterSentence(
  counter: NamedCounter,
  isFlag: boolean,
  who: Someone,
  was: number,
  now: number,
): string {
  const { rule, of } = counter;
  const name = spoken(counter.name);
  const owner = of === 'member' ? (who as AnyMember).name : rule && `The ${rule}`;
  if (owner && isFlag && STATE.test(name)) return `${owner} is ${now ? 'now' : 'no longer'} ${name}.`;
  const thing = of === 'member' && rule && rule !== name ? `${rule} ${name}` : name;
  const verb = /..[^isu]s$/.test(name) ? 'go' : 'goes';
  const [from, to] = [was, now].map((value) => (isFlag ? (value ? 'yes' : 'no') : fullFigure(value)));
  return `${owner ? `${owner}'s` : 'The'} ${thing} ${verb} from ${from} to ${to}.`;
}
