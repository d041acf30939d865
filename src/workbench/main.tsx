import { render } from 'preact';
import { isCsvName } from '../scenario/sheets/sheet.js';
import { takeLog } from './controls/log-box.js';
import { App } from './page/app.js';
import { Workbench, WorkbenchContext } from './state/workbench.js';
import { scenarioAmong } from './storage/files.js';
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

/** A lone sheet is a log, and anything else a scenario. The browser would otherwise leave the page to show the file. */
function takeDropped(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  const files = [...event.dataTransfer.files];
  if (event.type !== 'drop' || files.length === 0) return;
  event.stopPropagation();
  workbench.dialog.value = undefined;
  const isLog = files.length === 1 && isCsvName(files[0].name);
  void session.attempt(async () =>
    isLog ? takeLog(session, files[0]) : keeper.take({ file: await scenarioAmong(files) }),
  );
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
for (const type of ['dragover', 'drop'] as const) addEventListener(type, takeDropped, true);
addEventListener('hashchange', () => void keeper.arrive());
void keeper.arrive();
