import { findGlobalSensitivity, findSensitivity } from '../analysis/sensitivity/sensitivity.js';
import { SOBOL } from '../report/sensitivity/global.js';
import { SENSITIVITY } from '../report/sensitivity/report.js';
import { InputError } from '../text/problem.js';
import { ask, loadAsked } from './ask.js';
import { type Args, Exit } from './options.js';

interface SensitivityArgs extends Args {
  metric?: string;
  setting?: string[];
  ends?: boolean;
  claims?: boolean;
  global?: boolean;
  samples?: string;
}

export default async function sensitivity(typed: SensitivityArgs): Promise<Exit> {
  const { scenario, source, name, args } = await loadAsked({ ...typed, settings: typed.setting }, 'sensitivity');
  if (args.samples !== undefined && !args.global) throw new InputError('--samples is for --global. Give both.');
  if (args.ends && args.global) throw new InputError('--global covers whole ranges already. Leave out --ends.');
  const { game } = scenario;
  const { interrupted } = args.global
    ? await ask(
        args,
        { name, source },
        { form: SOBOL, game, find: (searching) => findGlobalSensitivity(scenario, args, searching) },
      )
    : await ask(
        args,
        { name, source },
        { form: SENSITIVITY, game, find: (searching) => findSensitivity(scenario, args, searching) },
      );
  return interrupted ? Exit.Interrupted : Exit.Fine;
}
