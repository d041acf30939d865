import type { JSX } from 'preact';
import { FormDialog } from '../page/parts.js';
import { useWorkbench } from '../state/workbench.js';
import type { NamedMetric } from '../workers/messages.js';
import { useConditions } from './conditions.js';

/** Builds the test that `replay --find` takes, from menus. */
export function FindDialog({ metrics, found }: { metrics: NamedMetric[]; found(test: string): void }): JSX.Element {
  const { session } = useWorkbench();
  const [conditions, testOf] = useConditions(metrics);
  const find = async (field: (name: string) => string): Promise<void> => {
    const test = field('formula').trim() || testOf(field);
    // If no career fits, the dialog stays open and says so.
    await session.worker.ask('career', { career: { find: test } });
    found(test);
  };
  return (
    <FormDialog title="Find a career" action="Find it" submit={find}>
      {conditions}
      <label>
        Or a formula in their place <input name="formula" autocomplete="off" spellcheck={false} />
      </label>
    </FormDialog>
  );
}
