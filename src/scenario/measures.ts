import { originOf } from '../formula/formula.js';
import type { Game, Measure, Setup } from '../kit/game.js';
import { capitalised, findName, quote, spoken } from '../text/names.js';
import type { Place } from '../text/problem.js';
import type { Cell } from './cells.js';
import { type Columns, columnsOf, memberMetric } from './columns.js';
import { entriesOf, type Input, refuse } from './input.js';
import { memberMetrics, namesOf, seatWriter } from './seats.js';
import { compileSetup } from './setup.js';
import { readChoice, readFields, readFormula, readText, readYesNo } from './values.js';

const MOST_MEASURES = 200;
const RESERVED = ['variant', 'career', 'and', 'or', 'not', 'true', 'false', 'yes', 'no'];

type Parts = Partial<Record<'value' | 'given' | 'per' | 'label' | 'percent' | 'better' | 'says', Input>>;

function readSays(input: Input): string {
  const text = readText(input);
  return text.includes('{}') ? text : refuse(input, 'put {} where the figure goes, as in "{} of bands are signed".');
}

/**
 * Reads `measures`, and finds which metrics each cell has. A measure must work in at least one. Any of `mentions` that
 * names a member's metric becomes a measure too.
 */
export function readMeasures(
  input: Input | undefined,
  game: Game,
  cells: Cell[],
  origins: Map<string, Place>,
  mentions: string[],
): { measures: Measure[]; metricsOf: Map<Cell, string[]>; shares: Set<string> } {
  const parts = new Map<Measure, Parts & { whole: Input }>();
  const formulas: [stream: string, text: string, Place][] = [];
  for (const [name, whole] of input ? entriesOf(input) : []) {
    const fields: Parts =
      whole.value instanceof Map
        ? readFields(whole, ['value', 'given', 'per', 'label', 'percent', 'better', 'says'])
        : { value: whole };
    const formula = (part: Input, stream = name): string => {
      const text = readFormula(part);
      formulas.push([stream, text, part.place]);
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
        says: fields.says && readSays(fields.says),
        percent: fields.percent && readYesNo(fields.percent),
        better: fields.better && (readChoice(fields.better, 'word', ['more', 'less']) as Measure['better']),
      },
      { ...fields, whole },
    );
  }

  // Cells with the same members and metrics are laid out once.
  const alike = new Map<string, { setup: Setup; cells: Cell[] }>();
  for (const cell of cells) {
    const setup = compileSetup(game, cell.setup);
    const key = [...namesOf(setup), ...game.metrics(setup).map(({ name }) => name)].join('\n');
    const known = alike.get(key) ?? { setup, cells: [] };
    alike.set(key, known);
    known.cells.push(cell);
  }
  const namesIn = ({ readings }: Columns): string[] => readings.map(({ name }) => name);
  const seated = [...alike.values()].map(({ setup }) => [namesIn(columnsOf(game, setup, [])), namesOf(setup)]);
  const ofMembers = [...new Set(seated.flatMap(([metrics, members]) => [...memberMetrics(metrics, members).keys()]))];
  const wanted = new Set(mentions.flatMap((text) => (text.includes('.') && findName(text, ofMembers)) || []));
  const measures = [...parts.keys(), ...[...wanted].map(memberMetric)];

  const metricsOf = new Map<Cell, string[]>();
  const layouts = [...alike.values()].map(({ setup, cells }) => {
    const columns = columnsOf(game, setup, measures);
    const names = namesIn(columns);
    for (const cell of cells) metricsOf.set(cell, names);
    const withSeats = seatWriter(
      names.filter((name) => !wanted.has(name)),
      namesOf(setup),
    );
    for (const [stream, text, place] of formulas) origins.set(originOf(stream, withSeats(text)), place);
    return { ...columns, names };
  });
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
