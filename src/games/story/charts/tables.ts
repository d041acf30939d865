import type { Books, Counted, Row } from '../../../kit/index.js';
import { endingRows, shareOf, upTo } from '../../../kit/tables.js';
import { tidy } from '../../../text/numbers.js';
import type { StorySetup } from '../players.js';
import { stepsOf } from '../rulebook.js';
import type { Step } from '../rules.js';
import { byComplications, byDanger, byDifficulty, LOSSES, reserves, TOP_COMPLICATIONS } from '../tallies.js';

/** Turns a variant's tallies into the tables behind its charts. */

/** A party shares its luck in rest and major scenes, so the interval counts each campaign as one trial. */
function endings({ members }: StorySetup, counted: Counted): Row[] {
  return endingRows(counted, 'losses', LOSSES, 'scene').map(({ scene, ending, careers: characters }) => ({
    scene,
    ending,
    characters,
    ...shareOf(Number(characters) / members.length, counted.careers),
  }));
}

const DIRECTIONS = { gain: 'in', loss: 'out', transfer: 'within', net: 'net', held: 'held' };

function ledger(counted: Counted, books: Books): Row[] {
  return books.resources.flatMap(({ name: ledger, lines, held }) =>
    [...lines, { name: 'end', label: 'Held at the end', metric: held, kind: 'held' as const }].map((line) => {
      const { n, mean, low, high } = counted.estimate(line.metric);
      return { ledger, line: line.name, label: line.label, direction: DIRECTIONS[line.kind], n, mean, low, high };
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

export function tables(setup: StorySetup, counted: Counted, books: Books): Record<string, Row[]> {
  const dangers = Object.keys(setup.rules.dangers);
  return {
    endings: endings(setup, counted),
    timeline: reserves.table(counted, (scene) => ({ scene })),
    ledger: ledger(counted, books),
    dangers: byDanger.table(counted, (row) => ({ danger: dangers[row] })),
    complications: byComplications.table(counted, (row) => ({
      complications: row < TOP_COMPLICATIONS ? row : `${row}+`,
    })),
    difficulties: byDifficulty.table(counted, (difficulty) => ({ difficulty })),
    specialisms: specialisms(setup),
  };
}
