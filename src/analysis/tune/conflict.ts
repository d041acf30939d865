import type { Subject } from '../claim-trial.js';
import { looks } from '../claims.js';
import { batches, type Search } from '../search.js';
import { Candidate, judgeAll } from './candidate.js';
import type { Grid } from './grid.js';
import { AT_ONCE, ROUGH, type Tried } from './tuner.js';

/**
 * Claims that no combination tried meets together, with none to spare. The search drops a combination at its first
 * failure, so before a claim is blamed, some combination has to be seen to meet all the rest.
 */
export async function findConflict(
  search: Search,
  subjects: Subject[],
  grid: Grid,
  tried: Tried[],
  allowance: number,
): Promise<number[]> {
  const { scenario } = search;
  const until = search.played + allowance;
  const unmet = new Map(tried.map((each) => [each, new Set(each.unmet)]));

  /** Yes too if the careers run out or too little is seen, as the larger conflict is the one that is known. */
  async function canMeet(claims: number[]): Promise<boolean> {
    const narrowed = subjects
      .map((subject) => ({ ...subject, claims: subject.claims.filter((claim) => claims.includes(claim)) }))
      .filter((subject) => subject.claims.length > 0);
    const hopeful = tried.filter((each) => !claims.some((claim) => unmet.get(each)?.has(claim)));
    for (const batch of batches(hopeful, AT_ONCE)) {
      if (search.played >= until) return true;
      const candidates = batch.map(
        ({ combination }) =>
          new Candidate(scenario, narrowed, combination, grid.changes(combination), search.dice('search')),
      );
      const found = (): boolean => candidates.some(({ verdict }) => verdict === 'pass');
      await judgeAll(
        search,
        candidates,
        looks(search.firstLook, search.share(1)),
        ROUGH,
        (each) => each.verdict !== 'fail' && !found(),
      );
      if (found() || candidates.some((each) => each.hasSeenLittle && each.seemsToPass)) return true;
      candidates.forEach((candidate, at) => {
        for (const claim of candidate.claimsThat(candidate.verdict)) unmet.get(batch[at])?.add(claim);
      });
    }
    return false;
  }

  const blocked = (claim: number): number => tried.filter((each) => each.unmet.includes(claim)).length;
  let conflict = [...scenario.claims.keys()];
  for (const claim of conflict.toSorted((a, b) => blocked(a) - blocked(b))) {
    const fewer = conflict.filter((other) => other !== claim);
    if (fewer.length > 0 && !(await canMeet(fewer))) conflict = fewer;
  }
  return conflict;
}
