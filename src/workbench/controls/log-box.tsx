import type { JSX } from 'preact';
import { leavesOf } from '../../scenario/edit/data.js';
import { fieldOf } from '../../scenario/edit/paths.js';
import { readable } from '../../scenario/edit/text.js';
import { InputError } from '../../text/problem.js';
import { Button } from '../page/parts.js';
import type { Session } from '../state/session.js';
import { useWorkbench } from '../state/workbench.js';
import { textOf } from '../storage/files.js';
import { baseName } from '../storage/work.js';
import { setting } from './edits.js';
import { removeIfUnused } from './removal.js';

/** Holds the model against a table's own notes. A log that cannot be read changes nothing. */
export async function takeLog(session: Session, picked: File): Promise<void> {
  const text = await textOf(picked);
  const tables = leavesOf(fieldOf(readable(session.text)?.data, 'rules') ?? '');
  if (tables.some(([, value]) => baseName(value ?? '') === picked.name))
    throw new InputError(
      `the scenario reads a table from ${picked.name}, so it is no log. Use Paste rows under that table, or choose Open and pick the file together with the scenario.`,
    );
  const { file, pinned } = session.edited(setting(['log'], picked.name));
  await session.changeIfSound({ file: { ...file, files: { ...file.files, [picked.name]: text } }, pinned });
}

export function LogBox({ name }: { name: string | undefined }): JSX.Element {
  const { session, resultTab } = useWorkbench();
  const pick = async ({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> => {
    const [picked] = currentTarget.files ?? [];
    if (!picked) return;
    await session.attempt(() => takeLog(session, picked));
    // The same file can then be picked again, once it has been mended.
    currentTarget.value = '';
    resultTab.value = 'Charts';
  };
  return (
    <div class="control">
      <label for="log">Your table's log</label>
      <input id="log" type="file" accept=".csv,.tsv" aria-describedby="log-about" onChange={pick} />
      <p id="log-about" class="about">
        {name
          ? `The model is held against ${name}. `
          : 'Could this model have produced your sessions? Pick a CSV file, or drop one on the page, with a row for each session and a column for each member.'}
        {name && (
          <Button once look="link" act={() => removeIfUnused(session, 'The log', setting(['log'], undefined), 'log')}>
            Remove the log
          </Button>
        )}
      </p>
    </div>
  );
}
