// The licences of the libraries that the build bundles.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'rolldown';

const RULE = `\n\n${'-'.repeat(80)}\n\n`;

const foldersOf = (moduleIds: string[]): string[] =>
  moduleIds.flatMap((id) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? []);

/** Some packages have their licence only at the end of their README. */
function licenceIn(folder: string): string {
  const read = (name: RegExp): string | undefined => {
    const file = readdirSync(folder).find((each) => name.test(each));
    return file && readFileSync(join(folder, file), 'utf8').replaceAll('\r', '');
  };
  const text = read(/^licen[cs]e/i) ?? /^Copyright[\s\S]*/m.exec(read(/^readme/i) ?? '')?.[0];
  if (!text) throw new Error(`${folder} is bundled, but its licence was not found.`);
  return text.trim();
}

/** Libraries with the same licence, word for word, share one copy. */
function notices(folders: Iterable<string>): string {
  const names = new Map<string, Set<string>>();
  for (const folder of [...new Set(folders)].sort()) {
    const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const text = licenceIn(folder);
    names.set(text, (names.get(text) ?? new Set<string>()).add(`${name} ${version}`));
  }
  return [...names].map(([text, libraries]) => `${[...libraries].join(', ')}\n\n${text}`).join(RULE);
}

const bundled: string[] = [];

/** Notes what each bundle holds. A page's script is copied into every report, so it carries its own notices. */
export const noteLicences: Plugin = {
  name: 'note-licences',
  generateBundle({ format }, files) {
    for (const file of Object.values(files)) {
      if (file.type !== 'chunk') continue;
      const folders = foldersOf(file.moduleIds);
      bundled.push(...folders);
      // Nothing in the comment may end it, or the script element that it is put in.
      const text = notices(folders)
        .replaceAll('*/', '* /')
        .replace(/<(?=[/!]|script)/gi, '< ');
      if (format === 'iife' && text) file.code += `\n/*! This script includes these libraries.\n\n${text}\n*/\n`;
    }
  },
};

export function allLicences(): string {
  return `These libraries are bundled into this folder's files.\n\n${notices(bundled)}\n`;
}
