import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { project } from '../support/command.js';
import { servedAt } from '../workbench/served.js';

async function ask(url, options = {}) {
  const [response] = await once(request(url, options).end(), 'response');
  return { status: response.statusCode, body: await text(response) };
}

test('it serves its own page on loopback, as the file now stands, until Ctrl-C', async () => {
  const { start, write, hopesim } = project({ 'band.yaml': 'title: Before', 'other.txt': 'Private' });
  const server = start('workbench', 'band.yaml', '--port', 0);
  const url = await servedAt(server);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await ask(url)).body).toContain('title: Before');
  write('band.yaml', 'title: [After');
  expect((await ask(url)).body).toContain('title: [After');
  for (const path of ['/other.txt', '/band.yaml', '/../other.txt']) expect((await ask(url, { path })).status).toBe(404);
  expect((await ask(url, { method: 'POST' })).status).toBe(405);
  for (const host of ['other.example', 'localhost.other.example'])
    expect(await ask(url, { headers: { host } })).toEqual({ status: 403, body: 'Use 127.0.0.1 or localhost.' });
  expect(hopesim('workbench', '--port', new URL(url).port)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is in use'),
  });
  server.child.kill('SIGINT');
  expect((await server.done).status).toBe(0);
});

test.each([
  [['missing.yaml'], 'there is no such file'],
  [['--port', 'high'], 'expected a whole number'],
  [['--game', './mine.js'], 'plays only the built-in games'],
  [['--game', 'high-strang'], 'Did you mean "high-strung"?'],
  [['--set', 'rules.hope.grindDise=1'], 'Did you mean "grindDice"?'],
])('workbench %j is refused', (args, refusal) => {
  expect(project().hopesim('workbench', ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(refusal),
  });
});
