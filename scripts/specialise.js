import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { parseSync } from 'rolldown/utils';

const source = (path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

/** Node 20 cannot import TypeScript. */
async function importSource(path) {
  const folder = mkdtempSync(join(tmpdir(), 'hopesim-'));
  try {
    const file = join(folder, 'bundle.mjs');
    await build({ input: source(path), output: { file } });
    return await import(pathToFileURL(file).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const reader = {
  resolve: (specifier, importer) => resolve(dirname(importer), specifier.replace(/\.js$/, '.ts')),
  read(file) {
    const text = readFileSync(file, 'utf8');
    return { text, program: parseSync(file, text).program };
  },
};

/** A rolldown plugin that fills in High Strung's template.ts. See docs/engine.md. */
export async function specialisedCareers() {
  const { specialise } = await importSource('specialise/specialiser.ts');
  const { PLAN } = await importSource('games/high-strung/plan.ts');
  const { template, tops } = specialise(source('games/high-strung/career.ts'), PLAN, reader);
  const imports = tops.map(({ file, alias }) => `import { ${alias} } from ${JSON.stringify(file)};`);
  return {
    name: 'specialised-careers',
    transform(code, id) {
      if (resolve(id) === source('games/high-strung/template.ts')) {
        return { code: `${imports.join('\n')}\nexport const template = ${template};`, map: { mappings: '' } };
      }
      // The template reads constants that their files keep to themselves.
      const lent = tops.flatMap(({ file, name, alias }) => (file === resolve(id) ? [`${name} as ${alias}`] : []));
      return lent.length > 0 ? { code: `${code}\nexport { ${lent.join(', ')} };`, map: null } : null;
    },
  };
}
