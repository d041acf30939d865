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
  /** Where the first quarter second, which is slow, ended. */
  private warm: { at: number; played: number } | undefined;
  /** Says what the work is, if it has stages. */
  label = '';

  constructor(private readonly quiet: boolean) {}

  readonly advance = (played: number, left: number): void => {
    this.played += played;
    const now = performance.now() - this.start;
    if (now > 250) this.warm ??= { at: now, played: this.played };
    const interval = process.stderr.isTTY ? 100 : this.shownAt === 0 ? 0 : LOG_MILLISECONDS;
    if (
      this.quiet ||
      !this.warm ||
      now < Math.max(PATIENCE_MILLISECONDS, this.warm.at + 100) ||
      now - this.shownAt < interval
    )
      return;
    const seconds = (left * (now - this.warm.at)) / (this.played - this.warm.played) / 1000;
    const text = `${this.label && `${this.label}: `}${counted(this.played, 'career')} played, about ${duration(seconds)} to go`;
    if (process.stderr.isTTY) {
      const filled = Math.round((BAR * this.played) / (this.played + left));
      process.stderr.write(
        `\r${`${'█'.repeat(filled)}${'░'.repeat(BAR - filled)} ${text}`.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`,
      );
      this.drawn = true;
    } else if (seconds > 2 || now > LOG_MILLISECONDS) process.stderr.write(`${text}\n`);
    this.shownAt = now;
  };

  clear(): void {
    if (this.drawn) process.stderr.write('\r\x1b[K');
    this.drawn = false;
  }
}
