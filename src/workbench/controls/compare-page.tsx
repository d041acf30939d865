import type { JSX } from 'preact';
import { VERDICT_WORDS } from '../../report/phrases.js';
import { Button, FormDialog } from '../page/parts.js';
import { useWorkbench } from '../state/workbench.js';
import type { Outline } from '../workers/messages.js';
import type { Control } from './control.js';
import { ControlView, Variables } from './control-view.js';
import { removeClaim, removeVariant, setting } from './edits.js';
import { type Figures, removeFigure } from './figure-edits.js';
import { removeIfUnused } from './removal.js';

export function VariantDialog(): JSX.Element {
  const { session } = useWorkbench();
  const { pinned } = session.work.value;
  const keep = async (field: (name: string) => string): Promise<void> => {
    const file = { ...session.work.value.file, text: await session.worker.ask('withVariant', field('name').trim()) };
    // The base stays pinned, so that the next variant is measured from it too.
    session.change({ file, pinned: pinned && file });
  };
  return (
    <FormDialog title="Keep these settings as a variant" action="Keep the variant" submit={keep}>
      <p>
        What you have changed since {pinned ? 'the pin' : 'you opened this scenario'} becomes a variant, and the
        controls go back. The two are then played side by side, with the same luck.
      </p>
      <label>
        Name <input name="name" required autocomplete="off" data-first />
      </label>
    </FormDialog>
  );
}

/** The values that a sweep or `tune` tries, a box for each setting. */
export function Axes({ axes }: { axes: Control[] }): JSX.Element {
  const { session } = useWorkbench();
  return (
    <>
      {axes.map((axis) => (
        <ControlView key={axis.path[1]} control={axis}>
          <Button
            once
            look="link"
            label={`Remove ${axis.label} from the ${axis.path[0]}`}
            act={() => removeIfUnused(session, axis.label, setting(axis.path, undefined))}
          >
            Remove
          </Button>
        </ControlView>
      ))}
    </>
  );
}

function Claims({ claims }: { claims: string[] }): JSX.Element {
  const { session } = useWorkbench();
  const verdicts = (session.isCurrent.value && session.stage.value?.verdicts) || [];
  return (
    <ul class="listing">
      {claims.map((says, place) => (
        <li key={place}>
          <span>
            {says}
            <small class={verdicts[place]}>
              {VERDICT_WORDS[verdicts[place]] ?? 'Not judged yet'}
              {verdicts[place] === 'undecided' && '. More careers, under Run, may settle it'}
            </small>
          </span>
          <Button
            once
            label={`Remove the claim: ${says}`}
            act={() => removeIfUnused(session, 'This claim', removeClaim(place))}
          >
            Remove
          </Button>
        </li>
      ))}
    </ul>
  );
}

function FigureList({ figures }: { figures: Figures }): JSX.Element {
  const { session } = useWorkbench();
  const metrics = session.stage.value?.metrics ?? [];
  const chosen = figures.chosen.map((name) => ({
    name,
    label: metrics.find((each) => each.name === name)?.label ?? name,
    controls: [],
  }));
  const remove = async (name: string, label: string): Promise<void> => {
    await removeIfUnused(session, label, removeFigure(name, figures));
    session.forgetEntries((key) => key.split('.')[1] === name);
  };
  return (
    <ul class="listing figures">
      {[...chosen, ...figures.measures].map(({ name, label, controls }) => (
        <li key={name}>
          <span>{label}</span>
          <Button once label={`Remove the figure ${label}`} act={() => remove(name, label)}>
            Remove
          </Button>
          {controls.map((control) => (
            <ControlView key={control.label} control={control} />
          ))}
        </li>
      ))}
      {figures.measures.length > 0 && (
        <li>
          <Variables words={metrics.map(({ name, label }) => [name, label])} />
        </li>
      )}
    </ul>
  );
}

export function ComparePage({ outline }: { outline: Outline }): JSX.Element {
  const { session, dialog } = useWorkbench();
  return (
    <>
      <h2>Variants</h2>
      <p class="about">Pin the base, change some rules or players, then keep the change under a name.</p>
      <ul class="listing">
        {outline.variants.slice(1).map(({ name, changes }) => (
          <li key={name}>
            <span>
              {name}
              <small>{changes}</small>
            </span>
            <Button
              once
              label={`Remove the variant ${name}`}
              act={() => removeIfUnused(session, name, removeVariant(name), 'keep-variant')}
            >
              Remove
            </Button>
          </li>
        ))}
      </ul>
      <Button id="keep-variant" act={() => (dialog.value = <VariantDialog />)}>
        Keep these settings as a variant
      </Button>
      <h2>Sweeps</h2>
      <p class="about">Choose Sweep under any rule to play each of its values.</p>
      <Axes axes={outline.sweep} />
      <h2>Claims</h2>
      <p class="about">A claim says what the game is meant to do. Choose Claim on a card to make one.</p>
      <Claims claims={outline.claims} />
      <h2>Figures</h2>
      <p class="about">Choose Add a figure, under the cards, to follow something else.</p>
      <FigureList figures={outline.figures} />
    </>
  );
}
