import { GAMES } from '../games/index.js';
import type { Contents, ScenarioFile } from '../node/output/workbench-page.js';
import { InputError } from '../text/problem.js';
import { Bench } from './bench.js';
import { csvDialog, openDialog, shareDialog } from './dialogs.js';
import { button, type Child, download, fill, h } from './dom.js';
import { type Draft, Drafts } from './drafts.js';
import { pack, unpack } from './link.js';
import { filesToSave, scenarioAmong } from './picked-files.js';
import { freshFile, type Work } from './scenario-file.js';

/** Where work comes from and goes to: the address, the browser's storage, files and links. */
export class Desk {
  readonly parts: HTMLElement[];
  private readonly bench: Bench;
  private readonly drafts = new Drafts(() => localStorage);
  private readonly notice = h('div', { className: 'notice', role: 'status', hidden: true });
  private readonly undo = button('Undo', () => this.bench.editor.undo());
  private draft: Draft | undefined;
  private origin = '';

  constructor(
    private readonly contents: Contents,
    workerCode: string,
  ) {
    const bench = new Bench(workerCode, { changed: () => this.keep(), read: () => this.retitle() });
    const { home } = contents;
    const opener = {
      file: (file: ScenarioFile): void => this.take({ file }),
      draft: (draft: Draft): void => this.open(draft, draft),
      picked: (files: File[]): void => void this.trying(async () => this.take({ file: await scenarioAmong(files) })),
    };
    const tools = [
      this.undo,
      button('Open', () => openDialog(contents, this.drafts, opener)),
      button('Save', () => this.save()),
      button('Share', () => this.trying(() => this.share())),
      button('CSV', () => csvDialog(bench.results.tables, (csv) => bench.engine.order({ csv }))),
    ];
    const name = h('b', {}, h('span', { className: 'wide' }, 'hopesim '), 'workbench');
    const back = home !== undefined && h('a', { href: home }, 'Reports');
    const header = h(
      'header',
      { className: back ? 'top homed' : 'top' },
      name,
      back,
      h('span', { className: 'row' }, ...tools),
    );
    this.bench = bench;
    this.parts = [header, this.notice, bench.element];
  }

  /** Opens what the address names, or else the reader's own work. */
  async arrive(): Promise<void> {
    try {
      const work = await this.addressed();
      if (!work) return this.resume();
      this.open(work);
      if (this.drafts.all().length > 0) this.say('Your earlier edits are safe. You will find them under Open.');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.resume();
      this.say(error.message);
    }
  }

  private async addressed(): Promise<Work | undefined> {
    const address = new URLSearchParams(location.hash.slice(1));
    const [packed, name] = [address.get('scenario'), address.get('example')];
    if (packed !== null) return unpack(packed);
    const file = this.contents.examples.find((example) => example.name === name);
    if (name !== null && !file) throw new InputError('This link names a scenario that is not here.');
    return file && { file };
  }

  /** Opens what this tab had, or else the latest edits to the page's own scenario. */
  private resume(): void {
    const { start } = this.contents;
    const own = this.drafts.find(history.state?.draft);
    const draft = own ?? this.drafts.all().find(({ origin }) => !start || origin === start.text);
    const file = start ?? freshFile(GAMES[0]);
    const afresh = button(start ? `Open ${start.name} as it is` : 'Start afresh', () => this.take({ file }), 'link');
    this.open(draft ?? { file }, draft);
    if (!draft || (draft.file.text === file.text && !draft.pinned)) return;
    if (!own) this.say('This is where you left off. ', afresh);
    else if (draft.file.name === start?.name && draft.origin !== start.text)
      this.say(`${start.name} has changed since these edits began. `, afresh);
  }

  private open({ file: { name, text, files }, pinned }: Work, draft?: Draft): void {
    this.draft = draft;
    this.origin = draft?.origin ?? text;
    this.notice.hidden = true;
    this.undo.disabled = true;
    this.bench.open({ file: { name, text, files }, pinned });
    if (draft) this.remember(draft);
  }

  /** Opens work that no address leads back to, so it is stored at once. */
  private take(work: Work): void {
    const same = ({ file, pinned }: Draft): boolean => !pinned && JSON.stringify(file) === JSON.stringify(work.file);
    this.open(work, this.drafts.all().find(same));
    this.keep();
  }

  private keep(): void {
    const { work, outline, editor } = this.bench;
    const draft = this.drafts.keep(
      { ...work, origin: this.origin, title: outline?.title ?? work.file.name },
      this.draft,
    );
    this.undo.disabled = !editor.canUndo;
    if (draft) this.remember(draft);
    else this.say('This browser will not keep your edits. Choose Save before you leave.');
  }

  /** A reload of this tab then finds the draft, and not the link that it began from. */
  private remember(draft: Draft): void {
    const { id } = draft;
    this.draft = draft;
    if (history.state?.draft !== id || location.hash) history.replaceState({ draft: id }, '', this.address());
  }

  private retitle(): void {
    const title = this.bench.outline?.title;
    document.title = `${title} · hopesim workbench`;
    if (this.draft && this.draft.title !== title) this.keep();
  }

  private address(): string {
    return location.href.split('#')[0];
  }

  private save(): void {
    for (const [name, text] of filesToSave(this.bench.work.file)) download(name, text, 'application/yaml');
  }

  private async share(): Promise<void> {
    shareDialog(`${this.address()}#scenario=${await pack(this.bench.work)}`);
  }

  private say(...words: Child[]): void {
    const dismiss = button('Dismiss', () => Object.assign(this.notice, { hidden: true }), 'link');
    fill(this.notice, h('span', {}, ...words), dismiss);
    this.notice.hidden = false;
  }

  private async trying(work: () => Promise<void>): Promise<void> {
    this.notice.hidden = true;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.say(error.message);
    }
  }
}
