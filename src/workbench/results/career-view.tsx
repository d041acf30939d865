import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { MOST_CAREERS } from '../../scenario/scenario.js';
import { capitalised } from '../../text/names.js';
import { InputError } from '../../text/problem.js';
import { typedNumber } from '../controls/typed-value.js';
import { Button, Menu } from '../page/parts.js';
import { useWorkbench } from '../state/workbench.js';
import type { CareerChoice, Outline, Stage, ToldCareer } from '../workers/messages.js';
import { CellMenu } from './charts-view.js';
import { FindDialog } from './find-dialog.js';
import { ReportView } from './report-view.js';

const NOTABLE = ['typical', 'best', 'worst'] as const;
/** No variant has an empty name, or one with a space in front. */
const [ALONE, PINNED] = ['', ' pinned'];

/** Picks one career, and shows it told. */
export function CareerView({ stage, outline, shown }: { stage: Stage; outline: Outline; shown: boolean }): JSX.Element {
  const { session, dialog } = useWorkbench();
  const career = useSignal<CareerChoice['career']>('typical');
  const [beside, followed] = [useSignal(PINNED), useSignal('')];
  const told = useSignal<(ToldCareer & { asked: string }) | undefined>(undefined);
  const [typed, reason] = [useSignal<string | undefined>(undefined), useSignal('')];
  const holder = useRef<HTMLDivElement>(null);
  const twins: [string, string][] = [
    ...(stage.pin?.isPaired ? [[PINNED, 'the pinned base'] as [string, string]] : []),
    [ALONE, 'nothing'],
    ...(outline.variants.length > 1 ? outline.variants : []).map(({ name }): [string, string] => [name, name]),
  ];
  const twin = twins.some(([name]) => name === beside.value) ? beside.value : ALONE;
  // Chances take a second, so they wait for the run.
  const isPlaying = useComputed(() => session.progress.value.state === 'playing').value;
  const chances = isPlaying ? undefined : stage.headline.find(({ name }) => name === followed.value)?.name;
  const choice: CareerChoice = { career: career.value, chances, versus: twin === PINNED || twin || undefined };
  const asked = JSON.stringify([stage.subject, choice]);
  const isCurrent = session.isCurrent.value;
  // The best and worst careers may change from one stage to the next.
  const careers = typeof career.value === 'string' ? stage.careers : 0;
  useEffect(() => {
    if (!shown || !isCurrent) return;
    let wanted = true;
    session.worker.ask('career', choice).then(
      (answer) => {
        if (wanted) [told.value, reason.value] = [{ ...answer, asked }, ''];
      },
      (error) => {
        if (wanted) reason.value = capitalised(error.reason);
      },
    );
    return () => {
      wanted = false;
    };
  }, [asked, shown, isCurrent, careers]);

  const pick = (chosen: CareerChoice['career']): void => {
    [career.value, typed.value, reason.value] = [chosen, undefined, ''];
  };
  const step = (by: number): void => {
    try {
      const from =
        typed.value === undefined
          ? typeof career.value === 'number'
            ? career.value
            : (told.value?.number ?? 1)
          : typedNumber(typed.value, { whole: true, legal: [1, MOST_CAREERS] });
      pick(Math.min(MOST_CAREERS, Math.max(1, from + by)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reason.value = capitalised(error.reason);
    }
  };
  const toParting = (): void => {
    const heading = [...(holder.current?.querySelectorAll('h2') ?? [])].find(
      ({ textContent }) => textContent === told.value?.parting?.heading,
    );
    heading?.scrollIntoView();
    heading?.setAttribute('tabindex', '-1');
    heading?.focus();
  };
  return (
    <div ref={holder}>
      <p class="row picker">
        {NOTABLE.map((which) => (
          <Button key={which} act={() => pick(which)}>
            {capitalised(which)}
          </Button>
        ))}
        <label>
          Career{' '}
          <input
            type="text"
            inputMode="numeric"
            class="number"
            value={typed.value ?? (typeof career.value === 'number' ? career.value : (told.value?.number ?? ''))}
            onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
            onChange={() => step(0)}
          />
        </label>
        <Button act={() => step(-1)}>Previous</Button>
        <Button act={() => step(1)}>Next</Button>
        <Button act={() => (dialog.value = <FindDialog metrics={stage.metrics} found={(find) => pick({ find })} />)}>
          Find a career
        </Button>
        <Menu
          label="Follow the chances of"
          value={followed.value}
          choices={[['', 'nothing'], ...stage.headline.map(({ name, label }): [string, string] => [name, label])]}
          choose={(name) => (followed.value = name)}
        />
        <CellMenu label="Of" stage={stage} />
        {twins.length > 1 && (
          <Menu label="Beside" value={twin} choices={twins} choose={(value) => (beside.value = value)} />
        )}
      </p>
      {reason.value && <p class="problem">{reason.value}</p>}
      {told.value && (
        <ReportView
          report={told.value.report}
          subject={`${told.value.asked} ${told.value.number}`}
          current={isCurrent && told.value.asked === asked}
        >
          {told.value.parting && (
            <p class="answer">
              {told.value.parting.words}{' '}
              {told.value.parting.heading && (
                <Button look="link" act={toParting}>
                  Go there
                </Button>
              )}
            </p>
          )}
        </ReportView>
      )}
    </div>
  );
}
