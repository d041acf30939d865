import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { baselineText, LARGEST_BASELINE, readBaseline } from '../analysis/baseline.js';
import { checkScenarios } from '../analysis/check.js';
import { readTextFile, replaceFile } from '../node/files/disk.js';
import { BASELINE_ENDING, scenariosIn } from '../node/files/scenario-folders.js';
import { inputsOf, scenarioName } from '../node/files/source.js';
import { intoFolder, type OutputFolder } from '../node/output/folder.js';
import { checkReport, junit } from '../report/check/report.js';
import { markdown } from '../report/render/markdown.js';
import { InputError } from '../text/problem.js';
import { loadAll, numberOption, ownGame, playing, show, warn } from './context.js';
import { type Args, Exit } from './options.js';

interface CheckArgs extends Args {
  files: string[];
  update?: boolean;
  junit?: string;
  markdown?: string;
  budget?: string;
}

const OUT_FILES = ['check.xml', 'check.md', 'check.json'];
const EXITS = { pass: Exit.Fine, fail: Exit.Failed, undecided: Exit.Undecided };

function refuseClashes(files: string[], outputs: (string | undefined)[]): void {
  const paths = [...files, ...outputs].filter((path) => path !== undefined);
  const repeat = paths.find((path, index) => paths.findIndex((other) => resolve(other) === resolve(path)) < index);
  if (repeat)
    throw new InputError('this file would be used twice. Give each scenario and output a name of its own.', {
      file: repeat,
    });
  const data = outputs.find((path) => path && /\.(ya?ml|json|csv|[cm]?js)$/i.test(path));
  if (data)
    throw new InputError('--junit and --markdown need a file of their own, such as results.xml or results.md.', {
      file: data,
    });
}

export default async function check(args: CheckArgs): Promise<Exit> {
  const { update } = args;
  const budget = args.budget === undefined ? undefined : numberOption('budget', args.budget, [1e-6, 0.5], false);
  const { files, passedOver } = scenariosIn(args.files, await ownGame(args));
  for (const warning of passedOver) warn(`warning: ${warning}`);
  const baselines = files.map((file) => join(dirname(file), scenarioName(file) + BASELINE_ENDING));
  const inFolder = OUT_FILES.flatMap((name) => (args.out === undefined ? [] : join(args.out, name)));
  refuseClashes([...files, ...baselines, ...inFolder], [args.junit, args.markdown]);
  const loaded = await loadAll({ ...args, files });
  const inputs = loaded.flatMap(({ source }) => inputsOf(source));
  const all = loaded.map(({ scenario }, index) => {
    const file = baselines[index];
    if (!scenario.baseline && existsSync(file))
      warn(`${file}: warning: this is not used, because its scenario says "baseline: false".`);
    return {
      scenario,
      baseline:
        scenario.baseline && existsSync(file) ? readBaseline(readTextFile(file, LARGEST_BASELINE), file) : undefined,
    };
  });
  if (update && args.set)
    warn('warning: the baseline will hold the figures with --set, which the file alone does not give.');

  const { result, report, today } = await playing(args, (play) => {
    const judge = async (folder?: OutputFolder) => {
      const { result, today } = await checkScenarios(all, { budget, update }, play);
      const report = checkReport(result);
      report.footer.push(...passedOver);
      if (args.junit) replaceFile(args.junit, junit(result));
      if (args.markdown) replaceFile(args.markdown, markdown(report));
      folder?.write('check.xml', junit(result));
      folder?.write('check.md', markdown(report));
      folder?.write('check.json', JSON.stringify(result));
      return { result, report, today };
    };
    const writes = (name: string): boolean => OUT_FILES.includes(name);
    return args.out === undefined
      ? judge()
      : intoFolder(args.out, { kind: 'check', writes, inputs, signal: play.signal }, judge);
  });
  // Last, so that a failure above leaves them as they were.
  today.forEach((baseline, index) => {
    if (!baseline) return;
    replaceFile(baselines[index], baselineText(baseline));
    report.footer.push(`Saved ${baselines[index]}.`);
  });
  // --quiet silences good news only.
  show({ ...args, quiet: args.quiet && result.verdict === 'pass' }, result, report);
  return EXITS[result.verdict];
}
