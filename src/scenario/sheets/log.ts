import type { Game } from '../../kit/game.js';
import { LEFT, type Looks, type Notable } from '../../kit/looks.js';
import { counted, figure } from '../../text/numbers.js';
import type { Cell } from '../cells.js';
import { type Input, refuse, shown } from '../input.js';
import { compileSetup } from '../setup.js';
import { readChoice, readNumber, readYesNo } from '../values.js';
import { type LogColumn, LogHeadings } from './log-columns.js';
import { isCsvName, plainNumber, readSheet, type Sheet, type SheetCell } from './sheet.js';
import type { Open } from './table-files.js';

/** A table's own notes: a row a session and a column a member, or a row for each session and member. */

export interface LogSeries {
  variable: Notable;
  /** Absent for a shared variable. */
  member?: string;
  /** For each of the log's sessions: a number, LEFT, or undefined for a gap. A word is its place in `words`. */
  values: (number | undefined)[];
  words?: string[];
}

export interface Log {
  file: string;
  /** Rising. */
  sessions: number[];
  series: LogSeries[];
  /** Whether it says that the career ended in its last session. */
  hasEnded?: boolean;
}

/** Sessions times the values that the model notes in each, and that times the cells. */
const MOST_NOTED = 3000;
const MOST_NOTED_IN_ALL = 60_000;
const GAP = /^(|[-–—?.]+|n\/?a|absent|away)$/i;
const ENDED = /^((the )?end(ed)?|signed|broke up|faded)[.!]?$/i;
const GONE = /^(left|out|gone|dumped|burn(ed|t) out)$/i;

export function notedPerCareer({ sessions, series }: Log, cells: Cell[]): number {
  const count = (of: string): number =>
    new Set(series.flatMap(({ variable }) => (variable.of === of ? variable : []))).size;
  const seats = cells.reduce((most, { setup }) => Math.max(most, setup.members.length), 0);
  return sessions.length * (count('career') + seats * count('member'));
}

class LogReader {
  private readonly series = new Map<string, Omit<LogSeries, 'values'> & { held: Map<number, number> }>();
  /** By member, or under '' where rows name none. */
  private readonly latest = new Map<string, number>();
  private readonly leftFrom = new Map<string, number>();
  readonly sessions = new Set<number>();
  early = 0;

  constructor(
    private readonly sheet: Sheet,
    private readonly looks: Looks,
    private readonly rules: unknown,
    private readonly span: [played: number, last: number],
  ) {}

  /** "3", "Session 3" or "S3". */
  sessionIn(cell: SheetCell): number {
    const { session: word } = this.looks;
    const bare = cell.value.replace(new RegExp(`^(session|s|${word}|#)\\s*(?=\\d)`, 'i'), '');
    const session = /^\d/.test(bare) ? Number(bare.replace(/,(?=0+$)/, '.')) : Number.NaN;
    if (!Number.isInteger(session)) refuse(cell, `expected the number of a ${word}, but found ${shown(cell)}.`);
    return session;
  }

  row(cells: SheetCell[], columns: LogColumn[], session: number, where: SheetCell, who = ''): void {
    const { session: word } = this.looks;
    // A sheet may be made out beforehand for sessions that are still to come.
    if (columns.every(({ at }) => GAP.test(cells[at].value))) return;
    const [played, last] = this.span;
    if (session > last)
      refuse(
        where,
        `the model's careers end with ${word} ${last}, so there is no ${word} ${session}. Lengthen them, or delete the row.`,
      );
    const before = this.latest.get(who) ?? -1;
    const whose = who && ` for ${who}`;
    if (session === before) refuse(where, `${word} ${session} is given twice${whose}. Keep one.`);
    if (session < before)
      refuse(
        where,
        `${word} ${session} comes after ${word} ${before}${whose}. Put them in order, with one career to a log.`,
      );
    this.latest.set(who, session);
    if (session <= played) this.early++;
    else
      for (const { at, variable, member } of columns)
        this.note(cells[at], session, variable, variable.of === 'member' ? (member ?? who) : undefined);
  }

  private note(cell: SheetCell, session: number, variable: Notable, member: string | undefined): void {
    if (GAP.test(cell.value)) return;
    if (member === '') refuse(cell, `this row does not say whose ${variable.label} this is. Name the member.`);
    const key = JSON.stringify([variable.name, member]);
    const choices = typeof variable.words === 'function' ? variable.words(this.rules as never) : variable.words;
    const words = variable.type === 'word' ? (choices ?? []).map((word) => word.toLowerCase()) : undefined;
    const series = this.series.get(key) ?? { variable, member, words, held: new Map<number, number>() };
    const leaves = (from: number): unknown =>
      member && this.leftFrom.set(member, Math.min(from, this.leftFrom.get(member) ?? from));
    this.series.set(key, series);
    this.sessions.add(session);
    if (member && GONE.test(cell.value) && !words?.includes(cell.value.toLowerCase())) return void leaves(session);
    const value = words ? words.indexOf(readChoice(cell, variable.name, words)) : this.numberIn(cell, variable);
    const other = series.held.get(session) ?? value;
    if (other !== value)
      refuse(cell, `an earlier row gives another ${variable.label} for ${this.looks.session} ${session}. Keep one.`);
    series.held.set(session, value);
    if (variable.isVital && value === 0) leaves(session + 1);
  }

  private numberIn(cell: SheetCell, { type, isVital }: Notable): number {
    if (type === 'yesNo') return Number(/^[xy✓✔]$/i.test(cell.value) || (!/^n$/i.test(cell.value) && readYesNo(cell)));
    return readNumber(plainNumber(cell, this.sheet, type === 'whole'), [isVital ? 0 : -1e12, 1e12], type === 'whole');
  }

  /** Whatever is noted in a founder's place after they have left is their successor's. */
  log(file: string): Log {
    const sessions = [...this.sessions].sort((a, b) => a - b);
    const series = [...this.series.values()].map(({ held, ...about }) => {
      const left = this.leftFrom.get(about.member ?? '') ?? Infinity;
      return { ...about, values: sessions.map((session) => (session >= left ? LEFT : held.get(session))) };
    });
    return { file, sessions, series };
  }
}

export function readLog(input: Input, game: Game, cells: Cell[], open: Open, warn: (warning: string) => void): Log {
  const looks =
    game.looks ?? refuse(input, `the game "${game.name}" is not built on the kit, so a log cannot be held against it.`);
  if (!isCsvName(input.value)) refuse(input, `expected the name of a .csv file, but found ${shown(input)}.`);
  const { file, text } = open(input);
  const headings = new LogHeadings(looks, [
    ...new Set(cells.flatMap(({ setup }) => setup.members.map(({ name }) => name))),
  ]);
  const sheet = readSheet(text, file, headings.isKnown, headings.advice);
  const [sessionAt, whoAt] = [headings.isSession, headings.isWho].map((isIt) =>
    sheet.headings.findIndex(({ value }) => isIt(value)),
  );
  if (sessionAt < 0) refuse(sheet.headings[0], `a log needs a column of ${looks.session}s. ${headings.advice}`);
  const columns = headings.columnsOf(sheet, whoAt >= 0);
  const setups = cells.map(({ setup }) => compileSetup(game, setup));
  const played = Math.min(...setups.map(({ start }) => Number(start?.played ?? 0)));
  const reader = new LogReader(sheet, looks, cells[0].setup.rules, [
    played,
    Math.max(...setups.map(looks.lastSession)),
  ]);

  let session: number | undefined;
  const end = sheet.rows.findIndex((row) => ENDED.test(row[sessionAt].value));
  if (end >= 0 && end < sheet.rows.length - 1)
    refuse(sheet.rows[end + 1][sessionAt], 'this row comes after the end of the career. Keep one career to a log.');
  const stray = end >= 0 && columns.find(({ at }) => !GAP.test(sheet.rows[end][at].value));
  if (stray)
    refuse(
      sheet.rows[end][stray.at],
      `the row that marks the end has no ${looks.session} for this value. Give it a row of its own above.`,
    );
  for (const row of end < 0 ? sheet.rows : sheet.rows.slice(0, end)) {
    // Where a session has several rows, people often number only the first.
    if (whoAt < 0 || row[sessionAt].value !== '' || session === undefined) session = reader.sessionIn(row[sessionAt]);
    reader.row(row, columns, session, row[sessionAt], row[whoAt]?.value ? headings.memberIn(row[whoAt]) : '');
  }
  const log = { ...reader.log(file), hasEnded: end >= 0 };
  const first = `the model starts with ${looks.session} ${played + 1}`;
  if (log.series.length === 0)
    refuse(
      input,
      reader.early > 0
        ? `${first}, and ${file} has nothing from then on. To check earlier play, leave out "start".`
        : `${file} holds no values yet. ${headings.advice}`,
    );
  if (reader.early > 0) warn(`${file} has ${counted(reader.early, 'row')} that cannot be checked, as ${first}.`);
  const noted = notedPerCareer(log, cells);
  if (noted > MOST_NOTED)
    refuse(
      input,
      `a log may have ${figure(MOST_NOTED)} values, counting its gaps, and this has ${figure(noted)}. Keep fewer variables.`,
    );
  if (noted * cells.length > MOST_NOTED_IN_ALL)
    refuse(
      input,
      `a log of this size can be held against ${counted(Math.floor(MOST_NOTED_IN_ALL / noted), 'cell')}, and there are ${figure(cells.length)}. Sweep fewer values.`,
    );
  return log;
}
