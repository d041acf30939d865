import { type ThreadOptions, withThreads } from '../node/threads/executor.js';
import { type MetricOptions, purposeOf } from '../scenario/purpose.js';
import { readScenario, type Scenario, type ScenarioOptions } from '../scenario/scenario.js';
import type { Playing } from '../simulate/simulation.js';
import { InputError } from '../text/problem.js';
import { BY_PATH, FUNCTION, GAME, NUMBER_OR_TEXT, type OptionKinds, SIGNAL, TEXT, THREADS } from './options.js';

/** YAML or JSON text, or an object with the same keys. */
export type ScenarioInput = string | object;

export interface CommonOptions extends ScenarioOptions, ThreadOptions, Omit<Playing, 'executor'> {
  /** Hears what a command would print as a warning. */
  onWarning?(message: string): void;
}

export const COMMON: OptionKinds<CommonOptions> = {
  file: TEXT,
  careers: NUMBER_OR_TEXT,
  seed: NUMBER_OR_TEXT,
  set: BY_PATH,
  game: GAME,
  readFile: FUNCTION,
  threads: THREADS,
  signal: SIGNAL,
  onProgress: FUNCTION,
  onWarning: FUNCTION,
};

/** `command` is the name of the command that does the same. */
export function scenarioOf(input: ScenarioInput, options: CommonOptions & MetricOptions, command?: string): Scenario {
  if (input === undefined || input === null || (typeof input === 'string' && input.trim() === ''))
    throw new InputError('there is no scenario. To play the defaults, give {}.');
  if (typeof input === 'string' && /^[^\n:#]+\.(ya?ml|json)$/i.test(input))
    throw new InputError(`"${input}" is the name of a file. Read it, and give its text.`);
  const scenario = readScenario(input, { ...options, purpose: purposeOf(command, options) });
  for (const warning of scenario.warnings) options.onWarning?.(warning);
  return scenario;
}

/** Does some work on threads that are stopped afterwards. */
export function withPlaying<T>(options: CommonOptions, work: (playing: Playing) => Promise<T>): Promise<T> {
  const { signal, onProgress } = options;
  return withThreads(options, (executor) => work({ executor, signal, onProgress }));
}
