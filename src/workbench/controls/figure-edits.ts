import { type Data, sameData, toData } from '../../scenario/edit/data.js';
import { entriesAt, fieldOf, keyIn, putAt, removeAt, sectionOf, writtenAt } from '../../scenario/edit/paths.js';
import type { ScenarioText } from '../../scenario/edit/text.js';
import { findName } from '../../text/names.js';
import type { Edit } from '../state/session.js';
import type { Control } from './control.js';
import { unusedName } from './edits.js';

/** What choosing the figures on the cards does to a scenario's text. */

export interface Figures {
  /** The metrics on the cards, if the scenario names none. */
  usual: string[];
  /** Those that it names, but for its measures. */
  chosen: string[];
  measures: { name: string; label: string; controls: Control[] }[];
}

const [HEADLINE, CARDS] = ['headline', 'cards'].map((key) => ['report', key]);

const isOf =
  (metric: string) =>
  (item: Data): boolean =>
    Boolean(findName(String(fieldOf(item, 'metric') ?? item), [metric]));

function appended(text: ScenarioText, path: string[], usual: Data[], metric: string): ScenarioText {
  const [entry] = entriesAt(text.data, path);
  const old = writtenAt(text, path) ?? usual;
  if ([old].flat().some(isOf(metric))) return text;
  return entry && Array.isArray(old)
    ? text.append(entry.address, metric)
    : putAt(text, [], path, [old, metric].flat(), 1);
}

/** A report that chooses its cards gets one more of those too. */
export function showFigure(metric: string, { usual }: Figures): Edit {
  return (text) => {
    const shown = appended(text, HEADLINE, usual, metric);
    return writtenAt(text, CARDS) ? appended(shown, CARDS, [], metric) : shown;
  };
}

/** "Quick win" becomes quickWin, as a formula has to be able to name it. */
export function measureName(label: string, taken: string[]): string {
  const words =
    label
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const joined = words
    .slice(0, 5)
    .join(' ')
    .replace(/ (.)/g, (_, letter: string) => letter.toUpperCase());
  const name = /^[a-z]\w{0,49}/.exec(joined)?.[0] ?? 'figure';
  return findName(name, taken) ? unusedName(name, taken) : name;
}

export function addMeasure(name: string, measure: Record<'label' | 'value' | 'given', string | undefined>): Edit {
  return (text) => text.put([...sectionOf(text, 'measures'), name], toData(measure));
}

function without(text: ScenarioText, path: string[], metric: string): ScenarioText {
  const [entry] = entriesAt(text.data, path);
  const old = writtenAt(text, path);
  if (!Array.isArray(old)) return old && isOf(metric)(old) ? text.prune(entry.address) : text;
  return old.reduceRight<ScenarioText>(
    (each, item, at) => (isOf(metric)(item) ? each.prune([...entry.address, at]) : each),
    text,
  );
}

/** Takes a figure off the cards, and its measure out of the scenario. */
export function removeFigure(metric: string, { usual }: Figures): Edit {
  return (text) => {
    const hidden = without(without(text, HEADLINE, metric), CARDS, metric);
    const tidied = sameData(writtenAt(hidden, HEADLINE), usual) ? removeAt(hidden, [], HEADLINE) : hidden;
    const measures = sectionOf(tidied, 'measures');
    return tidied.prune([...measures, keyIn(tidied.at(measures), metric) ?? metric]);
  };
}
