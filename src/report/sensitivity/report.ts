import type { ClaimFooting, Overturn } from '../../analysis/sensitivity/overturn.js';
import type { Sensitivity } from '../../analysis/sensitivity/sensitivity.js';
import { CONFIRMED_SETTINGS, largestEffect, type SettingEffect, type Step } from '../../analysis/sensitivity/steps.js';
import type { Game } from '../../kit/game.js';
import { cellLabel } from '../../scenario/cells.js';
import { valueText as settingText } from '../../scenario/listing.js';
import { csvTable } from '../../text/csv.js';
import { listed } from '../../text/names.js';
import { counted } from '../../text/numbers.js';
import { answerReport, estimateColumns, settingCell, shortPath } from '../answer.js';
import type { Card, Prose, Report, TextTable } from '../document.js';
import {
  changeText,
  differenceText,
  estimateText,
  evidenceText,
  intervalText,
  pointText,
  VERDICT_WORDS,
  valueText,
} from '../phrases.js';
import { assumptions } from '../run/assumptions.js';
import { matters, SOURCE_WORDS, tornado, weakPoints, weakPointsChart } from './charts.js';

const SHOWN_SETTINGS = 6;
const NAMED_OVERTURNS = 3;
const NO_EFFECT = 'no detectable effect';

const isGuess = ({ source }: SettingEffect): boolean => source === 'assumed' || source === 'reading';

function cards({ metric, base, settings, claims }: Sensitivity): Card[] {
  const moving = settings.filter(matters);
  const holding = claims.filter(({ claim, tried }) => claim.verdict === 'pass' && tried > 0);
  const safe = holding.filter(({ overturnedBy, doubtful }) => overturnedBy.length + doubtful.length === 0);
  const trust = {
    label: 'Claims that no assumption overturned',
    value: `${safe.length} of ${holding.length}`,
    note: 'changing one at a time',
  };
  return [
    { label: metric.label, value: valueText(base.mean, metric), note: intervalText(base, metric) },
    {
      label: 'Settings that clearly move it',
      value: `${moving.length} of ${settings.length}`,
      note: `${moving.filter(isGuess).length} of them assumed or readings`,
    },
    ...(holding.length > 0 ? [trust] : []),
  ];
}

function effectsTable(settings: SettingEffect[], { metric }: Sensitivity): TextTable {
  const told = ({ value, effect, detected }: Step): string =>
    `at ${settingText(value)}: ${detected || effect.mean === null ? differenceText(effect, metric) : NO_EFFECT}`;
  return {
    columns: ['Setting', 'Down', 'Up, or the other choice'],
    rows: settings.map(({ path, source, value, steps }) => [
      `${shortPath(path)} = ${settingText(value)} (${SOURCE_WORDS[source].toLowerCase()})`,
      ...[true, false].map((down) =>
        steps
          .filter(({ direction }) => (direction === 'down') === down)
          .map(told)
          .join('; '),
      ),
    ]),
  };
}

function leader({ settings, metric }: Sensitivity): string {
  const [top] = settings.filter(matters);
  if (!top) return `No setting was seen to move "${metric.label}".`;
  const step = top.steps.find(({ effect }) => Math.abs(effect.mean ?? 0) === largestEffect(top)) as Step;
  return `${shortPath(top.path)} matters most: from ${settingText(top.value)} to ${settingText(step.value)}, it moves "${metric.label}" by ${changeText(step.effect.mean, metric)}.`;
}

const isUndefined = ({ effect }: Step): boolean => effect.mean === null;

/** A step that leaves no career to measure has a large effect, though it has no figure. */
function unmeasured({ settings, metric }: Sensitivity): string[] {
  const steps = settings.flatMap(({ path, steps }) =>
    steps.filter(isUndefined).map(({ value }) => `${shortPath(path)} = ${settingText(value)}`),
  );
  const more = steps.length > SHOWN_SETTINGS ? [`${steps.length - SHOWN_SETTINGS} more`] : [];
  const named = listed([...steps.slice(0, SHOWN_SETTINGS), ...more], 'or');
  return steps.length > 0 ? [`"${metric.label}" could not be compared with ${named}, as no career counted.`] : [];
}

function rest({ settings, metric }: Sensitivity): string[] {
  const quiet = settings.filter((setting) => !matters(setting) && !setting.steps.some(isUndefined));
  if (quiet.length === 0) return [];
  const ends = quiet.flatMap(({ steps }) => steps.flatMap(({ effect }) => [-(effect.low ?? 0), effect.high ?? 0]));
  const most = Math.max(...ends);
  const hidden = changeText(most, metric).replace('+', '');
  return [
    `${counted(quiet.length, 'setting has', 'settings have')} ${NO_EFFECT}.${most > 0 ? ` Chance could hide up to ${hidden} in one of those; more careers would show smaller effects.` : ''}`,
  ];
}

const change = ({ path, to, value }: Overturn): string =>
  `${shortPath(path)} = ${settingText(to)} (now ${settingText(value)})`;

function restsOn(footing: ClaimFooting): string {
  const { claim, tried, overturnedBy, doubtful, unsettled } = footing;
  if (claim.verdict === 'undecided') return 'Not tested, as the claim itself is too close to call.';
  if (tried === 0) return 'No assumed setting or reading was tried.';
  const some = (changes: Overturn[]): string => {
    const more = changes.length - NAMED_OVERTURNS;
    return listed([...changes.slice(0, NAMED_OVERTURNS).map(change), ...(more > 0 ? [`${more} more`] : [])], 'or');
  };
  if (overturnedBy.length > 0)
    return `${claim.verdict === 'pass' ? 'Overturned by' : 'Would hold with'} ${some(overturnedBy)}.`;
  if (doubtful.length > 0) return `Perhaps overturned by ${some(doubtful)}: too close to call.`;
  const close = unsettled > 0 ? `, though ${counted(unsettled, 'change is', 'changes are')} too close to call` : '';
  return `None of the ${tried} tried overturns it${close}.`;
}

const saying = ({ claim }: ClaimFooting): string =>
  claim.says + (pointText(claim.point) && ` (${pointText(claim.point)})`);

function trustSection({ claims }: Sensitivity): Prose {
  return {
    heading: 'Which claims can you trust?',
    paragraphs: [
      'Each assumed setting was moved alone, as far as is plausible, and each unclear rule was read the other way. The nearest changes are named first.',
    ],
    table: {
      columns: ['Verdict', 'Claim', 'What it rests on'],
      rows: claims.map((each) => [VERDICT_WORDS[each.claim.verdict], saying(each), restsOn(each)]),
    },
  };
}

function overturnSection(footing: ClaimFooting): Prose {
  const { claim, metric, overturnedBy, doubtful } = footing;
  const row = (each: Overturn): string[] => [
    change(each),
    `${(claim.versus ? differenceText : estimateText)(each.estimate, metric)}${doubtful.includes(each) ? ', too close to call' : ''}`,
  ];
  const rows = [...overturnedBy, ...doubtful].map(row);
  return {
    heading: `The evidence: ${saying(footing)}`,
    folded: true,
    paragraphs: [evidenceText(claim, metric)],
    table: rows.length > 0 ? { columns: ['With this change', 'It becomes'], rows } : undefined,
  };
}

function tables({ settings, claims, metric }: Sensitivity): Report['tables'] {
  const effects = settings.flatMap(({ path, source, value, steps, confirmed }) =>
    steps.map(({ direction, value: to, effect, detected }) => ({
      ...{ setting: path, source, value: settingCell(value), direction, to: settingCell(to), metric: metric.name },
      ...estimateColumns(effect),
      detected,
      confirmed,
    })),
  );
  const overturns = claims.flatMap(({ claim, overturnedBy, doubtful }) =>
    [...overturnedBy, ...doubtful].map((each) => ({
      ...{ claim: claim.says, ...claim.point, verdict: claim.verdict, setting: each.path, source: each.source },
      ...{ value: settingCell(each.value), to: settingCell(each.to), metric: claim.metric },
      ...estimateColumns(each.estimate),
      sure: !doubtful.includes(each),
    })),
  );
  return {
    effects: () => csvTable(effects, ['setting']),
    ...(claims.length > 0 && { overturns: () => csvTable(overturns, ['claim']) }),
  };
}

export function sensitivityReport(result: Sensitivity, game: Game): Report {
  const { settings, claims, skipped, cell, ends } = result;
  const moving = settings.filter(matters);
  const [weakest] = weakPoints(claims);
  const how = ends ? 'to each end of its plausible range' : 'one step down and one step up';
  const quick = settings.some(({ confirmed }) => !confirmed);
  return answerReport(result, game, {
    cards: cards(result),
    sections: [
      claims.length > 0 && trustSection(result),
      moving.length > 0 && {
        name: 'tornado',
        title: 'Which settings matter?',
        caption: `${leader(result)} Each setting was moved alone, ${how}. A thin line is a 95% interval.`,
        table: 'effects',
        spec: tornado(result),
      },
      {
        heading: 'The largest effects',
        paragraphs: [...(moving.length > 0 ? [] : [leader(result)]), ...unmeasured(result), ...rest(result)],
        table: moving.length > 0 ? effectsTable(moving.slice(0, SHOWN_SETTINGS), result) : undefined,
      },
      claims.length > 1 &&
        weakest && {
          name: 'weak-points',
          title: 'Which assumptions are worth checking first?',
          caption: `${weakest.label} alone can overturn ${weakest.value} of the ${claims.length} claims.`,
          table: 'overturns',
          spec: weakPointsChart(claims),
        },
      ...claims.map(overturnSection),
      { heading: 'Every setting tried', folded: true, table: effectsTable(settings, result) },
      skipped.length > 0 && {
        heading: 'Settings left as they are',
        folded: true,
        table: { columns: ['Setting', 'Why'], rows: skipped.map(({ path, reason }) => [shortPath(path), reason]) },
      },
      ...assumptions(game, cell.setup),
    ],
    tables: tables(result),
    method: [
      `Effects are for ${cellLabel(cell)}, each career against its twin on the same dice.` +
        (quick && !result.interrupted
          ? ` Every setting had a quick look, and the ${CONFIRMED_SETTINGS} largest were measured again on fresh dice.`
          : ''),
    ],
  });
}
