/** Where a user wrote something. Any part may be unknown: an option has no line, an object no file. */
export interface Place {
  file?: string;
  line?: number;
  key?: string;
}

const MOST_TOLD = 20;

/** A mistake that is made again and again is told at its first few places. */
const MOST_ALIKE = 3;

function toldTogether(mistakes: { reason: string; place: Place }[]): string {
  const told = mistakes
    .filter(({ reason }, at) => mistakes.slice(0, at).filter((each) => each.reason === reason).length < MOST_ALIKE)
    .slice(0, MOST_TOLD)
    .map(({ reason, place: { file, line, key } }) => {
      const position = line === undefined ? file : `${file ?? 'line'}${file ? ':' : ' '}${line}`;
      return [position, key, reason].filter(Boolean).join(': ');
    });
  return [...told, ...(told.length < mistakes.length ? ['There are more mistakes besides these.'] : [])].join('\n');
}

/** Something that the user can put right. Commands print it without a stack trace and exit 2. */
export class InputError extends Error {
  override readonly name: string = 'InputError';

  constructor(
    readonly reason: string,
    readonly place: Place = {},
    /** Further mistakes that were found in the same go. The message tells them too, a line each. */
    readonly others: readonly InputError[] = [],
  ) {
    super(toldTogether([{ reason, place }, ...others]));
  }
}

/** Runs a check that knows no place, and blames this one if it fails. */
export function blamingPlace<T>(place: Place, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw error instanceof InputError && error.place.key === undefined ? new InputError(error.reason, place) : error;
  }
}

/** The user pressed Ctrl-C. */
export class Interrupted extends Error {}

/** A thread that was playing careers has gone. */
export class WorkerDied extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
