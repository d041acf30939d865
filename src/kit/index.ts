/** What a game's rules are written with. The library gives the same to games of your own. */

export { roundDown, roundUp } from '../dice/rounding.js';
export { binOf, binStart } from '../stats/histogram.js';
export { capitalised, listed, spoken } from '../text/names.js';
export { counted, figure, percent, signedFigure } from '../text/numbers.js';
export type { Books } from './assemble.js';
export { gain, loss } from './declare.js';
export type { Counted, Game, Measure, Objection, PlayerOption, Preset, Row, SetupOf, Shown, Standing } from './game.js';
export { playerOption } from './game.js';
export { gameKit } from './game-kit.js';
export type { Career, Member } from './play/career.js';
export {
  closeSession,
  type Ending,
  finishSession,
  openSession,
  openTurn,
  regardless,
  seatFounder,
  seatNewcomer,
  startCareer,
} from './play/lifecycle.js';
export { countOf, highest, lowest, sumOf } from './play/lists.js';
export {
  ANY,
  CAREER_STARTS,
  type Fact,
  MEMBER_ARRIVES,
  type Moment,
  SESSION_ENDS,
  SESSION_STARTS,
} from './play/moment.js';
export type { Pile } from './play/pile.js';
export type { Rates } from './play/rates.js';
export { wholeAnswer, wholeFunction } from './play/readers.js';
export type { Line } from './play/resource.js';
export { type Around, type Roll, type Weighted, weighted } from './play/roll.js';
export { openCareer, playedBefore, resume } from './play/start.js';
export {
  count,
  counts,
  decimal,
  deckOf,
  flag,
  given,
  maybe,
  missesRoll,
  part,
  partsFor,
  pileOf,
  pileOfRows,
  resetAfter,
  rowOf,
  type StateOf,
} from './play/state.js';
export { isSampled, type Tally } from './play/tally.js';
export { bracketLabel, entryFor, type Named, namedRows, rowAt, uncovered, undrawable, unknownRows } from './rows.js';
