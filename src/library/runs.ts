import { type FindChoices, type Found, findCareers } from '../analysis/find.js';
import { type Replay, type ReplayChoices, replayCareer } from '../analysis/replay.js';
import type { Result } from '../analysis/result.js';
import { Run, type RunChoices } from '../analysis/run.js';
import { type MomentChoices, scenarioAt as writeScenarioAt } from '../analysis/scenario-at.js';
import { extendGame } from '../mechanics/extend.js';
import { intoFolder } from '../node/output/folder.js';
import type { PublishOptions } from '../node/output/publish.js';
import { publishResult, resultWrites } from '../node/output/result-files.js';
import { runToFolder } from '../node/output/run-folder.js';
import { breathe } from '../node/threads/breathe.js';
import { findGame } from '../scenario/scenario.js';
import { InputError } from '../text/problem.js';
import { COMMON, type CommonOptions, type ScenarioInput, scenarioOf, withPlaying } from './common.js';
import {
  BY_PATH,
  checkOptions,
  FUNCTION,
  GAME,
  NUMBER_OR_TEXT,
  type OptionKinds,
  PATH,
  TEXT,
  YES_NO,
} from './options.js';

export type ReportOptions = Pick<PublishOptions, 'charts' | 'png'>;

export interface RunOptions extends CommonOptions, RunChoices, ReportOptions {
  /** Also writes the report folder here. */
  out?: string;
}

const REPORT: OptionKinds<ReportOptions> = { charts: YES_NO, png: YES_NO };
const RUN: OptionKinds<RunOptions> = {
  ...COMMON,
  ...REPORT,
  out: PATH,
  versus: TEXT,
  precision: BY_PATH,
  perCareer: YES_NO,
};
const REPLAY: OptionKinds<CommonOptions & ReplayChoices> = {
  ...COMMON,
  career: NUMBER_OR_TEXT,
  variant: TEXT,
  where: BY_PATH,
  versus: TEXT,
  chances: TEXT,
  futures: NUMBER_OR_TEXT,
};
const FIND: OptionKinds<CommonOptions & FindChoices> = { ...COMMON, find: TEXT, variant: TEXT, where: BY_PATH };

const MOMENT: OptionKinds<CommonOptions & MomentChoices> = {
  ...COMMON,
  career: NUMBER_OR_TEXT,
  at: NUMBER_OR_TEXT,
  variant: TEXT,
  where: BY_PATH,
};

/** Plays a scenario, as `hopesim run` does. */
export async function run(input: ScenarioInput, options: RunOptions = {}): Promise<Result> {
  checkOptions(options, RUN);
  const { out, onWarning, perCareer, precision, careers } = options;
  if (perCareer && out === undefined)
    throw new InputError('perCareer writes careers.csv, so it needs an "out" folder.');
  if (precision && Object.keys(precision).length > 0 && careers !== undefined)
    throw new InputError('precision chooses the number of careers. Leave out careers, or set maxCareers as a limit.');
  const scenario = scenarioOf(input, options);
  return withPlaying(options, async (playing) => {
    if (out !== undefined)
      return (await runToFolder(
        scenario,
        { file: options.file, text: '', files: {} },
        { ...options, ...playing, out, notify: onWarning },
      )) as Result;
    const played = new Run(scenario, options);
    await played.play(playing);
    for (const warning of played.warnings) onWarning?.(warning);
    return played.resultInSteps(() => breathe(playing.signal));
  });
}

/** Writes a result's report folder. `game` is needed only for a game of your own. */
export async function writeReport(
  result: Result,
  out: string,
  options: ReportOptions & Pick<CommonOptions, 'game' | 'onWarning'> = {},
): Promise<void> {
  checkOptions(options, { ...REPORT, game: GAME, onWarning: FUNCTION });
  if (!Array.isArray(result?.cells)) throw new InputError('expected a result, from an awaited run or from readResult.');
  if (!PATH[1](out)) throw new InputError('give the path of the report folder.', { key: 'out' });
  const game = extendGame(findGame({ value: result.game, place: {} }, options.game), result.additions);
  await intoFolder(out, { kind: 'run', writes: resultWrites(result, options) }, (folder) =>
    publishResult(folder, result, game, { ...options, notify: options.onWarning }),
  );
}

/** Tells one career, as `hopesim replay` does. */
export function replay(scenario: ScenarioInput, options: CommonOptions & ReplayChoices): Replay {
  checkOptions(options, REPLAY);
  return replayCareer(scenarioOf(scenario, options), options);
}

/** The first career that passes a test, and how many do, as `hopesim replay --find` gives them. */
export async function findCareer(input: ScenarioInput, options: CommonOptions & FindChoices): Promise<Found> {
  checkOptions(options, FIND);
  if (options.find === undefined)
    throw new InputError('give a test, as in "signed and burnouts >= 3".', { key: 'find' });
  const scenario = scenarioOf(input, options);
  return withPlaying(options, (playing) => findCareers(scenario, options, playing));
}

/** The text of the scenario that starts where a career stands, as `hopesim replay --at S --scenario` prints it. */
export function scenarioAt(scenario: ScenarioInput, options: CommonOptions & MomentChoices): string {
  checkOptions(options, MOMENT);
  return writeScenarioAt(scenarioOf(scenario, options), scenario, options);
}

/** Throws an InputError if the scenario has a mistake. Otherwise gives its warnings. */
export function validate(scenario: ScenarioInput, options: CommonOptions = {}): string[] {
  checkOptions(options, COMMON);
  return scenarioOf(scenario, options).warnings;
}
