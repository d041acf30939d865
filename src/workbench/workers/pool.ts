import { Executor } from '../../simulate/executor.js';
import type { Request } from '../../simulate/protocol.js';
import type { Death, Staffing } from './messages.js';

const MOST_WORKERS = 16;
/** Short, because a worker cannot be told to drop a task that it has begun. */
const TASK_MILLISECONDS = 25;
/** Workers that are still on a dropped run after this long are replaced. New ones start slow, so it is worth a wait. */
const PATIENCE_MILLISECONDS = 150;

/** The workers that play careers. They outlive a run, and so keep their optimised code for the next. */
export class Pool {
  private executor: Executor;
  private retired = false;
  private waits = 0;
  private inHand = { tasks: 0 };
  private hired = 0;
  private readonly mourners = new Map<number, (error: Error) => void>();

  constructor(private readonly askPage: (request: Staffing, transfer?: Transferable[]) => void) {
    this.executor = this.start();
  }

  hearOf({ died, message }: Death): void {
    this.mourners.get(died)?.(new Error(message));
  }

  private start(): Executor {
    const inHand = { tasks: 0 };
    this.inHand = inHand;
    const executor = new Executor({
      workers: Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2),
      taskMilliseconds: TASK_MILLISECONDS,
      start: (hear, died) => {
        const number = ++this.hired;
        const { port1: worker, port2: port } = new MessageChannel();
        this.mourners.set(number, died);
        this.askPage({ hire: number, port }, [port]);
        worker.onmessage = ({ data }): void => {
          if (data !== 'ready') inHand.tasks--;
          hear(data);
        };
        const send = (request: Request): void => {
          inHand.tasks++;
          worker.postMessage(request, request.spent);
        };
        const stop = (): void => {
          worker.close();
          this.mourners.delete(number);
          this.askPage({ dismiss: number });
        };
        return { send, stop };
      },
    });
    executor.hire(Infinity);
    return executor;
  }

  retire(): void {
    this.retired = true;
  }

  /** An executor with nothing left of an earlier run. A later call ends the wait of an earlier one. */
  async idle(): Promise<Executor> {
    const [wait, deadline] = [++this.waits, performance.now() + PATIENCE_MILLISECONDS];
    while (wait === this.waits && (this.retired || this.inHand.tasks > 0)) {
      if (this.retired || performance.now() > deadline) {
        this.executor.close();
        [this.executor, this.retired] = [this.start(), false];
      } else await new Promise((resolve) => setTimeout(resolve, 2));
    }
    return this.executor;
  }
}
