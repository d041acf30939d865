import { randomBytes } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readScenario } from '../../src/scenario/scenario.js';
import { filesToSave, scenarioAmong } from '../../src/workbench/storage/files.js';
import { pack, unpack } from '../../src/workbench/storage/link.js';

const file = { name: 'a.yaml', text: 'title: Björk 🎸\nruleset: b.yaml', files: { 'b.yaml': 'hope.cap: 9' } };
const linkOf = (json) => deflateSync(json).toString('base64url');

test('a link is deflated JSON, which zlib reads and writes too', async () => {
  const work = { file, pinned: { ...file, text: '' } };
  expect(JSON.parse(inflateSync(Buffer.from(await pack(work), 'base64url')))).toEqual(work);
  expect(await unpack(linkOf(JSON.stringify(work)))).toEqual(work);
});

test('a link that is too long, or that swells, is refused both ways', async () => {
  const refusal = 'A link may be 64,000 characters long and unpack to 1,000,000 bytes';
  await expect(unpack('A'.repeat(64_001))).rejects.toThrow(refusal);
  await expect(unpack(linkOf(Buffer.alloc(40_000_000)))).rejects.toThrow(refusal);
  await expect(pack({ file: { ...file, text: randomBytes(60_000).toString('hex') } })).rejects.toThrow(refusal);
  await expect(pack({ file: { ...file, text: ' '.repeat(1_000_000) } })).rejects.toThrow(refusal);
});

test.each([
  '',
  '%%%',
  linkOf('{'),
  linkOf('null'),
  linkOf('{"file":{"name":1}}'),
  linkOf(JSON.stringify({ file })).slice(0, -3),
])('the link %j is called damaged', (packed) => expect(unpack(packed)).rejects.toThrow('This link is damaged'));

test('a link brings text alone, and cannot name code', async () => {
  const sent = { file: { ...file, text: 'game: ./mine.js', module: 'x.js' }, game: 'x.js' };
  const work = await unpack(linkOf(JSON.stringify(sent)));
  expect(work).toEqual({ file: { ...file, text: 'game: ./mine.js' } });
  expect(() => readScenario(work.file.text)).toThrow('unknown game');
});

test.each([
  [[new File(['a: 1'], 'a.yaml'), new File(['b: 1'], 'b.yaml')], 'pick one scenario'],
  ...[
    '',
    'Dear Sir,',
    'a,b\n1,2',
    'hope: { cap: 3 }',
    '{"format": 1, "version": "1", "game": "navy", "title": "T", "cells": []}',
  ].map((text) => [[new File([text], 'a.yaml')], 'this is not a scenario']),
  [[new File([new Uint8Array([0xff, 0xfe, 0x61])], 'a.yaml')], 'a.yaml is not UTF-8'],
  [[new File([' '.repeat(100_001)], 'a.yaml')], 'larger than the limit of 100,000 bytes'],
])('picked files that cannot be a scenario are refused: %#', (files, refusal) =>
  expect(scenarioAmong(files)).rejects.toThrow(refusal),
);

test('files are saved only as scenarios, whatever a link calls them', () => {
  const names = (more) => filesToSave({ ...file, ...more }).map(([name]) => name);
  expect(names({})).toEqual(['a.yaml', 'b.yaml']);
  expect(names({ name: 'a.json', text: '{}' })).toEqual(['a.json']);
  expect(names({ name: 'a.json', text: '{ seed: 1 }' })).toEqual(['a.yaml']);
  expect(names({ name: 'a.bat', text: '# b.bat', files: { 'b.bat': '' } })).toEqual(['a.bat.yaml']);
});

test.each(['titel: Mine\nrules: {', '{ "title": "Mine", ', 'title: Mine\ncareers: many\nnotes: x'])(
  '%j is a scenario with a mistake',
  async (text) => {
    expect(await scenarioAmong([new File([text], 'a.yaml')])).toEqual({ name: 'a.yaml', text, files: {} });
  },
);

test('two files of one name are saved under two', () => {
  const text = 'ruleset: a/r.yaml\nvariants: { v: { ruleset: b/r.yaml } }';
  expect(filesToSave({ name: 's.yaml', text, files: { 'a/r.yaml': '1', 'b/r.yaml': '2' } })).toEqual([
    ['s.yaml', 'ruleset: r.yaml\nvariants: { v: { ruleset: 2-r.yaml } }'],
    ['r.yaml', '1'],
    ['2-r.yaml', '2'],
  ]);
});
