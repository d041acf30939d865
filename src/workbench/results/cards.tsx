import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { VERDICT_WORDS } from '../../report/phrases.js';
import { BASE } from '../../scenario/cells.js';
import { figure, tidy } from '../../text/numbers.js';
import { addClaim } from '../controls/edits.js';
import { Button, FormDialog, Menu } from '../page/parts.js';
import { useWorkbench } from '../state/workbench.js';
import type { FigureCard, Stage } from '../workers/messages.js';
import { roundTarget, typedTarget } from './target.js';

const BOUNDS = { min: 'at least', max: 'at most', both: 'between' };

function ClaimDialog({ card }: { card: FigureCard }): JSX.Element {
  const { session } = useWorkbench();
  const { metric, variant, point, mean } = card;
  const bound = useSignal<keyof typeof BOUNDS>('min');
  const claim = (field: (name: string) => string): Promise<void> => {
    const names = bound.value === 'both' ? ['first', 'second'] : ['first'];
    const values = names.map((name) => typedTarget(field(name), metric)).sort((a, b) => a - b);
    const [first, second] = values.map((value) => (metric.isShare ? `${tidy(value * 100)}%` : String(value)));
    const words = values.map((value) => (metric.percent ? `${tidy(value * 100)}%` : figure(value, 10))).join(' and ');
    const edit = addClaim({
      says:
        field('says').trim() ||
        `${metric.label}${variant === BASE ? '' : ` with ${variant}`}: ${BOUNDS[bound.value]} ${words}`,
      metric: metric.name,
      variant: variant === BASE ? undefined : variant,
      where: Object.keys(point).length > 0 ? point : undefined,
      ...(bound.value === 'both' ? { min: first, max: second } : { [bound.value]: first }),
    });
    return session.changeIfSound(session.edited(edit));
  };
  return (
    <FormDialog title="Make a claim" action="Add the claim" submit={claim}>
      <p>
        A claim says what the game is meant to do. It is judged again after every change. This figure is now{' '}
        {card.value}.
      </p>
      <p class="row">
        <Menu
          label={`${metric.label} should be`}
          value={bound.value}
          choices={Object.entries(BOUNDS)}
          choose={(value) => (bound.value = value as keyof typeof BOUNDS)}
        />
        <input
          name="first"
          class="number"
          aria-label="Figure"
          required
          autocomplete="off"
          defaultValue={roundTarget(mean, metric, Math.floor)}
          data-first
        />
        {bound.value === 'both' && (
          <label>
            and <input name="second" class="number" aria-label="Other figure" required autocomplete="off" />
          </label>
        )}
      </p>
      <label>
        In your own words, if you like <input name="says" autocomplete="off" />
      </label>
    </FormDialog>
  );
}

export function Cards({ cards, pin }: Pick<Stage, 'cards' | 'pin'>): JSX.Element {
  const { dialog, session } = useWorkbench();
  return (
    <ul class={pin?.isCompared ? 'cards compared' : 'cards'}>
      {cards.map((card, place) => (
        <li key={place}>
          <b>{card.value}</b>
          {card.label}
          <small>{card.note}</small>
          {card.verdicts.map((verdict, claim) => (
            <em key={claim} class={verdict}>
              Claim: {VERDICT_WORDS[verdict]}
            </em>
          ))}
          <Button
            look="link"
            label={`Make a claim about ${card.label}`}
            disabled={!session.isCurrent.value}
            act={() => (dialog.value = <ClaimDialog card={card} />)}
          >
            Claim
          </Button>
        </li>
      ))}
    </ul>
  );
}
