import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Spec } from '../../kit/charts/figure.js';
import { sharedScales } from '../../kit/charts/plots.js';
import { type Chart, isChart, type Prose } from '../../report/document.js';
import { pngOf, save } from '../../report/page/live-figure.js';
import { plottedCsv, standalone } from '../../report/render/exports.js';
import { answerHtml, cardsHtml, proseHtml } from '../../report/render/html.js';
import { drawSvg } from '../../report/render/svg.js';
import { Button } from '../page/parts.js';
import { download } from '../storage/download.js';
import type { Shown } from '../workers/messages.js';
import { dropChart, showChart } from './chart-queue.js';

interface About {
  /** Changes when the charts are of something else, and not when they only sharpen. */
  subject: string;
  /** Whether it still describes the settings on screen. */
  current: boolean;
}

/** The report's own renderer has escaped all of it. */
function Markup({ html }: { html: unknown }): JSX.Element {
  return <div dangerouslySetInnerHTML={{ __html: String(html) }} />;
}

/** A folded section that the reader has opened stays open when it is written anew. */
function ProseView({ prose }: { prose: Prose }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const wasOpen = holder.current?.querySelector('details')?.open ?? false;
  useLayoutEffect(() => void holder.current?.querySelector('details')?.toggleAttribute('open', wasOpen));
  return (
    <div ref={holder}>
      <Markup html={proseHtml(prose)} />
    </div>
  );
}

function Picture({ chart, spec, subject, current }: About & { chart: Chart; spec: Spec }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => showChart(holder.current as HTMLElement, { spec, subject, wanted: current }),
    [spec, subject, current],
  );
  useEffect(() => {
    const element = holder.current as HTMLElement;
    return () => dropChart(element);
  }, []);
  const name = [chart.name, chart.scope ?? []].flat().join(', ').replace(/\.$/, '');
  const picture = async (): Promise<string> => standalone(await drawSvg(spec), chart);
  const savers: Record<string, () => unknown> = {
    PNG: async () => save(`${name}.png`, await pngOf(await picture())),
    SVG: async () => download(`${name}.svg`, await picture()),
    CSV: () => download(`${name} (plotted).csv`, plottedCsv(chart)),
  };
  return (
    <div>
      <p class="scope">{chart.scope}</p>
      <figcaption>{chart.caption}</figcaption>
      <div ref={holder} class="chart" role="img" aria-label={`Chart: ${chart.title}`} />
      <p class="downloads">
        Save:
        {Object.entries(savers).map(([kind, act]) => (
          <Button key={kind} look="link" label={`Save as ${kind}: ${chart.title}`} act={act} disabled={!current}>
            {kind}
          </Button>
        ))}
      </p>
    </div>
  );
}

/** Beside its twin, a chart shares its scales. */
function Figure({ chart, twin, ...about }: About & { chart: Chart; twin?: Chart }): JSX.Element {
  const specs = useMemo(
    () => (twin ? [chart.spec, twin.spec].map((spec, _, both) => sharedScales(both)(spec)) : [chart.spec]),
    [chart, twin],
  );
  return (
    <figure>
      <h2>{chart.title}</h2>
      <div class={twin ? 'twins' : undefined}>
        {twin && <Picture key="pinned" chart={twin} spec={specs[1]} {...about} />}
        <Picture key="now" chart={chart} spec={specs[0]} {...about} />
      </div>
    </figure>
  );
}

interface Props extends About {
  report: Shown;
  twins?: Chart[];
  /** Stands between the opening and the first section. */
  children?: ComponentChildren;
}

/** A report that is redrawn in place, which keeps the reader's place in it. */
export function ReportView({ report, twins = [], children, ...about }: Props): JSX.Element {
  const { title, description = '', cards = [], sections, footer } = report;
  const paragraphs = (texts: string[], kind?: string): JSX.Element[] =>
    texts.filter(Boolean).map((text, place) => (
      <p key={place} class={kind}>
        {text}
      </p>
    ));
  const headings = sections.map((section) => (isChart(section) ? undefined : section.heading));
  const keyOf = (heading: string, place: number): string =>
    headings.indexOf(heading) === place ? heading : `${heading} ${place}`;
  return (
    <div class={about.current ? 'report' : 'report stale'}>
      <h1>{title}</h1>
      <Markup html={answerHtml(report)} />
      {paragraphs(description.split(/\n+/), 'lead')}
      <Markup html={cardsHtml(cards)} />
      {children}
      {sections.map((section, place) =>
        isChart(section) ? (
          <Figure
            key={`chart ${section.name}`}
            chart={section}
            twin={twins.find(({ name }) => name === section.name)}
            {...about}
          />
        ) : (
          <ProseView key={keyOf(section.heading, place)} prose={section} />
        ),
      )}
      <footer>{paragraphs(footer)}</footer>
    </div>
  );
}
