import type { Looks, Notable } from '../../kit/looks.js';
import { quote, suggest } from '../../text/names.js';
import { refuse } from '../input.js';
import { plainHeading, refuseUnheaded, type Sheet, type SheetCell } from './sheet.js';

/** What a log's headings mean. */

export interface LogColumn {
  /** Its place in the sheet. */
  at: number;
  variable: Notable;
  /** Absent for a shared variable, and where each row names its member. */
  member?: string;
}

const WHO = ['member', 'name', 'who', 'player', 'character', 'musician', 'seat'];
const IGNORED = ['date', 'day', 'time'];

export class LogHeadings {
  private readonly variables = new Map<string, Notable>();
  private readonly members = new Map<string, string>();
  private readonly sessionWords: string[];

  /** `names` are the members', those of the first cell first. */
  constructor(
    private readonly looks: Looks,
    private readonly names: string[],
  ) {
    // Later entries win, so a full name is never taken for another's short one.
    const bare = (name: string): string => name.replace(/.*\./, '');
    const isAlone = ({ name }: Notable): boolean =>
      looks.variables.filter((each) => bare(each.name) === bare(name)).length === 1;
    for (const each of looks.variables.filter(isAlone))
      for (const word of [each.label, bare(each.name)]) this.variables.set(plainHeading(word), each);
    for (const each of looks.variables) this.variables.set(plainHeading(each.name), each);
    for (const [seat, name] of names.entries())
      for (const word of [`seat${seat + 1}`, `${seat + 1}`]) this.members.set(word, name);
    for (const name of names) this.members.set(plainHeading(name) || name, name);
    this.sessionWords = ['session', looks.session].flatMap((word) => [word, `${word}s`, `${word}no`, `${word}number`]);
  }

  readonly isSession = (cell: string): boolean => this.sessionWords.includes(plainHeading(cell));
  readonly isWho = (cell: string): boolean => WHO.includes(plainHeading(cell)) && !this.members.has(plainHeading(cell));
  readonly isKnown = (cell: string): boolean =>
    this.isSession(cell) || this.isWho(cell) || (!/^\d*$/.test(cell) && this.meaningOf(cell, false) !== undefined);

  get advice(): string {
    const { session, chief = 'VARIABLE' } = this.looks;
    return `Head it "${session}, ${this.names.join(', ')}" for a row a ${session}, or "${session}, member, ${chief}" for a row a member.`;
  }

  memberIn(cell: SheetCell): string {
    const hint = 'Only founders are checked, so delete the rows of any newcomer.';
    return (
      this.member(cell.value) ??
      refuse(cell, `unknown member ${quote(cell.value)}. ${suggest(cell.value, this.names)} ${hint}`)
    );
  }

  private member(text: string): string | undefined {
    return this.names.find((name) => name === text) ?? this.members.get(plainHeading(text));
  }

  /** "notice", "Joey", "Joey hooked", "Joey's Hope" or "Hope (Joey)". */
  private meaningOf(text: string, isLong: boolean): Omit<LogColumn, 'at'> | undefined {
    const heading = plainHeading(text);
    const [member, chief] = [this.member(text), this.variables.get(plainHeading(this.looks.chief ?? ''))];
    if (member && chief && !isLong) return { member, variable: chief };
    const variable = this.variables.get(heading);
    if (variable || isLong) return variable && { variable };
    for (const [word, member] of this.members) {
      const rests = [
        ...(heading.startsWith(word) ? [heading.slice(word.length), heading.slice(word.length).replace(/^s/, '')] : []),
        ...(heading.endsWith(word) ? [heading.slice(0, -word.length)] : []),
      ];
      const variable = rests.map((rest) => this.variables.get(rest)).find((each) => each?.of === 'member');
      if (variable) return { member, variable };
    }
    return undefined;
  }

  /** All but the columns of the session and of who. */
  columnsOf(sheet: Sheet, isLong: boolean): LogColumn[] {
    const columns: LogColumn[] = [];
    for (const [at, cell] of sheet.headings.entries()) {
      const { value } = cell;
      if (value === '') refuseUnheaded(sheet, at);
      if (value === '' || this.isSession(value) || this.isWho(value)) continue;
      const meaning = this.meaningOf(value, isLong);
      if (!meaning && IGNORED.includes(plainHeading(value))) continue;
      const known = [...(isLong ? [] : this.names), ...this.looks.variables.map(({ name }) => name)];
      const what = isLong ? 'variable' : 'member or variable';
      if (!meaning)
        refuse(
          cell,
          `unknown ${what} ${quote(value)}. ${suggest(value, known)} To ignore a column, start its heading with #.`,
        );
      const column = { at, ...meaning };
      if (!isLong && column.variable.of === 'member' && !column.member) {
        if (this.names.length > 1)
          refuse(
            cell,
            `say whose ${value} this is, as in "${this.names[0]} ${value}", or add a column headed "member".`,
          );
        column.member = this.names[0];
      }
      if (columns.some(({ variable, member }) => variable === column.variable && member === column.member))
        refuse(cell, `there are two columns for ${quote(value)}. Keep one.`);
      columns.push(column);
    }
    return columns;
  }
}
