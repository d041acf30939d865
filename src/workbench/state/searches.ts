import { effect, signal } from '@preact/signals';
import { setPath } from '../../scenario/edit/changes.js';
import { capitalised } from '../../text/names.js';
import { InputError } from '../../text/problem.js';
import type { SearchAnswer, SearchChoice, Suggestion } from '../workers/messages.js';
import type { Session } from './session.js';

export type SearchState =
  | { status: 'searching' }
  | { status: 'failed'; reason: string }
  /** `text` is the scenario that it is about. */
  | { status: 'answered'; answer: SearchAnswer; text: string };

/** The one search that is running, or its answer. */
export class Searches {
  readonly state = signal<SearchState | undefined>(undefined);

  constructor(private readonly session: Session) {
    effect(() => {
      session.work.value;
      if (this.state.peek()?.status === 'searching')
        this.state.value = { status: 'failed', reason: 'The scenario changed, so the search was dropped. Ask again.' };
    });
    session.opened.subscribe(() => {
      this.state.value = undefined;
    });
  }

  async start(choice: SearchChoice): Promise<void> {
    const { session } = this;
    const searching: SearchState = { status: 'searching' };
    const { text } = session;
    session.searchProgress.value = undefined;
    this.state.value = searching;
    const state = await session.worker.ask('search', choice).then(
      (answer): SearchState => ({ status: 'answered', answer, text }),
      (error): SearchState => {
        if (!(error instanceof InputError)) throw error;
        return { status: 'failed', reason: capitalised(error.reason) };
      },
    );
    if (this.state.value === searching) this.state.value = state;
  }

  stop(): void {
    this.session.worker.order({ stop: 'search' });
  }

  /** Pins what was there, unless something is pinned, so that the cards show what the change does. */
  apply({ changes }: Suggestion): Promise<void> {
    const { session } = this;
    const { file, pinned = file } = session.work.value;
    const work = session.edited((text, ground) =>
      changes.reduce((each, [path, value]) => setPath(each, ground, path.split('.'), value), text),
    );
    return session.changeIfSound({ ...work, pinned });
  }
}
