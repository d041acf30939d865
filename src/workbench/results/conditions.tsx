import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { typedNumber } from '../controls/typed-value.js';
import { Button, Menu } from '../page/parts.js';
import type { NamedMetric } from '../workers/messages.js';

interface Condition {
  metric: NamedMetric;
  /** Of a share, `>=` is yes and `<=` is no. */
  sign: string;
}

const MOST_CONDITIONS = 4;

type TestOf = (field: (name: string) => string) => string;

/** Menus for a form, and the test of one career that they stand for. */
export function useConditions(metrics: NamedMetric[]): [menus: JSX.Element, testOf: TestOf] {
  const conditions = useSignal<Condition[]>([{ metric: metrics[0], sign: '>=' }]);
  const change = (place: number, part: Partial<Condition>): void => {
    conditions.value = conditions.value.with(place, { ...conditions.value[place], ...part });
  };
  const testOf: TestOf = (field) =>
    conditions.value
      .map(({ metric, sign }, place) =>
        metric.isShare
          ? `${sign === '>=' ? '' : 'not '}${metric.name}`
          : `${metric.name} ${sign} ${typedNumber(field(`figure ${place}`))}`,
      )
      .join(' and ');
  const menus = (
    <>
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
          {place > 0 && place === conditions.value.length - 1 && (
            <Button
              look="link"
              label="Remove this condition"
              act={() => (conditions.value = conditions.value.slice(0, -1))}
            >
              Remove
            </Button>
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
    </>
  );
  return [menus, testOf];
}
