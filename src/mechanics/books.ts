import type { Counted, Row, Setup } from '../kit/game.js';
import { CAREER_ENDS } from '../kit/play/moment.js';
import { accessTo } from '../kit/play/state.js';
import { upTo } from '../kit/tables.js';
import { tidy } from '../text/numbers.js';
import { founderLabel } from './counters.js';
import type { Extension } from './extension.js';
import { LAST_TALLIED, tallyCounters, tallyTotals } from './play/watching.js';

/** What is reported of mechanics: their counters, what moves those, and how often each branch runs. */

export type Tables = (setup: Setup, counted: Counted) => Record<string, Row[]>;

function tidied(rate: Row, [least, most] = [-Infinity, Infinity]): Row {
  const part = (value: Row[string]): number | null =>
    value === null ? null : Math.max(least, Math.min(most, tidy(Number(value))));
  return { n: rate.n, mean: part(rate.mean), low: part(rate.low), high: part(rate.high) };
}

export function declareBooks(extension: Extension): Tables {
  const { declarations, blueprint } = extension;
  const [branches, moves] = [[...extension.branches.values()], [...extension.moves.values()]];
  const counters = extension.counters.map((counter) => ({
    key: counter.key,
    label: counter.meaning ?? counter.title,
    ofSeveral: counter.meaning ?? `${counter.title}, summed over everyone`,
    founders: founderLabel(counter, extension.isFlag(counter)),
    isShared: counter.of === 'career',
    isFraction: counter.isFraction,
    isFlag: extension.isFlag(counter),
  }));
  for (const { key: name, label, ofSeveral, founders, isShared, isFlag, isFraction } of counters) {
    const { read } = accessTo(name);
    const kind = isFlag ? 'share' : 'number';
    if (isShared) declarations.metrics.push({ name, label, kind, of: 'career', read });
    else
      declarations.metrics.push(
        { name, label, ofSeveral, kind: 'number', of: 'everyone', read, isFraction },
        { name, label: founders, kind, of: 'founder', read },
      );
  }

  const columnsOf = (seats: number): number[] => counters.map(({ isShared }) => (isShared ? 1 : seats));
  if (counters.length > 0) {
    declarations.watchers.push(tallyCounters('counters', counters));
    declarations.tallies.counters = (book, seats) => ({
      rows: Math.min(blueprint.lastSession(book), LAST_TALLIED) + 1,
      columns: columnsOf(seats).reduce((sum, columns) => sum + columns, 1),
      rates: true,
      hasFractions: counters.some(({ isFraction }) => isFraction),
    });
  }
  const totals = [...branches.map(({ key }) => key), ...moves.flatMap(({ up, down }) => [up, down])];
  if (totals.length > 0) {
    const { name } = CAREER_ENDS;
    declarations.listeners[name] = [...(declarations.listeners[name] ?? []), tallyTotals('mechanics', totals)];
    const hasFractions = moves.some(({ isFraction }) => isFraction);
    declarations.tallies.mechanics = () => ({ rows: 1, columns: 1 + totals.length, rates: true, hasFractions });
  }

  function counterRows({ members }: Setup, counted: Counted): Row[] {
    const tally = counted.rates('counters');
    const columns = counters.flatMap(({ key, isShared, isFlag }) =>
      (isShared ? [null] : members.map(({ name }) => name)).map((member) => ({ key, member, isFlag })),
    );
    const reached = upTo(tally.rows).filter((session) => tally.total(session, 0) > 0);
    return columns.flatMap(({ key, member, isFlag }, column) =>
      reached.map((session) => ({
        counter: key,
        member,
        session,
        ...tidied(tally.rate(session, 1 + column, 'number'), isFlag ? [0, 1] : undefined),
      })),
    );
  }

  function totalRows(counted: Counted): Record<string, Row[]> {
    const tally = counted.rates('mechanics');
    const columnOf = (key: string): number => 1 + totals.indexOf(key);
    const runs = (key: string): number => tally.total(0, columnOf(key));
    const moved = moves.flatMap(({ counter, moment, action, up, down }) =>
      Object.entries({ up, down }).map(([way, key]) => ({
        counter,
        moment,
        action,
        way,
        ...tidied(tally.rate(0, columnOf(key))),
      })),
    );
    const ran = branches.map(({ key, mechanic, moment, when, outer }) => ({
      ...{ mechanic, moment, when, runs: runs(key), perCareer: tidy(runs(key) / counted.careers) },
      reached: !outer || runs(outer.key) > 0 ? 1 : 0,
    }));
    return { branches: ran, ...(moved.length > 0 && { moves: moved }) };
  }

  return (setup, counted) => ({
    ...(counters.length > 0 && { counters: counterRows(setup, counted) }),
    ...(totals.length > 0 && totalRows(counted)),
  });
}
