import { counted, figure } from '../text/numbers.js';

const BAR = 24;
/** Work that ends sooner than this shows no progress. */
const PATIENCE_MILLISECONDS = 700;
const LOG_MILLISECONDS = 10_000;

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.max(1, Math.round(seconds))} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${figure(seconds / 3600, 2)} h`;
}

/** A bar on a terminal, and a line now and then in a log. */
export class ProgressBar {
  private readonly start = performance.now();
  private played = 0;
  private shownAt = 0;
  private drawn = false;
  /** The pace is taken since the older of these, which leaves out the slow start. */
  private marks = [0, 0].map((at) => ({ at, played: 0 }));
  /** Says what the work is, if it has stages. */
  label = '';

  constructor(private readonly quiet: boolean) {}

  readonly advance = (played: number, left: number): void => {
    this.played += played;
    const now = performance.now() - this.start;
    if (now > 2 * this.marks[1].at) this.marks = [this.marks[1], { at: now, played: this.played }];
    const due = process.stderr.isTTY
      ? Math.max(PATIENCE_MILLISECONDS, this.shownAt + 100)
      : this.shownAt + LOG_MILLISECONDS;
    if (this.quiet || now < due) return;
    const [since] = this.marks;
    const seconds = (left * (now - since.at)) / (this.played - since.played) / 1000;
    const text = `${this.label && `${this.label}: `}${counted(this.played, 'career')} played, about ${duration(seconds)} to go`;
    if (process.stderr.isTTY) {
      const filled = Math.round((BAR * this.played) / (this.played + left));
      process.stderr.write(
        `\r${`${'█'.repeat(filled)}${'░'.repeat(BAR - filled)} ${text}`.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`,
      );
      this.drawn = true;
    } else process.stderr.write(`${text}\n`);
    this.shownAt = now;
  };

  clear(): void {
    if (this.drawn) process.stderr.write('\r\x1b[K');
    this.drawn = false;
  }
}
