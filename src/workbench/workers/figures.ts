import { childrenOf } from '../../scenario/edit/data.js';
import { fieldOf, keyIn, sectionOf, writtenAt } from '../../scenario/edit/paths.js';
import { findName } from '../../text/names.js';
import type { Figures } from '../controls/figure-edits.js';
import { labelOf } from './groups.js';
import type { Reading } from './reading.js';
import { writtenBox } from './written-box.js';

const PARTS = { value: 'Formula', given: 'Only in careers where', per: 'Divided by the sum of' };

/** The figures that a scenario has chosen for itself: its measures, and the metrics that its report names. */
export function figuresOf({ scenario: { game, metrics, report }, written, mistakes }: Reading): Figures {
  const section = written ? sectionOf(written, 'measures') : [];
  const measures = childrenOf(written?.at(section)).map(([name, data]) => {
    const address = [...section, name];
    const parts = Object.entries(PARTS).flatMap(([part, label]) => {
      const key = keyIn(data, part);
      return key ? writtenBox([...address, key], fieldOf(data, key), mistakes, { label }) : [];
    });
    return {
      name: String(name),
      label: String(fieldOf(data, 'label') ?? labelOf(String(name))),
      controls: data instanceof Map ? parts : [writtenBox(address, data, mistakes, { label: PARTS.value })],
    };
  });
  const named = written && writtenAt(written, ['report', 'headline']) ? report.headline : [];
  const own = measures.map(({ name }) => name);
  return {
    usual: game.headline.filter((name) => metrics.includes(name)),
    chosen: named.filter((name) => !findName(name, own)),
    measures,
  };
}
