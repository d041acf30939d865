import type { ScenarioTab } from '../state/workbench.js';
import type { Outline } from '../workers/messages.js';
import { type Control, controlsOf } from './control.js';
import type { Block, MechanicForm } from './mechanic.js';

const boxesIn = ({ steps }: Block): Control[] =>
  steps.flatMap(({ parts }) => parts.flatMap((part) => ('steps' in part ? boxesIn(part) : part)));

const boxesOf = (form: MechanicForm | undefined): Control[] =>
  form ? [form.says, ...form.parts.map(({ control }) => control), ...form.when.flatMap(boxesIn)] : [];

/** The control that shows a mistake, and the tab that it is under. Some mistakes show only in the text. */
export function blamedControl(outline: Outline, reason: string): [ScenarioTab, Control] | undefined {
  const { ruleset, rules, mechanics, everyone, members, start, policy, strategies, sweep, figures, run } = outline;
  const tabs: [ScenarioTab, Control[]][] = [
    [
      'Rules',
      controlsOf([ruleset, ...rules, ...mechanics.flatMap(({ settings, form }) => [...settings, ...boxesOf(form)])]),
    ],
    ['Players', controlsOf([everyone, ...members, ...start, ...policy, ...strategies])],
    ['Compare', [...sweep, ...figures.measures.flatMap(({ controls }) => controls)]],
    ['Run', run],
  ];
  for (const [tab, controls] of tabs) {
    const control = controls.find(({ mistake }) => mistake?.reason === reason);
    if (control) return [tab, control];
  }
  return undefined;
}
