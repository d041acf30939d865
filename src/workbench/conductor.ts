import { InputError, messageOf } from '../text/problem.js';
import { Job } from './job.js';
import type { CareerChoice, News, Order } from './messages.js';
import { outlineOf } from './outline.js';
import type { Players } from './players.js';
import type { Work } from './scenario-file.js';

/** Reads scenarios, shares out their careers and writes their reports, in a worker so that no scenario can freeze the page. */
export class Conductor {
  private number = 0;
  private job: Job | undefined;
  private run = new AbortController();
  private choice: CareerChoice | null = null;
  private toldCareer: number | undefined;
  private progress: Extract<News, { progress: unknown }> | undefined;

  constructor(
    private readonly players: Players,
    private readonly send: (news: News & { job: number }) => void,
  ) {}

  async obey(order: Order): Promise<void> {
    try {
      if ('play' in order) await this.play(order.play, order.job);
      else if ('stop' in order) this.stop();
      else if ('csv' in order) {
        const download = this.job?.csv(order.csv);
        if (download) this.tell({ download });
      } else {
        this.choice = order.tell;
        this.toldCareer = undefined;
        this.tellCareer();
      }
    } catch (error) {
      const known = error instanceof InputError;
      if (!known) this.players.replace();
      const reason = known ? error.reason : `the workbench failed: ${messageOf(error)}. Try again, or reload the page.`;
      this.tell({ problem: { reason, place: known ? error.place : {} } });
    }
  }

  private tell(news: News): void {
    this.send({ ...news, job: this.number });
  }

  private async play(work: Work, number: number): Promise<void> {
    this.run.abort();
    this.run = new AbortController();
    const { signal } = this.run;
    [this.number, this.job, this.toldCareer, this.progress] = [number, undefined, undefined, undefined];
    const job = new Job(work);
    this.job = job;
    this.tell({ outline: outlineOf(job.scenario, work.file) });
    const hear = (news: News): void => {
      if (signal.aborted) return;
      if ('progress' in news) this.progress = news;
      this.tell(news);
      if ('stage' in news) this.tellCareer();
    };
    try {
      await job.play(await this.players.idle(signal), signal, hear);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  private stop(): void {
    this.run.abort();
    const { progress = { played: 0, wanted: 0, perSecond: 0, state: 'playing' } } = this.progress ?? {};
    if (progress.state === 'playing') this.tell({ progress: { ...progress, state: 'stopped' } });
  }

  /** The best and worst careers may change from one stage to the next. */
  private tellCareer(): void {
    const career = this.choice && this.job?.career(this.choice);
    if (!career || career.number === this.toldCareer) return;
    this.toldCareer = career.number;
    this.tell({ career });
  }
}
