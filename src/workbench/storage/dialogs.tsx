import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { GAMES } from '../../games/index.js';
import { leavesOf } from '../../scenario/edit/data.js';
import { readable } from '../../scenario/edit/text.js';
import { Button, Dialog } from '../page/parts.js';
import { useWorkbench } from '../state/workbench.js';
import type { Draft } from './drafts.js';
import { scenarioAmong } from './files.js';
import { pageAddress } from './keeper.js';
import { freshFile } from './work.js';

const MOST_NAMED = 3;

/** What was changed, which tells two drafts of one scenario apart. */
function editsOf({ origin, file }: Draft): string {
  const [before, now] = [origin, file.text].map((text) => {
    const leaves = leavesOf(readable(text)?.data ?? new Map());
    return new Map(leaves.map(([address, value]) => [address.join('.').replace(/^rules\./, ''), value]));
  });
  const edits = [
    ...[...now].filter(([key, value]) => before.get(key) !== value).map(([key, value]) => `${key}: ${value}`),
    ...[...before.keys()].filter((key) => !now.has(key)).map((key) => `no ${key}`),
  ];
  const more = edits.length > MOST_NAMED ? `, and ${edits.length - MOST_NAMED} more` : '';
  return (
    edits
      .slice(0, MOST_NAMED)
      .map((edit) => edit.slice(0, 60))
      .join(', ') + more
  );
}

export function OpenDialog(): JSX.Element {
  const { keeper, session, dialog, contents } = useWorkbench();
  const drafts = useSignal(keeper.drafts.all());
  const closing = (act: () => unknown) => (): unknown => {
    dialog.value = undefined;
    return act();
  };
  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])];
    if (files.length > 0) void session.attempt(closing(async () => keeper.take({ file: await scenarioAmong(files) })));
  };
  const forget = ({ id, title }: Draft): void => {
    if (confirm(`Forget your edits to "${title}"?`)) keeper.drafts.forget(id);
    drafts.value = keeper.drafts.all();
  };
  const when = ({ saved, id }: Draft): string =>
    new Date(saved).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }) +
    (id === keeper.draft?.id ? ', open in this tab' : '');
  const { start, examples } = contents;
  const offered = [...(start ? [{ ...start, title: start.name }] : []), ...examples];
  return (
    <Dialog title="Open a scenario">
      <h3>From a file</h3>
      <input type="file" multiple accept=".yaml,.yml,.json,.csv,.tsv" aria-label="Scenario file" onChange={pick} />
      <p class="about">If the scenario names other files, pick them all together.</p>
      {drafts.value.length > 0 && <h3>Your edits, kept in this browser</h3>}
      <ul class="listing kept">
        {drafts.value.map((draft) => (
          <li key={draft.id}>
            <span>
              <Button look="link" act={closing(() => keeper.open(draft, draft))}>
                {draft.title}
              </Button>
              <small>{editsOf(draft)}</small>
              <small>{when(draft)}</small>
            </span>
            <Button once act={() => forget(draft)}>
              Forget
            </Button>
          </li>
        ))}
      </ul>
      <h3>Start afresh</h3>
      <ul class="listing">
        {GAMES.map((game) => (
          <li key={game.name}>
            <Button look="link" act={closing(() => keeper.take({ file: freshFile(game) }))}>
              {game.title}
            </Button>
          </li>
        ))}
      </ul>
      {offered.length > 0 && <h3>Ready to play</h3>}
      <ul class="listing">
        {offered.map(({ title, name, text, files }, place) => (
          <li key={place}>
            <Button look="link" act={closing(() => keeper.take({ file: { name, text, files } }))}>
              {title}
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function ShareDialog({ packed }: { packed: string }): JSX.Element {
  const link = `${pageAddress()}#scenario=${packed}`;
  const field = useRef<HTMLTextAreaElement>(null);
  const said = useSignal('');
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      said.value = 'Copied.';
    } catch {
      said.value = 'The browser would not copy it. It is selected, for you to copy.';
    }
  };
  const local = location.protocol === 'file:' || ['localhost', '127.0.0.1'].includes(location.hostname);
  return (
    <Dialog title="Share this scenario">
      <p>
        The whole scenario is in the link, and nothing is uploaded.{' '}
        {local
          ? 'This workbench is on your own computer. Others can put the part from "#" on after the address of theirs.'
          : 'Anyone who opens it gets the same figures.'}
      </p>
      <textarea ref={field} value={link} readOnly rows={4} aria-label="Link" />
      <p class="row">
        <Button look="primary" act={copy}>
          Copy the link
        </Button>
        <span role="status">{said.value}</span>
      </p>
    </Dialog>
  );
}
