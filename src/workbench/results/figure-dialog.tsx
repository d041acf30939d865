import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Variables } from '../controls/control-view.js';
import { inTurn } from '../controls/edits.js';
import { addMeasure, measureName, showFigure } from '../controls/figure-edits.js';
import { FormDialog, Menu, Radios } from '../page/parts.js';
import { useWorkbench } from '../state/workbench.js';
import type { Outline, Stage } from '../workers/messages.js';
import { useConditions } from './conditions.js';

const KINDS = {
  metric: 'One that the game counts already',
  share: 'How often something happens',
  mean: 'An average, over some careers only',
  formula: 'A formula',
};

/** Puts one more figure on the cards: one of the game's metrics, or a new measure. */
export function FigureDialog({ stage, outline }: { stage: Stage; outline: Outline }): JSX.Element {
  const { session } = useWorkbench();
  const { metrics, headline } = stage;
  const others = metrics.slice(headline.length);
  const kinds = Object.entries(KINDS).slice(others.length > 0 ? 0 : 1);
  const kind = useSignal(kinds[0][0]);
  const picked = useSignal('');
  const offered = kind.value === 'metric' ? others : metrics.toSorted((a, b) => Number(a.isShare) - Number(b.isShare));
  const metric = offered.find(({ name }) => name === picked.value) ?? offered[0];
  const [conditions, testOf] = useConditions(metrics);
  const add = (field: (name: string) => string): Promise<void> => {
    if (kind.value === 'metric') return session.changeIfSound(session.edited(showFigure(metric.name, outline.figures)));
    const label = field('label').trim();
    const name = measureName(label, outline.metrics);
    const value = kind.value === 'formula' ? field('formula') : kind.value === 'mean' ? metric.name : testOf(field);
    const measure = { label, value, given: kind.value === 'mean' ? testOf(field) : undefined };
    return session.changeIfSound(session.edited(inTurn(addMeasure(name, measure), showFigure(name, outline.figures))));
  };
  return (
    <FormDialog title="Add a figure" action="Add the figure" submit={add}>
      <p>It gets a card, so that you can follow it, sweep for it and make claims about it.</p>
      <Radios name="kind" choices={kinds} chosen={kind} />
      {(kind.value === 'metric' || kind.value === 'mean') && (
        <p>
          <Menu
            label={kind.value === 'mean' ? 'The average of' : 'Show'}
            value={metric.name}
            choices={offered.map(({ name, label }) => [name, label])}
            choose={(name) => (picked.value = name)}
          />
        </p>
      )}
      {(kind.value === 'share' || kind.value === 'mean') && conditions}
      {kind.value === 'formula' && (
        <>
          <label>
            Worked out for each career <input name="formula" required autocomplete="off" spellcheck={false} />
          </label>
          <Variables words={metrics.map(({ name, label }) => [name, label])} />
        </>
      )}
      {kind.value !== 'metric' && (
        <label>
          What its card says <input name="label" required autocomplete="off" />
        </label>
      )}
    </FormDialog>
  );
}
