import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'rolldown';
import { annotate } from '../src/compile/lower/annotate.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The files whose functions may be called during play. */
const PLAYED = [
  /^src\/games\/[^/]+\/(?!charts\/|odds\/)/,
  /^src\/(kit\/play|mechanics\/play|dice)\//,
  /^src\/kit\/rows\.ts$/,
  /^src\/formula\/(?!parse|tokens|odds)/,
  /^src\/stats\/histogram\.ts$/,
  /^src\/compile\/specialise\/array-methods\.ts$/,
  /\.rules\.ts$/,
];

/** A plugin for the build and for the tests, which gives those functions the form that the compiler reads. */
export const lowerRules = {
  name: 'lower-rules',
  enforce: 'pre',
  transform(code, id) {
    const path = relative(ROOT, id).replaceAll('\\', '/');
    if (!path.endsWith('.ts') || !PLAYED.some((pattern) => pattern.test(path))) return null;
    return { code: annotate(code, path), map: null };
  },
} satisfies Plugin & { enforce: 'pre' };
