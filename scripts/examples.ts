// Runs the manual's examples, page by page, each in a project of its own that has hopesim and its scenarios.
// A fenced block that names a file is saved under that name. In a sh block, each hopesim or node line must exit 0.
// Also checks that every relative link leads somewhere.
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execute, filesUnder, hopesim, ROOT, scratchFolder } from './support.js';

const all = ['README.md', 'CHANGELOG.md', ...filesUnder(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter(
  (name) => name.endsWith('.md'),
);
const pages = process.argv.length > 2 ? process.argv.slice(2) : all;
const words = (line: string): string[] =>
  [...line.matchAll(/(?:"[^"]*"|'[^']*'|\S)+/g)].map(([word]) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
let commands = 0;

for (const page of pages) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  const cwd = scratchFolder('hopesim-example-');
  cpSync(join(ROOT, 'scenarios'), join(cwd, 'scenarios'), { recursive: true });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules/hopesim'), 'junction');
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');

  for (const [, language, file, body] of text.matchAll(/^```(\w+) ?(\S*)\n([\s\S]*?)^```/gm)) {
    if (file) writeFileSync(join(cwd, file), body);
    if (
      file &&
      language === 'yaml' &&
      !/^game: (?!high-strung|story|navy|blank)/m.test(body) &&
      !body.startsWith('# A rules file')
    )
      hopesim(['validate', file], { cwd });
    for (const line of language === 'sh' ? body.replaceAll('\\\n', ' ').split('\n') : []) {
      const [program, ...args] = words(line.replace(/^npx /, '').replace(/\s+#.*/, ''));
      if (program === 'hopesim') hopesim(args, { cwd });
      else if (program === 'node' && !args[0].startsWith('scripts/')) execute(process.execPath, args, { cwd });
      else continue;
      commands++;
    }
  }
  for (const [, target] of text.replace(/^```[\s\S]*?^```/gm, '').matchAll(/\]\((?!https?:)([^)#]+)/g)) {
    if (!existsSync(join(ROOT, dirname(page), target)))
      throw new Error(`${page} links to ${target}, which does not exist.`);
  }
}
if (commands === 0) throw new Error('No example was found to run.');
console.log(`${commands} commands on ${pages.length} pages ran.`);
