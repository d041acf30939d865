import { useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useWorkbench } from '../state/workbench.js';
import { type Control, controlsOf, type Group, keyOf } from './control.js';
import { ControlView } from './control-view.js';
import { RemoveRow, TableButtons } from './table-buttons.js';

interface Listing {
  /** While a search is on, every group that has a match is open. */
  searching?: boolean;
  /** The paths of controls that the page shows elsewhere too. */
  repeated?: string[];
}

/** Within its parent, a part goes by its last step, which outlasts a change of its member's name. */
export function Items({ items, table, ...listing }: Listing & { items: Group['items']; table?: Group }): JSX.Element {
  const view = (item: Control | Group): JSX.Element => {
    const remove = table && <RemoveRow table={table} row={item} />;
    return 'items' in item ? (
      <GroupView key={item.path.at(-1)} group={item} {...listing}>
        {remove}
      </GroupView>
    ) : (
      <ControlView key={item.path.at(-1)} control={item} again={listing.repeated?.includes(item.path.join('.'))}>
        {remove}
      </ControlView>
    );
  };
  return <>{items.map(view)}</>;
}

interface Props extends Listing {
  group: Group;
  startsOpen?: boolean;
  /** Stands beside its name. */
  note?: string;
  children?: ComponentChildren;
}

/** Its controls are made only while it is open. It opens by itself for a mistake, or for a control that is wanted. */
export function GroupView({ group, startsOpen = false, note, children, ...listing }: Props): JSX.Element {
  const { wantedControl } = useWorkbench();
  const controls = controlsOf(group.items);
  const mistakes = controls.filter(({ mistake }) => mistake).length;
  const opened = useSignal(startsOpen || mistakes > 0);
  const keys = useRef<string[]>([]);
  keys.current = controls.map(keyOf);
  useSignalEffect(() => {
    if (keys.current.includes(wantedControl.value ?? '')) opened.value = true;
  });
  const open = opened.value || Boolean(listing.searching);
  const changed = controls.filter((control) => control.changed).length;
  const toggle = (event: Event): void => {
    event.preventDefault();
    opened.value = !open;
  };
  return (
    <details class="panel" open={open}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button already */}
      <summary onClick={toggle}>
        <b>{group.label}</b>
        <span class="note">{[note, changed > 0 && `${changed} changed`].filter(Boolean).join(', ')}</span>
        {mistakes > 0 && <span class="note wrong">has a mistake</span>}
        {group.meaning && <small>{group.meaning}</small>}
      </summary>
      {open && <Items items={group.items} table={group.table && group} {...listing} />}
      {open && group.table && <TableButtons table={group} />}
      {open && children}
    </details>
  );
}
