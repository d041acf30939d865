/** A text's width in a chart, in pixels. Letters are taken a little wider than Arial's, so that DejaVu Sans fits too. */
export function textWidth(text: string, fontSize = 12): number {
  let ems = 0;
  for (const letter of text) {
    if (letter > '\u2e7f') ems += 1;
    else if (/[ijlI.,:;'!| ]/.test(letter)) ems += 0.3;
    else if (/[ftr()-]/.test(letter)) ems += 0.39;
    else if (/[mwMW%]/.test(letter)) ems += 0.92;
    else ems += /[A-Z+−=]/.test(letter) ? 0.72 : 0.6;
  }
  return ems * fontSize;
}

/** Breaks text at spaces into lines that fit, as `measure` counts. A word that is too long has a line to itself. */
export function wrapped(text: string, room: number, measure: (line: string) => number = textWidth): string[] {
  const lines: string[] = [];
  for (const word of text.split(/[ \n]+/)) {
    const last = lines.length - 1;
    if (last >= 0 && measure(`${lines[last]} ${word}`) <= room) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
