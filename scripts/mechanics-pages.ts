// The pages about mechanics that scripts/reference.ts writes: each game's moments, and the recipes.
import { GAMES } from 'hopesim';
import type { Game } from '../src/kit/game.js';
import { momentTables } from '../src/mechanics/moment-tables.js';
import type { Moments } from '../src/mechanics/moments.js';
import { hopesim, markdownTable } from './support.js';

const code = (name: string): string => `\`${name}\``;

function momentsOf(game: Game): string {
  const moments: Moments = JSON.parse(hopesim(['rules', '--game', game.name, '--moments', '--json']));
  const endings = moments.isOpen ? 'any word' : moments.endings.map(code).join(', ') || 'no word in this game';
  const rows =
    moments.tables.length > 0 ? ` The rows of ${moments.tables.map(code).join(', ')} may have a \`do\`.` : '';
  const tables = momentTables(moments, code).map(({ columns, rows }) => markdownTable(columns, rows));
  return [`## ${game.title}`, `\`game: ${game.name}\`. \`end\` takes ${endings}.${rows}`, ...tables].join('\n\n');
}

export function momentsPage(note: string): string {
  const opening = 'Where [mechanics](mechanics.md) may act in each game. `hopesim rules --moments` prints the same.';
  return `${['# Reference: moments', note, opening, ...GAMES.map(momentsOf)].join('\n\n')}\n`;
}

const HEADINGS: Record<string, string> = {
  booker: 'An agent',
  reviewer: 'A critic',
  rehab: 'Rehab',
  solidarity: 'Giving Hope',
  overtime: 'A day job',
  grudge: 'A grudge',
  festival: 'A festival',
  catchUp: 'A catch-up rule',
  airplay: 'A stroke of luck',
  lessons: 'Buying dice',
};

export function recipesPage(note: string): string {
  const recipes = Object.entries(GAMES[0].introduction?.recipes ?? {});
  const sections = Object.entries(HEADINGS).map(([name, heading]) => {
    const text = recipes.find(([each]) => each === name)?.[1] ?? '';
    return `## ${heading}\n\n\`\`\`yaml ${name}.yaml\nmechanics:\n  ${name}:\n${text.replace(/^(?=.)/gm, '    ')}\`\`\`\n\n\`\`\`sh\nhopesim run ${name}.yaml --careers 1000\n\`\`\``;
  });
  if (sections.length !== recipes.length) throw new Error('Give every recipe a heading in scripts/mechanics-pages.ts.');
  const opening =
    "Rules for High Strung to copy and change. Each is a whole scenario, and its numbers are made up. To see what one changes, add a variant such as `without: { rules.rehab.enabled: false }`. [Try a new rule](new-rule.md) explains how they work. The workbench offers the same recipes, and the designer's own agent and critic are [built in](../games/high-strung.md#optional-rules).";
  return `${['# Recipes', note, opening, ...sections].join('\n\n')}\n`;
}
