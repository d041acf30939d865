import type { Reading } from '../scenario/columns.js';
import { numberText } from '../text/csv.js';
import type { BlockValues } from './block-values.js';
import { borrow, giveBack } from './buffers.js';
import { BLOCK } from './group.js';

const COMMA = 44;
const ZERO = 48;
const LONGEST_NUMBER = 26;

/** Text that grows, in a buffer that can be used again. */
class Bytes {
  bytes: Uint8Array<ArrayBuffer>;
  length = 0;

  constructor(room: number) {
    this.bytes = new Uint8Array(borrow(room));
  }

  /** If more room must be found, it is at least `likely` in all. */
  reserve(room: number, likely = 0): void {
    if (this.length + room <= this.bytes.length) return;
    const larger = new Uint8Array(borrow(Math.max(likely, this.length + room)));
    larger.set(this.bytes.subarray(0, this.length));
    this.bytes = larger;
  }

  add(bytes: Uint8Array): void {
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  addNumber(value: number | null): void {
    this.bytes[this.length++] = COMMA;
    if (value === null) return;
    if (value >= 0 && (value | 0) === value) this.addDigits(value | 0);
    else {
      const text = numberText(value);
      for (let at = 0; at < text.length; at++) this.bytes[this.length++] = text.charCodeAt(at);
    }
  }

  private addDigits(value: number): void {
    if (value >= 10) this.addDigits((value / 10) | 0);
    this.bytes[this.length++] = ZERO + (value % 10);
  }
}

/** The next task's draft is likely to need as much room. */
let lastDraft = 0;

interface Cell {
  block: BlockValues;
  start: Uint8Array;
  readings: (Reading | undefined)[];
  /** Where each of its rows starts in the draft, and where the last ends. */
  edges: Float64Array;
}

/**
 * Writes careers as CSV rows. There are a hundred numbers to a row, so digits go straight into bytes. A row is a
 * quarter of the size of its values, so each cell is drafted as soon as it is played, and twins are put together after.
 */
export class CareerRows {
  private readonly draft = new Bytes(lastDraft);
  private rows: Bytes | undefined;
  private readonly cells: Cell[];
  private drafted = 0;

  /** `careers` is how many each cell will have. */
  constructor(
    blocks: BlockValues[],
    metrics: string[],
    private readonly careers: number,
  ) {
    this.cells = blocks.map((block) => {
      const byName = new Map(block.cell.columns.readings.map((reading) => [reading.name, reading]));
      return {
        block,
        start: new TextEncoder().encode(block.cell.rowStart),
        readings: metrics.map((name) => byName.get(name)),
        edges: new Float64Array(BLOCK + 1),
      };
    });
  }

  /** Drafts the block that a cell has just played. */
  addCell(cell: number): void {
    const { draft, cells } = this;
    const { block, start, readings, edges } = cells[cell];
    const likely = this.drafted > 0 ? (draft.length * cells.length) / this.drafted : 0;
    draft.reserve(block.count * (start.length + (readings.length + 2) * LONGEST_NUMBER), likely);
    edges[0] = draft.length;
    for (let index = 0; index < block.count; index++) {
      draft.add(start);
      draft.addNumber(block.first + index);
      for (let column = 0; column < readings.length; column++) {
        const reading = readings[column];
        draft.addNumber(reading ? block.reading(index, reading) : null);
      }
      draft.bytes[draft.length++] = 10;
      edges[index + 1] = draft.length;
    }
    this.drafted++;
  }

  /** Once every cell is drafted, adds their rows: each career's twins together. */
  addBlock(): void {
    const { draft, cells } = this;
    const { count } = cells[0].block;
    const likely = (draft.length * this.careers) / count;
    this.rows ??= new Bytes(likely);
    this.rows.reserve(draft.length, likely);
    for (let index = 0; index < count; index++)
      for (const { edges } of cells) this.rows.add(draft.bytes.subarray(edges[index], edges[index + 1]));
    draft.length = this.drafted = 0;
  }

  finish(): Uint8Array | undefined {
    lastDraft = this.draft.bytes.length;
    giveBack([this.draft.bytes.buffer]);
    return this.rows?.bytes.subarray(0, this.rows.length);
  }
}
