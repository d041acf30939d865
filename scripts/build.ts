// Bundles the command, the library, the worker and the page scripts into dist/, with the library's types.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { specialisedCareers } from './specialise.js';

const bundled = new Set<string>();
const noteLibraries: Plugin = {
  name: 'note-libraries',
  generateBundle(_, chunks) {
    for (const id of Object.values(chunks).flatMap((chunk) => (chunk.type === 'chunk' ? chunk.moduleIds : []))) {
      const [folder] = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? [];
      if (folder) bundled.add(folder);
    }
  },
};
/** Imports a style sheet's text in the way that vitest does. */
const styleSheets: Plugin = {
  name: 'style-sheets',
  load: {
    filter: { id: /\.css\?raw$/ },
    handler: (id) => ({ code: readFileSync(id.replace('?raw', ''), 'utf8'), moduleType: 'text' }),
  },
};
const plugins = [noteLibraries, styleSheets, await specialisedCareers()];

// CommonJS, because V8 treats a function's top-level names as constants but not an ES module's, and that is a
// fifth of the engine's speed. One bundle also loads several times faster than the libraries' hundreds of files.
const forNode = () =>
  build({
    input: {
      cli: 'src/cli/start.ts',
      index: 'src/index.ts',
      'career-worker': 'src/node/threads/career-worker.ts',
      'chart-worker': 'src/node/threads/chart-worker.ts',
    },
    platform: 'node',
    external: ['@resvg/resvg-js'],
    // Vega's Node build awaits an optional canvas package, which CommonJS cannot do and SVG does not need.
    resolve: { alias: { 'vega-canvas': resolve('node_modules/vega-canvas/build/vega-canvas.browser.js') } },
    // yargs uses import.meta.resolve only for configuration files, which hopesim does not have.
    checks: { emptyImportMeta: false },
    plugins,
    output: {
      dir: 'dist',
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: 'parts/[name].cjs',
      banner: (chunk) => (chunk.name === 'cli' ? '#!/usr/bin/env node' : ''),
      comments: false,
    },
  });

const forBrowser = (input: string, file: string) =>
  build({
    input,
    platform: 'browser',
    // The usual build of csv-stringify needs Node's Buffer.
    resolve: { alias: { 'csv-stringify/sync': 'csv-stringify/browser/esm/sync' } },
    plugins,
    output: { file, format: 'iife', minify: true },
  });

function licences(): string {
  const notices = [...bundled].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license ?? 'see below'})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
  });
  return `These libraries are bundled into this folder's files.\n\n${notices.join(`\n${'-'.repeat(80)}\n\n`)}`;
}

if (existsSync('dist')) rmSync('dist', { recursive: true });
await Promise.all([
  forNode(),
  forBrowser('src/report/page/main.ts', 'dist/page.js'),
  forBrowser('src/workbench/main.ts', 'dist/workbench.js'),
  forBrowser('src/workbench/worker.ts', 'dist/workbench-worker.js'),
]);
writeFileSync('dist/index.js', "export * from './index.cjs';\n");
writeFileSync('dist/LICENCES.txt', licences());
chmodSync('dist/cli.cjs', 0o755);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--declaration', '--emitDeclarationOnly'], {
  stdio: 'inherit',
});
