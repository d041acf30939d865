import { baselineText, readBaseline } from '../analysis/baseline.js';
import { type CheckChoices, checkScenarios, type FileCheck } from '../analysis/check.js';
import { COMMON, type CommonOptions, type ScenarioInput, scenarioOf, withPlaying } from './common.js';
import { between, checkOptions, type OptionKinds, TEXT, YES_NO } from './options.js';

export interface CheckOptions extends CommonOptions, CheckChoices {
  /** The saved baseline's CSV text. */
  baseline?: string;
}

const CHECK: OptionKinds<CheckOptions> = { ...COMMON, baseline: TEXT, budget: between(1e-6, 0.5), update: YES_NO };

/** Judges a scenario's claims and baseline, as `hopesim check` does. With `update`, `newBaseline` is the text to save. */
export async function check(
  input: ScenarioInput,
  options: CheckOptions = {},
): Promise<FileCheck & { newBaseline?: string }> {
  checkOptions(options, CHECK);
  const scenario = scenarioOf(input, options);
  const baseline = options.baseline === undefined ? undefined : readBaseline(options.baseline, 'baseline');
  if (baseline && !scenario.baseline)
    options.onWarning?.('The baseline is not used, because the scenario says "baseline: false".');
  const { result, today } = await withPlaying(options, (playing) =>
    checkScenarios([{ scenario, baseline }], options, playing),
  );
  return { ...result.files[0], newBaseline: today[0] && baselineText(today[0]) };
}
