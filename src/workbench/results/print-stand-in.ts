import type { Spec } from '../../kit/charts/figure.js';
import { imageOf } from '../../report/page/live-figure.js';
import { drawSvg } from '../../report/render/svg.js';

interface PrintState {
  context: CanvasRenderingContext2D;
  done(): void;
}

/** A chart's height is not known until it is drawn, so it is fitted into this. */
const [WIDTH, HEIGHT] = [700, 360];

/** Firefox copies the page for printing before any promise settles, but it waits for a canvas to paint itself. */
export function printStandIn(spec: Spec): HTMLCanvasElement {
  const paint = async (context: PrintState['context']): Promise<void> => {
    const image = await imageOf(await drawSvg(spec, undefined, WIDTH));
    const scale = Math.min(WIDTH / image.width, HEIGHT / image.height);
    context.drawImage(image, 0, 0, scale * image.width, scale * image.height);
  };
  return Object.assign(document.createElement('canvas'), {
    width: WIDTH,
    height: HEIGHT,
    mozPrintCallback: (state: PrintState) => void paint(state.context).finally(() => state.done()),
  });
}
