import { GAMES } from '../games/index.js';
import type { Game } from '../kit/game.js';
import { type Schema, scenarioSchema } from '../scenario/schema.js';
import { capitalised } from '../text/names.js';
import { InputError } from '../text/problem.js';
import { offersAt } from './completion.js';
import { Controls, type Edit } from './controls.js';
import { button, download, h, Tabs } from './dom.js';
import { Editor } from './editor.js';
import { Engine } from './engine.js';
import type { News, Problem } from './messages.js';
import type { Outline } from './outline.js';
import { Results } from './results.js';
import type { Work } from './scenario-file.js';

/** Keeps the controls, the text and the results in step. The text is the one source of truth. */
export class Bench {
  readonly element: HTMLElement;
  readonly results: Results;
  readonly editor: Editor;
  readonly engine: Engine;
  work: Work = { file: { name: '', text: '', files: {} } };
  /** From the last text that could be read. */
  outline: Outline | undefined;
  /** Whether the outline is of the present text. */
  private read = false;
  private readonly controls = new Controls((edit) => this.edit(edit));
  private readonly tabs: Tabs<'Rules' | 'Players' | 'Run' | 'Text'>;
  private readonly schemas = new Map<Game, Schema>();

  /** `changed` hears of each edit, and `read` of each reading. */
  constructor(
    workerCode: string,
    private readonly listener: { changed(): void; read(): void },
  ) {
    this.engine = new Engine(workerCode, (news) => this.hear(news));
    this.editor = new Editor({
      changed: (text, by) => {
        if (by === 'reader') this.controls.untouch();
        this.change({ ...this.work, file: { ...this.work.file, text } });
      },
      offers: (text, at) => this.outline && offersAt(text, at, this.schema(), this.outline),
    });
    this.results = new Results({
      order: (order) => this.engine.order(order),
      playAgain: () => this.play(),
      pin: (pinned) => this.change({ ...this.work, pinned: pinned ? this.work.file : undefined }),
    });
    const { rules, players, run } = this.controls;
    const pages = { Rules: rules, Players: players, Run: run, Text: this.editor.element };
    this.tabs = new Tabs(pages, () => fold(false));
    const folder = button('Hide', () => fold(!side.classList.contains('folded')), 'link fold');
    const fold = (folded: boolean): void => {
      side.classList.toggle('folded', folded);
      folder.textContent = folded ? 'Show' : 'Hide';
    };
    const bar = h('div', { className: 'bar' }, this.tabs.bar, folder);
    const side = h('section', { className: 'side', ariaLabel: 'Scenario' }, bar, ...Object.values(pages));
    this.element = h('div', { className: 'bench' }, side, this.results.element);
  }

  private get game(): Game {
    return GAMES.find(({ name }) => name === this.outline?.game) ?? GAMES[0];
  }

  private schema(): Schema {
    const schema = this.schemas.get(this.game) ?? scenarioSchema(this.game);
    this.schemas.set(this.game, schema);
    return schema;
  }

  open(work: Work): void {
    this.work = work;
    this.outline = undefined;
    this.editor.open(work.file.text);
    this.controls.clear();
    this.results.clear();
    this.play();
  }

  change(work: Work): void {
    this.work = work;
    this.play();
    this.listener.changed();
  }

  private play(): void {
    this.read = false;
    this.engine.play(this.work);
    this.results.expire(this.work.pinned !== undefined);
  }

  private edit(edit: Edit): void {
    try {
      const text = edit(this.editor.text, this.game);
      if (text !== this.editor.text) this.editor.write(text);
      else if (this.read) this.controls.settle();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.controls.complain(error.reason);
    }
  }

  private hear(news: News): void {
    if ('outline' in news) {
      this.outline = news.outline;
      this.read = true;
      this.editor.mark();
      this.controls.show(news.outline, this.game);
      this.results.warn(news.outline.warnings);
      this.listener.read();
    } else if ('problem' in news) this.fail(news.problem);
    else if ('stage' in news) this.results.show(news.stage, this.outline?.variants ?? []);
    else if ('progress' in news) this.results.progress(news.progress);
    else if ('career' in news) this.results.career.show(news.career.number, news.career.report);
    else download(news.download.name, news.download.text, 'text/csv');
  }

  private fail({ reason, place }: Problem): void {
    const own = place.file === this.work.file.name;
    const line = own ? place.line : undefined;
    const message = capitalised(reason);
    const show = (): void => {
      this.tabs.show('Text');
      this.editor.goTo(line ?? 1);
    };
    this.editor.mark(line === undefined ? undefined : { line, message });
    this.controls.complain(message);
    this.results.fail(
      new InputError(reason, own ? { line, key: place.key } : place).message,
      this.editor.canUndo && button('Undo the last change', () => this.editor.undo()),
      line !== undefined && button('Show it in the text', show),
    );
    if (!this.outline) this.tabs.show('Text');
  }
}
