import { realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onDisk, readTextFile } from '../node/files/disk.js';
import { intoFolder } from '../node/output/folder.js';
import { publishResult, ROWS_FILE, reportFiles } from '../node/output/run-folder.js';
import { runSummary } from '../report/run/report.js';
import { LARGEST_RESULT, readResult } from '../report/run/result-file.js';
import { interruptible, ownGame, publishOptions, show } from './context.js';
import { type Args, Exit } from './options.js';

export default async function report(args: Args & { file: string }): Promise<Exit> {
  const file = onDisk(args.file, () => statSync(args.file)).isDirectory() ? join(args.file, 'result.json') : args.file;
  const { result, game } = readResult(readTextFile(file, LARGEST_RESULT), file, await ownGame(args));
  const out = args.out ?? dirname(file);
  await interruptible((signal) => {
    const options = publishOptions(args, signal);
    return intoFolder(out, reportFiles(options), (folder) => {
      if (realpathSync(out) === realpathSync(dirname(file))) folder.keep(ROWS_FILE);
      return publishResult(folder, result, game, options);
    });
  });
  show(args, result, runSummary(result, game), out);
  return Exit.Fine;
}
