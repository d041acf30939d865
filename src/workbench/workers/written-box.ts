import type { Address, Data } from '../../scenario/edit/data.js';
import type { Control } from '../controls/control.js';
import type { Mistake } from './messages.js';

/** Boxes for what is no setting. They are made from the text as written, mistakes and all. */

function boxText(data: Data | undefined): string {
  if (Array.isArray(data)) return data.join(', ');
  if (!(data instanceof Map)) return data ?? '';
  return [...data]
    .sort(([a], [b]) => Number(a) - Number(b))
    .map((row) => row.join(': '))
    .join(', ');
}

export function writtenBox(
  address: Address,
  data: Data | undefined,
  mistakes: Mistake[],
  about: Pick<Control, 'label'> & Partial<Control>,
): Control {
  const found = mistakes.find((each) => address.every((step, depth) => step === each.address?.[depth]));
  return {
    path: address.map(String),
    address,
    meaning: '',
    kind: 'formula',
    value: boxText(data),
    mistake: found && { reason: found.reason },
    ...about,
  };
}
