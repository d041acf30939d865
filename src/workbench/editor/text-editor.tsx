import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { spliced } from '../../scenario/edit/splice.js';
import { useWorkbench } from '../state/workbench.js';
import { offersAt } from './completion.js';
import { TextView } from './text-view.js';

/** Typing that pauses this long starts a new step to undo. */
const PAUSE_MILLISECONDS = 600;

export function TextEditor(): JSX.Element {
  const { session, wantedLine } = useWorkbench();
  const holder = useRef<HTMLDivElement>(null);
  const view = useMemo(() => {
    let gesture = { last: 0 };
    return new TextView({
      typed(splices) {
        if (performance.now() > gesture.last + PAUSE_MILLISECONDS) gesture = { last: 0 };
        gesture.last = performance.now();
        const work = session.work.value;
        session.forgetEntries();
        session.change({ ...work, file: { ...work.file, text: spliced(work.file.text, splices) } }, gesture);
      },
      async offers(text, at) {
        const outline = session.outline.value;
        const schema = await session.worker.ask('schema').catch(() => undefined);
        return outline && schema && offersAt(text, at, schema, outline);
      },
    });
  }, []);
  useEffect(() => {
    holder.current?.append(view.element);
    // Not an effect of the signal, which would run a frame late: a splice must meet the text that it was counted in.
    const stop = session.work.subscribe(({ file }) => view.show(file.text));
    return () => {
      stop();
      view.destroy();
    };
  }, []);
  useSignalEffect(() => view.mark(session.mistakes.value));
  useSignalEffect(() => {
    const line = wantedLine.value;
    if (line === undefined) return;
    wantedLine.value = undefined;
    requestAnimationFrame(() => view.goTo(line));
  });
  return <div ref={holder} />;
}
