import type { JSX } from 'preact';
import type { Address } from '../../scenario/edit/data.js';
import { capitalised, findName } from '../../text/names.js';
import { Button, FormDialog } from '../page/parts.js';
import { useWorkbench } from '../state/workbench.js';
import { ControlView, Variables } from './control-view.js';
import { type Block, type MechanicForm, type MomentOutline, wordsWithin } from './mechanic.js';
import { addStep, addUnder, exampleSteps, PART_KINDS } from './mechanic-edits.js';
import { removeIfUnused } from './removal.js';

/** A mechanic as boxes: one for each formula and action, with its mistakes beside it. */

function Options({ names }: { names: string[] }): JSX.Element {
  return (
    <select name="kind" aria-label="Kind" size={Math.min(names.length, 9)} required data-first>
      {names.map((name, place) => (
        <option key={name} selected={place === 0}>
          {name}
        </option>
      ))}
    </select>
  );
}

function RemoveLink({ address, what }: { address: Address; what: string }): JSX.Element {
  const { session } = useWorkbench();
  const remove = (): void => {
    session.forgetEntries((key) => key.startsWith(`${address[0]}.`));
    session.change(session.edited((text) => text.prune(address, 2)));
  };
  return (
    <Button once look="link" act={remove}>
      Remove {what}
    </Button>
  );
}

interface BlockProps {
  block: Block;
  form: MechanicForm;
  moment: MomentOutline | undefined;
}

function BlockView({ block, form, moment }: BlockProps): JSX.Element {
  const { session, dialog, wantedControl } = useWorkbench();
  const examples = exampleSteps(form, moment);
  const add = (field: (name: string) => string): void => {
    const action = examples[field('kind')];
    session.change(session.edited(addStep(block.address, action)));
    wantedControl.value = [
      ...block.address,
      block.steps.length,
      ...(typeof action === 'string' ? [] : Object.keys(action as object).slice(0, 1)),
    ].join('.');
  };
  const ask = (): void => {
    dialog.value = (
      <FormDialog title="Add a step" action="Add the step" submit={add}>
        <Options names={Object.keys(examples)} />
      </FormDialog>
    );
  };
  return (
    <div class="block">
      {block.reason && <p class="problem">{capitalised(block.reason)}</p>}
      {block.steps.map(({ address, parts, reason }) => (
        <div key={String(address)} class="step">
          {parts.map((part) =>
            'steps' in part ? (
              <div key={part.label}>
                <b>{part.label}</b>{' '}
                {findName(String(part.address.at(-1)), ['else']) && (
                  <RemoveLink address={part.address} what="this part" />
                )}
                <BlockView block={part} form={form} moment={moment} />
              </div>
            ) : (
              <ControlView key={part.label} control={part} />
            ),
          )}
          {reason && <p class="problem">{capitalised(reason)}</p>}
          {block.steps.length > 1 && <RemoveLink address={address} what="this step" />}
        </div>
      ))}
      <Button look="link" label={`Add a step under ${block.label}`} act={ask}>
        Add a step
      </Button>
    </div>
  );
}

export function MechanicFormView({ form, moments }: { form: MechanicForm; moments: MomentOutline[] }): JSX.Element {
  const { session, dialog, wantedControl } = useWorkbench();
  const name = String(form.address[1]);
  const momentOf = ({ label }: Block): MomentOutline | undefined =>
    moments.find((moment) => findName(label.replace(/[\s_-]+/g, ' '), [moment.name]));
  const addPart = async (field: (name: string) => string): Promise<void> => {
    const { keys, value } = PART_KINDS[field('kind')];
    const own = [...keys, field('name').trim()];
    await session.changeIfSound(session.edited(addUnder(form.address, own, value)));
    wantedControl.value = [...form.address, ...own, ...('default' in Object(value) ? ['default'] : [])].join('.');
  };
  const free = moments.filter((moment) => !form.when.some((block) => momentOf(block) === moment));
  const told = free.map(({ name, comes }) => `${name}: ${comes}`);
  const addMoment = (field: (name: string) => string): void => {
    const moment = free[told.indexOf(field('kind'))];
    const [first] = Object.values(exampleSteps(form, moment));
    session.change(session.edited(addUnder(form.address, ['when', moment.name], [first])));
    wantedControl.value = [...form.address, 'when', moment.name, 0].join('.');
  };
  const partDialog = (
    <FormDialog title="Add a setting, counter, table or more" action="Add it" submit={addPart}>
      <Options names={Object.keys(PART_KINDS)} />
      <label>
        Its name, as one word <input name="name" required autocomplete="off" />
      </label>
    </FormDialog>
  );
  const momentDialog = (
    <FormDialog title="When else does it act?" action="Add the moment" submit={addMoment}>
      <Options names={told} />
    </FormDialog>
  );
  return (
    <div class="mechanic">
      <ControlView control={form.says} />
      {form.parts.map(({ address, control }) => (
        <ControlView key={String(address)} control={control}>
          <Button
            once
            look="link"
            label={`Remove ${control.label}`}
            act={() => removeIfUnused(session, control.label, (text) => text.prune(address, 2))}
          >
            Remove
          </Button>
        </ControlView>
      ))}
      <Button act={() => (dialog.value = partDialog)}>Add a setting, counter, table or more</Button>
      {form.when.map((block) => (
        <section key={block.label}>
          <h3>When: {block.label}</h3>
          <p class="about">
            {momentOf(block) && `It comes ${momentOf(block)?.comes}. `}
            <RemoveLink address={block.address} what="this moment" />
          </p>
          <BlockView block={block} form={form} moment={momentOf(block)} />
          <Variables words={wordsWithin(momentOf(block), name)} />
        </section>
      ))}
      {free.length > 0 && <Button act={() => (dialog.value = momentDialog)}>Add a moment</Button>}
    </div>
  );
}
