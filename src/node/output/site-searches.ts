import { type AuditChoices, findAudit } from '../../analysis/audit/audit.js';
import type { Answer, Searching } from '../../analysis/search.js';
import {
  findGlobalSensitivity,
  findSensitivity,
  type GlobalChoices,
  type SensitivityChoices,
} from '../../analysis/sensitivity/sensitivity.js';
import { findTuning, type TuneChoices } from '../../analysis/tune/tune.js';
import type { Game } from '../../kit/game.js';
import { auditFiles, auditReport } from '../../report/audit/report.js';
import type { Report } from '../../report/document.js';
import { globalReport } from '../../report/sensitivity/global.js';
import { sensitivityReport } from '../../report/sensitivity/report.js';
import { tuneFiles, tuneReport } from '../../report/tune/report.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Source } from '../files/source.js';
import type { Question } from './answer-folder.js';

type Choices = AuditChoices & SensitivityChoices & GlobalChoices & TuneChoices & { global?: boolean };

/** The search that a scenario's `question` names. */
export function searchFor(
  scenario: Scenario,
  source: Source,
  choices: Choices,
  searching: Searching,
): Question<Answer> {
  const all = { ...choices, source: source.text, readFile: (name: string): string => source.files[name] };
  const question = <A extends Answer>(
    name: string,
    find: (scenario: Scenario, choices: typeof all, searching: Searching) => Promise<A>,
    report: (answer: A, game: Game) => Report,
    files?: (answer: A) => Record<string, string>,
  ): Question<A> => ({
    name,
    find: () => find(scenario, all, searching),
    report: (answer) => report(answer, scenario.game),
    files,
  });
  const { kind } = scenario.question;
  if (kind === 'audit') return question(kind, findAudit, auditReport, auditFiles);
  if (kind === 'tune') return question(kind, findTuning, tuneReport, tuneFiles);
  return choices.global
    ? question('sobol', findGlobalSensitivity, globalReport)
    : question(kind, findSensitivity, sensitivityReport);
}
