import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useWorkbench } from '../state/workbench.js';
import type { Control } from './control.js';
import type { InputProps } from './inputs.js';
import { nearest, stopsOf } from './stops.js';

const KEYS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -3,
  PageUp: 3,
};

/** One end of a range, or the only number. */
function endsOf(text: string, { value }: Control): number[] {
  const typed = text.split(' to ').map((end) => (end.trim() === '' ? Number.NaN : Number(end)));
  return typed.every(Number.isFinite) ? typed : [...new Set([value ?? []].flat().map(Number))];
}

interface Hold {
  /** The track stays as it was when it was taken hold of, so that it does not shift under the pointer. */
  stops: number[];
  /** Those that the other rules allow. */
  allowed: Promise<number[]>;
  at: number;
}

function Slider({
  control,
  binding,
  ends,
  end,
}: Omit<InputProps, 'id'> & { ends: number[]; end: number }): JSX.Element {
  const { session } = useWorkbench();
  const [hold, gesture] = [useRef<Hold | undefined>(undefined), useRef({})];
  const stops = hold.current?.stops ?? stopsOf(control);
  const shown = ends[end] ?? stops[0];
  const endsAt = (stop: number): number[] => (ends.length > 1 ? ends.with(end, stop) : [stop]);
  if (hold.current && !binding.entry) hold.current.at = shown;

  const takeHold = (): Hold => {
    const apart = stops.filter((stop) => ends.length < 2 || endsAt(stop)[0] < endsAt(stop)[1]);
    const tried = apart.map((stop) => (ends.length > 1 ? endsAt(stop) : stop));
    hold.current ??= {
      stops,
      at: shown,
      allowed: session.worker.ask('allowed', control.path.join('.'), tried).then(
        (allowed) => apart.filter((stop, place) => allowed[place] || stop === shown),
        () => apart,
      ),
    };
    return hold.current;
  };
  const move = async (pick: (allowed: number[], at: number) => number): Promise<void> => {
    const [held, own] = [takeHold(), gesture.current];
    held.at = pick(await held.allowed, held.at);
    binding.take(endsAt(held.at).join(' to '), 'sent', own);
  };
  const slide = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const wanted = currentTarget.valueAsNumber;
    void move((allowed) => {
      currentTarget.value = String(nearest(allowed, wanted));
      return currentTarget.valueAsNumber;
    });
  };
  const step = (event: KeyboardEvent): void => {
    const by = KEYS[event.key];
    if (!event.repeat) gesture.current = {};
    if (!by) return;
    event.preventDefault();
    void move((allowed, at) => {
      const place = allowed.indexOf(nearest(allowed, at)) + (control.value === undefined && !binding.entry ? 0 : by);
      return allowed[Math.max(0, Math.min(allowed.length - 1, place))];
    });
  };
  const letGo = (): void => {
    [hold.current, gesture.current] = [undefined, {}];
  };
  return (
    <input
      type="range"
      class={ends.length === 0 ? 'unset' : undefined}
      aria-label={`${control.label}, ${ends.length > 1 ? ['lowest', 'highest'][end] : 'slider'}`}
      min={Math.min(stops[0], shown)}
      max={Math.max(stops[stops.length - 1], shown)}
      step={control.whole ? 1 : 'any'}
      value={shown}
      disabled={control.swept}
      onPointerDown={() => {
        letGo();
        takeHold();
      }}
      onBlur={letGo}
      onInput={slide}
      onKeyDown={step}
    />
  );
}

/** A range such as "18 to 30" has a slider for each end. */
export function Sliders({ control, binding }: Omit<InputProps, 'id'>): JSX.Element {
  const ends = endsOf(binding.text, control);
  return (
    <div class="sliders">
      <Slider control={control} binding={binding} ends={ends} end={0} />
      {ends.length > 1 && <Slider control={control} binding={binding} ends={ends} end={1} />}
    </div>
  );
}
