import { isGuess } from '../../analysis/sensitivity/movable.js';
import type { Sensitivity } from '../../analysis/sensitivity/sensitivity.js';
import { CONFIRMED_SETTINGS, largestEffect, type SettingEffect, type Step } from '../../analysis/sensitivity/steps.js';
import type { Game } from '../../kit/game.js';
import { BASE, cellLabel } from '../../scenario/cells.js';
import { valueText as settingText } from '../../scenario/listing.js';
import { csvTable } from '../../text/csv.js';
import { listed } from '../../text/names.js';
import { type AnswerForm, answerReport, estimateColumns, settingCell, tablesOf } from '../answer.js';
import type { Card, Report, TextTable } from '../document.js';
import { changeText, differenceText, FOOTING_WORDS, intervalText, meanText } from '../phrases.js';
import { assumptions } from '../run/assumptions.js';
import { presented, replacementWords, settingName, some, valueWords } from '../wording.js';
import { matters, SOURCE_WORDS, stepText, tornado, weakPoints, weakPointsChart } from './charts.js';
import { overturnSection, standing, trustAnswer, trustSection } from './footings.js';
import { quietSentences, undetectedText } from './quiet.js';
import { scopeSentences } from './scope.js';

const SHOWN_SETTINGS = 6;

function cards({ metric, base, settings, claims, narrowed }: Sensitivity): Card[] {
  const moving = settings.filter(matters);
  const holding = claims.filter(({ claim, tried }) => claim.verdict === 'pass' && tried > 0);
  const safe = holding.filter((each) => standing(each) === FOOTING_WORDS.firm);
  const trust = {
    label: `Claims that no ${narrowed ? 'named ' : ''}assumption overturned`,
    value: `${safe.length} of ${holding.length}`,
    note: 'changing one at a time',
  };
  return [
    { label: metric.label, value: meanText(base, metric), note: intervalText(base, metric) },
    {
      label: `Settings that clearly move "${metric.label}"`,
      value: `${moving.length} of ${settings.length}`,
      note: `${moving.filter(isGuess).length} of them assumed or readings`,
    },
    ...(holding.length > 0 ? [trust] : []),
  ];
}

function effectsTable(settings: SettingEffect[], { metric }: Sensitivity, game: Game): TextTable {
  const told = (step: Step): string =>
    `${stepText(step.value)}: ${step.detected || isUndefined(step) ? differenceText(step.effect, metric) : undetectedText(step)}`;
  return {
    columns: ['Setting', 'Now', 'Down', 'Up, or the other choice', 'Path'],
    typed: 4,
    rows: settings.map(({ path, source, value, steps }) => [
      settingName(game, path),
      `${valueWords(value)} (${SOURCE_WORDS[source].toLowerCase()})`,
      ...[true, false].map((down) =>
        steps
          .filter(({ direction }) => (direction === 'down') === down)
          .map(told)
          .join('; '),
      ),
      path,
    ]),
  };
}

function leader({ settings, metric, narrowed }: Sensitivity, game: Game): string {
  const [top] = settings.filter(matters);
  if (!top) return `No ${narrowed ? 'named ' : ''}setting was seen to move "${metric.label}".`;
  const step = top.steps.find(({ effect }) => Math.abs(effect.mean ?? 0) === largestEffect(top)) as Step;
  return `${narrowed ? 'Of the changes tried, the one' : 'The change'} that matters most is to ${replacementWords(game, top.path, step.value, top.value)}. It moves "${metric.label}" by ${changeText(step.effect.mean, metric)}.`;
}

const isUndefined = ({ effect }: Step): boolean => effect.mean === null;

/** A step that leaves no career to measure has a large effect, though it has no figure. */
function unmeasured({ settings, metric }: Sensitivity, game: Game): string[] {
  const steps = settings.flatMap(({ path, steps }) =>
    steps.filter(isUndefined).map(({ value }) => `"${settingName(game, path)}" at ${settingText(value)}`),
  );
  const more = steps.length > SHOWN_SETTINGS ? [`${steps.length - SHOWN_SETTINGS} more`] : [];
  const named = listed([...steps.slice(0, SHOWN_SETTINGS), ...more], 'or');
  return steps.length > 0 ? [`"${metric.label}" could not be compared with ${named}, as no career counted.`] : [];
}

function effectsCsv({ settings, metric }: Sensitivity): string {
  const effects = settings.flatMap(({ path, source, value, steps, confirmed }) =>
    steps.map(({ direction, value: to, effect, detected, negligible, atMost }) => ({
      ...{ setting: path, source, value: settingCell(value), direction, to: settingCell(to), metric: metric.name },
      ...estimateColumns(effect),
      detected,
      confirmed,
      negligible,
      atMost,
    })),
  );
  return csvTable(effects, ['setting']);
}

function overturnsCsv({ claims }: Sensitivity): string | undefined {
  const overturns = claims.flatMap(({ claim, overturnedBy, doubtful }) =>
    [...overturnedBy, ...doubtful].map((each) => ({
      ...{ claim: claim.says, ...claim.point, verdict: claim.verdict, setting: each.path, source: each.source },
      ...{ value: settingCell(each.value), to: settingCell(each.to), metric: claim.metric },
      ...estimateColumns(each.estimate),
      sure: !doubtful.includes(each),
    })),
  );
  return claims.length > 0 ? csvTable(overturns, ['claim']) : undefined;
}

export function sensitivityReport(found: Sensitivity, game: Game): Report {
  const result = { ...found, metric: presented(found.metric, game) };
  const { settings, claims, skipped, cell, ends, narrowed } = result;
  const moving = settings.filter(matters);
  const weak = weakPoints(claims, game);
  const weakest = weak.filter(({ value }) => value === weak[0].value).map(({ label }) => `"${label}"`);
  const how = ends ? 'to each end of its plausible range' : 'one step down and one step up';
  const quick = settings.some(({ confirmed }) => !confirmed);
  return answerReport(result, game, {
    answer: [...scopeSentences(result, game), trustAnswer(claims, game, narrowed) || leader(result, game)].join(' '),
    options: `For a sharper search, give more --careers${narrowed ? '. To move every rule, leave out' : ', or name fewer settings with'} --setting.`,
    cards: cards(result),
    sections: [
      claims.length > 0 && trustSection(claims, game, narrowed),
      moving.length > 0 && {
        name: 'tornado',
        title: 'Which settings matter?',
        caption: `${leader(result, game)} Each setting was moved alone, ${how}. A thin line is a 95% interval.`,
        table: 'effects',
        spec: tornado(result, game),
      },
      {
        heading: 'The largest effects',
        paragraphs: [
          ...(moving.length > 0 ? [] : [leader(result, game)]),
          ...unmeasured(result, game),
          ...quietSentences(result, game),
        ],
        table: moving.length > 0 ? effectsTable(moving.slice(0, SHOWN_SETTINGS), result, game) : undefined,
      },
      claims.length > 1 &&
        weak.length > 0 && {
          name: 'weak-points',
          title: 'Which assumptions are worth checking first?',
          caption: `${listed(some(weakest, 3))} can ${weakest.length > 1 ? 'each ' : ''}overturn ${weak[0].value} of the ${claims.length} claims.`,
          table: 'overturns',
          spec: weakPointsChart(claims, game),
        },
      ...claims.map((each) => overturnSection(each, game)),
      { heading: 'Every setting tried', folded: true, table: effectsTable(settings, result, game) },
      skipped.length > 0 && {
        heading: 'Settings left as they are',
        folded: true,
        table: {
          columns: ['Setting', 'Why', 'Path'],
          rows: skipped.map(({ path, reason }) => [settingName(game, path), reason, path]),
          typed: 2,
        },
      },
      ...assumptions(game, cell),
    ],
    hasClaims: claims.length > 0,
    tables: tablesOf(SENSITIVITY.tables, result),
    method: [
      `${cellLabel(cell) === BASE ? '' : `Effects are for ${cellLabel(cell)}. `}Each career is set against its twin, which has the same luck.` +
        (quick && !result.interrupted
          ? ` Each step was played until its effect was clear or known to be small, and the ${CONFIRMED_SETTINGS} that first looked largest were measured again on fresh careers.`
          : ''),
    ],
  });
}

export const SENSITIVITY: AnswerForm<Sensitivity> = {
  name: 'sensitivity',
  report: sensitivityReport,
  tables: { effects: effectsCsv, overturns: overturnsCsv },
};
