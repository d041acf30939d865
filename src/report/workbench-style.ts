/** Laid over the reports' style sheet. The scenario and its results scroll apart, so both are always in sight. */
export const WORKBENCH_STYLE = `
[hidden] { display: none !important; }
.workbench { display: flex; flex-direction: column; height: 100vh; height: 100dvh; overflow: hidden; }
button, input, select, textarea { font: inherit; font-size: .9rem; color: inherit; max-width: 100%; }
button, select, textarea, input:not([type=range], [type=file]) { padding: 4px 10px; border: 1px solid color-mix(in srgb, var(--muted) 55%, transparent); border-radius: 6px; background: var(--paper); }
button { cursor: pointer; }
button:hover:enabled { border-color: var(--accent); }
:disabled { opacity: .5; cursor: default; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
button.primary { background: var(--accent); border-color: var(--accent); color: var(--paper); font-weight: 600; }
button.link { padding: 0; border: 0; background: none; color: var(--accent); font-size: inherit; text-align: left; text-decoration: underline; }
.row { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
.top { display: flex; align-items: center; gap: 4px 16px; flex-wrap: wrap; padding: 8px 16px; border-bottom: 1px solid var(--grid); }
.top .row { margin-left: auto; }
.notice { display: flex; justify-content: space-between; align-items: baseline; gap: 16px; padding: 6px 16px; border-bottom: 1px solid var(--grid); background: color-mix(in srgb, var(--accent) 14%, var(--paper)); font-size: .9rem; }
.notice span, .alert span, dialog li span { min-width: 0; overflow-wrap: anywhere; }
.bench { flex: 1; min-height: 0; display: grid; grid-template-columns: clamp(340px, 34vw, 520px) minmax(0, 1fr); }
.side, .results { display: flex; flex-direction: column; min-height: 0; min-width: 0; }
.side { background: var(--panel); border-right: 1px solid var(--grid); }
.bar { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0 12px; padding: 0 16px; border-bottom: 1px solid var(--grid); }
.tabs { display: flex; gap: 18px; }
.tabs button { padding: 11px 0 9px; border: 0; border-bottom: 3px solid transparent; border-radius: 0; background: none; color: var(--muted); font-weight: 600; }
.tabs [aria-selected=true] { border-color: var(--accent); color: var(--ink); }
.fold { display: none; }
.status { flex: 1; text-align: right; color: var(--muted); font-size: .85rem; font-variant-numeric: tabular-nums; white-space: nowrap; }
progress { appearance: none; flex: none; display: block; width: 100%; height: 3px; border: 0; background: none; }
progress::-webkit-progress-bar { background: none; }
progress::-webkit-progress-value { background: var(--accent); }
progress::-moz-progress-bar { background: var(--accent); }
.results:not([data-state=playing]) progress { visibility: hidden; }
.page, .scroller { flex: 1; min-height: 0; overflow-y: auto; position: relative; outline: 0; }
.page { padding: 4px 16px 24px; overflow-wrap: anywhere; }
.page h2 { margin: 28px 0 0; font-size: 1rem; }
.page > button, .panel > button { margin: 10px 0; }
.hint { font-size: .92rem; }
.find { flex-wrap: nowrap; margin: 8px 0 12px; }
.find input { flex: 1; min-width: 0; }
.panel { margin: 0; border-top: 1px solid var(--grid); }
.panel > summary { padding: 8px 0 8px 16px; text-indent: -16px; color: var(--ink); line-height: 1.3; }
.panel > summary small { display: block; text-indent: 0; color: var(--muted); }
.panel > :not(summary) { margin-left: 16px; }
.note { margin-left: 8px; color: var(--accent); font-size: .85rem; }
.knob { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: center; gap: 2px 10px; padding: 8px 0; }
.knob > * { grid-column: 1 / -1; margin: 0; }
.knob label { grid-column: 1; font-size: .92rem; font-weight: 600; }
.knob > select, .knob > .number, .knob > .span { grid-column: 2; }
.knob > select { max-width: 190px; }
.knob > .number, .knob > .span { width: 104px; }
.knob > .formula { font-family: ui-monospace, monospace; }
.knob [type=range] { width: 100%; height: 24px; accent-color: var(--accent); }
.knob .unset { opacity: .4; }
.knob.changed { margin-left: -10px; padding-left: 7px; border-left: 3px solid var(--accent); }
.panel > .knob.changed { margin-left: 6px; }
.about, .variables { color: var(--muted); font-size: .82rem; line-height: 1.45; }
.source { margin-right: 6px; padding: 0 6px; border: 1px solid; border-radius: 9px; font-size: .75rem; white-space: nowrap; }
.source.posted { color: var(--good); }
.source.reading { color: var(--bad); }
.legend { margin-top: 20px; line-height: 1.8; }
.variables dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 10px; }
.variables dt { color: var(--ink); font-family: ui-monospace, monospace; }
.variables dd { margin: 0; }
.problem { padding: 6px 10px; border-left: 3px solid var(--bad); background: color-mix(in srgb, var(--bad) 12%, var(--paper)); font: .85rem/1.4 system-ui, sans-serif; white-space: normal; }
.alert { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 10px; max-height: 50%; overflow-y: auto; padding: 8px 13px; font-size: .92rem; }
.warnings p { color: var(--bad); font-size: .9rem; }
.scroller main { padding-top: 14px; }
.report h1 { margin: 0 0 6px; font-size: 1.35rem; overflow-wrap: anywhere; }
.report h2 { margin-top: 24px; font-size: 1.08rem; }
.report .cards { margin: 12px 0; }
.pinned .cards small { white-space: pre-line; }
.pinned .cards small::first-line { color: var(--ink); font-weight: 700; }
.report p, .report figcaption { font-size: .92rem; }
.report section:has(.events) { content-visibility: auto; contain-intrinsic-size: auto 300px; }
.report footer:empty { display: none; }
.report .chart:empty { height: 280px; }
.report button.download { font-size: .85rem; }
.report.stale, .report:not(.stale) .chart.old { opacity: .45; transition: opacity .1s .15s; }
.picker { margin-bottom: 14px; font-size: .9rem; }
.picker label { max-width: 100%; }
.picker input { width: 104px; }
.editor { flex: 1; min-height: 0; background: var(--paper); }
.editor .cm-editor { height: 100%; font-size: .85rem; outline: 0; }
.editor .cm-editor .cm-content { caret-color: var(--ink); }
.editor .cm-editor .cm-gutters { border-color: var(--grid); background: var(--panel); color: var(--muted); }
.editor .cm-editor .cm-tooltip { max-width: 92vw; border-color: var(--grid); background: var(--panel); color: var(--ink); }
.tok-comment { color: var(--muted); font-style: italic; }
.tok-propertyName { color: var(--accent); }
.tok-string { color: var(--good); }
dialog { width: min(520px, 100vw - 24px); max-width: none; padding: 16px 20px; border: 1px solid var(--grid); border-radius: 10px; background: var(--paper); color: inherit; }
dialog::backdrop { background: #0008; }
dialog header, dialog li { display: flex; align-items: center; justify-content: space-between; gap: 12px; }
dialog h2 { margin: 0; }
dialog h3 { margin: 18px 0 4px; font-size: .95rem; }
dialog ul { margin: 0; padding: 0; }
dialog li { padding: 3px 0; }
dialog small { display: block; color: var(--muted); }
dialog textarea { width: 100%; word-break: break-all; }
@media screen and (max-width: 1060px) {
  .status { order: 1; flex-basis: 100%; text-align: left; font-size: .78rem; }
}
@media screen and (max-width: 760px) and (orientation: portrait) {
  .bench { display: flex; flex-direction: column-reverse; }
  .results { flex: 1; }
  .side { height: 42%; border: 0; border-top: 2px solid var(--muted); }
  .side.folded { height: auto; }
  .side.folded > :not(.bar), .top .wide, .homed b { display: none; }
  .fold { display: block; }
  .top { gap: 4px; padding: 6px 12px; }
  .top button, .results .bar .row button { padding: 4px 7px; font-size: .82rem; }
  .top .row { gap: 4px; }
  .bar { padding: 0 12px; }
  .report .cards b { font-size: 1.25rem; }
  .report .cards li { padding: 8px 10px; font-size: .85rem; }
  input, select, .editor .cm-editor { font-size: 16px; }
}
@media print {
  .workbench, .bench, .results, .scroller { display: block; height: auto; overflow: visible; }
  .top, .notice, .side, .bar, .picker { display: none; }
}
`;
