import type { Counted, Row } from '../../../kit/game.js';
import { endingRows, shareOf, upTo } from '../../../kit/tables.js';
import { tidy } from '../../../text/numbers.js';
import { LEDGERS } from '../ledgers.js';
import type { StorySetup } from '../players.js';
import { stepsOf } from '../rulebook.js';
import type { Step } from '../specialisms.js';
import { ENDINGS, PerTask, Reserve, TOP_COMPLICATIONS } from '../tallies.js';

/** Turns a variant's tallies into the tables behind its charts. */

const PER_TASK = {
  style: PerTask.Style,
  plain: PerTask.Plain,
  rescued: PerTask.Rescued,
  failed: PerTask.Failed,
  poolLost: PerTask.PoolLost,
  wounds: PerTask.Wounds,
  charactersLost: PerTask.Endings,
};
export type TaskMeasure = keyof typeof PER_TASK;

const RESERVES = {
  body: Reserve.Body,
  soul: Reserve.Soul,
  story: Reserve.Story,
  wounds: Reserve.Wounds,
  complications: Reserve.Complications,
};
export type ReserveMeasure = keyof typeof RESERVES;

/** A row for each measure of each row of a tally of rates that counted anything. */
function rateRows(counted: Counted, name: string, measures: Record<string, number>, key: (row: number) => Row): Row[] {
  const tally = counted.rates(name);
  return upTo(tally.rows)
    .filter((row) => tally.total(row, 0) > 0)
    .flatMap((row) =>
      Object.entries(measures).map(([measure, column]) => ({ ...key(row), measure, ...tally.rate(row, column) })),
    );
}

/** A party shares its luck in rest and major scenes, so the interval counts each campaign as one trial. */
function endings({ members }: StorySetup, counted: Counted): Row[] {
  return endingRows(counted, 'endings', ENDINGS, 'scene').map(({ scene, ending, careers: characters }) => ({
    scene,
    ending,
    characters,
    ...shareOf(Number(characters) / members.length, counted.careers),
  }));
}

function ledger(counted: Counted): Row[] {
  return LEDGERS.flatMap((book) =>
    book.lines.map(({ name, label, direction }) => {
      const { n, mean, low, high } = counted.estimate(`${book.name}.${name}`);
      return { ledger: book.name, line: name, label, direction, n, mean, low, high };
    }),
  );
}

export const meanBonus = ({ inside, related }: Step, focus: number): number => related + (inside - related) * focus;

/** Exact: the mean bonus on a field's tasks, by the share of them that lie inside the focus. */
function specialisms({ rules }: StorySetup): Row[] {
  const [broad, focused, tight] = stepsOf(rules);
  const kept = {
    ...tight,
    inside: Math.max(tight.inside, broad.inside),
    related: Math.max(tight.related, broad.related),
  };
  return Object.entries({ broad, focused, tight, tightAndBroad: kept }).flatMap(([specialism, step]) =>
    upTo(21).map((part) => ({ specialism, focus: part / 20, bonus: tidy(meanBonus(step, part / 20)) })),
  );
}

export function tables(setup: StorySetup, counted: Counted): Record<string, Row[]> {
  const dangers = Object.keys(setup.rules.dangers);
  return {
    endings: endings(setup, counted),
    timeline: rateRows(counted, 'reserves', RESERVES, (scene) => ({ scene })),
    ledger: ledger(counted),
    dangers: rateRows(counted, 'byDanger', PER_TASK, (row) => ({ danger: dangers[row] })),
    complications: rateRows(counted, 'byComplications', PER_TASK, (row) => ({
      complications: row < TOP_COMPLICATIONS ? row : `${row}+`,
    })),
    difficulties: rateRows(counted, 'byDifficulty', PER_TASK, (difficulty) => ({ difficulty })),
    specialisms: specialisms(setup),
  };
}
