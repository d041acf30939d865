import type { Options } from 'yargs';

/** Options that several commands share. Numbers are taken as text, as yargs would turn a bad one into NaN. */

const text = (describe: string): Options => ({ type: 'string', requiresArg: true, describe });
const flag = (describe: string): Options => ({ type: 'boolean', describe });
const many = (describe: string): Options => ({ ...text(describe), array: true });

export const option = { text, flag, many };

export const GAME = { game: text('A built-in game by name, or your own as a JavaScript module, which is run') };
export const SET = { set: many('Change a setting: path=value. Repeatable') };
export const SEED = { seed: text('Any number or text, in place of the seed in the file') };
export const OUTPUT = {
  json: flag('Print the result as one JSON document'),
  quiet: flag('Print no summary or progress'),
};
export const PLAY = {
  careers: text('Careers for each variant'),
  ...SEED,
  ...SET,
  threads: text('Threads to play on (default: one a core)'),
  ...GAME,
  ...OUTPUT,
};
export const REPORT = {
  out: text('The report folder (default: reports/NAME)'),
  report: flag('Draw the charts and page; --no-report writes only data'),
  png: flag('Also write each chart as a PNG'),
};
export const CELL = {
  variant: text('Which variant (default: base)'),
  where: many('Which cell of the sweep: path=value. Repeatable'),
};

/** What yargs gives for the options above. */
export interface Args {
  /** The command's name. */
  _?: string[];
  file?: string;
  files?: string[];
  game?: string;
  set?: string[];
  seed?: string;
  careers?: string;
  threads?: string;
  json?: boolean;
  quiet?: boolean;
  out?: string;
  report?: boolean;
  png?: boolean;
  variant?: string;
  where?: string[];
}

export enum Exit {
  Fine = 0,
  Failed = 1,
  BadInput = 2,
  Undecided = 3,
  Internal = 70,
  Interrupted = 130,
}

/** A command's help, and its code, which is loaded only when it runs. */
export interface Command {
  usage: string;
  describe: string;
  positionals?: Record<string, string>;
  options: Record<string, Options>;
  examples: [command: string, meaning: string][];
  load(): Promise<{ default(args: never): Promise<Exit> }>;
}
