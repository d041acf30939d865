import type { Loaded } from '../node/files/source.js';
import { InputError } from '../text/problem.js';
import { type Args, Exit } from './options.js';
import { print } from './terminal.js';

/** `replay --at S --scenario` prints a scenario and nothing else, so that it can be sent to a file. */
export async function printScenarioAt(
  args: Args & { at?: string; scenario?: boolean },
  { scenario, source }: Omit<Loaded, 'name'>,
  chosenCareer: () => Promise<number | string>,
): Promise<Exit> {
  const { at } = args;
  if (at === undefined || !args.scenario) throw new InputError('--at and --scenario go together. Give both.');
  const stray = ['versus', 'chances', 'out', 'png', 'json'].find((name) => Object(args)[name]);
  if (stray)
    throw new InputError(`--scenario prints only a scenario, so it takes no --${stray}. To keep it, add "> FILE".`);
  const { scenarioAt } = await import('../analysis/scenario-at.js');
  const readFile = (name: string): string => source.files[name];
  print(scenarioAt(scenario, source.text, { ...args, at, career: await chosenCareer(), readFile }).trimEnd());
  return Exit.Fine;
}
