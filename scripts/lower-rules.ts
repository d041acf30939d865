import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type Plugin } from 'rolldown';
import { annotate } from '../src/compile/lower/annotate.js';
import { rawFiles } from './raw-files.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The files whose functions may be called during play. */
const PLAYED = [
  /^src\/games\/[^/]+\/(?!charts\/|odds\/)/,
  /^src\/(kit\/play|mechanics\/play|dice)\//,
  /^src\/kit\/rows\.ts$/,
  /^src\/formula\/(?!parse|tokens|odds)/,
  /^src\/(stats\/histogram|simulate\/add-up|scenario\/watched-columns)\.ts$/,
  /^src\/compile\/specialise\/array-methods\.ts$/,
  /\.rules\.ts$/,
];

/** The build makes several bundles of the same files. */
const annotated = new Map<string, string>();

/** A plugin for the build and for the tests, which gives those functions the form that the compiler reads. */
export const lowerRules = {
  name: 'lower-rules',
  enforce: 'pre',
  transform(code, id) {
    const path = relative(ROOT, id).replaceAll('\\', '/');
    if (!path.endsWith('.ts') || !PLAYED.some((pattern) => pattern.test(path))) return null;
    const key = `${path}\n${code}`;
    if (!annotated.has(key)) annotated.set(key, annotate(code, path));
    return { code: annotated.get(key) as string, map: null };
  },
} satisfies Plugin & { enforce: 'pre' };

/** Imports a script with the games' rules lowered, as they are not when tsx runs it. It is bundled into `folder`. */
export async function importLowered<Module>(script: string, folder: string): Promise<Module> {
  const file = join(folder, 'lowered.mjs');
  const output = { file, codeSplitting: false };
  await build({ input: join(ROOT, script), platform: 'node', plugins: [rawFiles, lowerRules], output });
  return import(pathToFileURL(file).href);
}
