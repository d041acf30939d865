import type { CellResult, Result } from '../../analysis/result.js';
import { CAREER_STARTS, MEMBER_ARRIVES } from '../../kit/play/moment.js';
import type { Mechanic } from '../../mechanics/mechanic.js';
import type { Plain } from '../../scenario/merge.js';
import { capitalised, listed, spoken } from '../../text/names.js';
import { counted } from '../../text/numbers.js';
import type { Prose } from '../document.js';
import { some } from '../wording.js';
import { namesOf, type Worded } from './names.js';

/** What a report says of the scenario's mechanics. */

const MOST_LISTED = 20;
const MOST_NAMED = 4;

/** A table, whose rows' actions are listed like a mechanic's, has no switch. */
const isOn = ({ setup }: CellResult, name: string): boolean => (setup.rules[name] as Plain)?.enabled !== false;

/** A start may say that the opening moments have been. */
const isPast = ({ setup }: CellResult, moment: unknown): boolean =>
  setup.start?.arrived === true && [MEMBER_ARRIVES.name, CAREER_STARTS.name].includes(String(moment));

export function mechanicsSection(result: Worded): Prose | undefined {
  const { additions, cells, variants } = result;
  if (!additions?.mechanics.some(({ says }) => says)) return undefined;
  const told = ({ name, says = 'The scenario does not describe it.' }: Mechanic): string => {
    const off = variants.filter((variant) => !cells.some((cell) => cell.variant === variant && isOn(cell, name)));
    const named = some(
      off.map((variant) => `"${namesOf(result).variant(variant)}"`),
      MOST_NAMED,
    );
    const where = off.length === variants.length ? 'throughout' : `in ${listed(named)}`;
    return `${capitalised(spoken(name))}: ${says}${off.length > 0 ? ` It is switched off ${where}.` : ''}`;
  };
  return { heading: "What are the scenario's own rules?", paragraphs: additions.mechanics.map(told) };
}

/** Without this, "no clear change" would read as "this rule hardly matters". What lies within such a branch is left out. */
export function idleBranchesSection({ cells, careers, additions }: Result): Prose | undefined {
  const tables = cells.map((cell) => cell.tables?.branches);
  // A cell that kept no tables may have run any of them.
  if (!additions || tables.some((table) => !table)) return undefined;
  const idle = (tables[0] ?? []).filter(
    ({ mechanic, moment }, at) =>
      tables.every((table) => table?.[at].runs === 0) &&
      cells.some((cell, place) => isOn(cell, String(mechanic)) && !isPast(cell, moment) && tables[place]?.[at].reached),
  );
  if (idle.length === 0) return undefined;
  const lines = idle.map(
    ({ mechanic, moment, when }) =>
      `${capitalised(spoken(String(mechanic)))}, at "${moment}"${when ? `: ${when}` : ''}`,
  );
  return {
    heading: 'Rules that never came into play',
    paragraphs: [
      `These never happened in ${counted(careers, 'career')}${cells.length > 1 ? ' of any run' : ''}, so the figures say nothing about them. Check that they can.`,
    ],
    lines: some(lines, MOST_LISTED),
  };
}
