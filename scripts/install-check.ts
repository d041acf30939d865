// Installs hopesim into empty projects, from a packed tarball and from this repository's git URL, and uses it there.
// The git install takes the last commit, not the working tree.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execute, ROOT, scratchFolder, type Word } from './support.js';

const scratch = scratchFolder('hopesim instalación ');
const NPM = process.env.npm_execpath ?? assert.fail('Run this as: npm run check:install');
const npm = (args: Word[], cwd: string): string => execute(process.execPath, [NPM, ...args], { cwd });

const PROGRAM = `
import { InputError, type Result, run } from 'hopesim';

const result: Result = await run({ careers: 60000 }, { threads: 2 });
const signed: number | null = result.cells[0].estimates.signed.mean;
// @ts-expect-error: the types are real, and a result has no such field
result.cels;
const refused = await run('carers: 5').catch((error: unknown) => error instanceof InputError);
console.log(JSON.stringify({ signed, refused }));
`;

async function servesWorkbench(cli: string, cwd: string): Promise<void> {
  const server = spawn(process.execPath, [cli, 'workbench', 'scenario.yaml', '--port', '0'], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [line] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line) ?? assert.fail(`No address in: ${line}`);
    assert.match(await (await fetch(address)).text(), /My High Strung scenario/);
  } finally {
    server.kill();
  }
}

async function tryOut(name: string, source: string): Promise<void> {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module", "private": true }');
  npm(['install', source, '--no-audit', '--no-fund', '--allow-git=all'], cwd);
  const hopesim = (...args: Word[]) => npm(['exec', '--no', '--', 'hopesim', ...args], cwd);
  const read = (file: string) => readFileSync(join(cwd, file));

  hopesim('init');
  hopesim('run', 'scenario.yaml', '--threads', 2, '--png', '--out', 'mi informe ñ');
  assert.equal(read('mi informe ñ/charts/endings.png').subarray(1, 4).toString(), 'PNG');
  assert.match(read('mi informe ñ/index.html').toString(), /<svg/);
  hopesim('check', 'scenario.yaml', '--update');
  assert.match(hopesim('check', 'scenario.yaml'), /identical/);
  await servesWorkbench(join(cwd, 'node_modules/hopesim/dist/cli.cjs'), cwd);

  writeFileSync(join(cwd, 'program.ts'), PROGRAM);
  execute(
    process.execPath,
    [
      join(ROOT, 'node_modules/typescript/bin/tsc'),
      'program.ts',
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
    ],
    { cwd },
  );
  const { signed, refused } = JSON.parse(execute(process.execPath, ['program.js'], { cwd }));
  assert(
    Math.abs(signed - 0.83) < 0.02 && refused === true,
    `The program found ${signed} signed, and refused: ${refused}`,
  );
  console.log(`Installed from ${name}: init, run, check, workbench and a TypeScript program work.`);
}

const [tarball] = npm(['pack', '--pack-destination', scratch], ROOT).trim().split('\n').slice(-1);
await tryOut('a tarball', join(scratch, tarball));
await tryOut('a git URL', `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`);
