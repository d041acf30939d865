/** Where a user wrote something. Any part may be unknown: an option has no line, an object no file. */
export interface Place {
  file?: string;
  line?: number;
  key?: string;
}

/** Something that the user can put right. Commands print it without a stack trace and exit 2. */
export class InputError extends Error {
  override readonly name: string = 'InputError';

  constructor(
    readonly reason: string,
    readonly place: Place = {},
  ) {
    const { file, line, key } = place;
    const position = line === undefined ? file : `${file ?? 'line'}${file ? ':' : ' '}${line}`;
    super([position, key, reason].filter(Boolean).join(': '));
  }
}

/** The user pressed Ctrl-C. */
export class Interrupted extends Error {}

/** A thread that was playing careers has gone. */
export class WorkerDied extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
