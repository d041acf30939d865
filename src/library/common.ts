import { type ThreadOptions, withThreads } from '../node/threads/executor.js';
import { readScenario, type Scenario, type ScenarioOptions } from '../scenario/scenario.js';
import type { Playing } from '../simulate/simulation.js';

/** YAML or JSON text, or an object with the same keys. */
export type ScenarioInput = string | object;

export interface CommonOptions extends ScenarioOptions, ThreadOptions, Omit<Playing, 'executor'> {
  /** Hears what a command would print as a warning. */
  onWarning?(message: string): void;
}

export function scenarioOf(input: ScenarioInput, options: CommonOptions): Scenario {
  const scenario = readScenario(input, options);
  for (const warning of scenario.warnings) options.onWarning?.(warning);
  return scenario;
}

/** Reads a scenario and does some work on it, on threads that are stopped afterwards. */
export async function withScenario<T>(
  input: ScenarioInput,
  options: CommonOptions,
  work: (scenario: Scenario, playing: Playing) => Promise<T>,
): Promise<T> {
  const scenario = scenarioOf(input, options);
  const { signal, onProgress } = options;
  return withThreads(options, (executor) => work(scenario, { executor, signal, onProgress }));
}
