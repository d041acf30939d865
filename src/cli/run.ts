import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Result } from '../analysis/result.js';
import type { RunChoices, Shard } from '../analysis/run.js';
import { checkPlan } from '../node/output/plan.js';
import { type FolderOptions, runPlan, runToFolder } from '../node/output/run-folder.js';
import { runSummary } from '../report/run/report.js';
import type { Scenario } from '../scenario/scenario.js';
import { giveBack } from '../simulate/buffers.js';
import { BLOCK } from '../simulate/group.js';
import { planGroups } from '../simulate/plan.js';
import { attempt } from '../simulate/protocol.js';
import { counted, figure } from '../text/numbers.js';
import { InputError, Interrupted } from '../text/problem.js';
import { loadAll, outFolder, playing, publishOptions, requireDistinctNames, show, warn } from './context.js';
import { type Args, Exit } from './options.js';
import { duration } from './progress.js';
import { print, printJson } from './terminal.js';

interface RunArgs extends Args, RunChoices {
  files: string[];
  shard?: string;
  resume?: boolean;
}

const MOST_SHARDS = 100_000;
/** A run of this many careers, over all its cells, says first what it will cost. */
const LARGE_RUN = 2_000_000;
const PROBE_MILLISECONDS = 800;

function readShard(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InputError(`expected K/N with K from 1 to N, as in 2/8, and N up to ${MOST_SHARDS}. Found "${text}".`, {
    file: '--shard',
  });
}

/** Times blocks from all over the scenario, of which only the later, warmed-up ones count. */
function cost(scenario: Scenario, careers: number, { threads, perCareer }: RunArgs): string {
  const groups = planGroups(scenario, { tallies: false, perCareer });
  const start = performance.now();
  const probes: { milliseconds: number; bytes: number }[] = [];
  while (performance.now() - start < PROBE_MILLISECONDS) {
    const { ready } = groups[(probes.length * 7919) % groups.length];
    const outcome = attempt(ready, 0, BLOCK);
    if ('failure' in outcome) return '';
    probes.push({ milliseconds: outcome.milliseconds, bytes: outcome.played.rows?.length ?? 0 });
    giveBack(outcome.buffers);
  }
  const warm = probes.slice(Math.floor(probes.length * 0.75));
  const inAll = (part: 'milliseconds' | 'bytes'): number =>
    (warm.reduce((sum, probe) => sum + probe[part], 0) / warm.length) * (careers / BLOCK / scenario.variants.length);
  const cores = Math.min(Number(threads) || Infinity, availableParallelism());
  const disk = perCareer ? `, and ${figure(inAll('bytes') / 1e6, 2)} MB for careers.csv` : '';
  return `: about ${duration(inAll('milliseconds') / cores / 1000)} on ${counted(cores, 'core')}${disk}`;
}

export default async function run(args: RunArgs): Promise<Exit> {
  const { versus, precision, perCareer, resume } = args;
  const shard = args.shard === undefined ? undefined : readShard(args.shard);
  if (precision && args.careers)
    throw new InputError(
      '--precision chooses the number of careers. Leave out --careers, or set maxCareers as a limit.',
    );
  if (shard && args.png) throw new InputError('a shard has no charts. Give --png to "merge".');
  requireDistinctNames(args.files);
  const all = await loadAll(args);
  const results: (Result | object)[] = [];
  await playing(args, async (play) => {
    const optionsFor = (name: string): FolderOptions => ({
      ...play,
      ...publishOptions(args, play.signal),
      ...{ shard, resume, versus, precision, perCareer },
      out:
        shard && args.out === undefined
          ? join('shards', `${name}-${shard.index}-of-${shard.count}`)
          : outFolder(args, name),
    });
    // The first folder is checked as it is opened.
    for (const { scenario, source, name } of all.slice(1))
      await checkPlan(optionsFor(name).out, runPlan(scenario, source, optionsFor(name)));
    for (const { scenario, source, name } of all) {
      const options = optionsFor(name);
      const { out } = options;
      const careers = Math.round((scenario.careers * scenario.cells.length) / (shard?.count ?? 1));
      if (careers >= LARGE_RUN && !args.quiet && !precision) {
        warn(`${counted(careers, 'career')} to play${cost(scenario, careers, args)}. After Ctrl-C, --resume goes on.`);
      }
      const result = await runToFolder(scenario, source, options).catch((error) => {
        throw error instanceof Interrupted
          ? new Interrupted('Interrupted. The previous report is untouched. Add --resume to go on from here.')
          : error;
      });
      play.bar.clear();
      if (args.json) results.push(result ?? { shard, out });
      else if (result) show(args, result, runSummary(result, scenario.game), out);
      else if (!args.quiet) print(`Shard ${args.shard} is in ${out}. Join all the shards with "hopesim merge".`);
    }
  });
  if (args.json) printJson(results.length === 1 ? results[0] : results);
  return Exit.Fine;
}
