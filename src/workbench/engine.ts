import type { CareerChoice, News, Order } from './messages.js';
import type { Work } from './scenario-file.js';

/** A conductor that is still reading a dropped scenario after this long is replaced. */
const PATIENCE_MILLISECONDS = 1000;

/** The page's end of the conductor. It passes on only news of the latest work. */
export class Engine {
  private readonly script: Blob;
  private worker: Worker;
  private job = 0;
  private choice: CareerChoice | null = null;
  private reading = false;
  /** While a slider moves, only the last of the changes made during a reading is sent. */
  private waiting: { work: Work; timer: number } | undefined;

  constructor(
    code: string,
    private readonly hear: (news: News) => void,
  ) {
    this.script = new Blob([code], { type: 'text/javascript' });
    this.worker = this.start();
  }

  private start(): Worker {
    const worker = new Worker(URL.createObjectURL(this.script));
    worker.postMessage(this.script);
    worker.onmessage = ({ data }: MessageEvent<News & { job: number }>): void => {
      if (data.job !== this.job) return;
      this.reading = false;
      if (this.waiting) this.play(this.waiting.work);
      else this.hear(data);
    };
    worker.onerror = ({ message = 'its workers could not start' }): void =>
      this.hear({ problem: { reason: `the workbench failed: ${message}. Reload the page.`, place: {} } });
    return worker;
  }

  private restart(): void {
    this.worker.terminate();
    this.worker = this.start();
    this.reading = false;
    this.order({ tell: this.choice });
    if (this.waiting) this.play(this.waiting.work);
  }

  play(work: Work): void {
    if (this.reading) {
      const timer = this.waiting?.timer ?? window.setTimeout(() => this.restart(), PATIENCE_MILLISECONDS);
      this.waiting = { work, timer };
      return;
    }
    clearTimeout(this.waiting?.timer);
    this.waiting = undefined;
    this.reading = true;
    this.order({ play: work, job: ++this.job });
  }

  order(order: Order): void {
    if ('tell' in order) this.choice = order.tell;
    this.worker.postMessage(order);
  }
}
