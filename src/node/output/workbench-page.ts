import { html, raw, scriptJson } from '../../report/render/escape.js';
import { shell } from '../../report/render/html.js';
import { readPackaged } from '../files/disk.js';
import { POLICY_NOTICE } from './policy-notice.js';

/** A scenario as its author wrote it, with all that is needed to read it away from its folder. */
export interface ScenarioFile {
  /** With its ending, and without its folder. */
  name: string;
  text: string;
  /** The text of each file beside it that it names. */
  files: Record<string, string>;
}

/** What a workbench page comes with. */
export interface Contents {
  /** The scenario to open when the address names none. */
  start?: ScenarioFile;
  examples: (ScenarioFile & { title: string })[];
  /** In a site: the address of its index. */
  home?: string;
}

/** One file, because a page opened from a folder may not load a worker from beside it. */
export function workbenchPage(contents: Contents): string {
  const code = readPackaged('#workbench').replace(/<(?=\/script|!--)/gi, '\\x3c');
  return shell(
    'hopesim workbench',
    html`${POLICY_NOTICE}<noscript><main><h1>The workbench needs JavaScript</h1><p>It plays the game in your browser. Turn scripts on, and load this page again.</p></main></noscript>
<script type="application/json" id="contents">${scriptJson(contents)}</script>
<script type="application/json" id="worker">${scriptJson(readPackaged('#workbench-worker'))}</script>
<script type="application/json" id="report-script">${scriptJson(readPackaged('#page'))}</script>
<script>${raw(code)}</script>`,
  );
}
