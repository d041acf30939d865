import type { Audit, CellAudit } from '../../analysis/audit/audit.js';
import type { Labelled } from '../../analysis/audit/options.js';
import type { Response } from '../../analysis/audit/responses.js';
import type { Estimate } from '../../stats/estimate.js';
import { type CsvValue, csvTable } from '../../text/csv.js';
import { type AnswerFiles, estimateColumns } from '../answer.js';
import { playText, who } from './words.js';

type Row = Record<string, CsvValue>;

/** A row for each estimate, told apart by the column `by`. */
function rows(row: Row, by: string, estimates: Record<string, Estimate>): Row[] {
  return Object.entries(estimates).map(([name, estimate]) => ({ ...row, [by]: name, ...estimateColumns(estimate) }));
}

function responseRows(audit: CellAudit, { seat, from, to, pays, gain }: Response, more: Row = {}): Row[] {
  return rows({ ...more, member: who(audit, seat), from: playText(from), to: playText(to), pays }, 'payoff', {
    ...gain,
  });
}

function optionRows(row: Row, { label, sure, banned, forced, effect, shared }: Labelled): Row[] {
  const estimates = { banned, forced, 'forced less banned': effect, 'shared, forced less banned': shared };
  return rows({ ...row, label, sure }, 'change', estimates);
}

const TABLES: Record<string, (audit: CellAudit) => Row[]> = {
  responses: (audit) => audit.responses.flatMap((response) => responseRows(audit, response)),
  moves: (audit) => (audit.settling?.moves ?? []).flatMap((move, at) => responseRows(audit, move, { move: at + 1 })),
  tables: (audit) =>
    Object.entries(audit.tables ?? {}).flatMap(([table, { plays, policy, own, shared }]) => [
      ...rows(
        {
          table,
          member: '',
          play: Object.entries(policy)
            .map(([path, to]) => `policy.${path}: ${to}`)
            .join('; '),
        },
        'payoff',
        { shared },
      ),
      ...plays.flatMap((play, seat) =>
        rows({ table, member: who(audit, seat), play: playText(play) }, 'payoff', { own: own[seat] }),
      ),
    ]),
  'free-riding': (audit) =>
    (audit.freeRiding?.alone ?? []).flatMap(({ own, shared, pays }, seat) =>
      rows({ member: who(audit, seat), pays }, 'payoff', { own, shared }),
    ),
  options: (audit) =>
    audit.options.flatMap((option) => [
      ...optionRows({ option: option.name, member: '' }, option),
      ...option.seats.flatMap((each) => optionRows({ option: option.name, member: who(audit, each.seat) }, each)),
    ]),
  variants: ({ variants }) =>
    variants.flatMap(({ variant, outcome, fixed, adapted }) => rows({ variant, outcome }, 'play', { fixed, adapted })),
};

export const AUDIT_TABLES: AnswerFiles<Audit> = Object.fromEntries(
  Object.entries(TABLES).map(([name, rowsOf]) => [
    name,
    ({ audits }) => {
      const all = audits.flatMap((audit) => rowsOf(audit).map((row) => ({ ...audit.cell.point, ...row })));
      return all.length > 0 ? csvTable(all) : undefined;
    },
  ]),
);
