import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { findTuning, type Original, tunedText } from '../analysis/tune/tune.js';
import { replaceFile } from '../node/files/disk.js';
import { TUNE, TUNED_FILE } from '../report/tune/report.js';
import { InputError } from '../text/problem.js';
import { answerFolder, ask, loadAsked } from './ask.js';
import { type Args, Exit } from './options.js';
import { print } from './terminal.js';

interface TuneArgs extends Args {
  file: string;
  write?: string;
  limit?: string;
  maximise?: string;
  minimise?: string;
}

export default async function tune(typed: TuneArgs): Promise<Exit> {
  const { scenario, source, name, args } = await loadAsked(typed, 'tune');
  const { file, write } = args;
  const inReport = join(answerFolder(args, name, TUNE.name), TUNED_FILE);
  if (write !== undefined && existsSync(write))
    throw new InputError('this exists already, and tune replaces no scenario. Remove it, or choose another name.', {
      file: write,
    });

  // A scenario names its rules files from its own folder.
  const originalFor = (target: string): Original => {
    const moved = (rules: string): string =>
      relative(dirname(target), resolve(dirname(file), rules)).replaceAll('\\', '/');
    return {
      source: source.text,
      readFile: (rules) => source.files[rules],
      renamed: Object.fromEntries(Object.keys(source.files).map((rules) => [rules, moved(rules)])),
    };
  };
  const { interrupted, solved, changes } = await ask(
    args,
    { name, source },
    {
      form: TUNE,
      game: scenario.game,
      find: (searching) => findTuning(scenario, { ...args, ...originalFor(inReport) }, searching),
    },
  );
  if (interrupted) return Exit.Interrupted;
  if (!solved) return Exit.Failed;
  const text = tunedText(scenario, { ...args, ...originalFor(write ?? inReport) }, changes);
  if (text === undefined)
    throw new InputError('the changes could not be written into a copy of this file. Make them by hand.', { file });
  if (write !== undefined) replaceFile(write, text);
  if (!args.json && !args.quiet) print(`Tuned scenario: ${write ?? inReport}`);
  return Exit.Fine;
}
