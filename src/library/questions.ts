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
  report: (answer: A, game: Game) => Report,
  files?: (answer: A) => Record<string, string>,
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
        name,
        find: () => find(scenario, options, { ...options, ...playing }),
        report: (answer) => report(answer, scenario.game),
        files,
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
  return ask('tune', scenario, options, findTuning, tuneReport, tuneFiles);
}
