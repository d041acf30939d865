import { type Audit, findAudit } from '../../analysis/audit/audit.js';
import type { Searching } from '../../analysis/search.js';
import { findGlobalSensitivity, findSensitivity, type Sensitivity } from '../../analysis/sensitivity/sensitivity.js';
import { findTuning, type Tuning } from '../../analysis/tune/tune.js';
import type { Game } from '../../kit/game.js';
import { auditReport } from '../../report/audit/report.js';
import { changeText } from '../../report/phrases.js';
import { globalReport } from '../../report/sensitivity/global.js';
import { sensitivityReport } from '../../report/sensitivity/report.js';
import { tuneReport } from '../../report/tune/report.js';
import { changeWords, clauses, presented, searchNames } from '../../report/wording.js';
import { type Change, changesOf } from '../../scenario/edit/changes.js';
import { toData } from '../../scenario/edit/data.js';
import { withQuestion } from '../../scenario/question.js';
import { readScenario, type Scenario } from '../../scenario/scenario.js';
import type { Playing } from '../../simulate/simulation.js';
import { capitalised } from '../../text/names.js';
import { readingOptions, type ScenarioFile } from '../storage/work.js';
import type { SearchAnswer, SearchChoice, SearchProgress, Suggestion } from './messages.js';
import { sendable } from './run.js';

/** Runs `sensitivity`, `audit` or `tune` as the command would, and picks out what can be applied. */

const PROGRESS_MILLISECONDS = 100;
const SUGGESTED_EACH_WAY = 2;

/** The steps that raise the figure most, and those that lower it most, since a designer may want either. */
function largestSteps({ settings, metric }: Sensitivity, game: Game): Suggestion[] {
  const clear = settings.flatMap(({ path, steps }) =>
    steps.filter(({ detected }) => detected).map(({ value, effect }) => ({ path, value, change: effect.mean ?? 0 })),
  );
  const largest = (sign: number): typeof clear =>
    clear
      .filter(({ change }) => change * sign > 0)
      .sort((a, b) => (b.change - a.change) * sign)
      .filter(({ path }, at, all) => all.findIndex((each) => each.path === path) === at)
      .slice(0, SUGGESTED_EACH_WAY);
  return [...largest(1), ...largest(-1)].map(({ path, value, change }) => ({
    label: `${capitalised(changeWords(game, path, value))}. ${metric.label}: ${changeText(change, presented(metric, game))}`,
    changes: [[path, toData(value)]],
  }));
}

const WAYS = {
  selfish: 'Let everyone play as selfish players end up playing',
  cooperative: 'Let everyone play as is best for the whole table',
};

function foundPlay({ audits }: Audit, game: Game): Suggestion[] {
  return audits.flatMap(({ cell, tables }) =>
    (['selfish', 'cooperative'] as const).flatMap((way) => {
      if (!tables) return [];
      const policy = Object.entries(tables[way].policy).map(
        ([path, value]): Change => [`policy.${path}`, toData(value)],
      );
      if (policy.length === 0 && JSON.stringify(tables[way].plays) === JSON.stringify(tables.written.plays)) return [];
      const changes = tables[way].plays.map(
        ({ strategy, changes: own }, seat): Change => [
          `members.${cell.setup.members[seat].name}`,
          toData({ strategy, ...own }),
        ],
      );
      return {
        label: `${WAYS[way]} ${searchNames(game).point(cell.point)}`.trim(),
        changes: [...changes, ...policy],
      };
    }),
  );
}

/** `start` are the changes that the search began from, which the answer needs too. */
function solution({ solved, proposal, changes }: Tuning, game: Game, start: Change[]): Suggestion[] {
  if (!solved || !proposal || proposal.changes.length === 0) return [];
  const label = capitalised(clauses(proposal.changes.map(({ path, to }) => changeWords(game, path, to))));
  return [{ label, changes: [...start, ...changesOf({ set: changes })] }];
}

export async function search(
  { question }: Scenario,
  file: ScenarioFile,
  { kind, ...chosen }: SearchChoice,
  playing: Playing,
  tell: (progress: SearchProgress) => void,
): Promise<SearchAnswer> {
  const given: typeof chosen & { set?: string[]; global?: boolean; variant?: string } = chosen;
  const options = { ...readingOptions(file), ...withQuestion(question, kind, given), source: file.text };
  const scenario = readScenario(file.text, options);
  const { game } = scenario;
  const progress = { label: 'Starting', played: 0, left: 1 };
  let told = 0;
  const searching: Searching = {
    ...playing,
    bestSoFar: true,
    onStage: (label) => tell(Object.assign(progress, { label })),
    onProgress: (played, left) => {
      Object.assign(progress, { played: progress.played + played, left });
      if (performance.now() < told + PROGRESS_MILLISECONDS) return;
      told = performance.now();
      tell(progress);
    },
  };
  if (kind === 'tune') {
    const tuning = await findTuning(scenario, options, searching);
    return {
      ...sendable(tuneReport(tuning, game)),
      suggestions: solution(tuning, game, changesOf({ set: options.set })),
    };
  }
  if (kind === 'audit') {
    const audit = await findAudit(scenario, options, searching);
    return { ...sendable(auditReport(audit, game)), suggestions: foundPlay(audit, game) };
  }
  if (options.global)
    return {
      ...sendable(globalReport(await findGlobalSensitivity(scenario, options, searching), game)),
      suggestions: [],
    };
  const sensitivity = await findSensitivity(scenario, options, searching);
  return { ...sendable(sensitivityReport(sensitivity, game)), suggestions: largestSteps(sensitivity, game) };
}
