import type { Reading } from '../scenario/columns.js';
import { numberText } from '../text/csv.js';
import type { BlockValues } from './block-values.js';
import { borrow } from './buffers.js';

const COMMA = 44;
const ZERO = 48;
const LONGEST_NUMBER = 26;

/** The next task's rows are likely to be about as long. */
let lastLength = 0;

/** Writes careers as CSV rows. There are a hundred numbers to a row, so digits go straight into bytes. */
export class CareerRows {
  private bytes = new Uint8Array(borrow(lastLength));
  private length = 0;
  private readonly cells: { block: BlockValues; start: Uint8Array; readings: (Reading | undefined)[] }[];

  constructor(blocks: BlockValues[], metrics: string[]) {
    this.cells = blocks.map((block) => {
      const byName = new Map(block.cell.columns.readings.map((reading) => [reading.name, reading]));
      return {
        block,
        start: new TextEncoder().encode(block.cell.rowStart),
        readings: metrics.map((name) => byName.get(name)),
      };
    });
  }

  /** Adds the block that the blocks hold: each career's twins together. */
  addBlock(): void {
    const { first, count } = this.cells[0].block;
    for (let index = 0; index < count; index++) {
      for (const { block, start, readings } of this.cells) {
        this.reserve(start.length + (readings.length + 2) * LONGEST_NUMBER);
        this.bytes.set(start, this.length);
        this.length += start.length;
        this.addCell(first + index);
        for (let column = 0; column < readings.length; column++) {
          const reading = readings[column];
          this.addCell(reading ? block.reading(index, reading) : null);
        }
        this.bytes[this.length++] = 10;
      }
    }
  }

  finish(): Uint8Array {
    lastLength = this.length;
    return this.bytes.subarray(0, this.length);
  }

  private reserve(room: number): void {
    if (this.length + room <= this.bytes.length) return;
    const larger = new Uint8Array(borrow(2 * (this.length + room)));
    larger.set(this.bytes.subarray(0, this.length));
    this.bytes = larger;
  }

  private addCell(value: number | null): void {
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
