import { replayCareer } from '../analysis/replay.js';
import { inputsOf } from '../node/files/source.js';
import { replayReport } from '../report/replay/report.js';
import { cellLabel } from '../scenario/cells.js';
import { pickCell } from '../scenario/pick.js';
import type { Scenario } from '../scenario/scenario.js';
import { playTo, trial } from '../simulate/simulation.js';
import { findName } from '../text/names.js';
import { InputError } from '../text/problem.js';
import { loadAll, playing, present } from './context.js';
import { type Args, Exit } from './options.js';
import { printScenarioAt } from './replay-at.js';

interface ReplayArgs extends Args {
  career: string;
  versus?: string;
  at?: string;
  scenario?: boolean;
}

export default async function replay(args: ReplayArgs): Promise<Exit> {
  const [{ scenario, source }] = await loadAll(args);
  const cell = pickCell(scenario, args);
  const group = trial(scenario, [{ setup: cell.setup, label: cellLabel(cell) }], { metrics: scenario.report.headline });
  const notable = findName(args.career, ['typical', 'best', 'worst']) as 'typical' | 'best' | 'worst' | undefined;
  const chosenCareer = async (): Promise<number | string> => {
    if (notable) await playing(args, (play) => playTo(scenario, [group], scenario.careers, play));
    else refuseBeyondRun(args.career, scenario);
    return notable ? (group.totals.cells[0][notable]?.career ?? 1) : args.career;
  };
  if (args.scenario || args.at !== undefined) return printScenarioAt(args, { scenario, source }, chosenCareer);
  await present(args, { kind: 'replay', tables: ['career'], inputs: inputsOf(source) }, async () => {
    const career = await chosenCareer();
    const told = replayCareer(scenario, { ...args, career }, scenario.careers);
    return [told, replayReport(told, scenario.game, group.ready.cells[0].readings)];
  });
  return Exit.Fine;
}

function refuseBeyondRun(career: string, { careers }: Scenario): void {
  if (Number(career) > careers) {
    throw new InputError(
      `this scenario has ${careers} careers, so there is no career ${career}. If the run had more, give its --careers too.`,
      { file: '--career' },
    );
  }
}
