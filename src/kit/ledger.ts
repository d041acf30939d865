import { tidy } from '../text/numbers.js';
import type { Rate } from './charts/shown.js';
import type { Counted, LineInfo, Measure, ResourceInfo, Row } from './game.js';
import { type Line, type Resource, WAYS } from './play/resource.js';
import { quantileColumns, sum } from './tables.js';

const DIRECTIONS = { gain: 'in', loss: 'out', transfer: 'within', net: 'net' };

type Entry = { line: string; direction: string } & Rate;

function rateOf(counted: Counted, metric: string): Rate {
  const { n, mean, low, high } = counted.estimate(metric);
  return { n, mean, low, high } as Rate;
}

/** A resource's lines, as measures and tables. */
export class Ledger {
  readonly info: ResourceInfo;
  /** Those that have a total for the career. */
  private readonly totalled: Line[];

  constructor(
    private readonly resource: Resource,
    private readonly lines: Line[],
  ) {
    const { name, label } = resource;
    this.totalled = lines.filter(({ declared }) => declared.only !== 'founders');
    const infoOf = ({ name: line, declared: { label, kind, buys, passed } }: Line): LineInfo => ({
      name: line,
      label: kind === 'transfer' ? label.replace(/ lost$/, '') : label,
      metric: `${name}.${line}`,
      kind,
      buys,
      passed,
    });
    this.info = { name, label, held: `${name}.end`, lines: this.totalled.map(infoOf) };
  }

  /** `rate.LINE` for each line: its total over that of the metric `per`. `unit` ends each label. */
  rates(per: string, unit: string): Measure[] {
    const { name, label } = this.resource;
    return this.totalled.map((line) => ({
      name: `rate.${line.name}`,
      label: `${label}${WAYS[line.declared.kind]}: ${line.declared.label}, ${unit}`,
      value: `${name}.${line.name}`,
      per,
    }));
  }

  /** A row a line, from the measures of `rates`. */
  totals(counted: Counted): (Entry & { perCareer: number | null })[] {
    return this.info.lines.map(({ name, metric, kind }) => ({
      line: name,
      direction: DIRECTIONS[kind],
      perCareer: counted.estimate(metric).mean,
      ...rateOf(counted, `rate.${name}`),
    }));
  }

  /** A row a line, and one for what is held at the end, in an average career. */
  perCareer(counted: Counted): (Entry & { label: string })[] {
    const { lines, held } = this.info;
    return [
      ...lines.map(({ name, label, kind, metric }) => ({
        line: name,
        label,
        direction: DIRECTIONS[kind],
        ...rateOf(counted, metric),
      })),
      { line: 'end', label: 'Held at the end', direction: 'held', ...rateOf(counted, held) },
    ];
  }

  /** A row a line for one founder, in a career and in a session. Each seat must be a group. */
  ofSeat(counted: Counted, seat: number): (Entry & { perCareer: number | null })[] {
    return this.ofGroup(counted, seat).map(({ line, ...rate }) => ({
      line,
      direction: DIRECTIONS[this.lines.find(({ name }) => name === line)?.declared.kind ?? 'loss'],
      perCareer: counted.estimate(`seat${seat + 1}.${this.resource.name}.${line}`).mean,
      ...rate,
    }));
  }

  /** A row a session: who is still playing, that session's ledger as a mean over all careers, and what each seat holds. */
  timeline(counted: Counted, cap: number): Record<string, number>[] {
    const { name, bySession, bySeat } = this.resource;
    const [ended, held, moved] = ['endings', bySeat, bySession].map((tally) => counted.counts(tally as string));
    const seats = held.rows / ended.rows;
    const rows: Record<string, number>[] = [];
    for (let session = 0, playing = counted.careers; session < ended.rows && playing > 0; session++) {
      const row: Record<string, number> = { session, playing, n: sum(held.row(session * seats)) };
      for (const line of this.totalled)
        row[`${name}.${line.name}`] = tidy(moved.row(session)[line.column] / counted.careers);
      for (let seat = 0; seat < seats; seat++)
        Object.assign(row, quantileColumns(held.row(session * seats + seat), `seat${seat + 1}.`, cap));
      rows.push(row);
      playing -= sum(ended.row(session));
    }
    return rows;
  }

  /** Each line for one member in one session, in each group that anyone was in. `groups` start their rows. */
  byGroup<Group extends Row>(counted: Counted, groups: Group[]): (Group & { line: string } & Rate)[] {
    return groups.flatMap((group, row) => this.ofGroup(counted, row).map((line) => Object.assign({}, group, line)));
  }

  private ofGroup(counted: Counted, row: number): ({ line: string } & Rate)[] {
    const tally = counted.rates(this.resource.byGroup as string);
    if (tally.total(row, 0) === 0) return [];
    const onLeaving = Object.keys(this.resource.options.groups?.onLeaving ?? {});
    const lines = this.lines.map(({ name, column, declared }) => ({
      line: name,
      ...tally.rate(row, 1 + onLeaving.length + column, declared.kind === 'net' ? 'number' : 'amount'),
    }));
    return [...lines, ...onLeaving.map((line, column) => ({ line, ...tally.rate(row, 1 + column) }))] as never;
  }
}

/** How far a career's books are out: its gains, less its losses and what is held at the end. */
export function imbalance({ held, lines }: ResourceInfo, metric: (name: string) => number): number {
  const signs = { gain: 1, net: 1, loss: -1, transfer: 0 };
  return sum(lines.map((line) => signs[line.kind] * metric(line.metric))) - metric(held);
}
