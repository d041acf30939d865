import type { Answer, SearchOptions } from '../analysis/search.js';
import {
  findGlobalSensitivity,
  findSensitivity,
  type GlobalChoices,
  type GlobalSensitivity,
  type Sensitivity,
  type SensitivityChoices,
} from '../analysis/sensitivity/sensitivity.js';
import type { Game } from '../games/game.js';
import { answerInto } from '../report/answer-folder.js';
import type { Report } from '../report/document.js';
import { globalReport } from '../report/sensitivity-global.js';
import { sensitivityReport } from '../report/sensitivity-report.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Playing } from '../simulate/simulation.js';
import { type CommonOptions, type ScenarioInput, withScenario } from './common.js';
import type { ReportOptions } from './runs.js';

export type { GlobalSensitivity, Sensitivity };

export interface QuestionOptions extends CommonOptions, SearchOptions, ReportOptions {
  /** Also writes the report folder here. */
  out?: string;
}

function ask<A extends Answer, Options extends QuestionOptions>(
  name: string,
  input: ScenarioInput,
  options: Options,
  find: (scenario: Scenario, choices: Options, searching: Playing & SearchOptions) => Promise<A>,
  report: (answer: A, game: Game) => Report,
  files?: (answer: A) => Record<string, string>,
): Promise<A> {
  return withScenario(input, options, (scenario, playing) =>
    answerInto(
      options.out,
      {
        name,
        find: () => find(scenario, options, { ...options, ...playing }),
        report: (answer) => report(answer, scenario.game),
        files,
      },
      options,
    ),
  );
}

/** Steps each setting down and up, and tests the claims, as `hopesim sensitivity` does. */
export function sensitivity(
  scenario: ScenarioInput,
  options: QuestionOptions & SensitivityChoices = {},
): Promise<Sensitivity> {
  return ask('sensitivity', scenario, options, findSensitivity, sensitivityReport);
}

/** Sobol indices, as `hopesim sensitivity --global` gives. */
export function globalSensitivity(
  scenario: ScenarioInput,
  options: QuestionOptions & GlobalChoices = {},
): Promise<GlobalSensitivity> {
  return ask('sobol', scenario, options, findGlobalSensitivity, globalReport);
}
