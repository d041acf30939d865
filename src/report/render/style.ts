import { COLOURS, GRID, INK, MUTED } from '../../kit/charts/figure.js';

/** The style sheet of reports and the site's index. The workbench builds on it. */
export const STYLE = `
:root { color-scheme: light dark; --paper: #fff; --panel: #f5f7f9; --ink: ${INK}; --muted: ${MUTED}; --grid: ${GRID}; --accent: ${COLOURS.blue}; --good: #00704f; --bad: #b3400a; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #14181d; --panel: #1e242b; --ink: #e6eaee; --muted: #a3adb8; --grid: #323a44; --accent: #6cbcf0; --good: #4fd0a5; --bad: #ff9a62; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.55 system-ui, sans-serif; }
main { max-width: 720px; margin: 0 auto; padding: 28px 16px 48px; overflow-wrap: break-word; }
h1 { font-size: clamp(1.5rem, 5vw, 2.1rem); line-height: 1.2; margin: 0 0 12px; }
h2 { font-size: 1.2rem; line-height: 1.3; margin: 40px 0 8px; }
p { margin: 8px 0; }
a { color: var(--accent); }
nav { display: flex; flex-wrap: wrap; gap: 4px 20px; margin-bottom: 20px; font-size: .9rem; }
.lead { font-size: 1.08rem; }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: 10px; margin: 20px 0; padding: 0; list-style: none; }
.cards li { background: var(--panel); border-radius: 8px; padding: 12px 14px; line-height: 1.3; }
.cards b { display: block; font-size: 1.7rem; color: var(--accent); }
.cards small { display: block; margin-top: 4px; color: var(--muted); }
.events { margin: 4px 0; padding-left: 20px; font-size: .92rem; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-size: .9rem; line-height: 1.35; font-variant-numeric: tabular-nums; }
th, td { text-align: left; vertical-align: top; padding: 7px 12px 7px 0; border-bottom: 1px solid var(--grid); }
th { color: var(--muted); font-weight: 600; vertical-align: bottom; }
td.holds { color: var(--good); font-weight: 600; }
td.fails { color: var(--bad); font-weight: 600; }
td.undecided { color: var(--muted); font-weight: 600; }
details { margin: 8px 0; }
summary { cursor: pointer; color: var(--accent); }
pre { background: var(--panel); padding: 12px; border-radius: 8px; overflow-x: auto; font-size: .85rem; }
figure { margin: 0; }
figcaption { margin-bottom: 10px; }
.chart svg { display: block; max-width: 100%; height: auto; }
.chart [fill="${INK}"] { fill: var(--ink); }
.chart [fill="${MUTED}"] { fill: var(--muted); }
.chart [stroke="${INK}"] { stroke: var(--ink); }
.chart [stroke="${MUTED}"] { stroke: var(--muted); }
.chart [stroke="${GRID}"] { stroke: var(--grid); }
.download { font-size: .85rem; }
footer { margin-top: 48px; padding-top: 12px; border-top: 1px solid var(--grid); color: var(--muted); font-size: .85rem; }
#vg-tooltip-element { visibility: hidden; position: fixed; z-index: 9; max-width: min(320px, 80vw); padding: 6px 10px; border-radius: 6px; background: var(--ink); color: var(--paper); font-size: .85rem; pointer-events: none; }
#vg-tooltip-element.visible { visibility: visible; }
@media screen and (max-width: 560px) {
  table.wordy, .wordy tbody, .wordy tr, .wordy td { display: block; }
  .wordy thead { display: none; }
  .wordy tr { padding: 8px 0; border-bottom: 1px solid var(--grid); }
  .wordy td { padding: 1px 0; border: 0; overflow-wrap: anywhere; }
  .wordy td:first-child { font-weight: 600; }
  .wordy td[data-column]:not([data-column=""])::before { content: attr(data-column) ": "; color: var(--muted); font-weight: 400; }
}
@media print {
  nav, .download, details:not([open]) { display: none; }
  figure, tr, .cards { break-inside: avoid; }
  h2 { break-after: avoid; }
  main { max-width: none; padding: 0; }
}
`;
