import { Mistakes, together } from '../../text/mistakes.js';
import { InputError, type Place } from '../../text/problem.js';
import type { Input } from '../input.js';

/** The words of a formula, or of the formulas of an action with keys. Those of the actions within it are left out. */
function wordsOf({ value }: Input): string[] {
  const texts = value instanceof Map ? [...value].filter(([key]) => !/^(do|else)$/i.test(key)) : [];
  const text = [value, ...texts.map(([, part]) => part.value)].filter((each) => typeof each === 'string').join(' ');
  return text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
}

/** Gives each part of the additions a path, and remembers where it was written and what is wrong with it. */
export class Places {
  readonly all = new Map<string, Place>();
  readonly warnings = new Set<string>();
  /** Those found in reading have their place. Those found in making the game have their path as their key. */
  readonly mistakes = new Mistakes();
  actions = 0;
  parts = 0;
  private readonly inputs = new Map<string, Input>();
  /** The name that each path declares. */
  private readonly names = new Map<string, string>();
  private readonly unread = new Set<string>();

  note(at: string, input: Input): string {
    this.all.set(at, input.place);
    this.inputs.set(at, input);
    return at;
  }

  /** Reads one part, which may declare a name. Undefined if it has a mistake. */
  read<T>(at: string, input: Input, name: string | undefined, reader: (at: string) => T): T | undefined {
    this.note(at, input);
    if (name) this.names.set(at, name.toLowerCase());
    const read = this.mistakes.past(() => reader(at));
    if (read === undefined) this.unread.add(at);
    return read;
  }

  warn({ place: { line, key } }: Pick<Input, 'place'>, warning: string): void {
    this.warnings.add(`${line ? `Line ${line}` : key}: ${warning}`);
  }

  /** Throws them in the order of their lines. Whatever uses a name whose own line is wrong is passed over. */
  refuseMistakes(): void {
    const { found } = this.mistakes;
    if (found.length === 0) return;
    const pathOf = ({ place }: InputError): string => (place.line === undefined && !place.file && place.key) || '';
    const faulty = [...this.unread, ...found.map(pathOf)];
    const followsOn = (at: string): boolean => {
      const input = this.inputs.get(at);
      const words = input ? wordsOf(input) : [];
      return faulty.some((other) => other !== at && words.includes(this.names.get(other) ?? ''));
    };
    const own = found.filter((mistake, place) => place === 0 || !followsOn(pathOf(mistake)));
    const placed = own.map((mistake) => {
      const place = this.all.get(pathOf(mistake));
      return place ? new InputError(mistake.reason, place) : mistake;
    });
    const files = placed.map(({ place }) => place.file);
    throw together(
      placed.sort(
        ({ place: a }, { place: b }) => files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0),
      ),
    );
  }
}
