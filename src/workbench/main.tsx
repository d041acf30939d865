import { render } from 'preact';
import { App } from './page/app.js';
import { Workbench, WorkbenchContext } from './state/workbench.js';
import controlsStyle from './styles/controls.css?raw';
import mediaStyle from './styles/media.css?raw';
import pageStyle from './styles/page.css?raw';
import resultsStyle from './styles/results.css?raw';

/** Runs in the workbench's page. */

const packed = (id: string): never => JSON.parse(document.getElementById(id)?.textContent ?? '') as never;
const workbench = new Workbench(packed('contents'), packed('worker'));
const { session, keeper } = workbench;

/** One history serves the controls and the text. A box that is no part of the scenario keeps its own. */
function undoByKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  if ((event.target as Element).closest('dialog, .find, .results input')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) session.redo();
  else session.undo();
}

/** When a button goes away with what it did, the focus stays nearby, and not at the top of the page. */
function keepFocusNear(within: HTMLElement): void {
  let around: EventTarget[] = [];
  within.addEventListener('focusin', (event) => (around = event.composedPath()));
  const rescue = (): void => {
    const [lost, ...outer] = around as HTMLElement[];
    if (!lost || lost.isConnected || document.activeElement !== document.body) return;
    const near = outer.find((element) => element.isConnected && element.checkVisibility());
    if (near && near.tabIndex < 0) near.tabIndex = -1;
    near?.focus({ preventScroll: true });
  };
  new MutationObserver(rescue).observe(within, { childList: true, subtree: true });
}

const root = document.body.appendChild(Object.assign(document.createElement('div'), { className: 'workbench' }));
render(
  <WorkbenchContext.Provider value={workbench}>
    <style>{[pageStyle, controlsStyle, resultsStyle, mediaStyle]}</style>
    <App />
  </WorkbenchContext.Provider>,
  root,
);
keepFocusNear(root);
addEventListener('keydown', undoByKey);
addEventListener('hashchange', () => void keeper.arrive());
void keeper.arrive();
