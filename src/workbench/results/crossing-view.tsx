import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { capitalised } from '../../text/names.js';
import { figure } from '../../text/numbers.js';
import { InputError } from '../../text/problem.js';
import { inTurn, setting } from '../controls/edits.js';
import { Button, Menu } from '../page/parts.js';
import { useWorkbench } from '../state/workbench.js';
import type { Curves } from '../workers/messages.js';
import { type Crossing, crossingOf } from './crossing.js';
import { roundTarget, typedTarget } from './target.js';

export function CrossingView({ curves }: { curves: Curves }): JSX.Element {
  const { session } = useWorkbench();
  const [chosen, typed] = [useSignal(''), useSignal<string | undefined>(undefined)];
  const { path, metrics } = curves;
  const metric = metrics.find(({ name }) => name === chosen.value) ?? metrics[0];
  const means = metric.estimates.flatMap(({ mean }) => mean ?? []);
  const target = typed.value ?? roundTarget((Math.min(...means) + Math.max(...means)) / 2 || 0, metric);
  let crossing: Crossing;
  try {
    crossing = crossingOf(curves, metric, typedTarget(target, metric));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    crossing = { words: capitalised(error.reason), values: [] };
  }
  const label = session.outline.value?.sweep.find((axis) => axis.path[1] === path)?.label ?? path;
  const use = (value: number): Promise<void> =>
    session.changeIfSound(
      session.edited(inTurn(setting(['sweep', path], undefined), setting(path.split('.'), String(value)))),
    );
  const choose = (name: string): void => {
    [chosen.value, typed.value] = [name, undefined];
  };
  return (
    <section class="crossing" aria-label={`Sweep of ${label}`}>
      <p class="row">
        <Menu
          label={`As ${label} changes, where does`}
          value={metric.name}
          choices={metrics.map(({ name, label }) => [name, label])}
          choose={choose}
        />
        <label>
          cross{' '}
          <input
            type="text"
            class="number"
            aria-label="Target"
            value={target}
            onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
          />{' '}
          ?
        </label>
      </p>
      <p class="row">
        <output>{crossing.words}</output>
        {crossing.values.slice(0, 4).map((value) => (
          <Button key={value} once act={() => use(value)} title="End the sweep, and keep this value">
            Use {figure(value, 10)}
          </Button>
        ))}
      </p>
    </section>
  );
}
