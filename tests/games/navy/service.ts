import { replayCareer } from '../../../src/analysis/replay.js';
import { readScenario } from '../../../src/scenario/scenario.js';

/** One career as told, for a lone officer aged 20 unless the scenario says otherwise. */
export function career({ officer = {}, ...scenario } = {}, number = 1) {
  const read = readScenario({ game: 'navy', members: [{ name: 'Kit', age: 20, ...officer }], ...scenario });
  const { chapters, metrics } = replayCareer(read, { career: number });
  const events = chapters.flatMap((chapter) => chapter.events);
  const of = (kind) => events.filter(({ event }) => event === kind);
  /** What moved a resource on one line, or on any but the start. */
  const changes = (resource, line) => of(resource).filter(({ cause }) => (line ? cause === line : cause !== 'start'));
  return { events, metrics, of, changes };
}

/** Rules in which every task is the one difficulty given: by default a certain, harmless success worth nothing. */
export function only(difficulty = {}, rules = {}) {
  const routine = { follow: 0, needs: 0, win: 0, lose: 0, danger: 0, ...difficulty };
  return { difficulties: { routine, demanding: null, daring: null, extraordinary: null }, ...rules };
}
