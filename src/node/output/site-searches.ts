import { type AuditChoices, findAudit } from '../../analysis/audit/audit.js';
import type { Answer, Searching } from '../../analysis/search.js';
import {
  findGlobalSensitivity,
  findSensitivity,
  type GlobalChoices,
  type SensitivityChoices,
} from '../../analysis/sensitivity/sensitivity.js';
import { findTuning, type Original, type TuneChoices } from '../../analysis/tune/tune.js';
import type { AnswerForm } from '../../report/answer.js';
import { AUDIT } from '../../report/audit/report.js';
import { SOBOL } from '../../report/sensitivity/global.js';
import { SENSITIVITY } from '../../report/sensitivity/report.js';
import { TUNE } from '../../report/tune/report.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Source } from '../files/source.js';
import type { Question } from './answer-folder.js';

type Choices = AuditChoices & SensitivityChoices & GlobalChoices & TuneChoices & { global?: boolean };

interface Search<A extends Answer = Answer> {
  form: AnswerForm<A>;
  find(scenario: Scenario, choices: Choices & Original, searching: Searching): Promise<A>;
}

const paired = <A extends Answer>(search: Search<A>): Search => search as unknown as Search;

/** The search that a scenario's `question` names. */
export function searchOf({ question: { kind } }: Scenario, { global }: { global?: boolean }): Search {
  if (kind === 'audit') return paired({ form: AUDIT, find: findAudit });
  if (kind === 'tune') return paired({ form: TUNE, find: findTuning });
  return global
    ? paired({ form: SOBOL, find: findGlobalSensitivity })
    : paired({ form: SENSITIVITY, find: findSensitivity });
}

export function searchFor(
  scenario: Scenario,
  source: Source,
  choices: Choices,
  searching: Searching,
): Question<Answer> {
  const all = { ...choices, source: source.text, readFile: (name: string): string => source.files[name] };
  const { form, find } = searchOf(scenario, choices);
  return { form, game: scenario.game, find: () => find(scenario, all, searching) };
}
