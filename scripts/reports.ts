// Remakes reports/ from scenarios/. With --check, fails if the committed ones are stale.
import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { filesUnder, hopesim, keepFresh, ROOT, scratchFolder } from './support.js';

interface Report {
  name: string;
  args: string[];
}

const analyses: Report[] = JSON.parse(readFileSync(join(ROOT, 'scripts/analysis-reports.json'), 'utf8'));
const runs = readdirSync(join(ROOT, 'scenarios'))
  .filter((file) => file.endsWith('.yaml'))
  .map((file) => ({ name: parse(file).name, args: ['run', `scenarios/${file}`] }))
  .filter(({ name }) => !analyses.some((analysis) => analysis.name === name));
const reports = [...runs, ...analyses].sort((a, b) => (a.name < b.name ? -1 : 1));

/** Pages, specs and results are large, and `hopesim site` or `run` makes them again. `npm start` owns first/. */
const isCommitted = (name: string): boolean => !/(\.html|\.json|\.png)$|^first\//.test(name);

const made = scratchFolder('hopesim-reports-');
for (const { name, args } of reports) hopesim([...args, '--out', join(made, name), '--quiet']);
const wanted = new Map(
  filesUnder(made)
    .filter(isCommitted)
    .map((name) => [name, readFileSync(join(made, name), 'utf8')]),
);

const entry = ({ name, args }: Report): string =>
  `| [${wanted.get(`${name}/README.md`)?.split('\n')[0].slice(2)}](${name}/README.md) | \`hopesim ${args.join(' ')}\` |`;
wanted.set(
  'README.md',
  `# Reports\n\n\`npm run reports\` makes these.\n\n| Report | Made by |\n| --- | --- |\n${reports.map(entry).join('\n')}\n`,
);
keepFresh('reports', wanted, isCommitted, 'npm run reports');
