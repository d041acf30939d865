import type { JSX } from 'preact';
import { addAxis } from '../controls/axes.js';
import { VariantDialog } from '../controls/compare-page.js';
import { controlsOf } from '../controls/control.js';
import { RecipeDialog } from '../controls/mechanics-view.js';
import { Button, Menu } from '../page/parts.js';
import { useWorkbench } from '../state/workbench.js';
import type { Outline, Stage } from '../workers/messages.js';
import { Cards } from './cards.js';
import { CrossingView } from './crossing-view.js';
import { FigureDialog } from './figure-dialog.js';
import { ReportView } from './report-view.js';

/** For a scenario that asks nothing yet. */
function Starters({ outline }: { outline: Outline }): JSX.Element {
  const { session, dialog, searches, resultTab } = useWorkbench();
  const rule = controlsOf(outline.rules).find(({ path }) => path.join('.') === outline.keyRules[0]);
  const ask = (kind: 'sensitivity' | 'audit') => (): void => {
    resultTab.value = 'Ask';
    void searches.start({ kind });
  };
  return (
    <p class="row starters">
      {rule && <Button act={() => addAxis(session, 'sweep', rule)}>What if {rule.label.toLowerCase()} changed?</Button>}
      {outline.keyRules.length > 0 || outline.mechanics.length > 0 ? (
        <Button act={ask('sensitivity')}>Which rules matter most?</Button>
      ) : (
        <Button act={() => (dialog.value = <RecipeDialog outline={outline} />)}>Write the first rule</Button>
      )}
      {outline.game.canAudit && <Button act={ask('audit')}>What will players really do?</Button>}
      <Button act={() => (resultTab.value = 'One career')}>How does one career go?</Button>
    </p>
  );
}

export function CellMenu({ label, stage }: { label: string; stage: Stage }): JSX.Element | null {
  const { session } = useWorkbench();
  const { cell } = session.view.value;
  if (stage.cells.length < 2) return null;
  return (
    <Menu
      label={label}
      value={String(cell < stage.cells.length ? cell : 0)}
      choices={stage.cells.map((text, place) => [String(place), text])}
      choose={(place) => session.look({ cell: Number(place) })}
    />
  );
}

function Views({ stage, outline }: { stage: Stage; outline: Outline }): JSX.Element {
  const { session, dialog } = useWorkbench();
  const box = (name: 'besideBase' | 'everyChart', text: string): JSX.Element => (
    <label>
      <input
        type="checkbox"
        checked={session.view.value[name]}
        onChange={({ currentTarget }) => session.look({ [name]: currentTarget.checked })}
      />{' '}
      {text}
    </label>
  );
  return (
    <p class="row picker">
      <Button
        look="link"
        disabled={!session.isCurrent.value}
        act={() => (dialog.value = <FigureDialog stage={stage} outline={outline} />)}
      >
        Add a figure
      </Button>
      {stage.beside && box('besideBase', `Beside ${stage.beside}`)}
      {stage.hasMoreCharts && box('everyChart', "All the game's charts")}
    </p>
  );
}

export function ChartsView({ stage, outline }: { stage: Stage; outline: Outline }): JSX.Element {
  const { session, dialog, searches, resultTab } = useWorkbench();
  const { question, variants, sweep, claims } = outline;
  const isPlain = question === 'run' && variants.length === 1 && sweep.length + claims.length === 0 && !outline.log;
  const answer = (): void => {
    resultTab.value = 'Ask';
    if (question !== 'run') void searches.start({ kind: question });
  };
  return (
    <ReportView
      report={stage.report}
      twins={stage.baseCharts}
      subject={stage.subject}
      current={session.isCurrent.value}
    >
      {question !== 'run' && (
        <p class="answer">
          It takes a search to answer this. Below is only a plain run.{' '}
          <Button look="primary" act={answer}>
            Find the answer
          </Button>
        </p>
      )}
      {stage.pin && (
        <p class="since-pin">
          {stage.pin.words}{' '}
          {stage.pin.baseChanged && (
            <Button look="link" act={() => (dialog.value = <VariantDialog />)}>
              Keep this as a variant
            </Button>
          )}
        </p>
      )}
      <p class="row picker">
        <CellMenu label="Figures and charts of" stage={stage} />
      </p>
      <Cards cards={stage.cards} pin={stage.pin} />
      {isPlain && !stage.pin && <Starters outline={outline} />}
      {stage.curves.map((curves) => (
        <CrossingView key={curves.path} curves={curves} />
      ))}
      <Views stage={stage} outline={outline} />
    </ReportView>
  );
}
