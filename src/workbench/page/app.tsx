import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { ComparePage } from '../controls/compare-page.js';
import { Items } from '../controls/group-view.js';
import { PlayersPage } from '../controls/players-page.js';
import { RulesPage } from '../controls/rules-page.js';
import { TextEditor } from '../editor/text-editor.js';
import { DownloadDialog } from '../results/download-dialog.js';
import { Results } from '../results/results.js';
import { SCENARIO_TABS, useWorkbench } from '../state/workbench.js';
import { OpenDialog, ShareDialog } from '../storage/dialogs.js';
import { pack } from '../storage/link.js';
import { Button, Skip, Tabs } from './parts.js';

function Header(): JSX.Element {
  const { session, keeper, dialog, contents } = useWorkbench();
  const { history, unsettled } = session;
  const show = (shown: JSX.Element): void => {
    dialog.value = shown;
  };
  return (
    <header class="top">
      <b>hopesim workbench</b>
      {contents.home !== undefined && <a href={contents.home}>Reports</a>}
      <span class="row">
        <Button act={() => session.undo()} disabled={!history.canUndo && unsettled.value.length === 0}>
          Undo
        </Button>
        <Button act={() => session.redo()} disabled={!history.canRedo}>
          Redo
        </Button>
        <Button act={() => show(<OpenDialog />)}>Open</Button>
        <Button act={() => keeper.save()}>Save</Button>
        <Button act={async () => show(<ShareDialog packed={await pack(session.work.value)} />)}>Share</Button>
        <Button act={() => show(<DownloadDialog />)}>Export</Button>
      </span>
    </header>
  );
}

function NoticeBar(): JSX.Element {
  const { notice } = useWorkbench().session;
  const { text, action } = notice.value ?? {};
  return (
    <div class="notice" role="status" hidden={!text}>
      <span>
        {text}{' '}
        {action && (
          <Button look="link" act={action[1]}>
            {action[0]}
          </Button>
        )}
      </span>
      <Button look="link" act={() => {}}>
        Dismiss
      </Button>
    </div>
  );
}

/** The half of the page that sets the scenario. */
function Side(): JSX.Element {
  const { session, scenarioTab, wantedControl } = useWorkbench();
  const folded = useSignal(false);
  const outline = session.outline.value;
  useSignalEffect(() => {
    [scenarioTab.value, wantedControl.value];
    folded.value = false;
  });
  const pages = outline && {
    Rules: <RulesPage outline={outline} />,
    Players: <PlayersPage outline={outline} />,
    Compare: <ComparePage outline={outline} />,
    Run: <Items items={outline.run} />,
  };
  const choose = (name: typeof scenarioTab.value): void => {
    [scenarioTab.value, folded.value] = [name, false];
  };
  return (
    <section class={folded.value ? 'side folded' : 'side'} aria-label="Scenario">
      <div class="bar">
        <Tabs names={SCENARIO_TABS} chosen={scenarioTab.value} choose={choose} />
        <Skip to=".results">Skip to the results</Skip>
        <button type="button" class="link fold" onClick={() => (folded.value = !folded.value)}>
          {folded.value ? 'Show' : 'Hide'}
        </button>
      </div>
      {SCENARIO_TABS.map((name) => (
        <div
          key={`${name} ${session.opened.value}`}
          class={name === 'Text' ? 'editor' : 'page'}
          role="tabpanel"
          aria-label={name}
          hidden={name !== scenarioTab.value}
        >
          {name === 'Text' ? (
            <TextEditor />
          ) : (
            <fieldset disabled={!outline?.editable}>
              {outline?.editable === false && (
                <p class="problem">The controls wait for the mistake in the text to be put right.</p>
              )}
              {pages?.[name]}
            </fieldset>
          )}
        </div>
      ))}
    </section>
  );
}

function OpenDialogs(): JSX.Element {
  return <div>{useWorkbench().dialog.value}</div>;
}

export function App(): JSX.Element {
  return (
    <>
      <Header />
      <NoticeBar />
      <div class="bench">
        <Side />
        <Results />
      </div>
      <OpenDialogs />
    </>
  );
}
