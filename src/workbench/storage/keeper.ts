import { effect, untracked } from '@preact/signals';
import { GAMES } from '../../games/index.js';
import type { Contents } from '../../node/output/workbench-page.js';
import { listed } from '../../text/names.js';
import { InputError } from '../../text/problem.js';
import type { Notice, Session } from '../state/session.js';
import { download } from './download.js';
import { asDraft, type Draft, Drafts, ifAllowed } from './drafts.js';
import { filesToSave } from './files.js';
import { unpack } from './link.js';
import { freshFile, type Work } from './work.js';

/**
 * Where work comes from, and how it is never lost. Every change is stored as a draft, which all tabs can open. A tab
 * also keeps its own copy, and stores that anew if another tab carries on from its draft.
 */
export class Keeper {
  readonly drafts = new Drafts(() => localStorage);
  draft: Draft | undefined;
  /** The work as it was opened, or last stored. */
  private kept: Work;
  /** A server on one port may show another file tomorrow, so a tab's copy goes by the page's own scenario too. */
  private readonly tabKey: string;

  constructor(
    private readonly session: Session,
    private readonly contents: Contents,
  ) {
    this.kept = session.work.value;
    this.tabKey = `hopesim.tab.${location.pathname}#${contents.start?.name ?? ''}`;
    effect(() => {
      const [work, title] = [session.work.value, this.title];
      document.title = title ? `${title} · hopesim workbench` : 'hopesim workbench';
      const retitled = title !== undefined && this.draft !== undefined && this.draft.title !== title;
      if (work !== this.kept || retitled) untracked(() => this.keep());
    });
    addEventListener('storage', ({ newValue }) => newValue !== null && this.rescue());
  }

  private get title(): string | undefined {
    const outline = this.session.outline.value;
    return outline?.editable ? outline.title : undefined;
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
    const own = asDraft(ifAllowed(() => sessionStorage.getItem(this.tabKey)));
    const all = this.drafts.all();
    const draft = own ?? all.find(({ origin }) => !start || origin === start.text);
    const file = start ?? freshFile(GAMES[0]);
    const afresh: Notice['action'] = [
      start ? `Open ${start.name} as it is` : 'Start afresh',
      () => this.take({ file }),
    ];
    this.open(draft ?? { file }, draft);
    if (own && this.drafts.find(own.id)) this.rescue();
    const later = all.find((each) => each.file.name === start?.name);
    if (!own && later && later !== draft && later.file.text !== file.text)
      this.say(`This browser has kept other edits to ${file.name}.`, ['Open them', () => this.open(later, later)]);
    else if (!draft || (draft.file.text === file.text && !draft.pinned)) return;
    else if (!own) this.say('This is where you left off.', afresh);
    else if (draft.file.name === start?.name && draft.origin !== start.text)
      // The file may have changed, or the edits may have begun from a link or a file of the same name.
      this.say(`These edits did not begin from ${start.name} as it is now.`, afresh);
  }

  open({ file: { name, text, files }, pinned }: Work, draft?: Draft): void {
    this.draft = draft;
    this.kept = { file: { name, text, files }, pinned };
    this.session.open(this.kept, draft?.origin ?? text);
    if (draft) this.remember(draft);
  }

  /** Opens work that no address leads back to, so it is stored at once. */
  take(work: Work): void {
    const same = ({ file, pinned }: Draft): boolean => !pinned && JSON.stringify(file) === JSON.stringify(work.file);
    this.open(work, this.drafts.all().find(same));
    if (!this.draft) this.keep();
  }

  private keep(saved?: number): void {
    const { work, origin } = this.session;
    this.kept = work.value;
    const title = this.title ?? this.draft?.title ?? work.value.file.name;
    const draft = this.drafts.keep({ ...work.value, origin, title }, this.draft, saved);
    this.remember(draft);
    if (!this.drafts.holds(draft)) this.say('This browser will not keep your edits. Choose Save before you leave.');
  }

  /** The copy keeps its time, so that the other tab's newer work is still the one to resume. */
  private rescue(): void {
    const { draft } = this;
    const taken = draft && this.drafts.find(draft.id);
    const content = ({ file, pinned }: Work): string => JSON.stringify([file, pinned]);
    if (draft && taken && content(taken) !== content(draft)) this.keep(draft.saved);
  }

  /** A reload of this tab then finds this work, and not the link that it began from. */
  private remember(draft: Draft): void {
    this.draft = draft;
    ifAllowed(() => sessionStorage.setItem(this.tabKey, JSON.stringify(draft)));
    if (location.hash) history.replaceState(null, '', pageAddress());
  }

  save(): void {
    const files = filesToSave(this.session.work.value.file);
    for (const [name, text] of files) download(name, text);
    if (files.length > 1) this.say(`Saved ${listed(files.map(([name]) => name))}. Keep them in one folder.`);
  }

  private say(text: string, action?: Notice['action']): void {
    this.session.notice.value = { text, action };
  }
}

export function pageAddress(): string {
  return location.href.split('#')[0];
}
