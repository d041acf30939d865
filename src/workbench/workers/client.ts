import { InputError } from '../../text/problem.js';
import type { Work } from '../storage/work.js';
import {
  CAREER_WORKER,
  type Death,
  type Message,
  type News,
  type Order,
  type Queries,
  type Reply,
  type Staffing,
} from './messages.js';

/** A coordinator that is still reading a dropped scenario after this long is replaced. */
const PATIENCE_MILLISECONDS = 1000;

/** The page's end of the coordinating worker. It passes on only news of the latest work. */
export class WorkerClient {
  private readonly script: string;
  private readonly players = new Map<number, Worker>();
  private worker: Worker;
  private job = 0;
  private queries = 0;
  private view: Order | undefined;
  private reading = false;
  /** While a slider moves, only the last of the changes made during a reading is sent. Later queries wait for it. */
  private waiting: { work: Work; origin: string; timer: number; queries: Order[] } | undefined;
  private readonly askers = new Map<number, (reply: Reply) => void>();

  constructor(
    code: string,
    private readonly hear: (news: News) => void,
  ) {
    this.script = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
    this.worker = this.start();
  }

  private start(): Worker {
    const worker = new Worker(this.script);
    worker.onmessage = ({ data }: MessageEvent<Message | Staffing>): void => {
      if ('hire' in data) this.hire(data.hire, data.port);
      else if ('dismiss' in data) this.dismiss(data.dismiss);
      else this.receive(data);
    };
    worker.onerror = ({ message = 'its workers could not start' }): void => {
      const reason = `the workbench failed: ${message}. Reload the page.`;
      this.hear({ failure: { reason, message: reason, where: 'the workbench' } });
    };
    return worker;
  }

  private receive(data: Message): void {
    if ('id' in data) this.askers.get(data.id)?.(data);
    if ('id' in data || data.job !== this.job) return;
    this.reading = false;
    if (this.waiting) this.play(this.waiting.work, this.waiting.origin);
    else this.hear(data);
  }

  private hire(number: number, port: MessagePort): void {
    const player = new Worker(this.script, { name: CAREER_WORKER });
    player.onerror = (event): void => {
      event.preventDefault();
      this.worker.postMessage({ died: number, message: event.message ?? 'it could not start' } satisfies Death);
    };
    player.postMessage(undefined, [port]);
    this.players.set(number, player);
  }

  private dismiss(number: number): void {
    this.players.get(number)?.terminate();
    this.players.delete(number);
  }

  private restart(): void {
    this.worker.terminate();
    for (const number of this.players.keys()) this.dismiss(number);
    for (const [id, answer] of this.askers) answer({ id, refusal: 'the scenario changed meanwhile. Try again.' });
    this.worker = this.start();
    this.reading = false;
    if (this.view) this.order(this.view);
    if (this.waiting) this.play(this.waiting.work, this.waiting.origin);
  }

  play(work: Work, origin: string): void {
    const { timer, queries = [] } = this.waiting ?? {};
    if (this.reading) {
      this.waiting = {
        work,
        origin,
        queries,
        timer: timer ?? window.setTimeout(() => this.restart(), PATIENCE_MILLISECONDS),
      };
      return;
    }
    clearTimeout(timer);
    this.waiting = undefined;
    this.reading = true;
    for (const order of [{ play: work, origin, job: ++this.job }, ...queries]) this.order(order);
  }

  order(order: Order): void {
    if ('view' in order) this.view = order;
    if ('query' in order && this.waiting) this.waiting.queries.push(order);
    else this.worker.postMessage(order);
  }

  ask<Name extends keyof Queries>(
    query: Name,
    ...args: Parameters<Queries[Name]>
  ): Promise<Awaited<ReturnType<Queries[Name]>>> {
    const id = ++this.queries;
    return new Promise((resolve, reject) => {
      this.askers.set(id, (reply) => {
        this.askers.delete(id);
        if ('refusal' in reply) reject(new InputError(reply.refusal));
        else resolve(reply.value as Awaited<ReturnType<Queries[Name]>>);
      });
      this.order({ query, args, id });
    });
  }
}
