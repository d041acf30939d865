import type { Setting } from '../../kit/settings.js';
import { findName } from '../../text/names.js';
import type { Input } from '../input.js';
import { isCsvName } from './sheet.js';
import { rowsInSheet } from './table-sheet.js';

/** Gives the path and the text of a file that a scenario names. */
export type Open = (name: Input) => { file: string; text: string };

/** Puts the rows of each CSV file in place of its name, wherever that stands for a table. */
export class TableFiles {
  private readonly rows = new WeakMap<Input, Input>();

  constructor(
    private readonly rules: Setting,
    private readonly open: Open,
    private readonly warn: (warning: string) => void,
  ) {}

  opened(changes: [string, Input][]): [string, Input][] {
    const root: Setting = { kind: 'group', meaning: '', fields: { rules: this.rules } };
    return changes.map(([key, input]) => [key, this.under(root, key.split('.'), input)]);
  }

  private under(setting: Setting, [step, ...rest]: string[], input: Input): Input {
    if (setting.kind === 'group' && step !== undefined) {
      const key = findName(step, Object.keys(setting.fields));
      return key === undefined ? input : this.under(setting.fields[key], rest, input);
    }
    if (setting.kind === 'group' && input.value instanceof Map) {
      const entries = [...input.value].map(([key, item]) => [key, this.under(setting, key.split('.'), item)] as const);
      return { ...input, value: new Map(entries) };
    }
    if (setting.kind !== 'table' || step !== undefined || !isCsvName(input.value)) return input;
    if (!this.rows.has(input)) {
      const { file, text } = this.open(input);
      this.rows.set(input, { ...input, value: rowsInSheet(text, file, setting, this.warn) });
    }
    return this.rows.get(input) as Input;
  }
}
