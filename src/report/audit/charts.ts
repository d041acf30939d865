import type { Audit, CellAudit } from '../../analysis/audit/audit.js';
import type { Effect } from '../../analysis/audit/responses.js';
import { type RowBar, type RowOptions, rowChart } from '../../kit/charts/bars.js';
import { COLOURS, NEITHER, panels, type Spec } from '../../kit/charts/figure.js';
import type { Game, Metric } from '../../kit/game.js';
import type { Estimate } from '../../stats/estimate.js';
import { capitalised } from '../../text/names.js';
import { marked } from '../answer.js';
import { changeScale, changeText, differenceText, estimateText } from '../phrases.js';
import { abandonedText } from './captions.js';
import { isUnforced, labelText, whereText, who } from './words.js';

/** An audit's charts. Each has a panel for every audited cell, and they share one scale. */

export const TABLE_WORDS = { written: 'Usual play', selfish: 'Selfish play', cooperative: 'Best cooperation' };
export const [NEVER, ALWAYS] = ['If one player never may', 'If one player always must'];
const [OWN, SHARED] = ['For the player', 'For the table'];

function panelled(
  { audits }: Audit,
  game: Game,
  barsOf: (audit: CellAudit) => RowBar[],
  options: RowOptions,
): Spec | undefined {
  const drawn = audits
    .map((audit) => ({ title: capitalised(whereText(audit, game)), bars: barsOf(audit) }))
    .filter(({ bars }) => bars.length > 0);
  if (drawn.length === 0) return undefined;
  const charts = drawn.map(({ title, bars }) => ({ title, spec: rowChart(bars, options) }));
  if (charts.length === 1 && !charts[0].title) return charts[0].spec;
  return { ...panels(charts), ...(charts.length > 1 && { resolve: { scale: { x: 'shared' } } }) } as Spec;
}

function changeBar(label: string, series: string, change: Estimate, metric: Metric): RowBar {
  const tip = `${label}. ${series}: ${differenceText(change, metric)}`;
  return {
    ...marked(change, metric.kind === 'share' ? 100 : 1),
    label,
    series,
    tip,
    note: changeText(change.mean, metric),
  };
}

/** For each seat, what a change of play does for them and, if it is in the same units, for the table. */
export function effectsChart(result: Audit, game: Game, effectsOf: (audit: CellAudit) => Effect[]): Spec | undefined {
  const [{ own, shared }] = result.audits;
  const alike = (own[0].kind === 'share') === (shared.kind === 'share') && own[0].name !== shared.name;
  const bars = (audit: CellAudit): RowBar[] =>
    effectsOf(audit).flatMap((effect, seat) => [
      changeBar(who(audit, seat), OWN, effect.own, audit.own[seat]),
      ...(alike ? [changeBar(who(audit, seat), SHARED, effect.shared, shared)] : []),
    ]);
  return panelled(result, game, bars, { x: changeScale(own[0]), series: { [OWN]: NEITHER, [SHARED]: COLOURS.orange } });
}

export function tablesChart(result: Audit, game: Game): Spec | undefined {
  const [{ shared }] = result.audits;
  const bars = ({ tables }: CellAudit): RowBar[] =>
    Object.entries(tables ?? {}).map(([name, outcome]) => {
      const label = TABLE_WORDS[name as keyof typeof TABLE_WORDS];
      return { ...marked(outcome.shared), label, tip: `${label}: ${estimateText(outcome.shared, shared)}` };
    });
  return panelled(result, game, bars, { x: { title: shared.label, percent: shared.kind === 'share' } });
}

export function optionsChart(result: Audit, game: Game): Spec | undefined {
  const [metric] = result.audits[0].own;
  const bars = ({ options }: CellAudit): RowBar[] =>
    options.flatMap((option) => {
      const { name, banned, forced } = option;
      const [ban, note] = [changeBar(name, NEVER, banned, metric), labelText(option).toLowerCase()];
      // Without these words, the missing bar would read as a cost of 0.
      if (isUnforced(option)) return [{ ...ban, note: `${note} (it cannot be forced)` }];
      return [{ ...ban, note }, changeBar(name, ALWAYS, forced, metric)];
    });
  const series = { [NEVER]: NEITHER, [ALWAYS]: COLOURS.orange };
  return panelled(result, game, bars, { x: changeScale(metric), series });
}

export function variantsChart(result: Audit, game: Game): Spec | undefined {
  const [{ shared }] = result.audits;
  const series = { 'Play held fixed': COLOURS.sky, 'Players adapt': NEITHER };
  const bars = ({ variants }: CellAudit): RowBar[] =>
    variants.flatMap((each) => [
      {
        ...changeBar(each.variant, 'Play held fixed', each.fixed, shared),
        note: abandonedText(each) && `once players adapt, ${abandonedText(each)}`,
      },
      changeBar(each.variant, 'Players adapt', each.adapted, shared),
    ]);
  return panelled(result, game, bars, { x: changeScale(shared), series });
}
