import type { JSX } from 'preact';
import { findName } from '../../text/names.js';
import { InputError } from '../../text/problem.js';
import { Button, FormDialog } from '../page/parts.js';
import { useWorkbench } from '../state/workbench.js';
import type { Control, Group } from './control.js';
import { setting } from './edits.js';
import { removeIfUnused } from './removal.js';
import { copiedRow, pastedRows, rowsEdit, tableText } from './table-rows.js';

const addId = ({ path }: Group): string => `add ${path.join('.')}`;

export function RemoveRow({ table, row }: { table: Group; row: Control | Group }): JSX.Element {
  const { session } = useWorkbench();
  const remove = (): Promise<void> => removeIfUnused(session, row.label, setting(row.path, null), addId(table));
  return (
    <Button once look={'items' in row ? undefined : 'link'} act={remove}>
      Remove {row.label}
    </Button>
  );
}

function AddRow({ table }: { table: Group }): JSX.Element {
  const { session, wantedControl } = useWorkbench();
  const add = async (field: (name: string) => string): Promise<void> => {
    const name = field('name').trim();
    if (
      findName(
        name,
        table.items.map(({ path }) => String(path.at(-1))),
      )
    )
      throw new InputError('a row has that name already.');
    await session.changeIfSound(session.edited(rowsEdit(table, [copiedRow(name, table)], false)));
    wantedControl.value = [...table.path, name, ...(table.table?.columns[0].path ?? [])].join('.');
  };
  return (
    <FormDialog title={`Add a row to ${table.label}`} action="Add the row" submit={add}>
      <label>
        Name <input name="name" required autocomplete="off" data-first />
      </label>
      <p class="about">It starts as a copy of the last row.</p>
    </FormDialog>
  );
}

function PasteRows({ table }: { table: Group }): JSX.Element {
  const { session } = useWorkbench();
  const paste = (field: (name: string) => string): Promise<void> =>
    session.changeIfSound(
      session.edited(rowsEdit(table, pastedRows(field('rows'), table), field('others') === 'remove')),
    );
  return (
    <FormDialog title={`Paste rows into ${table.label}`} action="Use these rows" submit={paste}>
      <p>This is the table now. Copy it into a spreadsheet, or paste cells from one over it.</p>
      <textarea
        name="rows"
        class="cells"
        aria-label="Rows"
        rows={10}
        wrap="off"
        spellcheck={false}
        defaultValue={tableText(table)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        data-first
      />
      <label>
        <input type="radio" name="others" value="remove" defaultChecked /> These rows are the whole table
      </label>
      <label>
        <input type="radio" name="others" value="keep" /> Keep the other rows too
      </label>
    </FormDialog>
  );
}

export function TableButtons({ table }: { table: Group }): JSX.Element {
  const { dialog } = useWorkbench();
  const open = (shown: JSX.Element): void => {
    dialog.value = shown;
  };
  return (
    <p class="row">
      <Button id={addId(table)} label={`Add a row to ${table.label}`} act={() => open(<AddRow table={table} />)}>
        Add a row
      </Button>
      <Button label={`Paste rows into ${table.label}`} act={() => open(<PasteRows table={table} />)}>
        Paste rows
      </Button>
    </p>
  );
}
