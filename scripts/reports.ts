// Remakes reports/ from scenarios/, as `hopesim site` does. With --check, fails if the committed ones are stale.
import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { MANIFEST } from '../src/node/output/manifest.js';
import { filesUnder, hopesim, keepFresh, markdownTable, ROOT, scratchFolder } from './support.js';

const files = readdirSync(join(ROOT, 'scenarios'))
  .filter((file) => file.endsWith('.yaml'))
  .sort();

/** Pages, scripts, specs and results are large, and `hopesim site` makes them again. `npm start` owns first/. */
const isCommitted = (name: string): boolean => !/\.(html|js|json|png)$|^first\/|\.hopesim-totals$/.test(name);

const made = scratchFolder('hopesim-reports-');
hopesim(['site', ...files.map((file) => `scenarios/${file}`), '--out', made, '--quiet']);
const wanted = new Map(
  filesUnder(made)
    .filter(isCommitted)
    .map((name) => [name, readFileSync(join(made, name), 'utf8')]),
);

/**
 * Each report gets its part of the site's list, so that `hopesim run` may write over it. A file that is not committed
 * has no checksum there, as a page's changes with its script.
 */
const listed = (wanted.get(MANIFEST) as string).split('\n');
wanted.delete(MANIFEST);
for (const { name } of files.map((file) => parse(file))) {
  const lines = listed
    .filter((line) => line.startsWith(`${name}/`))
    .map((line) => line.slice(name.length + 1).split('\t'));
  const kept = lines.map(([file, checksum]) => (isCommitted(file) ? `${file}\t${checksum}\n` : `${file}\n`));
  wanted.set(`${name}/${MANIFEST}`, kept.join(''));
}

function entry(file: string): string[] {
  const { name } = parse(file);
  const [heading, answer] = (wanted.get(`${name}/README.md`) as string).split('\n\n');
  return [`[${heading.slice(2)}](${name}/README.md)`, answer.replace(/^\*\*|\*\*$/g, '')];
}
const table = markdownTable(['Question', 'Answer'], files.map(entry));
wanted.set('README.md', `# Reports\n\n\`npm run reports\` makes these from \`scenarios/\`.\n\n${table}\n`);
keepFresh('reports', wanted, isCommitted, 'npm run reports');
