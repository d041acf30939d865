import { ifLegal } from '../../analysis/search.js';
import { scenarioSchema } from '../../scenario/schema.js';
import type { Executor } from '../../simulate/executor.js';
import { InputError, messageOf } from '../../text/problem.js';
import type { Work } from '../storage/work.js';
import type { Message, News, Order, Progress, Queries, View } from './messages.js';
import { outlineOf } from './outline.js';
import type { Pool } from './pool.js';
import { mistakeOf, type Reading, readLeniently } from './reading.js';
import { Run } from './run.js';
import { search } from './search.js';
import { withVariant } from './variant.js';

const OVERTAKEN = new InputError('the scenario changed meanwhile. Try again.');

interface Present {
  work: Work;
  origin: string;
  reading: Reading;
  /** Once the workers have dropped what came before. The run and any search share it. */
  executor: Promise<Executor>;
}

/** Reads scenarios, shares out their careers and writes their reports, in a worker so that nothing can freeze the page. */
export class Coordinator {
  private job = 0;
  private view: View = { cell: 0, besideBase: false, everyChart: false };
  private present: Present | undefined;
  private run: Run | undefined;
  private progress: Progress | undefined;
  private readonly stops = { run: new AbortController(), search: new AbortController(), career: new AbortController() };

  constructor(
    private readonly pool: Pool,
    private readonly send: (message: Message) => void,
  ) {}

  async obey(order: Order): Promise<void> {
    try {
      if ('play' in order) await this.read(order);
      else if ('view' in order) await this.look(order.view);
      else if ('stop' in order) this.stop(order.stop);
      else this.send({ id: order.id, value: await Reflect.apply(this.queries[order.query], undefined, order.args) });
    } catch (error) {
      const known = error instanceof InputError;
      // A worker may have died, so the next run starts with new ones.
      if (!known) this.pool.retire();
      const problem = known
        ? error
        : new InputError(`the workbench failed: ${messageOf(error)}. Try again, or reload the page.`);
      if ('query' in order) this.send({ id: order.id, refusal: problem.reason });
      else this.tell({ failure: mistakeOf(problem, this.present?.work.file) });
    }
  }

  private tell(news: News): void {
    this.send({ ...news, job: this.job });
  }

  private restart(what: keyof typeof this.stops): AbortSignal {
    this.stops[what].abort(OVERTAKEN);
    this.stops[what] = new AbortController();
    return this.stops[what].signal;
  }

  private async read({ play: work, origin, job }: Extract<Order, { play: Work }>): Promise<void> {
    for (const stop of Object.values(this.stops)) stop.abort(OVERTAKEN);
    [this.job, this.run, this.present] = [job, undefined, undefined];
    const reading = readLeniently(work.file);
    this.present = { work, origin, reading, executor: this.pool.idle() };
    this.tell({ outline: outlineOf(reading, work.file) });
    await this.play();
  }

  private async play(): Promise<void> {
    if (!this.present || this.present.reading.mistakes.length > 0) return;
    const { executor } = this.present;
    const signal = this.restart('run');
    const run = new Run(this.present.reading.scenario, this.present.work, this.view, this.job);
    [this.run, this.progress] = [run, undefined];
    const hear = (news: News): void => {
      if (signal.aborted) return;
      if ('progress' in news) this.progress = news.progress;
      this.tell(news);
    };
    try {
      await run.play(await executor, signal, hear);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** Most views are drawn from the careers already played. */
  private async look(view: View): Promise<void> {
    this.view = view;
    if (!this.run) return;
    if (!this.run.canShow(view)) return this.play();
    const stage = this.run.show(view);
    if (stage) this.tell({ stage });
  }

  private stop(what: 'run' | 'search'): void {
    this.stops[what].abort();
    const { progress = { played: 0, wanted: 0, perSecond: 0, state: 'playing' } } = this;
    if (what === 'run' && progress.state === 'playing') this.tell({ progress: { ...progress, state: 'stopped' } });
  }

  private get sound(): Present & { run: Run } {
    if (!this.present || !this.run) throw new InputError('the scenario has a mistake. Put that right first.');
    return { ...this.present, run: this.run };
  }

  private readonly queries: Queries = {
    newMistakes: (before, after) => {
      const known = readLeniently(before).mistakes.map(({ reason }) => reason);
      return readLeniently(after).mistakes.filter(({ reason }) => !known.includes(reason));
    },
    allowed: (path, values) => {
      const scenario = this.present?.reading.scenario;
      return values.map(
        (value) => !scenario || ifLegal(() => scenario.rebase(scenario.cells[0], { [path]: value })) !== undefined,
      );
    },
    withVariant: (name) => {
      const { work, origin, run } = this.sound;
      return withVariant(run.scenario, work.file, work.pinned?.text ?? origin, name);
    },
    schema: () =>
      scenarioSchema((this.present?.reading ?? readLeniently({ name: '', text: '', files: {} })).scenario.game),
    csv: (table) => this.sound.run.csv(table),
    wholeReport: () => this.sound.run.wholeReport(),
    career: async (choice) => {
      const { run, executor } = this.sound;
      return run.career(choice, { signal: this.restart('career'), executor: await executor });
    },
    search: async (choice) => {
      const { work, run, executor } = this.sound;
      const playing = { signal: this.restart('search'), executor: await executor };
      return search(run.scenario, work.file, choice, playing, (searching) => this.tell({ searching }));
    },
  };
}
