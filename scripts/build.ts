// Bundles the command, the library, the worker and the page scripts into dist/, with the library's types.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'rolldown';
import { saveBytecode, WITH_BYTECODE } from './bytecode.js';
import { allLicences, noteLicences } from './licences.js';
import { importLowered, lowerRules } from './lower-rules.js';
import { rawFiles } from './raw-files.js';
import { filesUnder, scratchFolder } from './support.js';

const plugins = [noteLicences, rawFiles, lowerRules];

const BANNERS: Record<string, string> = {
  cli: `#!/usr/bin/env node\n${WITH_BYTECODE}`,
  'career-worker': WITH_BYTECODE,
  'chart-worker': WITH_BYTECODE,
};

// CommonJS, because V8 treats a function's top-level names as constants but not an ES module's, and that is a
// fifth of the engine's speed. One bundle also loads several times faster than the libraries' hundreds of files.
const forNode = () =>
  build({
    input: {
      cli: 'src/cli/start.ts',
      index: 'src/index.ts',
      'career-worker': 'src/node/threads/career-worker.ts',
      'chart-worker': 'src/node/threads/chart-worker.ts',
      'load-part': 'src/node/files/load-part.ts',
      'import-game': 'src/simulate/import-game.ts',
    },
    platform: 'node',
    external: ['@resvg/resvg-js'],
    resolve: {
      alias: {
        // Vega's Node build awaits an optional canvas package, which CommonJS cannot do and SVG does not need.
        'vega-canvas': resolve('node_modules/vega-canvas/build/vega-canvas.browser.js'),
        // The lock library's two helpers change the whole process, which a library must not do to its user's program.
        'graceful-fs': 'node:fs',
        'signal-exit': resolve('scripts/stand-ins/signal-exit.cjs'),
        'string-width': resolve('scripts/stand-ins/string-width.cjs'),
      },
    },
    // yargs uses import.meta.resolve only for configuration files, which hopesim does not have.
    checks: { emptyImportMeta: false },
    plugins,
    output: {
      dir: 'dist',
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: 'parts/[name].cjs',
      banner: (chunk) => (chunk.isEntry && BANNERS[chunk.name]) || '',
      comments: false,
      // One wide character would make V8 decode a whole file slowly, and hold it at twice the size.
      charset: 'ascii',
    },
  });

const forBrowser = (input: string, file: string) =>
  build({
    input,
    platform: 'browser',
    // The usual builds of these need Node's Buffer.
    resolve: {
      alias: { 'csv-stringify/sync': 'csv-stringify/browser/esm/sync', 'csv-parse/sync': 'csv-parse/browser/esm/sync' },
    },
    plugins,
    output: { file, format: 'iife', minify: true },
  });

/** The libraries are bundled, so a program has their types only if it installs them too. Without, they are `any`. */
function forgiveBundledTypes(): void {
  for (const file of filesUnder('dist/types').map((name) => `dist/types/${name}`)) {
    const text = readFileSync(file, 'utf8');
    writeFileSync(file, text.replace(/^.*(from '|import\(")[@a-z].*$/gm, '// @ts-ignore\n$&'));
  }
}

/** The rules as written are the definition, so a build whose compiled careers differ from them is no build. */
async function compareCompiled(): Promise<void> {
  const { compiledFault } = await importLowered<typeof import('./compiled.js')>(
    'scripts/compiled.ts',
    scratchFolder('hopesim-compiled-'),
  );
  const fault = compiledFault();
  if (!fault) return;
  console.error(fault);
  process.exit(1);
}

await compareCompiled();
if (existsSync('dist')) rmSync('dist', { recursive: true });
await Promise.all([
  forNode(),
  forBrowser('src/report/page/main.ts', 'dist/page.js'),
  forBrowser('src/workbench/main.tsx', 'dist/workbench.js'),
  forBrowser('src/workbench/workers/main.ts', 'dist/workbench-worker.js'),
]);
writeFileSync('dist/index.js', "export * from './index.cjs';\n");
writeFileSync('dist/LICENCES.txt', allLicences());
chmodSync('dist/cli.cjs', 0o755);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--declaration', '--emitDeclarationOnly'], {
  stdio: 'inherit',
});
forgiveBundledTypes();
saveBytecode();
