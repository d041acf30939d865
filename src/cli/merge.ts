import { scenarioName } from '../node/files/source.js';
import { gatherShards, mergeToFolder } from '../node/progress/shards.js';
import { runSummary } from '../report/run/report.js';
import { interruptible, outFolder, ownGame, publishOptions, show } from './context.js';
import { type Args, Exit } from './options.js';

export default async function merge(args: Args & { files: string[] }): Promise<Exit> {
  const gathered = gatherShards(args.files, await ownGame(args));
  const { file = 'merged', game } = gathered.run.scenario;
  const out = outFolder({ out: args.out }, scenarioName(file));
  const result = await interruptible((signal) => mergeToFolder(gathered, out, publishOptions(args, signal)));
  show(args, result, runSummary(result, game), out);
  return Exit.Fine;
}
