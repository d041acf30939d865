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
import { answerInto } from '../node/output/answer-folder.js';
import type { AnswerForm } from '../report/answer.js';
import { AUDIT } from '../report/audit/report.js';
import { SOBOL } from '../report/sensitivity/global.js';
import { SENSITIVITY } from '../report/sensitivity/report.js';
import { TUNE } from '../report/tune/report.js';
import { withQuestion } from '../scenario/question.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Playing } from '../simulate/simulation.js';
import { COMMON, type CommonOptions, type ScenarioInput, scenarioOf, withPlaying } from './common.js';
import {
  BY_PATH,
  checkOptions,
  FUNCTION,
  NUMBER_OR_TEXT,
  type OptionKinds,
  PATH,
  TEXT,
  TEXTS,
  YES_NO,
} from './options.js';
import type { ReportOptions } from './runs.js';

export type { Audit, GlobalSensitivity, Sensitivity, Tuning };

export interface QuestionOptions extends CommonOptions, SearchOptions, ReportOptions {
  /** Also writes the report folder here. */
  out?: string;
}

const QUESTION = { ...COMMON, out: PATH, charts: YES_NO, png: YES_NO, onStage: FUNCTION, bestSoFar: YES_NO };
const OF_CELL = { ...QUESTION, variant: TEXT, where: BY_PATH };
const OF_SETTINGS = { ...OF_CELL, metric: TEXT, settings: TEXTS };
type Kinds<Choices> = OptionKinds<QuestionOptions & Choices>;
const OPTIONS = {
  sensitivity: { ...OF_SETTINGS, ends: YES_NO, claims: YES_NO } satisfies Kinds<SensitivityChoices>,
  sobol: { ...OF_SETTINGS, samples: NUMBER_OR_TEXT } satisfies Kinds<GlobalChoices>,
  audit: {
    ...OF_CELL,
    payoff: TEXT,
    sharedPayoff: TEXT,
    margin: NUMBER_OR_TEXT,
    variants: YES_NO,
  } satisfies Kinds<AuditChoices>,
  tune: { ...OF_CELL, limit: NUMBER_OR_TEXT, maximise: TEXT, minimise: TEXT } satisfies Kinds<TuneChoices>,
};

async function ask<A extends Answer, Options extends QuestionOptions>(
  name: keyof typeof OPTIONS,
  input: ScenarioInput,
  chosen: Options,
  find: (
    scenario: Scenario,
    choices: Options & { source: ScenarioInput },
    searching: Playing & SearchOptions,
  ) => Promise<A>,
  form: AnswerForm<A>,
): Promise<A> {
  checkOptions(chosen, OPTIONS[name]);
  const global = name === 'sobol';
  const kind = global ? 'sensitivity' : name;
  const { question } = scenarioOf(input, { ...chosen, onWarning: undefined }, kind);
  const options = withQuestion(question, kind, { ...chosen, global, source: input });
  const scenario = scenarioOf(input, options, kind);
  return withPlaying(options, (playing) =>
    answerInto(
      options.out,
      {
        form,
        game: scenario.game,
        find: () => find(scenario, options, { ...options, ...playing }),
        inputs: options.file === undefined ? [] : [options.file],
      },
      { ...options, notify: options.onWarning },
    ),
  );
}

/** Steps each setting down and up, and tests the claims, as `hopesim sensitivity` does. */
export function sensitivity(
  scenario: ScenarioInput,
  options: QuestionOptions & SensitivityChoices = {},
): Promise<Sensitivity> {
  return ask('sensitivity', scenario, options, findSensitivity, SENSITIVITY);
}

/** Sobol indices, as `hopesim sensitivity --global` gives. */
export function globalSensitivity(
  scenario: ScenarioInput,
  options: QuestionOptions & GlobalChoices = {},
): Promise<GlobalSensitivity> {
  return ask('sobol', scenario, options, findGlobalSensitivity, SOBOL);
}

/** Finds selfish and cooperative play, and labels each option, as `hopesim audit` does. */
export function audit(scenario: ScenarioInput, options: QuestionOptions & AuditChoices = {}): Promise<Audit> {
  return ask('audit', scenario, options, findAudit, AUDIT);
}

/** Finds the smallest change that meets every claim, as `hopesim tune` does. `solved` says whether there is one. */
export function tune(scenario: ScenarioInput, options: QuestionOptions & TuneChoices = {}): Promise<Tuning> {
  return ask('tune', scenario, options, findTuning, TUNE);
}
