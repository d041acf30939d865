/** What the author of a game builds with: the kit, and the chief parts of settings, tables and charts. */

export { type ConformanceOptions, checkGame, type Fault } from '../analysis/conformance.js';
export { type Law, poolLaw, successChance } from '../dice/binomial.js';
export { Dice } from '../dice/dice.js';
export { Weights } from '../dice/weights.js';
export { compileFormula, type Formula, type Subject, type Variable, type Variables } from '../formula/formula.js';
export { GAMES } from '../games/index.js';
export { type Bar, columnChart, type RowBar, rowChart } from '../kit/charts/bars.js';
export { type EndingRow, endingsChart, endingsFigure } from '../kit/charts/endings.js';
export { type FanPoint, fanChart } from '../kit/charts/fans.js';
export { COLOURS, type Figure, panels, type Scale, type Spec } from '../kit/charts/figure.js';
export { heatMap, type Tile } from '../kit/charts/heat.js';
export { type LedgerLine, ledgerFigure } from '../kit/charts/ledger.js';
export { areaChart, type LinePoint, lineChart } from '../kit/charts/lines.js';
export { type Rate, rowsOf } from '../kit/charts/shown.js';
export type { Wording } from '../kit/charts/wording.js';
export {
  type Block,
  defineGame,
  type GameSketch,
  type Metric,
  type Narrator,
  type Setup,
  type TallyShape,
} from '../kit/game.js';
export * from '../kit/index.js';
export {
  around,
  asks,
  type Declared,
  type Fields,
  formula,
  fraction,
  group,
  items,
  list,
  optional,
  perName,
  rowNames,
  rowWord,
  type Setting,
  type Span,
  span,
  strategyName,
  table,
  type ValuesOf,
  whole,
  word,
  wordOrFormula,
  yesNo,
} from '../kit/settings.js';
export { amount, endingRows, ofSeat, quantileColumns, rateRows, share, shareOf, signed } from '../kit/tables.js';
