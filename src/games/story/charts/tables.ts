import type { Books, Counted, Shown } from '../../../kit/index.js';
import { endingRows, shareOf, upTo } from '../../../kit/tables.js';
import { tidy } from '../../../text/numbers.js';
import type { StorySetup } from '../players.js';
import { stepsOf } from '../rulebook.js';
import type { Step } from '../rules.js';
import { byComplications, byDanger, byDifficulty, LOSSES, reserves, TOP_COMPLICATIONS } from '../tallies.js';

/** Turns a variant's tallies into the tables behind its charts. */

/** A party shares its luck in rest and major scenes, so the interval counts each campaign as one trial. */
function endings({ members }: StorySetup, counted: Counted) {
  return endingRows(counted, 'losses', LOSSES, 'scene').map(({ scene, ending, careers: characters }) => ({
    scene,
    ending,
    characters,
    ...shareOf(characters / members.length, counted.careers),
  }));
}

export const meanBonus = ({ inside, related }: Step, focus: number): number => related + (inside - related) * focus;

/** Exact: the mean bonus on a field's tasks, by the share of them that lie inside the focus. */
function specialisms({ rules }: StorySetup) {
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

export function tables(setup: StorySetup, counted: Counted, { ledgers }: Books) {
  const dangers = Object.keys(setup.rules.dangers);
  return {
    endings: endings(setup, counted),
    timeline: reserves.table(counted, (scene) => ({ scene })),
    ledger: ledgers.flatMap((each) => each.perCareer(counted).map((row) => ({ ledger: each.info.name, ...row }))),
    dangers: byDanger.table(counted, (row) => ({ danger: dangers[row] })),
    complications: byComplications.table(counted, (row) => ({
      complications: row < TOP_COMPLICATIONS ? row : `${row}+`,
    })),
    difficulties: byDifficulty.table(counted, (difficulty) => ({ difficulty })),
    specialisms: specialisms(setup),
  };
}

export type StoryShown = Shown<StorySetup, ReturnType<typeof tables>>;
