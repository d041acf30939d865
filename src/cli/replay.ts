import { type Found, findCareers } from '../analysis/find.js';
import { replayCareer } from '../analysis/replay.js';
import { inputsOf } from '../node/files/source.js';
import { foundText, withChances } from '../report/replay/chances.js';
import { replayReport } from '../report/replay/report.js';
import { cellLabel } from '../scenario/cells.js';
import { pickCell } from '../scenario/pick.js';
import type { Scenario } from '../scenario/scenario.js';
import { playTo, trial } from '../simulate/simulation.js';
import { findName } from '../text/names.js';
import { InputError } from '../text/problem.js';
import { loadAll, playing, present, warn } from './context.js';
import { type Args, Exit } from './options.js';
import { printScenarioAt } from './replay-at.js';
import { printJson } from './terminal.js';

interface ReplayArgs extends Args {
  career?: string;
  find?: string;
  chances?: string;
  futures?: string;
  versus?: string;
  at?: string;
  scenario?: boolean;
}

export default async function replay(args: ReplayArgs): Promise<Exit> {
  const [{ scenario, source }] = await loadAll(args);
  const cell = pickCell(scenario, args);
  const group = trial(scenario, [{ setup: cell.setup, label: cellLabel(cell) }], { metrics: scenario.report.headline });
  const { find } = args;
  if ((find === undefined) === (args.career === undefined))
    throw new InputError('say which career to tell: give one of --career and --find.');
  let found: Found | undefined;
  const chosenCareer = async (): Promise<number | string> => {
    if (find !== undefined) {
      found = await playing(args, (play) => findCareers(scenario, { ...args, find }, play));
      if (found.career === null) throw new NoneFound();
      return found.career;
    }
    const career = args.career as string;
    const notable = findName(career, ['typical', 'best', 'worst']) as 'typical' | 'best' | 'worst' | undefined;
    if (notable) await playing(args, (play) => playTo(scenario, [group], scenario.careers, play));
    else refuseBeyondRun(career, scenario);
    return notable ? (group.totals.cells[0][notable]?.career ?? 1) : career;
  };
  const tables = ['career', ...(args.chances === undefined ? [] : ['chances'])];
  try {
    if (args.scenario || args.at !== undefined) return await printScenarioAt(args, { scenario, source }, chosenCareer);
    await present(args, { kind: 'replay', tables, inputs: inputsOf(source) }, async () => {
      const told = { ...replayCareer(scenario, { ...args, career: await chosenCareer() }, scenario.careers), found };
      const { game } = scenario;
      const [{ readings, live }] = group.ready.cells;
      return [told, withChances(replayReport(told, game, readings), told, game, game.resources?.(live) ?? [])];
    });
    return Exit.Fine;
  } catch (error) {
    if (!(error instanceof NoneFound && found)) throw error;
    if (args.json) printJson({ found });
    else warn(foundText(found));
    return Exit.Failed;
  }
}

/** It is thrown so that an --out folder is left as it was. */
class NoneFound extends Error {}

function refuseBeyondRun(career: string, { careers }: Scenario): void {
  if (Number(career) > careers) {
    throw new InputError(
      `this scenario has ${careers} careers, so there is no career ${career}. If the run had more, give its --careers too.`,
      { file: '--career' },
    );
  }
}
