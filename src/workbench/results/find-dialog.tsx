import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { typedNumber } from '../controls/typed-value.js';
import { Button, FormDialog, Menu } from '../page/parts.js';
import { useWorkbench } from '../state/workbench.js';
import type { NamedMetric } from '../workers/messages.js';

interface Condition {
  metric: NamedMetric;
  /** Of a share, `>=` is yes and `<=` is no. */
  sign: string;
}

const MOST_CONDITIONS = 4;

/** Builds the test that `replay --find` takes, from menus. */
export function FindDialog({ metrics, found }: { metrics: NamedMetric[]; found(test: string): void }): JSX.Element {
  const { session } = useWorkbench();
  const conditions = useSignal<Condition[]>([{ metric: metrics[0], sign: '>=' }]);
  const change = (place: number, part: Partial<Condition>): void => {
    conditions.value = conditions.value.with(place, { ...conditions.value[place], ...part });
  };
  const find = async (field: (name: string) => string): Promise<void> => {
    const tests = conditions.value.map(({ metric: { name, isShare }, sign }, place) =>
      isShare ? `${sign === '>=' ? '' : 'not '}${name}` : `${name} ${sign} ${typedNumber(field(`figure ${place}`))}`,
    );
    const test = field('formula').trim() || tests.join(' and ');
    // If no career fits, the dialog stays open and says so.
    await session.worker.ask('career', { career: { find: test } });
    found(test);
  };
  return (
    <FormDialog title="Find a career" action="Find it" submit={find}>
      {conditions.value.map(({ metric, sign }, place) => (
        <p key={place} class="row">
          <Menu
            label={place === 0 ? 'Where' : 'and'}
            value={metric.name}
            choices={metrics.map(({ name, label }) => [name, label])}
            choose={(name) => change(place, { metric: metrics.find((each) => each.name === name) })}
          />
          <Menu
            label="is"
            value={sign}
            choices={[
              ['>=', metric.isShare ? 'yes' : 'at least'],
              ['<=', metric.isShare ? 'no' : 'at most'],
            ]}
            choose={(chosen) => change(place, { sign: chosen })}
          />
          {!metric.isShare && (
            <input
              name={`figure ${place}`}
              class="number"
              aria-label={metric.label}
              autocomplete="off"
              defaultValue="1"
            />
          )}
        </p>
      ))}
      {conditions.value.length < MOST_CONDITIONS && (
        <Button
          look="link"
          act={() =>
            (conditions.value = [
              ...conditions.value,
              { metric: metrics.find(({ isShare }) => !isShare) ?? metrics[0], sign: '>=' },
            ])
          }
        >
          Add a condition
        </Button>
      )}
      <label>
        Or a formula in their place <input name="formula" autocomplete="off" spellcheck={false} />
      </label>
    </FormDialog>
  );
}
