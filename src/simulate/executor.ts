import { GAMES } from '../games/index.js';
import type { Game } from '../kit/game.js';
import { baseOf, extensionOf } from '../mechanics/extend.js';
import { WorkerDied } from '../text/problem.js';
import { CareerError } from './block-values.js';
import { dropSpareBuffers, giveBack } from './buffers.js';
import { BLOCK, type Group, type ReadyGroup } from './group.js';
import { recycle } from './packed.js';
import { attempt, type GameAddress, loansFor, type Outcome, type Reply, type Request } from './protocol.js';
import { forgetSetups } from './recurring.js';
import type { Played } from './task.js';
import type { CellLayout } from './totals.js';
import { hasFormulas } from './tried.js';

/** Careers `from` + 1 to `to` of a group. */
export interface Stretch {
  group: Group;
  /** Called only if the calling thread plays some of them. */
  ready(): ReadyGroup;
  from: number;
  to: number;
}

export interface Port {
  /** Hands over `request.spent`, without a copy. */
  send(request: Request): void;
  stop(): void;
}

export interface ExecutorOptions {
  /** The most workers to start. */
  workers: number;
  start?(hear: (reply: Reply) => void, died: (error: Error) => void): Port;
  /** If given, the calling thread plays too, and awaits this between tasks. */
  pause?(): Promise<void>;
  /** The milliseconds that all threads have had of a processor. A busy machine's delays do not count. */
  workDone?(): number;
  /** How long a task should take. Shorter ones answer an abort sooner, and cost more to hand over. */
  taskMilliseconds?: number;
}

export interface PlayChoices {
  signal?: AbortSignal;
  /** Work that only the calling thread can do. It does a step of this in place of each task, until that gives false. */
  chore?(): boolean;
}

/** The URL of each game that was loaded from a module, so that workers can load it too. */
export const gameModules = new WeakMap<Game, string>();

/** Starting and warming a worker costs about as much as this much play, so no less work is worth one. */
const WORKER_MILLISECONDS = 500;
const WORKER_CAREERS = 40_000;
const QUEUED_PER_WORKER = 3;
/**
 * The calling thread hears no signal while it plays, and the smallest task is a block of every cell of a group. Past
 * either of these it leaves the playing to one more worker.
 */
const LONGEST_OWN_MILLISECONDS = 500;
const MOST_OWN_CELLS = 100;
/** Tasks are cut to give about this much CSV at most, as several wait in memory for their turn. */
const MOST_ROW_BYTES = 1_500_000;

interface Task extends Stretch {
  outcome?: Outcome;
  /** None if the calling thread plays it. */
  worker?: Worker;
}

/** A thread that plays, and how many cell-blocks it gets through in a task's time. */
interface Lane {
  pace: number;
  game?: Game;
}

interface Worker extends Lane {
  port: Port;
  started: boolean;
  group?: Group;
  queue: Task[];
  /** Its buffers that have been read, and go back with its next task. */
  spent: ArrayBuffer[];
}

export const careersIn = ({ group, from, to }: Stretch): number => Math.max(0, to - from) * group.cells.length;
const careersInAll = (stretches: Stretch[]): number => stretches.reduce((sum, each) => sum + careersIn(each), 0);

/** Finished pieces wait for their turn in memory. A search's are tiny, and a block of very many cells is large and slow. */
function mostOut({ only, cells }: Group, workers: number): number {
  return cells.length > MOST_OWN_CELLS ? Math.max(1, workers) : (only ? 64 : 8) * (workers + 1);
}

/** None for a game that workers cannot load. */
function addressOf(game: Game): GameAddress | undefined {
  const module = gameModules.get(baseOf(game));
  if (!module && !GAMES.includes(baseOf(game))) return undefined;
  return { name: game.name, module, additions: extensionOf(game)?.additions };
}

/** Shares careers out among threads. Results are the same however many there are. */
export class Executor {
  private readonly workers: Worker[] = [];
  private readonly own: Lane = { pace: 1 };
  private readonly listeners: (() => void)[] = [];
  private death: Error | undefined;
  private played = 0;
  private onlyListens = false;

  constructor(private readonly options: ExecutorOptions) {}

  get threads(): number {
    return this.options.workers + (this.options.pause ? 1 : 0);
  }

  /** Plays the stretches, and hands each piece to `absorb` in order. A piece's arrays are then used again. */
  async play(
    game: Game,
    stretches: Stretch[],
    absorb: (played: Played, piece: Stretch, layout?: CellLayout[]) => void | Promise<void>,
    { signal, chore }: PlayChoices = {},
  ): Promise<void> {
    const { pause, workDone } = this.options;
    const address = addressOf(game);
    const rest = stretches
      .filter(({ from, to }) => to > from)
      .map((stretch) => ({ ...stretch }))
      .reverse();
    let careersLeft = careersInAll(rest);
    const tasks: Task[] = [];
    let slowGroup: Group | undefined;
    const canDelegate = address !== undefined && this.options.start !== undefined;
    this.onlyListens = canDelegate && rest.some(({ group }) => group.cells.length > MOST_OWN_CELLS);
    const isLone = rest.length === 1;
    const lends = (task: Task): boolean =>
      pause !== undefined && !this.onlyListens && (isLone || this.isWorthLending(task));
    const cut = (lane: Lane, inHand: Task[] = []): Task | undefined => {
      const stretch = rest.at(-1);
      if (!stretch) return undefined;
      const { group, ready, from } = stretch;
      // Near the end, a thread that has more in hand than would be left would only keep the others waiting.
      if (inHand.length > 0 && careersInAll(inHand) + BLOCK * group.cells.length > careersLeft) return undefined;
      if (tasks.length >= mostOut(group, this.workers.length)) return undefined;
      if (lane.game !== game) Object.assign(lane, { game, pace: 1 });
      const fairShare = careersLeft / BLOCK / (1 + 2 * QUEUED_PER_WORKER * this.workers.length);
      // Each thread that plays any of a group must ready it, so a short one is not split.
      const isShort = !group.rowMetrics && careersIn(stretch) / BLOCK <= Math.min(2 * lane.pace, fairShare);
      const blocks = isShort ? Infinity : Math.max(1, Math.floor(Math.min(lane.pace, fairShare) / group.cells.length));
      stretch.from = Math.min(stretch.to, from - (from % BLOCK) + blocks * BLOCK);
      if (stretch.from === stretch.to) rest.pop();
      careersLeft -= (stretch.from - from) * group.cells.length;
      return tasks[tasks.push({ group, ready, from, to: stretch.from }) - 1];
    };

    // A worker that is ready already should not have to wait for this thread's first, slow task.
    if (address) this.hire(careersLeft);
    await pause?.();
    while (tasks.length > 0 || rest.length > 0) {
      signal?.throwIfAborted();
      if (this.death) throw this.death;
      if (address) {
        this.hire(careersLeft);
        for (const worker of this.workers) this.feed(worker, address, cut, lends);
      }
      const [{ outcome } = { outcome: undefined }] = tasks;
      if (outcome) {
        if ('failure' in outcome) throw new CareerError(outcome.failure);
        const done = tasks.shift() as Task;
        await absorb(outcome.played, done, outcome.layout);
        if (done.worker) done.worker.spent.push(...outcome.buffers);
        else giveBack(outcome.buffers);
        continue;
      }
      if (pause && this.workers.length > 0 && chore?.()) {
        await pause();
        continue;
      }
      const task = pause && !this.onlyListens && cut(this.own);
      if (!task) {
        await this.news(signal);
        continue;
      }
      // A group's first task also compiles its rules, so it says nothing of the next.
      const workBefore = slowGroup === task.group ? (workDone?.() ?? 0) : undefined;
      const own = attempt(task.ready(), task.from, task.to);
      this.finish(this.own, task, own);
      const isSlow = 'played' in own && task.to - task.from <= BLOCK && own.milliseconds > LONGEST_OWN_MILLISECONDS;
      if (isSlow && workBefore !== undefined) {
        // A task that is slow only because the machine is busy would be slower still with another worker.
        const work = ((workDone?.() ?? Infinity) - workBefore) / (this.workers.length + 1);
        this.onlyListens = canDelegate && work > LONGEST_OWN_MILLISECONDS;
      }
      slowGroup = isSlow ? task.group : undefined;
      await pause();
    }
  }

  /** Stops the workers. An executor that is not closed keeps a Node program alive. */
  close(): void {
    for (const worker of this.workers.splice(0)) worker.port.stop();
    recycle([]);
    dropSpareBuffers();
    forgetSetups();
  }

  /** Starts as many workers as the work in sight, or the work so far, can pay for. */
  hire(careers: number): void {
    const { start, pause, workers } = this.options;
    const worthwhile = pause
      ? Math.floor(Math.max(careers / WORKER_CAREERS, this.played / WORKER_MILLISECONDS))
      : workers;
    while (
      start &&
      this.workers.length < Math.min(workers, worthwhile) + Number(pause !== undefined && this.onlyListens)
    ) {
      const hear = (reply: Reply): void => {
        if (reply === 'ready') worker.started = true;
        else this.finish(worker, worker.queue.shift() as Task, reply);
        this.wake();
      };
      const died = (error: Error): void => {
        if (this.workers.includes(worker))
          this.death ??= new WorkerDied(`a worker stopped unexpectedly: ${error.message}`);
        this.wake();
      };
      const worker: Worker = { port: start(hear, died), started: false, pace: 1, queue: [], spent: [] };
      this.workers.push(worker);
    }
  }

  /**
   * A search's variants share a few programs, so this thread readies them for the workers, if it can keep up with them.
   * Readying a variant takes about as long as playing a block. A sweep's variants may each need a compile, and so are left
   * to the workers, unless it is of formulas, whose long programs every thread would compile again.
   */
  private isWorthLending({ group, from, to }: Stretch): boolean {
    if (!group.only) return hasFormulas(group.tried);
    return to - from >= BLOCK * this.workers.length || group.cells.every(({ key }) => key !== undefined);
  }

  private feed(
    worker: Worker,
    game: GameAddress,
    cut: (lane: Lane, inHand: Task[]) => Task | undefined,
    lends: (task: Task) => boolean,
  ): void {
    // While this thread plays it cannot hand out tasks, so a worker needs more in hand.
    while (worker.started && worker.queue.length < (this.options.pause ? QUEUED_PER_WORKER : 2)) {
      const task = cut(worker, worker.queue);
      if (!task) return;
      const { group, from, to } = task;
      const work =
        worker.group === group ? undefined : { game, group, loans: lends(task) ? loansFor(task.ready()) : undefined };
      worker.port.send({ from, to, work, spent: worker.spent.splice(0) });
      task.worker = worker;
      worker.group = group;
      worker.queue.push(task);
    }
  }

  private finish(lane: Lane, task: Task, outcome: Outcome): void {
    task.outcome = outcome;
    if ('failure' in outcome) return;
    const cellBlocks = ((task.to - task.from) / BLOCK) * task.group.cells.length;
    const pace = (cellBlocks * (this.options.taskMilliseconds ?? 40)) / Math.max(outcome.milliseconds, 0.1);
    const rowPace = (cellBlocks * MOST_ROW_BYTES) / (outcome.played.rows?.length ?? 0);
    lane.pace = Math.min(pace, rowPace, 4 * Math.max(lane.pace, cellBlocks));
    this.played += outcome.milliseconds;
  }

  /** Waits for word from a worker, or for the signal. */
  private async news(signal?: AbortSignal): Promise<void> {
    const wake = (): void => this.wake();
    signal?.addEventListener('abort', wake);
    await new Promise<void>((resolve) => this.listeners.push(resolve));
    signal?.removeEventListener('abort', wake);
  }

  private wake(): void {
    for (const wake of this.listeners.splice(0)) wake();
  }
}
