import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { counted } from '../../text/numbers.js';
import { addAxis } from '../controls/axes.js';
import { Axes } from '../controls/compare-page.js';
import { controlsOf, fullLabel } from '../controls/control.js';
import { alternativesOf } from '../controls/stops.js';
import { Button, Menu } from '../page/parts.js';
import { useWorkbench } from '../state/workbench.js';
import type { Outline, SearchAnswer, SearchChoice, Stage, Suggestion } from '../workers/messages.js';
import { ReportView } from './report-view.js';
import { saveReport, stemOf } from './whole-report.js';

interface QuestionProps {
  title: string;
  choice: SearchChoice;
  /** What it still needs, if it cannot be asked yet. */
  lacks?: string | false;
  children: ComponentChildren;
}

function Question({ title, choice, lacks, children }: QuestionProps): JSX.Element {
  const { session, searches } = useWorkbench();
  const cannot = Boolean(lacks) || session.mistakes.value.length + session.unsettled.value.length > 0;
  return (
    <section class="question" aria-label={title}>
      <h2>{title}</h2>
      {children}
      <p class="row">
        <Button look="primary" label={`Find out: ${title}`} disabled={cannot} act={() => searches.start(choice)}>
          Find out
        </Button>
        {lacks && <span class="about">{lacks}</span>}
      </p>
    </section>
  );
}

function Questions({ stage, outline }: { stage: Stage; outline: Outline }): JSX.Element {
  const { session } = useWorkbench();
  const metric = useSignal<string | undefined>(undefined);
  const goal = useSignal('');
  const [direction, aim] = goal.value.split(' ');
  const goals = (['maximise', 'minimise'] as const).flatMap((way) =>
    stage.headline.map(({ name, label }): [string, string] => [
      `${way} ${name}`,
      `the ${way === 'maximise' ? 'highest' : 'lowest'} "${label}"`,
    ]),
  );
  const tuned = outline.tune.map(({ path }) => path[1]);
  const tunable = controlsOf([
    ...outline.rules,
    ...outline.mechanics.flatMap(({ settings }) => settings),
    ...outline.strategies,
    ...outline.policy,
    ...outline.members,
  ]).filter((rule) => !rule.swept && !tuned.includes(rule.path.join('.')) && alternativesOf(rule).length > 1);
  const picked = useSignal('');
  const rule =
    tunable.find(({ path }) => path.join('.') === picked.value) ??
    tunable.find(({ path }) => outline.keyRules.includes(path.join('.'))) ??
    tunable[0];
  const lacks =
    outline.claims.length === 0 && !aim
      ? 'First make a claim, from a card under Charts.'
      : tuned.length === 0 && 'First add a rule that may change.';
  return (
    <>
      <Question title="Which rules matter most?" choice={{ kind: 'sensitivity', metric: metric.value }}>
        <p>This steps each rule down and up, and tests whether your claims survive.</p>
        <Menu
          label="For"
          value={metric.value ?? stage.headline[0].name}
          choices={stage.metrics.map(({ name, label }) => [name, label])}
          choose={(value) => (metric.value = value)}
        />
      </Question>
      {outline.game.canAudit && (
        <Question title="What will players really do?" choice={{ kind: 'audit' }}>
          <p>This looks for each player's best play, whether free-riding pays, and which options are real choices.</p>
        </Question>
      )}
      <Question
        title="What would make my claims hold?"
        choice={{ kind: 'tune', ...(aim && { [direction]: aim }) }}
        lacks={lacks}
      >
        <p>This tries the values that you allow, for a change that meets every claim.</p>
        <Menu
          label="Look for"
          value={goal.value}
          choices={[['', 'the smallest change'], ...goals]}
          choose={(value) => (goal.value = value)}
        />
        <Axes axes={outline.tune} />
        {rule && (
          <p class="row">
            <Menu
              label="Let it change"
              value={rule.path.join('.')}
              choices={tunable.map((each) => [each.path.join('.'), fullLabel(each)])}
              choose={(path) => (picked.value = path)}
            />
            <Button once label="Add this rule" act={() => addAxis(session, 'tune', rule)}>
              Add
            </Button>
          </p>
        )}
      </Question>
    </>
  );
}

function Searching(): JSX.Element {
  const { session, searches } = useWorkbench();
  const { label = 'Starting', played = 0, left = 1 } = session.searchProgress.value ?? {};
  return (
    <section class="searching">
      <h2>{label}…</h2>
      <progress aria-label="Search" value={played} max={played + left} />
      <p class="row">
        <Button act={() => searches.stop()} label="Stop the search">
          Stop
        </Button>
        <span class="about">{counted(played, 'career')} so far. Stopping gives the best answer yet.</span>
      </p>
    </section>
  );
}

function Answer({ answer, text }: { answer: SearchAnswer; text: string }): JSX.Element {
  const { session, searches, resultTab } = useWorkbench();
  const current = text === session.text && session.unsettled.value.length === 0;
  const apply = async (suggestion: Suggestion): Promise<void> => {
    await searches.apply(suggestion);
    resultTab.value = 'Charts';
  };
  return (
    <>
      <p class="row picker">
        <Button act={() => (searches.state.value = undefined)}>Ask another question</Button>
        <Button act={() => saveReport(`${stemOf(session.work.value.file.name)}-answer.html`, answer)}>
          Save this answer
        </Button>
        {!current && <span role="status">The scenario has changed since this was found.</span>}
      </p>
      <ReportView report={answer.report} subject="answer" current={current}>
        <ul class="listing suggestions">
          {answer.suggestions.map((suggestion, place) => (
            <li key={place}>
              <span>{suggestion.label}</span>
              <Button once label={`Apply: ${suggestion.label}`} act={() => apply(suggestion)}>
                Apply
              </Button>
            </li>
          ))}
        </ul>
      </ReportView>
    </>
  );
}

/** `sensitivity`, `audit` and `tune`, as questions. */
export function AskView(props: { stage: Stage; outline: Outline }): JSX.Element {
  const state = useWorkbench().searches.state.value;
  if (state?.status === 'searching') return <Searching />;
  if (state?.status === 'answered') return <Answer {...state} />;
  return (
    <>
      {state && (
        <p class="problem" role="alert">
          {state.reason}
        </p>
      )}
      <Questions {...props} />
    </>
  );
}
