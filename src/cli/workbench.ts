import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, dirname, join, resolve } from 'node:path';
import { GAMES } from '../games/index.js';
import { packaged, readTextFile } from '../node/files/disk.js';
import { type Contents, type ScenarioFile, workbenchPage } from '../node/output/workbench-page.js';
import { LARGEST_FILE } from '../scenario/input.js';
import { findGame, readScenario, type Scenario } from '../scenario/scenario.js';
import { InputError, messageOf } from '../text/problem.js';
import { withOverrides } from '../workbench/storage/overrides.js';
import { freshFile } from '../workbench/storage/work.js';
import { interruptible, numberOption, warn } from './context.js';
import { type Args, Exit } from './options.js';
import { print, printJson } from './terminal.js';

interface WorkbenchArgs extends Args {
  port?: string;
}

const LOOPBACK = '127.0.0.1';
/** Browsers keep edits by port, so it should be the same each time. */
const USUAL_PORT = 1977;
const PORTS_TO_TRY = 20;

const readWhole = (path: string): string => readTextFile(path, LARGEST_FILE, { keepMark: true });

/** Reads a scenario with the rules files that it names. One with a mistake is still given, to be put right in the page. */
function gather(path: string, { careers, seed, set }: Args, text = readWhole(path)): [ScenarioFile, Scenario?] {
  const file: ScenarioFile = { name: basename(path), text, files: {} };
  const readFile = (name: string): string => {
    file.files[name] = readWhole(resolve(dirname(path), name.replaceAll('\\', '/')));
    return file.files[name];
  };
  try {
    const scenario = readScenario(text, { file: path, careers, seed, set, readFile });
    return [withOverrides(file, { careers, seed, set }, scenario), scenario];
  } catch (error) {
    if (!(error instanceof InputError) || (careers ?? seed ?? set) !== undefined) throw error;
    warn(`warning: ${error.message}`);
    return [file];
  }
}

function startOf(args: WorkbenchArgs): ScenarioFile | undefined {
  const { file, game, careers, seed, set } = args;
  if (game !== undefined && /[./\\]/.test(game)) {
    throw new InputError(
      'the workbench plays only the built-in games. Use "hopesim run" or "hopesim site" for your own.',
      {
        file: '--game',
      },
    );
  }
  if (file !== undefined && game !== undefined)
    throw new InputError('a scenario names its own game. Leave out --game, or the file.');
  if (file !== undefined) return gather(file, args)[0];
  if ((game ?? careers ?? seed ?? set) === undefined) return undefined;
  const fresh = freshFile(game === undefined ? GAMES[0] : findGame({ value: game, place: { file: '--game' } }));
  return gather(fresh.name, args, fresh.text)[0];
}

/** The scenarios that come with hopesim. */
function examples(): Contents['examples'] {
  const folder = join(dirname(packaged('#workbench')), '..', 'scenarios');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.yaml')) : [];
  return names.sort().flatMap((name) => {
    const [file, scenario] = gather(join(folder, name), {});
    return scenario ? [{ ...file, title: scenario.title }] : [];
  });
}

/** Serves one page. Any other Host is a web site that has pointed its own name here to read the scenario. */
function answering(page: () => string): RequestListener {
  return ({ headers, method, url = '' }, response) => {
    const send = (status: number, body: string, type = 'plain'): void => {
      const safety = { 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff', 'X-Frame-Options': 'DENY' };
      response.writeHead(status, { 'Content-Type': `text/${type}; charset=utf-8`, ...safety }).end(body);
    };
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? ''))
      return send(403, `Use ${LOOPBACK} or localhost.`);
    if (method !== 'GET' && method !== 'HEAD') return send(405, 'The workbench can only be read.');
    if (!['/', '/index.html'].includes(url.split('?')[0])) return send(404, 'The workbench is at /.');
    try {
      send(200, page(), 'html');
    } catch (error) {
      send(500, messageOf(error));
    }
  };
}

async function listen(server: Server, chosen: number | undefined): Promise<void> {
  for (let port = chosen ?? USUAL_PORT; ; port++) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      return;
    } catch (error) {
      const busy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      if (busy && chosen === undefined && port < USUAL_PORT + PORTS_TO_TRY) continue;
      throw new InputError(`port ${port} ${busy ? 'is in use' : 'is not allowed'}. Choose another with --port.`);
    }
  }
}

export default async function workbench(args: WorkbenchArgs): Promise<Exit> {
  const port = args.port === undefined ? undefined : numberOption('port', args.port, [0, 65_535]);
  // Once now, so that a missing file stops the command, and again on each visit, so that a reload shows its changes.
  startOf(args);
  const shipped = examples();
  const server = createServer(answering(() => workbenchPage({ start: startOf(args), examples: shipped })));
  await listen(server, port);
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  await interruptible((signal) => {
    if (args.json) printJson({ url });
    else print(args.quiet ? url : `The workbench is at ${url}\nOpen that in your browser. Ctrl-C stops it.`);
    return once(signal, 'abort');
  });
  server.close().closeAllConnections();
  return Exit.Fine;
}
