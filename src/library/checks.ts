import { baselineText, readBaseline } from '../analysis/baseline.js';
import { type CheckChoices, checkScenarios, type FileCheck } from '../analysis/check.js';
import { type CommonOptions, type ScenarioInput, withScenario } from './common.js';

export interface CheckOptions extends CommonOptions, CheckChoices {
  /** The saved baseline's CSV text. */
  baseline?: string;
}

/** Judges a scenario's claims and baseline, as `hopesim check` does. With `update`, `newBaseline` is the text to save. */
export function check(
  scenario: ScenarioInput,
  options: CheckOptions = {},
): Promise<FileCheck & { newBaseline?: string }> {
  return withScenario(scenario, options, async (read, playing) => {
    const baseline = options.baseline === undefined ? undefined : readBaseline(options.baseline, 'baseline');
    const { result, today } = await checkScenarios([{ scenario: read, baseline }], options, playing);
    return { ...result.files[0], newBaseline: today[0] && baselineText(today[0]) };
  });
}
