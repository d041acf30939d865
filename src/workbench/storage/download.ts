import { save } from '../../report/page/live-figure.js';

const TYPES: Record<string, string> = {
  csv: 'text/csv',
  html: 'text/html',
  svg: 'image/svg+xml',
  json: 'application/json',
};

export function download(name: string, text: string): void {
  const ending = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  // Without a byte order mark, Excel garbles accents.
  const content = ending === 'csv' ? text.replace(/^\uFEFF?/, '\uFEFF') : text;
  save(name, new Blob([content], { type: TYPES[ending] ?? 'application/yaml' }));
}
