import { type Replay, type ReplayChoices, replayCareer } from '../analysis/replay.js';
import type { Result } from '../analysis/result.js';
import { Run, type RunChoices } from '../analysis/run.js';
import type { Game } from '../kit/game.js';
import { intoFolder } from '../node/output/folder.js';
import type { PublishOptions } from '../node/output/publish.js';
import { publishResult, reportFiles, runToFolder } from '../node/output/run-folder.js';
import { findGame } from '../scenario/scenario.js';
import { InputError } from '../text/problem.js';
import { type CommonOptions, type ScenarioInput, scenarioOf, withScenario } from './common.js';

export type ReportOptions = Pick<PublishOptions, 'charts' | 'png'>;

export interface RunOptions extends CommonOptions, RunChoices, ReportOptions {
  /** Also writes the report folder here. */
  out?: string;
}

/** Plays a scenario, as `hopesim run` does. */
export function run(scenario: ScenarioInput, options: RunOptions = {}): Promise<Result> {
  return withScenario(scenario, options, async (read, playing) => {
    const { out, onWarning } = options;
    if (out !== undefined)
      return (await runToFolder(
        read,
        { text: '', files: {} },
        { ...options, ...playing, out, notify: onWarning },
      )) as Result;
    if (options.perCareer) throw new InputError('perCareer writes careers.csv, so it needs an "out" folder.');
    const played = new Run(read, options);
    await played.play(playing);
    for (const warning of played.warnings) onWarning?.(warning);
    return played.result();
  });
}

/** Writes a result's report folder. `game` is needed only for a game of your own. */
export async function writeReport(
  result: Result,
  out: string,
  options: ReportOptions & { game?: Game } = {},
): Promise<void> {
  const game = findGame({ value: result.game, place: {} }, options.game);
  await intoFolder(out, reportFiles(options), (folder) => publishResult(folder, result, game, options));
}

/** Tells one career, as `hopesim replay` does. */
export function replay(scenario: ScenarioInput, options: CommonOptions & ReplayChoices): Replay {
  return replayCareer(scenarioOf(scenario, options), options);
}

/** Throws an InputError if the scenario has a mistake. Otherwise gives its warnings. */
export function validate(scenario: ScenarioInput, options: CommonOptions = {}): string[] {
  return scenarioOf(scenario, options).warnings;
}
