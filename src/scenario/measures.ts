import { originOf } from '../formula/formula.js';
import type { Game, Measure } from '../kit/game.js';
import { capitalised, findName, quote, spoken } from '../text/names.js';
import type { Place } from '../text/problem.js';
import type { Cell } from './cells.js';
import { columnsOf } from './columns.js';
import { entriesOf, type Input, refuse } from './input.js';
import { compileSetup } from './setup.js';
import { readChoice, readFields, readFormula, readText, readYesNo } from './values.js';

const MOST_MEASURES = 200;
const RESERVED = ['variant', 'career', 'and', 'or', 'not', 'true', 'false', 'yes', 'no'];

type Parts = Partial<Record<'value' | 'given' | 'per' | 'label' | 'percent' | 'better', Input>>;

/** Reads `measures`, and finds which metrics each cell has. A measure must work in at least one. */
export function readMeasures(
  input: Input | undefined,
  game: Game,
  cells: Cell[],
  origins: Map<string, Place>,
): { measures: Measure[]; metricsOf: Map<Cell, string[]>; shares: Set<string> } {
  const parts = new Map<Measure, Parts & { whole: Input }>();
  for (const [name, whole] of input ? entriesOf(input) : []) {
    const fields: Parts =
      whole.value instanceof Map
        ? readFields(whole, ['value', 'given', 'per', 'label', 'percent', 'better'])
        : { value: whole };
    const formula = (part: Input, stream = name): string => {
      const text = readFormula(part);
      origins.set(originOf(stream, text), part.place);
      return text;
    };
    const value = formula(fields.value ?? refuse(whole, 'a measure needs a "value".'));
    if (!/^[a-z]\w{0,59}$/i.test(name))
      refuse(whole, `${quote(name)} cannot name a measure. Use letters and digits, as in quickWin.`);
    if (parts.size === MOST_MEASURES) refuse(whole, `a scenario may have ${MOST_MEASURES} measures.`);
    const label = fields.label ? readText(fields.label) : capitalised(spoken(name));
    parts.set(
      {
        name,
        label,
        value,
        given: fields.given && formula(fields.given, `${name} given`),
        per: fields.per && formula(fields.per, `${name} per`),
        percent: fields.percent && readYesNo(fields.percent),
        better: fields.better && (readChoice(fields.better, 'word', ['more', 'less']) as Measure['better']),
      },
      { ...fields, whole },
    );
  }

  const measures = [...parts.keys()];
  const laidOut = new Map<string, ReturnType<typeof columnsOf> & { names: string[] }>();
  const metricsOf = new Map<Cell, string[]>();
  for (const cell of cells) {
    const setup = compileSetup(game, cell.setup);
    const key = game
      .metrics(setup)
      .map(({ name }) => name)
      .join();
    if (!laidOut.has(key)) {
      const columns = columnsOf(game, setup, measures);
      laidOut.set(key, { ...columns, names: columns.readings.map(({ name }) => name) });
    }
    metricsOf.set(cell, laidOut.get(key)?.names ?? []);
  }
  const layouts = [...laidOut.values()];
  for (const [measure, fields] of parts) {
    const [failure, ...others] = layouts.map(({ failures }) => failures.get(measure.name));
    if (failure && others.every(Boolean)) {
      const unread = [...measures, ...layouts[0].readings].find(({ name }) =>
        failure.reason.startsWith(`unknown metric "${name}"`),
      );
      const rule = `a measure can read only earlier ones that have no "given" or "per", and "${unread?.name}" is not such.`;
      refuse(fields[failure.part] ?? fields.whole, unread ? rule : failure.reason);
    }
    const namesakes = (names: string[]): number => names.filter((name) => findName(name, [measure.name])).length;
    if (layouts.some(({ names }) => namesakes([...names, ...RESERVED]) > 1)) {
      refuse(fields.whole, `"${measure.name}" is taken. Give this measure another name.`);
    }
  }
  const shares = layouts.flatMap(({ readings }) =>
    readings.filter(({ kind }) => kind === 'share').map(({ name }) => name),
  );
  return { measures, metricsOf, shares: new Set(shares) };
}
