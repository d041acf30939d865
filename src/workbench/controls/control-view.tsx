import { useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { FUNCTIONS } from '../../formula/functions.js';
import type { Source } from '../../kit/settings.js';
import { Button } from '../page/parts.js';
import { useWorkbench } from '../state/workbench.js';
import { addAxis } from './axes.js';
import { type Control, fullLabel, keyOf, valueText } from './control.js';
import { setting } from './edits.js';
import { Choice, TextBox } from './inputs.js';
import { removeIfUnused } from './removal.js';
import { Sliders } from './sliders.js';
import { alternativesOf } from './stops.js';
import { useControl } from './use-control.js';

export const SOURCES: Record<Source, string> = {
  posted: "given by the game's designer",
  reading: 'one reading of an unclear rule',
  assumed: 'assumed by this model',
};

export function Variables({ words }: { words: NonNullable<Control['words']> }): JSX.Element {
  const open = useSignal(false);
  return (
    <details class="variables" onToggle={() => (open.value = true)}>
      <summary>What a formula can use</summary>
      {`Numbers, + - * /, < <= > >= == !=, and, or, not, the functions ${Object.keys(FUNCTIONS).join(', ')}, and:`}
      <dl>
        {open.value &&
          words.map(([word, meaning]) => [<dt key={word}>{word}</dt>, <dd key={`${word} `}>{meaning}</dd>])}
      </dl>
    </details>
  );
}

function SweepLink({ control }: { control: Control }): JSX.Element | null {
  const { session, resultTab } = useWorkbench();
  const [path, label] = [control.path.join('.'), fullLabel(control)];
  const isAxis = session.outline.value?.sweep.some((axis) => axis.path[1] === path);
  if (control.swept && !isAxis) return <em>The scenario sweeps this. </em>;
  if (!isAxis && alternativesOf(control).length < 2) return null;
  const toggle = async (): Promise<void> => {
    if (isAxis) return removeIfUnused(session, 'This sweep', setting(['sweep', path], undefined));
    await addAxis(session, 'sweep', control);
    resultTab.value = 'Charts';
  };
  const text = isAxis ? 'Stop sweeping' : 'Sweep';
  return (
    <Button
      look="link"
      once
      act={toggle}
      label={`${text} ${label}`}
      title={isAxis ? undefined : 'Play each of its plausible values'}
    >
      {text}
    </Button>
  );
}

interface Props {
  control: Control;
  /** Where the page shows it a second time. */
  again?: boolean;
  /** More links. */
  children?: ComponentChildren;
}

/** One control. It stays in place while its value changes, so that a drag or a half-typed word is never interrupted. */
export function ControlView({ control, again, children }: Props): JSX.Element {
  const { wantedControl } = useWorkbench();
  const binding = useControl(control);
  const { path, kind, meaning, source, changed, swept, reset, words } = control;
  const id = path.join('.') + (again ? ' again' : '');
  useSignalEffect(() => {
    if (wantedControl.value !== keyOf(control)) return;
    const input = document.getElementById(id);
    input?.focus();
    if (input instanceof HTMLInputElement) input.select();
    wantedControl.value = undefined;
  });
  const Input = kind === 'word' || kind === 'strategy' || kind === 'yesNo' ? Choice : TextBox;
  const chosen = kind !== 'formula' && words?.find(([word]) => word === control.value)?.[1];
  const usual = valueText(control.standard, kind);
  const resetIt = (): void => {
    binding.write(reset?.to);
    document.getElementById(id)?.focus();
  };
  return (
    <div class={changed ? 'control changed' : 'control'}>
      <label for={id} title={path.join('.')}>
        {control.label}
      </label>
      <Input control={control} binding={binding} id={id} />
      {control.range && <Sliders control={control} binding={binding} />}
      <div id={`${id}-about`}>
        {binding.reason && <p class="problem">{binding.reason}</p>}
        <p class="about">
          {[meaning, chosen].map((text) => text && `${text.replace(/\.$/, '')}. `)}
          {source && (
            <span class={`source ${source}`} title={`The usual value is ${SOURCES[source]}`}>
              {source}
            </span>
          )}
          {changed && !reset && !swept && usual !== '' && <em>Usually {usual}. </em>}
          {reset && !swept && (
            <Button look="link" act={resetIt}>
              {usual ? `Reset to ${usual}` : 'Reset'}
            </Button>
          )}
          {kind !== 'values' && <SweepLink control={control} />}
          {children}
        </p>
      </div>
      {kind === 'formula' && words && words.length > 0 && <Variables words={words} />}
    </div>
  );
}
