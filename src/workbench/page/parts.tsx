import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { capitalised } from '../../text/names.js';
import { InputError } from '../../text/problem.js';
import { useWorkbench } from '../state/workbench.js';

/** Small parts that the whole page is made of. */

interface ButtonProps {
  children: ComponentChildren;
  /** An InputError that it throws is shown as a notice. */
  act(): unknown;
  look?: 'link' | 'primary';
  label?: string;
  id?: string;
  title?: string;
  disabled?: boolean;
  /** The second click of a double click is ignored, as it may land on a button that has just moved there. */
  once?: boolean;
}

/** It is never truly disabled, since that would drop the focus of a reader who has just pressed it by key. */
export function Button({ children, act, look, label, once, disabled, ...rest }: ButtonProps): JSX.Element {
  const { session } = useWorkbench();
  const click = ({ detail }: MouseEvent): void => void (!disabled && (!once || detail < 2) && session.attempt(act));
  return (
    <button
      type="button"
      class={look}
      aria-label={label}
      aria-disabled={disabled || undefined}
      onClick={click}
      {...rest}
    >
      {children}
    </button>
  );
}

/** Seen only by those who reach it by key. It spares them all that lies between the page's two halves. */
export function Skip({ to, children }: { to: string; children: ComponentChildren }): JSX.Element {
  const skip = (): void => document.querySelector<HTMLElement>(`${to} [aria-selected=true]`)?.focus();
  return (
    <button type="button" class="skip" onClick={skip}>
      {children}
    </button>
  );
}

export function Dialog({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const { dialog } = useWorkbench();
  const box = useRef<HTMLDialogElement>(null);
  const shown = useRef(dialog.peek());
  useLayoutEffect(() => {
    const element = box.current;
    const opener = document.activeElement as HTMLElement | null;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => {
      element?.close();
      opener?.focus();
    };
  }, []);
  const close = (): void => {
    if (dialog.peek() === shown.current) dialog.value = undefined;
  };
  return (
    <dialog ref={box} aria-label={title} onClose={close}>
      <header>
        <h2>{title}</h2>
        <button type="button" onClick={close}>
          Close
        </button>
      </header>
      {children}
    </dialog>
  );
}

interface FormDialogProps {
  title: string;
  /** What its button says. */
  action: string;
  /** The dialog stays open, with all that was typed, if this throws an InputError. */
  submit(field: (name: string) => string): unknown;
  children: ComponentChildren;
}

export function FormDialog({ title, action, submit, children }: FormDialogProps): JSX.Element {
  const { dialog } = useWorkbench();
  const reason = useSignal('');
  const send = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement);
    try {
      await submit((name) => String(fields.get(name) ?? ''));
      dialog.value = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reason.value = capitalised(error.reason);
    }
  };
  return (
    <Dialog title={title}>
      <form onSubmit={send}>
        {children}
        {reason.value && (
          <p class="problem" role="alert">
            {reason.value}
          </p>
        )}
        <button type="submit" class="primary">
          {action}
        </button>
      </form>
    </Dialog>
  );
}

interface TabsProps<Name> {
  names: readonly Name[];
  chosen: Name;
  choose(name: Name): void;
}

/** The arrow keys move between tabs, and Tab leaves them. */
export function Tabs<Name extends string>({ names, chosen, choose }: TabsProps<Name>): JSX.Element {
  const move = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    const next = (names.indexOf(chosen) + by + names.length) % names.length;
    choose(names[next]);
    ((event.currentTarget as Element).children[next] as HTMLElement).focus();
  };
  return (
    <div class="tabs" role="tablist" onKeyDown={move}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === chosen}
          tabIndex={name === chosen ? 0 : -1}
          onClick={() => choose(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

interface MenuProps {
  label: string;
  value: string;
  choices: [value: string, text: string][];
  choose(value: string): void;
}

export function Menu({ label, value, choices, choose }: MenuProps): JSX.Element {
  return (
    <label class="menu">
      {label}{' '}
      <select value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {choices.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface RadiosProps<Value> {
  name: string;
  choices: [value: Value, text: ComponentChildren][];
  chosen: Signal<Value>;
}

/** A dialog's choice of one among several. It takes the focus, unless something before it does. */
export function Radios<Value extends string | number>({ name, choices, chosen }: RadiosProps<Value>): JSX.Element {
  return (
    <>
      {choices.map(([value, text], place) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            value={value}
            checked={value === chosen.value}
            onChange={() => (chosen.value = value)}
            data-first={place === 0 ? '' : undefined}
          />{' '}
          <span>{text}</span>
        </label>
      ))}
    </>
  );
}
