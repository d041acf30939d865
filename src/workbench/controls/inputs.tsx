import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useWorkbench } from '../state/workbench.js';
import { type Control, keyOf } from './control.js';
import type { Binding } from './use-control.js';

export interface InputProps {
  control: Control;
  binding: Binding;
  id: string;
}

const TYPING_MILLISECONDS = 400;

/** A plain text box even for numbers, since a number box drops commas and signs as they are typed. */
export function TextBox({ control, binding, id }: InputProps): JSX.Element {
  const { session } = useWorkbench();
  const gesture = useRef({});
  const latest = useRef(binding);
  latest.current = binding;
  const { entry } = binding;
  // An empty box is about to be filled, and half a name may clash with another.
  const waits = entry?.text.trim() === '' || control.path.at(-1) === 'name';
  useEffect(() => {
    if (entry?.status !== 'typing') return;
    const take = (): void => latest.current.take(entry.text, 'held', gesture.current);
    const timer = waits ? undefined : setTimeout(take, TYPING_MILLISECONDS);
    addEventListener('pagehide', take);
    return () => {
      clearTimeout(timer);
      removeEventListener('pagehide', take);
    };
  }, [entry]);
  const touched = useRef(false);
  const finish = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (touched.current && session.entries.value.has(keyOf(control)))
      latest.current.take(currentTarget.value, 'sent', gesture.current);
    [gesture.current, touched.current] = [{}, false];
  };
  return (
    <input
      id={id}
      type="text"
      class={control.kind}
      inputMode={control.kind === 'number' && (control.legal?.[0] ?? -1) >= 0 ? 'decimal' : undefined}
      value={binding.text}
      placeholder={control.isNested ? 'such as 2, 3, 1, 0; 4, 4, 3, 2' : control.optional ? 'not set' : undefined}
      disabled={control.swept}
      spellcheck={false}
      autocomplete="off"
      autocapitalize="off"
      aria-invalid={binding.reason !== undefined}
      aria-describedby={`${id}-about`}
      onInput={({ currentTarget }) => {
        touched.current = true;
        binding.type(currentTarget.value);
      }}
      onBlur={finish}
      onKeyDown={(event) => event.key === 'Enter' && finish(event)}
    />
  );
}

export function Choice({ control, binding, id }: InputProps): JSX.Element {
  const words = control.kind === 'yesNo' ? ['yes', 'no'] : (control.words ?? []).map(([word]) => word);
  const { text } = binding;
  return (
    <select
      id={id}
      value={text}
      disabled={control.swept}
      aria-invalid={binding.reason !== undefined}
      aria-describedby={`${id}-about`}
      onChange={({ currentTarget }) => binding.take(currentTarget.value, 'sent')}
    >
      <option value="" hidden={!control.optional}>
        {control.optional ? 'not set' : 'mixed'}
      </option>
      {[...words, ...(text === '' || words.includes(text) ? [] : [text])].map((word) => (
        <option key={word} value={word}>
          {word}
        </option>
      ))}
    </select>
  );
}
