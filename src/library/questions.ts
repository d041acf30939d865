import { type Audit, type AuditChoices, findAudit } from '../analysis/audit/audit.js';
import type { Answer, SearchOptions } from '../analysis/search.js';
import {
  findGlobalSensitivity,
  findSensitivity,
  type GlobalChoices,
  type GlobalSensitivity,
  type Sensitivity,
  type SensitivityChoices,
} from '../analysis/sensitivity/sensitivity.js';
import { findTuning, type TuneChoices, type Tuning } from '../analysis/tune/tune.js';
import type { Game } from '../kit/game.js';
import { answerInto } from '../node/output/answer-folder.js';
import { auditFiles, auditReport } from '../report/audit/report.js';
import type { Report } from '../report/document.js';
import { globalReport } from '../report/sensitivity/global.js';
import { sensitivityReport } from '../report/sensitivity/report.js';
import { tuneFiles, tuneReport } from '../report/tune/report.js';
import { withQuestion } from '../scenario/question.js';
import { readScenario, type Scenario } from '../scenario/scenario.js';
import type { Playing } from '../simulate/simulation.js';
import { type CommonOptions, type ScenarioInput, withScenario } from './common.js';
import type { ReportOptions } from './runs.js';

export type { Audit, GlobalSensitivity, Sensitivity, Tuning };

export interface QuestionOptions extends CommonOptions, SearchOptions, ReportOptions {
  /** Also writes the report folder here. */
  out?: string;
}

async function ask<A extends Answer, Options extends QuestionOptions>(
  name: 'sensitivity' | 'sobol' | 'audit' | 'tune',
  input: ScenarioInput,
  given: Options,
  find: (scenario: Scenario, choices: Options, searching: Playing & SearchOptions) => Promise<A>,
  report: (answer: A, game: Game) => Report,
  files?: (answer: A) => Record<string, string>,
): Promise<A> {
  const global = name === 'sobol';
  const kind = global ? 'sensitivity' : name;
  const options = withQuestion(readScenario(input, given).question, kind, { ...given, global });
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

/** Finds selfish and cooperative play, and labels each option, as `hopesim audit` does. */
export function audit(scenario: ScenarioInput, options: QuestionOptions & AuditChoices = {}): Promise<Audit> {
  return ask('audit', scenario, options, findAudit, auditReport, auditFiles);
}

/** Finds the smallest change that meets every claim, as `hopesim tune` does. `solved` says whether there is one. */
export function tune(scenario: ScenarioInput, options: QuestionOptions & TuneChoices = {}): Promise<Tuning> {
  return ask('tune', scenario, { ...options, source: scenario }, findTuning, tuneReport, tuneFiles);
}
