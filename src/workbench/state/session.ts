import { batch, computed, signal } from '@preact/signals';
import type { Ground } from '../../scenario/edit/changes.js';
import { after } from '../../scenario/edit/paths.js';
import { readable, type ScenarioText } from '../../scenario/edit/text.js';
import { capitalised } from '../../text/names.js';
import { InputError } from '../../text/problem.js';
import type { Work } from '../storage/work.js';
import { WorkerClient } from '../workers/client.js';
import type { Mistake, News, Outline, Progress, SearchProgress, Stage, View } from '../workers/messages.js';
import { History } from './history.js';

/**
 * All that the page shows follows from here. The scenario's text is the one source of truth: a control writes into it,
 * a worker reads it, and the controls and figures show what was read.
 */

export type Edit = (text: ScenarioText, ground: Ground) => ScenarioText;

/** What a control holds that the outline does not show yet. */
export interface Entry {
  text: string;
  /** `held` is in the scenario, and stays as typed while its box has the focus. `sent` goes once it has been read. */
  status: 'typing' | 'wrong' | 'held' | 'sent';
  label: string;
  reason?: string;
}

export interface Notice {
  text: string;
  action?: [label: string, act: () => void];
}

const STARTING: Progress = { played: 0, wanted: 0, perSecond: 0, state: 'playing' };

export class Session {
  readonly work = signal<Work>({ file: { name: '', text: '', files: {} } });
  /** The text that the edits began from. */
  origin = '';
  /** Counts the scenarios opened, so that a view can start afresh with each. */
  readonly opened = signal(0);
  readonly history = new History<Work>();
  readonly entries = signal<ReadonlyMap<string, Entry>>(new Map());
  readonly notice = signal<Notice | undefined>(undefined);
  readonly outline = signal<Outline | undefined>(undefined);
  /** Why the careers could not be played, though the text was read. */
  readonly failure = signal<Mistake | undefined>(undefined);
  readonly stage = signal<Stage | undefined>(undefined);
  readonly progress = signal(STARTING);
  readonly searchProgress = signal<SearchProgress | undefined>(undefined);
  readonly view = signal<View>({ cell: 0, besideBase: false, everyChart: false });
  readonly worker: WorkerClient;
  private readonly isRead = signal(false);
  private readonly isPlayed = signal(false);

  readonly mistakes = computed((): Mistake[] =>
    this.failure.value ? [this.failure.value] : (this.outline.value?.mistakes ?? []),
  );
  readonly unsettled = computed(() =>
    [...this.entries.value].filter(([, { status }]) => status === 'typing' || status === 'wrong'),
  );
  /** Whether the figures belong to the settings on screen. */
  readonly isCurrent = computed(() => this.isPlayed.value && this.unsettled.value.length === 0);

  constructor(workerCode: string) {
    this.worker = new WorkerClient(workerCode, (news) => batch(() => this.hear(news)));
  }

  get text(): string {
    return this.work.value.file.text;
  }

  open(work: Work, origin: string): void {
    batch(() => {
      this.origin = origin;
      this.opened.value++;
      this.history.clear();
      this.entries.value = new Map();
      this.outline.value = this.stage.value = this.notice.value = undefined;
      this.look({ cell: 0, besideBase: false, everyChart: false });
      this.play(work);
    });
  }

  play(work = this.work.value): void {
    batch(() => {
      this.work.value = work;
      this.isRead.value = this.isPlayed.value = false;
      this.failure.value = undefined;
      this.progress.value = STARTING;
    });
    this.worker.play(work, this.origin);
  }

  look(view: Partial<View>): void {
    this.view.value = { ...this.view.value, ...view };
    this.worker.order({ view: this.view.value });
  }

  change(work: Work, gesture?: object): void {
    if (JSON.stringify(work) === JSON.stringify(this.work.value)) return;
    this.history.record(this.work.value, gesture);
    this.play(work);
  }

  /** The work with an edit made. Throws an InputError if it cannot be. */
  edited(edit: Edit): Work {
    const [work, outline, text] = [this.work.value, this.outline.value, readable(this.text)];
    if (!text || !outline) throw new InputError('the text has a mistake. Put that right, or undo it, first.');
    const has: Ground['has'] = (_, path) => outline.standardPaths.some((each) => after(path.join('.'), [each]));
    const changed = edit(text, { cast: outline.cast, has });
    return { ...work, file: { ...work.file, text: changed.text } };
  }

  /** Makes a change only if it brings no new mistake. Otherwise throws an InputError, worded by `refusal`. */
  async changeIfSound(work: Work, refusal = (found: Mistake[]): string => found[0].reason): Promise<void> {
    const before = this.work.value;
    const found = await this.worker.ask('newMistakes', before.file, work.file);
    if (found.length > 0) throw new InputError(refusal(found));
    if (this.work.value !== before) throw new InputError('the scenario changed meanwhile. Try again.');
    this.change(work);
  }

  /** Does something that the reader asked for, and says why if it cannot be done. */
  async attempt(act: () => unknown): Promise<void> {
    this.notice.value = undefined;
    try {
      await act();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notice.value = { text: capitalised(error.reason) };
    }
  }

  enter(key: string, entry: Entry | undefined): void {
    const entries = new Map(this.entries.value);
    if (entry && !(entry.status === 'sent' && this.isRead.value)) entries.set(key, entry);
    else entries.delete(key);
    this.entries.value = entries;
  }

  forgetEntries(which: (key: string, entry: Entry) => boolean = () => true): void {
    this.entries.value = new Map([...this.entries.value].filter(([key, entry]) => !which(key, entry)));
  }

  /** What was typed on the way to a wrong value is not kept. */
  retract(gesture: object): void {
    const work = this.history.retract(gesture);
    if (work) this.play(work);
  }

  /** What is typed in a box and not yet taken goes first. */
  undo(): void {
    const work = this.unsettled.value.length > 0 ? undefined : this.history.undo(this.work.value);
    this.revisit(work);
  }

  redo(): void {
    this.revisit(this.history.redo(this.work.value));
  }

  private revisit(work: Work | undefined): void {
    this.forgetEntries();
    this.notice.value = undefined;
    if (work) this.play(work);
  }

  private hear(news: News): void {
    if ('outline' in news) {
      this.outline.value = news.outline;
      this.isRead.value = true;
      this.forgetEntries((_, { status }) => status === 'sent');
    } else if ('stage' in news) {
      this.stage.value = news.stage;
      this.isPlayed.value = true;
    } else if ('failure' in news) {
      this.failure.value = news.failure;
      this.isPlayed.value = false;
    } else if ('progress' in news) this.progress.value = news.progress;
    else this.searchProgress.value = news.searching;
  }
}
