import type { Replay, Story } from '../../analysis/replay.js';
import { panels, type Spec } from '../../kit/charts/figure.js';
import { lineChart } from '../../kit/charts/lines.js';
import type { Game, Metric } from '../../kit/game.js';
import { cellLabel } from '../../scenario/cells.js';
import { csvTable } from '../../text/csv.js';
import { withNouns } from '../../text/nouns.js';
import { figure } from '../../text/numbers.js';
import type { Chart, Prose, Report } from '../document.js';
import { inOwnNouns } from '../nouns.js';

function plotted({ chapters, variant }: Story): { variant: string; chapter: number; series: string; value: number }[] {
  return chapters.flatMap((each, chapter) =>
    Object.entries(each.plotted).map(([series, value]) => ({ variant, chapter, series, value })),
  );
}

function storiesOf(replay: Replay): Story[] {
  return replay.twin ? [replay, replay.twin] : [replay];
}

export function replayChart(replay: Replay, { plot = { x: 'Chapter', y: 'Value' } }: Game): Chart | undefined {
  const rows = plotted(replay);
  if (rows.length === 0) return undefined;
  const all = storiesOf(replay).flatMap(plotted);
  const series = [...new Set(all.map((row) => row.series))];
  const draw = (story: Story): Spec =>
    lineChart(
      plotted(story).map((row) => ({ x: row.chapter + (story.played ?? 0), y: row.value, series: row.series })),
      { x: { title: plot.x, whole: true }, y: { title: plot.y }, series, height: 200 },
    );
  const peak = rows.reduce((best, row) => (row.value > best.value ? row : best));
  const shared = { resolve: { scale: { x: 'shared', y: 'shared' } } };
  return {
    name: 'career',
    title: `How did career ${replay.career} go?`,
    caption: `The highest point is ${figure(peak.value)}, for ${peak.series} (${replay.chapters[peak.chapter].title}). ${replay.chapters.at(-1)?.events.at(-1)?.text ?? ''}`,
    table: 'career',
    spec: replay.twin
      ? ({
          ...panels(
            storiesOf(replay).map((story) => ({ title: story.variant, spec: draw(story) })),
            1,
          ),
          ...shared,
        } as Spec)
      : draw(replay),
  };
}

function told({ chapters }: Story, label = '', from = { chapter: 0, event: 0 }): Prose[] {
  return chapters.slice(from.chapter).map(({ title, events }, index) => ({
    heading: label + title,
    lines: events.slice(index === 0 ? from.event : 0).map((event) => event.text),
  }));
}

function twinSections(replay: Replay): Prose[] {
  const { twin } = replay;
  if (!twin) return [];
  const heading = `Where ${replay.variant} and ${twin.variant} part`;
  if (!twin.parts) return [{ heading, paragraphs: ['They never do: the twin career is the same throughout.'] }];
  const { chapter, event } = twin.parts;
  const rows = [replay, twin].map((story) => [
    story.variant,
    story.chapters[chapter]?.events[event]?.text ?? 'Nothing more happens.',
  ]);
  const { title } = replay.chapters[chapter] ?? twin.chapters[chapter];
  return [
    { heading: `${heading}: ${title}`, table: { columns: ['Variant', 'What happens'], rows } },
    ...told(twin, `${twin.variant}: `, twin.parts),
  ];
}

/** `headline` are the metrics that sum the career up. */
export function replayReport(replay: Replay, game: Game, headline: Metric[]): Report {
  const stories = storiesOf(replay);
  const value = ({ metrics }: Story, { name, kind }: Metric): string => {
    const number = metrics[name];
    return number == null ? 'not defined' : kind === 'share' ? (number ? 'yes' : 'no') : figure(number);
  };
  const rows = headline.map((metric) => [metric.label, ...stories.map((story) => value(story, metric))]);
  const chart = replayChart(replay, game);
  const report: Report = {
    title: `${replay.title} (${withNouns('career', game.wording?.nouns)} ${replay.career} of ${cellLabel(replay)})`,
    sections: [
      ...(chart ? [chart] : []),
      ...told(replay).filter(({ lines }, chapter) => chapter > 0 || lines?.length),
      ...twinSections(replay),
      { heading: 'In the end', table: { columns: ['Metric', ...stories.map((story) => story.variant)], rows } },
    ],
    tables: { career: () => csvTable(stories.flatMap(plotted), ['variant', 'chapter', 'series', 'value']) },
    footer: [`Seed ${replay.seed}. One career is an example, not evidence.`],
  };
  return inOwnNouns(report, game);
}
