import type { Chance, Chances, Turn } from '../../analysis/chances/chances.js';
import type { Luck } from '../../analysis/chances/luck.js';
import type { Found } from '../../analysis/find.js';
import type { Replay } from '../../analysis/replay.js';
import { placeRows } from '../../kit/charts/bars.js';
import { BAD, data, GOOD, INK, MUTED, NEITHER, type Spec, TOOLTIP, WIDTH } from '../../kit/charts/figure.js';
import { lineChart } from '../../kit/charts/lines.js';
import { highest } from '../../kit/charts/shown.js';
import type { Game, Metric, ResourceInfo } from '../../kit/game.js';
import { csvTable } from '../../text/csv.js';
import { capitalised, spoken } from '../../text/names.js';
import { counted, figure, percent, signedFigure } from '../../text/numbers.js';
import type { Chart, Report } from '../document.js';
import { explained } from '../glossary.js';
import { estimateText } from '../phrases.js';
import { presented } from '../wording.js';

/** What `--find` and `--chances` add to a replay's report. */

export function foundText({ formula, career, count, careers, share, low, high }: Found): string {
  if (career === null)
    return `No career of the ${figure(careers)} fits "${formula}", so it happens in under ${percent(high, 1)} of them, if ever. More careers may find one.`;
  const odds = share < 0.2 ? `, or about 1 in ${figure(1 / share, 2)}` : '';
  return `Career ${career} is the first to fit "${formula}". ${figure(count)} of ${counted(careers, 'career')} ${count === 1 ? 'does' : 'do'}: ${percent(share, 1)} (${percent(low, 1)} to ${percent(high, 1)})${odds}.`;
}

/** The words for one career's chances. */
class Telling {
  readonly metric: Metric;
  readonly isChance: boolean;
  /** "chance", or "outlook" for a number. */
  readonly noun: string;
  readonly subject: string;

  constructor(
    readonly chances: Chances,
    game: Game,
    private readonly resources: ResourceInfo[],
  ) {
    this.metric = presented(chances.metric, game);
    this.isChance = chances.metric.kind === 'share';
    this.noun = this.isChance ? 'chance' : 'outlook';
    this.subject = `${this.noun} ${this.isChance ? 'of' : 'for'} "${this.metric.label}"`;
  }

  value({ mean }: Chance): string {
    return mean === null ? 'not defined' : this.metric.kind === 'share' ? percent(mean) : figure(mean);
  }

  change({ point }: Turn): number {
    const { points } = this.chances;
    return (points[point].mean ?? 0) - (points[point - 1].mean ?? 0);
  }

  /** The stretch of play that ends at this point. */
  when(point: number): string {
    const { points, unit } = this.chances;
    const [after, to] = [points[point - 1]?.session, points[point].session];
    if (to === null) return 'before any luck';
    if (after == null) return 'setting up';
    return to > after + 1 ? `${unit}s ${after + 1} to ${to}` : `${unit} ${to}`;
  }

  move(turn: Turn): string {
    const [before, after] = this.chances.points.slice(turn.point - 1);
    return `${this.value(before)} to ${this.value(after)}`;
  }

  private luck({ metric, actual, usual }: Luck): string {
    if (metric.kind === 'share') {
      const subject = metric.name === this.metric.name ? 'It' : `"${metric.label}"`;
      if (usual < 0 || actual < 0) return `${subject} ${actual ? 'no longer holds' : 'still holds'}.`;
      return `${subject} had a ${percent(usual)} chance of coming just then, and ${actual ? 'did' : 'did not'}.`;
    }
    const resource = this.resources.find(({ lines }) => lines.some((line) => line.metric === metric.name));
    const line = resource?.lines.find((each) => each.metric === metric.name);
    const expected = Math.abs(usual) < 10 ? Number(usual.toFixed(Math.abs(usual) < 0.1 ? 2 : 1)) : Math.round(usual);
    if (resource && line && line.kind !== 'net') {
      const verb = { gain: 'brought', loss: 'cost', transfer: 'moved' }[line.kind];
      // A line that is named "Treated" cannot be a sentence's subject.
      const told = /^\w+ed$/.test(line.label)
        ? `${resource.label} ${line.label.toLowerCase()}: ${figure(actual)}`
        : `${line.label} ${verb} ${figure(actual)} ${resource.label}`;
      return `${told}, against a usual ${figure(expected)}.`;
    }
    const name = metric.name.includes('.') ? `"${metric.label}"` : capitalised(spoken(metric.name));
    return `${name}: ${signedFigure(actual)}, against a usual ${signedFigure(expected)}.`;
  }

  why({ luck, events, point }: Turn): string {
    if (point === 1) return 'This is the luck that came before play began.';
    // That the outcome came is told by the replay's own last words.
    const isEnd = point === this.chances.points.length - 1 && events.length > 0;
    const told = luck.filter(({ metric, actual }) => !isEnd || (metric.name === this.metric.name && !actual));
    return [...told.map((each) => this.luck(each)), ...events].join(' ');
  }

  answer(): string {
    const { points, turns } = this.chances;
    const [first, last] = [points[0], points[points.length - 1]];
    const end =
      this.isChance && last.mean !== null
        ? last.mean
          ? 'it happened'
          : 'it did not happen'
        : `it was ${this.value(last)}`;
    const opening = `The ${this.subject} began at ${this.value(first)}, and in the end ${end}.`;
    const earlier = turns.filter(({ point }) => point < points.length - 1);
    if (earlier.length === 0) return `${opening} Nothing before the end moved it far.`;
    const turn = highest(earlier, (each) => Math.abs(this.change(each)));
    return `${opening} The biggest turn on the way was ${this.when(turn.point)}, from ${this.move(turn)}.`;
  }
}

/** The line with its turns numbered, over a note on each, so that the picture tells the story by itself. */
function drawing(telling: Telling): Spec {
  const { chances, metric } = telling;
  const { points, turns, unit } = chances;
  // The setting up is drawn one step wide, before its own point.
  const xOf = (at: number): number => points[at].session ?? (points[1].session ?? 0) - 1;
  const line = points.flatMap((point, at) => {
    const tip = `${capitalised(at > 0 ? `after ${telling.when(at)}` : telling.when(at))}: ${estimateText(point, metric)}`;
    return point.mean === null ? [] : [{ x: xOf(at), y: point.mean, low: point.low, high: point.high, tip }];
  });
  const title = telling.isChance ? 'Chance' : 'Expected at the end';
  const spec = lineChart(line, {
    x: { title: capitalised(unit), whole: true },
    y: { title, percent: metric.kind === 'share' },
    series: { [title]: MUTED },
    height: 260,
  }) as unknown as { layer: { encoding: Record<string, { axis?: object } | undefined> }[] };
  for (const { encoding } of spec.layer) {
    if (encoding.y && telling.isChance) Object.assign(encoding.y, { scale: { domain: [0, 1] } });
    Object.assign(encoding.x?.axis ?? {}, { labelExpr: `datum.value < ${xOf(1)} ? '' : datum.label` });
  }
  if (turns.length === 0) return spec as Spec;
  const { x, y } = spec.layer[spec.layer.length - 1].encoding;
  const marks = turns.flatMap((turn, at) => {
    const news = metric.better ? (telling.change(turn) > 0 === (metric.better === 'more') ? GOOD : BAD) : NEITHER;
    const [before, after] = [turn.point - 1, turn.point].map((each) => ({ x: xOf(each), y: points[each].mean }));
    const heading = `${at + 1}. ${capitalised(telling.when(turn.point))}, ${telling.move(turn)}. ${telling.why(turn)}`;
    return { ...after, fromX: before.x, fromY: before.y, number: String(at + 1), news, heading, tip: heading };
  });
  const color = { field: 'news', type: 'nominal', scale: null };
  const layer = [
    {
      mark: { type: 'rule', strokeWidth: 4 },
      encoding: { x, y, x2: { field: 'fromX' }, y2: { field: 'fromY' }, color },
    },
    { mark: { type: 'circle', size: 330, opacity: 1 }, encoding: { x, y, color, ...TOOLTIP } },
    { mark: { type: 'text', color: 'white', fontWeight: 700, dy: 1 }, encoding: { x, y, text: { field: 'number' } } },
  ].map((each) => ({ ...each, data: data(marks) }));
  const { rows, height } = placeRows(
    marks.map(({ heading }) => ({ heading })),
    WIDTH,
  );
  const notes = {
    ...{ width: WIDTH, height, data: data(rows), view: { stroke: null }, usermeta: { rows: true, columns: {} } },
    layer: [
      {
        mark: { type: 'text', align: 'left', baseline: 'top', x: 0, lineHeight: 14, color: INK, style: 'row-label' },
        encoding: { y: { field: 'top', type: 'quantitative', scale: null, axis: null }, text: { field: 'text' } },
      },
    ],
  };
  return { vconcat: [{ ...spec, layer: [...spec.layer, ...layer] }, notes] } as Spec;
}

/** The report of a replay, opening with how the career was found and how its chances went. */
export function withChances(report: Report, replay: Replay, game: Game, resources: ResourceInfo[]): Report {
  const { chances, found, career } = replay;
  if (!chances) return found ? { ...report, answer: foundText(found) } : report;
  const telling = new Telling(chances, game, resources);
  const { unit, futures, points, turns, metric } = chances;
  const chart: Chart = {
    name: 'chances',
    title: `Career ${career}: the ${telling.subject}, ${unit} by ${unit}`,
    caption: `Each point is the ${telling.isChance ? 'share' : 'average'} of ${counted(futures, 'future')} that keep this career's luck so far and have fresh luck after. The first keeps none of it.`,
    table: 'chances',
    spec: drawing(telling),
  };
  const turning = {
    heading: 'What turned it',
    table: {
      columns: ['When', capitalised(telling.noun), 'What stood out'],
      rows: turns.map((turn) => [capitalised(telling.when(turn.point)), telling.move(turn), telling.why(turn)]),
    },
  };
  const listing = {
    heading: `The ${telling.noun} after each ${unit}`,
    table: {
      columns: ['When', capitalised(telling.noun)],
      rows: points.map((point, at) => [capitalised(telling.when(at)), telling.value(point)]),
      bars: telling.isChance ? points.map(({ mean }) => mean ?? 0) : undefined,
    },
  };
  const rows = points.map((point) => ({ metric: metric.name, ...point }));
  const { terms } = explained({ ...report, answer: chart.title, sections: [] }, game);
  return {
    ...report,
    terms,
    answer: [found && foundText(found), telling.answer()].filter(Boolean).join(' '),
    sections: [chart, ...report.sections, listing, ...(turns.length > 0 ? [turning] : [])],
    tables: { ...report.tables, chances: () => csvTable(rows) },
  };
}
