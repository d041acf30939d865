import { readFileSync } from 'node:fs';
import type { Plugin } from 'rolldown';

/** Imports the text of a style sheet or a mechanic in the way that vitest does. */
export const rawFiles: Plugin = {
  name: 'raw-files',
  load: {
    filter: { id: /\.(css|yaml)\?raw$/ },
    handler: (id) => ({ code: readFileSync(id.replace('?raw', ''), 'utf8'), moduleType: 'text' }),
  },
};
