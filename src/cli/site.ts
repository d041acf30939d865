import { basename, join } from 'node:path';
import { Run } from '../analysis/run.js';
import { GAMES } from '../games/index.js';
import { baseOf } from '../mechanics/extend.js';
import { scenariosIn } from '../node/files/scenario-folders.js';
import { inputsOf, type Loaded } from '../node/files/source.js';
import { answerWrites } from '../node/output/answer-folder.js';
import { intoFolder } from '../node/output/folder.js';
import type { OutputPlan, ReportForm } from '../node/output/plan.js';
import { runWrites } from '../node/output/result-files.js';
import { SITE_FILES, Site, type SiteEntry } from '../node/output/site.js';
import { searchFor, searchOf } from '../node/output/site-searches.js';
import { breathe } from '../node/threads/breathe.js';
import { counted } from '../text/numbers.js';
import { InputError } from '../text/problem.js';
import { withOverrides } from '../workbench/storage/overrides.js';
import { asked } from './ask.js';
import { loadAll, ownGame, playing, publishOptions, requireDistinctNames, warn } from './context.js';
import { type Args, Exit } from './options.js';
import { print, printJson } from './terminal.js';

interface SiteArgs extends Args {
  files: string[];
  title?: string;
}

function entryOf({ name, scenario, source }: Loaded): SiteEntry {
  const { game } = scenario;
  const { file = name, text, files } = source;
  if (name.startsWith('.') || SITE_FILES.includes(name.toLowerCase()))
    throw new InputError(`a report's folder cannot be called "${name}". Rename the file.`, { file });
  if (!GAMES.includes(baseOf(game))) return { name, game };
  return { name, game, file: withOverrides({ name: basename(file), text, files }, source, scenario) };
}

function sitePlan(reports: (Loaded & { args: { global?: boolean } & Args })[], form: ReportForm): OutputPlan {
  const writers = new Map(
    reports.map(({ name, scenario, args }) => {
      const { kind } = scenario.question;
      return [name, kind === 'run' ? runWrites(scenario, form) : answerWrites(searchOf(scenario, args).form, form)];
    }),
  );
  const writes = (name: string): boolean => {
    const [folder, ...rest] = name.split('/');
    return SITE_FILES.includes(name) || (writers.get(folder)?.(rest.join('/')) ?? false);
  };
  return {
    kind: 'site',
    writes,
    subfolders: [...writers.keys()],
    inputs: reports.flatMap(({ source }) => inputsOf(source)),
  };
}

export default async function site(args: SiteArgs): Promise<Exit> {
  const { out = 'site' } = args;
  const { files, passedOver } = scenariosIn(args.files, await ownGame(args));
  for (const warning of passedOver) warn(`warning: ${warning}`);
  requireDistinctNames(files);
  const all = await loadAll({ ...args, files });
  const entries = all.map(entryOf);
  if (entries.some(({ file }) => !file) && !args.quiet)
    warn('The workbench plays only the built-in games, so this site has reports alone.');
  const asks = all.map((loaded) => asked(args, loaded, loaded.scenario.question.kind));
  const plan = sitePlan(asks, publishOptions(args));
  await playing(args, (play) =>
    intoFolder(out, { ...plan, signal: play.signal }, async (folder) => {
      const made = new Site(folder);
      for (const [index, { scenario, source, args: choices }] of asks.entries()) {
        const options = publishOptions(args, play.signal);
        if (scenario.question.kind === 'run') {
          const run = new Run(scenario);
          await run.play(play);
          await made.addRun(entries[index], await run.resultInSteps(() => breathe(play.signal)), options);
        } else await made.addSearch(entries[index], searchFor(scenario, source, choices, play), options);
      }
      made.finish(args.title);
    }),
  );
  const index = join(out, 'index.html');
  if (args.json) printJson({ index, reports: entries.map(({ name }) => join(out, name, 'index.html')) });
  else if (!args.quiet)
    print(`Wrote ${counted(entries.length, 'report')}. Open ${index}, or put ${out} on any web host.`);
  return Exit.Fine;
}
