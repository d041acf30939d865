import { useComputed, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { capitalised } from '../../text/names.js';
import { counted, figure } from '../../text/numbers.js';
import { blamedControl } from '../controls/blamed.js';
import { type Control, fullLabel, keyOf } from '../controls/control.js';
import { Button, Skip, Tabs } from '../page/parts.js';
import type { Session } from '../state/session.js';
import { RESULT_TABS, type ScenarioTab, useWorkbench } from '../state/workbench.js';
import type { Progress } from '../workers/messages.js';
import { AskView } from './ask-view.js';
import { CareerView } from './career-view.js';
import { ChartsView } from './charts-view.js';

const MOST_WARNINGS = 5;

function stateOf({ mistakes, unsettled, progress }: Session): Progress['state'] | 'failed' | 'typing' {
  const typed = unsettled.value.map(([, { status }]) => status);
  if (mistakes.value.length > 0 || typed.includes('wrong')) return 'failed';
  return typed.length > 0 ? 'typing' : progress.value.state;
}

function Status(): JSX.Element {
  const { session } = useWorkbench();
  const { played, wanted, perSecond } = session.progress.value;
  const state = stateOf(session);
  const words = {
    playing: wanted === 0 ? 'Playing…' : `${figure(played)} of ${counted(wanted, 'career')}`,
    stopped: 'Stopped.',
    done: `${counted(wanted, 'career')} played`,
    failed: 'Not played',
    typing: 'Waiting for you…',
  };
  return (
    <span class="status">
      <span id="status" title={`${figure(perSecond, 2)} careers a second, over all variants`}>
        {words[state]}
      </span>{' '}
      {(state === 'playing' || state === 'stopped') && (
        <Button look="link" act={() => (state === 'playing' ? session.worker.order({ stop: 'run' }) : session.play())}>
          {state === 'playing' ? 'Stop' : 'Play again'}
        </Button>
      )}
      <progress aria-label="Careers played" value={played} max={Math.max(1, wanted)} />
    </span>
  );
}

function Pins(): JSX.Element {
  const { session } = useWorkbench();
  const { file, pinned } = session.work.value;
  return (
    <span class="row">
      {pinned && (
        <Button once act={() => session.change({ file })}>
          Unpin
        </Button>
      )}
      <Button
        look="primary"
        title="Keep these settings as the base, and see exactly what each later change does"
        disabled={session.mistakes.value.length > 0}
        act={() => session.change({ file, pinned: file })}
      >
        {pinned ? 'Pin again' : 'Pin this as the base'}
      </Button>
    </span>
  );
}

/** Says why the figures are faded, wherever the cause may be. */
function Alert(): JSX.Element | null {
  const workbench = useWorkbench();
  const { session } = workbench;
  const wrong = session.unsettled.value.find(([, { status }]) => status === 'wrong');
  const [mistake] = session.mistakes.value;
  if (wrong)
    return (
      <div class="problem alert" role="alert">
        <span>
          {wrong[1].label}: {wrong[1].reason}
        </span>
        <Button act={() => session.enter(wrong[0], undefined)}>Put it back</Button>
      </div>
    );
  if (!mistake) return null;
  const { line, reason } = mistake;
  const outline = session.outline.value;
  const blamed = outline && workbench.scenarioTab.value !== 'Text' && blamedControl(outline, reason);
  const show = ([tab, control]: [ScenarioTab, Control]): void => {
    workbench.scenarioTab.value = tab;
    // A hidden control cannot take the focus.
    requestAnimationFrame(() => (workbench.wantedControl.value = keyOf(control)));
  };
  return (
    <div class="problem alert" role="alert">
      <span>{blamed ? `${fullLabel(blamed[1])}: ${capitalised(reason)}` : capitalised(mistake.message)}</span>
      {session.history.canUndo && <Button act={() => session.undo()}>Undo the last change</Button>}
      {blamed && <Button act={() => show(blamed)}>Show me where</Button>}
      {!blamed && line !== undefined && <Button act={() => workbench.showLine(line)}>Show it in the text</Button>}
    </div>
  );
}

function Pages(): JSX.Element | null {
  const { session, resultTab } = useWorkbench();
  const [stage, outline, tab] = [session.stage.value, session.outline.value, resultTab.value];
  if (!stage || !outline) return null;
  const pages = {
    Charts: <ChartsView stage={stage} outline={outline} />,
    'One career': <CareerView stage={stage} outline={outline} shown={tab === 'One career'} />,
    Ask: tab === 'Ask' && <AskView stage={stage} outline={outline} />,
  };
  return (
    <main>
      <div class="warnings">
        {outline.warnings.slice(0, MOST_WARNINGS).map((warning) => (
          <p key={warning}>{warning}</p>
        ))}
      </div>
      {RESULT_TABS.map((name) => (
        <div key={name} role="tabpanel" aria-label={name} hidden={name !== tab}>
          {pages[name]}
        </div>
      ))}
    </main>
  );
}

/** The half of the page that shows what was played. */
export function Results(): JSX.Element {
  const { session, resultTab } = useWorkbench();
  const scroller = useRef<HTMLDivElement>(null);
  const state = useComputed(() => stateOf(session));
  useSignalEffect(() => {
    [resultTab.value, session.opened.value];
    scroller.current?.scrollTo(0, 0);
  });
  return (
    <section class="results" aria-label="Results" data-state={state}>
      <div class="bar">
        <Tabs names={RESULT_TABS} chosen={resultTab.value} choose={(value) => (resultTab.value = value)} />
        <Skip to=".side">Skip to the controls</Skip>
        <Status />
        <Pins />
      </div>
      <Alert />
      <div ref={scroller} class="scroller" tabIndex={-1}>
        <Pages key={session.opened.value} />
      </div>
    </section>
  );
}
