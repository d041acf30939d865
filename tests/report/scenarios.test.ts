import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readResult, run } from '../../src/index.js';
import { isChart } from '../../src/report/document.js';
import { drawSvg } from '../../src/report/render/svg.js';
import { runReport } from '../../src/report/run/report.js';
import { ROOT } from '../support/command.js';

const FILES = readdirSync(join(ROOT, 'scenarios')).filter((file) => file.endsWith('.yaml'));

test.each(FILES)('the charts of %s fit a desktop and a phone, with no warning and no label cut', async (file) => {
  const result = await run(readFileSync(join(ROOT, 'scenarios', file), 'utf8'), { careers: 500, threads: 1 });
  const charts = runReport(result, readResult(JSON.stringify(result)).game).sections.filter(isChart);
  const faults = [];
  for (const { name, spec } of charts) {
    for (const width of [680, 288]) {
      const svg = await drawSvg(spec, (warning) => faults.push(`${name}: ${warning}`), width);
      faults.push(...(svg.match(/[^<>]*…/g) ?? []).map((label) => `${name} at ${width}: ${label}`));
      const drawn = Number(/ width="(\d+)/.exec(svg)[1]);
      if (drawn > width * 1.1) faults.push(`${name} is ${drawn} wide, for ${width}`);
    }
  }
  expect(charts.length).toBeGreaterThan(0);
  expect(faults).toEqual([]);
});
