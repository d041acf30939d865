import type { Measure, Metric } from '../../kit/game.js';
import { type Cell, cellLabel } from '../../scenario/cells.js';
import { columnsOf, metricIn } from '../../scenario/columns.js';
import type { Scenario } from '../../scenario/scenario.js';
import { compileSetup } from '../../scenario/setup.js';
import { findName, unknownName } from '../../text/names.js';
import { InputError } from '../../text/problem.js';

export interface PayoffChoices {
  /** What a player wants more of: a metric, or a formula over metrics. "seatN" stands for their own seat. */
  payoff?: string;
  /** What the whole table wants more of. */
  sharedPayoff?: string;
}

export interface Payoffs {
  /** For each seat. */
  own: Metric[];
  shared: Metric;
  /** If the table wants less of some metric, as `-sessions` says: that metric. */
  negated?: Metric;
  /** The scenario's, and one for each payoff that is a formula. */
  measures: Measure[];
}

/** A game that declares no payoffs has every player want a better career, by its own measure of merit. */
export function payoffTexts({ game }: Scenario, choices: PayoffChoices): Required<PayoffChoices> {
  return {
    payoff: choices.payoff ?? game.audit?.payoff ?? game.merit,
    sharedPayoff: choices.sharedPayoff ?? game.audit?.sharedPayoff ?? game.merit,
  };
}

export function readPayoffs(scenario: Scenario, cell: Cell, choices: PayoffChoices): Payoffs {
  const { game } = scenario;
  const live = compileSetup(game, cell.setup);
  const measures = [...scenario.measures];
  const { payoff, sharedPayoff } = payoffTexts(scenario, choices);

  function read(text: string, file: string): Metric {
    const names = columnsOf(game, live, measures).readings.map(({ name }) => name);
    const known = findName(text, names);
    if (!known && /^[\w.]+$/.test(text)) {
      const absent = findName(text, scenario.metrics) && `there is no ${text} in ${cellLabel(cell)}.`;
      throw new InputError(absent || unknownName('payoff', text, names), { file });
    }
    // Scenarios cannot start a name with "_", so this one is free.
    const lessOf = negatedIn(text, file);
    const measure = {
      name: `_payoff${measures.length}`,
      label: lessOf ? `${lessOf.label}, negated` : text,
      value: text,
    };
    if (!known) measures.push(measure);
    const { readings, failures } = columnsOf(game, live, measures);
    const reading = readings.find(({ name }) => name === (known ?? measure.name));
    if (!reading) throw new InputError(failures.get(measure.name)?.reason ?? 'this cannot be worked out.', { file });
    return metricIn(reading);
  }

  function negatedIn(text: string, file: string): Metric | undefined {
    const [, name] = /^\s*-\s*([a-z][\w.]*)\s*$/i.exec(text) ?? [];
    return name ? read(name, file) : undefined;
  }

  return {
    own: cell.setup.members.map((_, seat) => read(payoff.replace(/\bseatN\b/gi, `seat${seat + 1}`), '--payoff')),
    shared: read(sharedPayoff, '--shared-payoff'),
    negated: negatedIn(sharedPayoff, '--shared-payoff'),
    measures,
  };
}
