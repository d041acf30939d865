import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { capitalised, spoken } from '../../text/names.js';
import { Button, FormDialog, Radios } from '../page/parts.js';
import { useWorkbench } from '../state/workbench.js';
import type { Outline } from '../workers/messages.js';
import { Items } from './group-view.js';
import type { MechanicOutline } from './mechanic.js';
import { addMechanic, removeMechanic, switchMechanic } from './mechanic-edits.js';
import { MechanicFormView } from './mechanic-form.js';
import { recipesFor } from './recipes.js';
import { removeIfUnused } from './removal.js';

const WRITE = 'write-mechanic';

function MechanicView({ mechanic, outline }: { mechanic: MechanicOutline; outline: Outline }): JSX.Element {
  const { session, wantedControl } = useWorkbench();
  const { name, label, says, isPresent, isOn, form, reason } = mechanic;
  const editing = useSignal(reason !== undefined);
  useSignalEffect(() => {
    if (wantedControl.value?.split('.')[1] === name) editing.value = true;
  });
  const key = `switch ${name}`;
  const entry = session.entries.value.get(key);
  const flip = (on: boolean): void => {
    session.change(session.edited(switchMechanic(mechanic, on)));
    session.enter(key, { text: String(on), status: 'sent', label });
  };
  const isSwept = outline.sweep.some(({ path }) => path[1] === `rules.${name}.enabled`);
  return (
    <section class="switchable" aria-label={label}>
      <label>
        <input
          type="checkbox"
          checked={entry ? entry.text === 'true' : isOn}
          disabled={isSwept}
          onChange={({ currentTarget }) => session.attempt(() => flip(currentTarget.checked))}
        />{' '}
        {label}
      </label>
      <p class="about">
        {says}{' '}
        {form && (
          <Button
            look="link"
            label={`${editing.value ? 'Close' : 'Edit'} ${label}`}
            act={() => (editing.value = !editing.value)}
          >
            {editing.value ? 'Close' : 'Edit'}
          </Button>
        )}{' '}
        {isPresent && (form || !isOn) && (
          <Button
            once
            look="link"
            label={`Remove ${label}`}
            act={() => removeIfUnused(session, label, removeMechanic(name), WRITE)}
          >
            Remove
          </Button>
        )}
      </p>
      {reason && !(form && editing.value) && <p class="problem">{capitalised(reason)}</p>}
      {(isOn || isSwept) && <Items items={mechanic.settings.filter(({ path }) => path[2] !== 'enabled')} />}
      {form && editing.value && <MechanicFormView form={form} moments={outline.moments} />}
    </section>
  );
}

export function RecipeDialog({ outline }: { outline: Outline }): JSX.Element {
  const { session, scenarioTab, wantedControl } = useWorkbench();
  const recipes = recipesFor(outline.game.name);
  const chosen = useSignal(0);
  const write = async (field: (name: string) => string): Promise<void> => {
    // "day job" becomes dayJob, as a formula has to be able to name it.
    const name = field('name')
      .trim()
      .replace(/\s+(.)/g, (_, letter: string) => letter.toUpperCase());
    await session.changeIfSound(session.edited(addMechanic(name, recipes[chosen.value].definition)));
    scenarioTab.value = 'Rules';
    wantedControl.value = `mechanics.${name}.says`;
  };
  return (
    <FormDialog title="Write a new rule" action="Add the rule" submit={write}>
      <p>Start from the recipe that is nearest to your idea. You can then change every step of it.</p>
      <Radios
        name="recipe"
        chosen={chosen}
        choices={recipes.map(({ name, says }, place) => [
          place,
          <>
            <b>{capitalised(spoken(name))}.</b> {says}
          </>,
        ])}
      />
      <label>
        Name{' '}
        <input key={chosen.value} name="name" required autocomplete="off" defaultValue={recipes[chosen.value].name} />
      </label>
    </FormDialog>
  );
}

/** The scenario's mechanics, and those that come with the game. */
export function Mechanics({ outline }: { outline: Outline }): JSX.Element {
  const { dialog } = useWorkbench();
  return (
    <>
      {outline.mechanics.map((mechanic) => (
        <MechanicView key={mechanic.name} mechanic={mechanic} outline={outline} />
      ))}
      <Button id={WRITE} act={() => (dialog.value = <RecipeDialog outline={outline} />)}>
        Write a new rule
      </Button>
    </>
  );
}
