import { stringify } from 'yaml';
import type { Leeway } from '../../analysis/tune/leeway.js';
import type { Proposal, Tuning } from '../../analysis/tune/tune.js';
import type { Game } from '../../kit/game.js';
import { capitalised, listed } from '../../text/names.js';
import { counted } from '../../text/numbers.js';
import { type AnswerForm, answerReport, tablesOf } from '../answer.js';
import type { Prose, Report } from '../document.js';
import { evidenceText, VERDICT_WORDS } from '../phrases.js';
import { assumptions } from '../run/assumptions.js';
import { changeWords, clauses, presented, searchNames, settingName } from '../wording.js';
import { andClose, claimValue, met, tuneCards } from './cards.js';
import { claimsChart, LEEWAY_WORDS, leewayChart } from './charts.js';
import { closeCallsSection, leewayAdvice, passedLaterText } from './close-calls.js';
import { failureSection, stoppedEarly, unsolved } from './failure.js';
import { isSameFigure, repeatsText } from './figures.js';
import { goalAnswer, scoresChart, tiesSection } from './goal.js';
import { methodText } from './method.js';
import { sideEffectsSection } from './side-effects.js';
import { TUNE_TABLES } from './tables.js';

export const TUNED_FILE = 'tuned.yaml';

const changesText = ({ changes }: Proposal, game: Game): string =>
  clauses(changes.map(({ path, to }) => changeWords(game, path, to)));

function tuneAnswer(result: Tuning, proposal: Proposal, game: Game): string {
  const { solved, interrupted, before, undecided } = result;
  const open =
    undecided > 0 ? `, though ${counted(undecided, 'combination is', 'combinations are')} too close to call` : '';
  const nearest = proposal.changes.length > 0 ? `to ${changesText(proposal, game)}` : 'the rules as written';
  if (interrupted) return `The search was interrupted. The nearest so far is ${nearest}.`;
  if (!solved)
    return [
      `${unsolved(result)}${open}.`,
      ...stoppedEarly(result),
      `The nearest miss is ${nearest}, which meets ${met(proposal.claims)} of ${before.length}${andClose(proposal.claims)}.`,
    ].join(' ');
  if (proposal.changes.length === 0) return 'Change nothing. The rules as written meet every claim.';
  return `${capitalised(changesText(proposal, game))}. That meets every claim, where the rules as written meet ${met(before)} of ${before.length}${andClose(before)}.`;
}

/** What the search could not rule out. */
function caveats({ solved, untried, goal }: Tuning): string[] {
  const [one, many] =
    solved && !goal ? ['smaller change was', 'smaller changes were'] : ['combination was', 'combinations were'];
  if (untried > 0) return [`${counted(untried, one, many)} not tried. A higher --limit would try more.`];
  return goal?.cutShort ? ['The search reached its limit, so a higher --limit may find a better answer.'] : [];
}

function solutionSection(result: Tuning, proposal: Proposal, game: Game): Prose | undefined {
  const heading = 'What should you change?';
  const doubts = [...passedLaterText(result, game), ...caveats(result)];
  if (result.goal && proposal.changes.length === 0)
    return doubts.length > 0 ? { heading, paragraphs: ['Nothing, as far as the search went.', ...doubts] } : undefined;
  if (proposal.changes.length === 0)
    return { heading, paragraphs: ['Nothing. The rules as written meet every claim.'] };
  const meets = result.before.length > 0 ? ' They meet every claim on fresh careers too.' : '';
  // One word is as many steps away as another, but a reader may well take a close call among them for a smaller change.
  const hasCloseCall = result.leeway.some(({ values }) => values.some(({ verdict }) => verdict === 'undecided'));
  const smallest =
    doubts.length + result.undecided === 0 && !hasCloseCall && !result.goal
      ? ' Every change of fewer steps to these settings fails a claim.'
      : '';
  return {
    heading,
    paragraphs: [
      `These are the changes as a scenario writes them. ${TUNED_FILE} is the scenario with them made.${meets}${smallest}`,
      ...doubts,
    ],
    code: stringify(result.changes, { lineWidth: 0 }),
  };
}

function claimsSection(result: Tuning, { claims, changes }: Proposal, game: Game): Prose {
  const { before, metrics, solved } = result;
  const asWritten = (at: number): string => {
    const [was, names] = [before[at], searchNames(game)];
    // Over a sweep, the worst case may have been at another point.
    const where = isSameFigure(was, claims[at]) ? '' : ` (${names.point(was.point)})`;
    return ` As written: ${claimValue(was, metrics[at])}${where}, ${VERDICT_WORDS[was.verdict].toLowerCase()}.`;
  };
  return {
    heading: `The claims${changes.length === 0 ? '' : solved ? ', after the change' : ', at the nearest miss'}`,
    paragraphs: repeatsText(result, claims),
    table: {
      columns: ['Verdict', 'Claim', 'Evidence'],
      rows: claims.map((claim, at) => [
        VERDICT_WORDS[claim.verdict],
        claim.says,
        evidenceText(claim, metrics[at], searchNames(game)) + (changes.length > 0 ? asWritten(at) : ''),
      ]),
    },
  };
}

function worksText({ range, values, mayGoFurther }: Leeway): string {
  const working = values.filter(({ verdict }) => verdict === 'pass').map(({ value }) => value);
  const isOpen = values.some(({ verdict }) => verdict === 'undecided');
  if (working.length === 1) return isOpen ? `${working[0]}, and perhaps others` : `only ${working[0]}`;
  if (!range || range[0] === range[1]) return listed(working.map(String), 'or');
  const apart = working.filter((value) => Number(value) < range[0] || Number(value) > range[1]);
  return (
    listed([`from ${range[0]} to ${range[1]}`, ...apart.map(String)], 'or') +
    (mayGoFurther ? ', and perhaps further' : '')
  );
}

function roomText(leeway: Leeway[], game: Game): string {
  const fixed = leeway.filter(({ values }) => values.filter(({ verdict }) => verdict === 'pass').length < 2);
  if (fixed.length === 0) return 'Every setting has another value that works.';
  const names = listed(fixed.map(({ path }) => `"${settingName(game, path)}"`));
  return `Only the chosen value is shown to work for ${fixed.length === leeway.length ? 'each setting' : names}.`;
}

export function tuneReport(found: Tuning, game: Game): Report {
  const result = { ...found, metrics: found.metrics.map((metric) => presented(metric, game)) };
  const { proposal, solved, leeway, before, scenario, goal } = result;
  const hasClaims = before.length > 0;
  if (!proposal) return answerReport(result, game, { sections: [], tables: {}, method: [] });
  const says = before.map((claim) => claim.says);
  const close = (each: Leeway): string =>
    each.values.flatMap(({ value, verdict }) => (verdict === 'undecided' ? [value] : [])).join(', ');
  const anyClose = leeway.some(close);
  return answerReport(result, game, {
    answer: goal ? goalAnswer(result, goal, game) : tuneAnswer(result, proposal, game),
    options: 'For a sharper search, give more --careers. For a longer one, give a higher --limit.',
    cards: tuneCards(result, proposal, game),
    sections: [
      solved ? solutionSection(result, proposal, game) : failureSection(result),
      tiesSection(result, game),
      scoresChart(result, game),
      closeCallsSection(result, game),
      sideEffectsSection(result, game),
      hasClaims && claimsSection(result, proposal, game),
      hasClaims && {
        name: 'claims',
        title: 'How near its bounds is each claim?',
        caption: `The rules as written meet ${met(before)} of ${counted(before.length, 'claim')}${andClose(before)}.${proposal.changes.length > 0 ? ` The changed ones meet ${met(proposal.claims)}${andClose(proposal.claims)}.` : ''} An upright mark is a claim's bound, and a thin line the range that decided it.`,
        table: 'claims',
        spec: claimsChart(result, game),
      },
      leeway.length > 0 && {
        name: 'leeway',
        title: 'How much room is there?',
        caption: `${roomText(leeway, game)} Each is moved alone, with the others as chosen. A green value still meets every claim.`,
        table: 'leeway',
        spec: leewayChart(leeway, says, game),
      },
      leeway.length > 0 && {
        heading: 'Values that still work',
        paragraphs: leewayAdvice(result),
        table: {
          columns: ['Setting', 'Still works', ...(anyClose ? [LEEWAY_WORDS.undecided] : []), 'Path'],
          typed: anyClose ? 3 : 2,
          rows: leeway.map((each) => [
            `${settingName(game, each.path)}: ${each.value}`,
            worksText(each),
            ...(anyClose ? [close(each)] : []),
            each.path,
          ]),
        },
      },
      scenario !== undefined && { heading: `The tuned scenario, ${TUNED_FILE}`, folded: true, code: scenario },
      ...assumptions(game, result.cell),
    ],
    hasClaims,
    tables: tablesOf(TUNE_TABLES, result),
    method: [methodText(result)],
  });
}

export const TUNE: AnswerForm<Tuning> = {
  name: 'tune',
  report: tuneReport,
  tables: TUNE_TABLES,
  others: { [TUNED_FILE]: ({ scenario }) => scenario },
};
