import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Dialog } from '../page/parts.js';
import { useWorkbench } from '../state/workbench.js';
import { download } from '../storage/download.js';
import { saveReport, stemOf } from './whole-report.js';

const ABOUT: Record<string, string> = {
  summary: 'Every metric, with its 95% interval',
  differences: 'Each variant less base, career by career',
  pinned: 'Every metric now, less what it was when pinned',
};

/** It follows the run, so it fills by itself if it is opened early. */
export function DownloadDialog(): JSX.Element {
  const { session } = useWorkbench();
  const drawing = useSignal(false);
  const stage = session.isCurrent.value ? session.stage.value : undefined;
  const wrong = session.mistakes.value.length + session.unsettled.value.length > 0;
  const report = async (): Promise<void> => {
    drawing.value = true;
    const name = `${stemOf(session.work.value.file.name)}-report.html`;
    await session.worker
      .ask('wholeReport')
      .then((whole) => saveReport(name, whole))
      .finally(() => (drawing.value = false));
  };
  const csv = async (table: string): Promise<void> => {
    const { name, text } = await session.worker.ask('csv', table);
    download(name, text);
  };
  return (
    <Dialog title="Export the results">
      {!stage && (
        <p role="status">
          {wrong
            ? 'The scenario has a mistake, so there are no results to export. Put it right first.'
            : 'There are no results yet.'}
        </p>
      )}
      {stage && (
        <>
          <h3>To read or send</h3>
          <Button look="link" act={report} disabled={drawing.value}>
            {drawing.value ? 'Drawing the charts…' : 'The whole report, as one page'}
          </Button>
          <p class="about">Each chart can also be saved as a picture, from the links under it.</p>
          <h3>For any spreadsheet</h3>
          <ul class="listing">
            {stage.tables.map((table) => (
              <li key={table}>
                <span>
                  <Button look="link" act={() => csv(table)}>
                    {table}.csv
                  </Button>
                  <small>{ABOUT[table]}</small>
                </span>
              </li>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
