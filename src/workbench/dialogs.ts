import { GAMES } from '../games/index.js';
import type { Contents, ScenarioFile } from '../node/output/workbench-page.js';
import { button, type Child, dialog, h } from './dom.js';
import type { Draft, Drafts } from './drafts.js';
import { freshFile } from './scenario-file.js';

interface Opener {
  file(file: ScenarioFile): void;
  draft(draft: Draft): void;
  picked(files: File[]): void;
}

const list = (heading: string, items: Child[][]): Child[] =>
  items.length > 0 ? [h('h3', {}, heading), h('ul', {}, ...items.map((item) => h('li', {}, ...item)))] : [];

export function openDialog({ start, examples }: Contents, drafts: Drafts, open: Opener): void {
  const choice = (text: string, choose: () => void): HTMLElement =>
    button(
      text,
      () => {
        box.close();
        choose();
      },
      'link',
    );
  const picker = h('input', { type: 'file', multiple: true, accept: '.yaml,.yml,.json', ariaLabel: 'Scenario file' });
  picker.onchange = (): void => {
    box.close();
    if (picker.files?.length) open.picked([...picker.files]);
  };
  const draftItem = (draft: Draft): Child[] => {
    const forget = button('Forget', () => {
      if (!confirm(`Forget your edits to "${draft.title}"?`)) return;
      drafts.forget(draft.id);
      forget.parentElement?.remove();
    });
    const when = new Date(draft.saved).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    return [
      h(
        'span',
        {},
        choice(draft.title, () => open.draft(draft)),
        h('small', {}, when),
      ),
      forget,
    ];
  };
  const offered = [...(start ? [{ ...start, title: start.name }] : []), ...examples];
  const box = dialog(
    'Open a scenario',
    h('h3', {}, 'From a file'),
    picker,
    h('p', { className: 'about' }, 'If the scenario names a rules file, pick both together.'),
    ...list('Your edits, kept in this browser', drafts.all().map(draftItem)),
    ...list(
      'Ready to play',
      offered.map(({ title, ...file }) => [choice(title, () => open.file(file))]),
    ),
    ...list(
      'Start afresh',
      GAMES.map((game) => [choice(game.title, () => open.file(freshFile(game)))]),
    ),
  );
}

export function shareDialog(link: string): void {
  const field = h('textarea', { value: link, readOnly: true, rows: 4, ariaLabel: 'Link' });
  const said = h('span', { role: 'status' });
  const copy = async (): Promise<void> => {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
      said.textContent = 'Copied.';
    } catch {
      said.textContent = 'The browser would not copy it. It is selected, for you to copy.';
    }
  };
  const local = location.protocol === 'file:' || ['localhost', '127.0.0.1'].includes(location.hostname);
  const reach = local
    ? 'This workbench is on your own computer. Others can put the part from "#" on after the address of theirs.'
    : 'Anyone who opens it gets the same figures.';
  dialog(
    'Share this scenario',
    h('p', {}, `The whole scenario is in the link, and nothing is uploaded. ${reach}`),
    field,
    h('div', { className: 'row' }, button('Copy the link', copy, 'primary'), said),
  );
}

export function csvDialog(tables: string[], save: (table: string) => void): void {
  const about: Record<string, string> = {
    summary: 'Every metric, with its 95% interval',
    differences: 'Each variant less base, career by career',
    pinned: 'Every metric now, less what it was when pinned',
  };
  const items = tables.map((table) => [
    h(
      'span',
      {},
      button(`${table}.csv`, () => save(table), 'link'),
      h('small', {}, about[table]),
    ),
  ]);
  const none =
    tables.length === 0 && h('p', {}, 'There are no results to download until the scenario has been played.');
  dialog('Download the data', none, ...list('For any spreadsheet', items));
}
