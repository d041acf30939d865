/** What the author of a game builds with. The built-in games use the same parts. */

export { type ConformanceOptions, checkGame, type Fault } from '../analysis/conformance.js';
export { type Law, poolLaw, successChance } from '../dice/binomial.js';
export { Dice } from '../dice/dice.js';
export { roundDown } from '../dice/rounding.js';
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
export { highest, type Rate, rowsOf } from '../kit/charts/shown.js';
export type { Wording } from '../kit/charts/wording.js';
export {
  type Block,
  type Counted,
  defineGame,
  type Game,
  type GameSketch,
  type Measure,
  type Metric,
  type Narrator,
  type Objection,
  type PlayerOption,
  type Preset,
  type Row,
  type Setup,
  type SetupOf,
  type Shown,
  type TallyShape,
} from '../kit/game.js';
export { bracketLabel, type Named, namedRows, rowAt, uncovered } from '../kit/rows.js';
export {
  around,
  type Declared,
  type Fields,
  formula,
  fraction,
  group,
  list,
  optional,
  type Setting,
  type Span,
  span,
  strategyName,
  table,
  type ValuesOf,
  whole,
  word,
  yesNo,
} from '../kit/settings.js';
export { amount, endingRows, quantileColumns, share, shareOf, signed } from '../kit/tables.js';
export { binOf, binStart } from '../stats/histogram.js';
export { listed } from '../text/names.js';
export { counted, figure, percent, signedFigure } from '../text/numbers.js';
