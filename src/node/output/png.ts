import { Resvg, type ResvgRenderOptions } from '@resvg/resvg-js';
import { packaged } from '../files/disk.js';

/** Charts as PNGs. The font comes with hopesim, so that they are alike on every machine, unless it lacks a letter. */

const FONT_FILES = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'].map((font) => packaged(`dejavu-fonts-ttf/ttf/${font}`));
const TILE = 32;
/** No font has this, so it shows what a missing letter looks like. */
const NO_LETTER = '\u{10fffd}';

function font(loadSystemFonts: boolean): ResvgRenderOptions['font'] {
  return { fontFiles: FONT_FILES, loadSystemFonts, defaultFontFamily: 'DejaVu Sans' };
}

/** Draws each letter on a tile of its own, and gives those that come out as the box. */
function missing(letters: string[], loadSystemFonts: boolean): string[] {
  if (letters.length === 0) return [];
  const texts = [NO_LETTER, ...letters].map(
    (letter, at) => `<text x="8" y="${at * TILE + 22}" font-size="16">${letter}</text>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${TILE}" height="${TILE * texts.length}">${texts.join('')}</svg>`;
  const { pixels } = new Resvg(svg, { font: font(loadSystemFonts) }).render();
  const tile = (at: number): Buffer => pixels.subarray(at * 4 * TILE ** 2, (at + 1) * 4 * TILE ** 2);
  return letters.filter((_, at) => tile(at + 1).equals(tile(0)));
}

/** `boxed` are the letters that no font on this machine could draw. */
export function pngOf(svg: string): { png: Uint8Array; boxed: string[] } {
  const lacking = missing([...new Set(svg.match(/[^\0-\u017f]/gu))], false);
  const png = new Resvg(svg, { font: font(lacking.length > 0), fitTo: { mode: 'zoom', value: 2 } }).render().asPng();
  return { png, boxed: missing(lacking, true) };
}
