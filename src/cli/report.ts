import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onDisk, readTextFile } from '../node/files/disk.js';
import { intoFolder } from '../node/output/folder.js';
import { publishReport, publishResult, RESULT_FILE, ROWS_FILE, resultWrites } from '../node/output/result-files.js';
import { TOTALS_FILE } from '../node/progress/resume.js';
import { runSummary } from '../report/run/report.js';
import { LARGEST_RESULT, readResult } from '../report/run/result-file.js';
import { interruptible, ownGame, publishOptions, show } from './context.js';
import { type Args, Exit } from './options.js';

export default async function report(args: Args & { file: string }): Promise<Exit> {
  const file = onDisk(args.file, () => statSync(args.file)).isDirectory() ? join(args.file, RESULT_FILE) : args.file;
  const { result, game } = readResult(readTextFile(file, LARGEST_RESULT), file, await ownGame(args));
  const out = args.out ?? dirname(file);
  await interruptible((signal) => {
    const options = publishOptions(args, signal);
    const isInPlace = existsSync(out) && realpathSync(file) === join(realpathSync(out), RESULT_FILE);
    const keep = isInPlace ? [RESULT_FILE, ROWS_FILE, TOTALS_FILE] : [];
    const plan = { kind: 'run', writes: resultWrites(result, options), inputs: [file], keep, signal };
    return intoFolder(out, plan, (folder) =>
      (isInPlace ? publishReport : publishResult)(folder, result, game, options),
    );
  });
  show(args, result, runSummary(result, game), out);
  return Exit.Fine;
}
