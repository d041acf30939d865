import { textWidth, wrapped } from '../../text/wrap.js';
import { BAD, COLOURS, GOOD, GRID, INK, NEITHER, TOOLTIP } from './figure.js';

/**
 * Lays a flow chart out in pixels. Sources enter a box from the left and drains leave it on the right, each arrow as
 * thick as its amount. A stake loops over the top to the gain that it buys, and transfers loop below.
 */

export interface Flow {
  label: string;
  kind: 'in' | 'out' | 'held' | 'stake' | 'return' | 'transfer';
  value: number;
  /** The value, as it is printed. */
  amount: string;
  tip: string;
}

export interface FlowNames {
  /** Who holds the resource. */
  holders: string;
  /** What the stake goes into, and a line on what it pays. */
  loop: string[];
  /** What the figures count. It goes below, so that the picture can stand alone. */
  key: string;
}

const COLOUR = { in: GOOD, return: GOOD, out: BAD, held: COLOURS.grey, stake: COLOURS.orange, transfer: NEITHER };
const THINNEST = 1.5;
const LINE = 15;
const GAP = 16;
const HEAD = 16;
/** How far an arrow's head stands out on each side. */
const BARB = 5;
/** The inner radius of a bend. */
const BEND = 14;

const px = (value: number): number => Math.round(value * 10) / 10;
const path = (parts: TemplateStringsArray, ...values: number[]): string => String.raw(parts, ...values.map(px));

class Drawing {
  readonly shapes: object[] = [];
  readonly labels: object[] = [];
  /** The box's sides. */
  readonly left: number;
  readonly right: number;

  constructor(
    readonly width: number,
    private readonly most: number,
    readonly boxWidth: number,
  ) {
    this.left = (width - boxWidth) / 2;
    this.right = this.left + boxWidth;
  }

  thickness({ value }: Flow): number {
    return Math.max(THINNEST, (value / this.most) * Math.min(50, this.width / 11));
  }

  shape(outline: string, flow?: Flow): void {
    this.shapes.push({ outline, colour: flow ? COLOUR[flow.kind] : GRID, tip: flow?.tip });
  }

  label(text: string[], x: number, y: number, align: string, bold = false): void {
    this.labels.push({ text, x: px(x), y: px(y), align, bold });
  }

  /** The words over an arrow, as lines that fit. */
  words({ label, amount }: Flow, room: number): string[] {
    return wrapped(`${label}: ${amount}`, room);
  }

  box(x: number, y: number, width: number, height: number, [name, ...notes]: string[]): void {
    this.shape(path`M${x},${y}h${width}v${height}h${-width}Z`);
    const top = y + (height - LINE * (1 + notes.length)) / 2 + 1;
    this.label([name], x + width / 2, top, 'center', true);
    if (notes.length > 0) this.label(notes, x + width / 2, top + LINE, 'center');
  }

  /** Straight arrows down one side of the box, from `top`. Gives where they end. */
  side(flows: Flow[], top: number, isLeft: boolean): number {
    const [from, to] = isLeft ? [0, this.left - 2] : [this.right, this.width];
    return flows.reduce((y, flow) => {
      const text = this.words(flow, this.left - HEAD - 4);
      const [thick, edge] = [this.thickness(flow), y + text.length * LINE + 1];
      this.label(text, isLeft ? 0 : from + 6, y, 'left');
      this.shape(
        path`M${from},${edge}H${to - HEAD}v${-BARB}L${to},${edge + thick / 2}L${to - HEAD},${edge + thick + BARB}v${-BARB}H${from}Z`,
        flow,
      );
      return edge + thick + GAP;
    }, top);
  }

  /** Out of the box on the right, up and across through a box of its own, and back in on the left. */
  loop(stake: Flow, gain: Flow, names: string[]): { boxTop: number; ends: [left: number, right: number] } {
    const { left, right, width } = this;
    const [out, back] = [this.thickness(stake), this.thickness(gain)];
    const inner = Math.max(out, back);
    const nodeWidth = Math.max(this.boxWidth, ...names.map((line) => textWidth(line) + 12));
    const nodeHeight = Math.max(inner + 2 * BARB + 4, names.length * LINE + 12);
    const nodeLeft = (width - nodeWidth) / 2;
    const [gained, staked] = [gain, stake].map((flow) => this.words(flow, left - this.thickness(flow) - BEND));
    const middle = nodeHeight / 2;
    // The inner edge of both lower runs.
    const floor = nodeHeight + Math.max(gained.length, staked.length) * LINE + 22;

    const [roof, tip] = [middle + out / 2, nodeLeft + nodeWidth + 2];
    const turn = width - out - BEND;
    this.shape(
      path`M${right},${floor}H${turn}q${BEND},0 ${BEND},${-BEND}V${roof + BEND}q0,${-BEND} ${-BEND},${-BEND}H${tip + HEAD}v${BARB}L${tip},${middle}L${tip + HEAD},${roof - out - BARB}v${BARB}H${turn}Q${width},${roof - out} ${width},${roof + BEND}V${floor - BEND}Q${width},${floor + out} ${turn},${floor + out}H${right}Z`,
      stake,
    );
    const [ceiling, bend, end] = [middle + back / 2, back + BEND, left - 2];
    this.shape(
      path`M${nodeLeft},${ceiling}H${bend}q${-BEND},0 ${-BEND},${BEND}V${floor - BEND}q0,${BEND} ${BEND},${BEND}H${end - HEAD}v${-BARB}L${end},${floor + back / 2}L${end - HEAD},${floor + back + BARB}v${-BARB}H${bend}Q0,${floor + back} 0,${floor - BEND}V${ceiling + BEND}Q0,${ceiling - back} ${bend},${ceiling - back}H${nodeLeft}Z`,
      gain,
    );
    this.label(gained, bend - 4, floor - gained.length * LINE - 3, 'left');
    this.label(staked, right + 6, floor - staked.length * LINE - 3, 'left');
    this.box(nodeLeft, 0, nodeWidth, nodeHeight, names);
    return { boxTop: floor - BARB, ends: [floor + back + GAP, floor + out + GAP] };
  }

  /** Out of the bottom of the box and back in. Gives where it ends. */
  transfer(flow: Flow, top: number): number {
    const thick = Math.min(this.thickness(flow), this.boxWidth / 4);
    const [centre, radius, y] = [this.width / 2, 11, top + HEAD + 2];
    const inner = centre - radius;
    this.shape(
      path`M${centre + radius},${top}V${y}A${radius},${radius} 0 0 1 ${inner},${y}h${BARB}L${inner - thick / 2},${top + 2}L${inner - thick - BARB},${y}h${BARB}A${radius + thick},${radius + thick} 0 0 0 ${centre + radius + thick},${y}V${top}Z`,
      flow,
    );
    return y + radius + thick + 5;
  }
}

/** `most` is the amount that is drawn thickest. */
export function flowLayers(
  flows: Flow[],
  names: FlowNames,
  width: number,
  most: number,
): { layer: object[]; height: number } {
  const of = (...kinds: Flow['kind'][]): Flow[] => flows.filter(({ kind }) => kinds.includes(kind));
  const drawing = new Drawing(width, most, Math.max(textWidth(names.holders, 13) + 12, width / 6));
  const [[stake], [gain], transfers] = [of('stake'), of('return'), of('transfer')];
  const { boxTop, ends } = stake ? drawing.loop(stake, gain, names.loop) : { boxTop: 0, ends: [0, 0] };
  let height = Math.max(
    drawing.side(of('in'), ends[0], true),
    drawing.side(of('out', 'held'), ends[1], false),
    boxTop + 50,
  );
  drawing.box(drawing.left, boxTop, drawing.boxWidth, height - boxTop - BARB, [names.holders]);
  if (transfers.length > 0) {
    height = drawing.transfer(
      { ...transfers[0], value: transfers.reduce((sum, { value }) => sum + value, 0) },
      height - BARB,
    );
    const text = transfers.flatMap((flow) =>
      drawing.words({ ...flow, label: `${flow.label}, between members` }, width),
    );
    drawing.label(text, width / 2, height, 'center');
    height += text.length * LINE;
  }
  const key = wrapped(names.key, width);
  drawing.label(key, width / 2, height + 8, 'center');
  height += key.length * LINE + 8;

  const asGiven = (field: string, type = 'quantitative'): object => ({ field, type, scale: null });
  const layer = [
    {
      data: { values: drawing.shapes },
      // At this size, a symbol's path is in pixels.
      mark: { type: 'point', size: 4, x: 0, y: 0, opacity: 1, stroke: null },
      encoding: { shape: asGiven('outline', 'nominal'), fill: asGiven('colour', 'nominal'), ...TOOLTIP },
    },
    {
      data: { values: drawing.labels },
      mark: {
        type: 'text',
        baseline: 'top',
        lineHeight: LINE,
        color: INK,
        align: { expr: 'datum.align' },
        fontWeight: { expr: 'datum.bold ? 600 : 400' },
      },
      encoding: { x: { ...asGiven('x'), axis: null }, y: { ...asGiven('y'), axis: null }, text: { field: 'text' } },
    },
  ];
  return { layer, height: Math.ceil(height) };
}
