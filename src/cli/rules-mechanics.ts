import type { Game } from '../kit/game.js';
import { momentTables } from '../mechanics/moment-tables.js';
import { examplesOf, listMoments } from '../mechanics/moments.js';
import { readChoice } from '../scenario/values.js';
import { listed } from '../text/names.js';
import { InputError } from '../text/problem.js';
import { print, printJson, styled, table } from './terminal.js';

/** What `rules` prints for someone who is writing a mechanic. */

export function printMoments(game: Game, isJson = false): void {
  const moments = listMoments(game);
  if (!moments) throw new InputError(`the game "${game.name}" is not built on the kit, so it has no moments.`);
  if (isJson) {
    printJson({ game: game.name, ...moments });
    return;
  }
  const examples = Object.keys(examplesOf(game));
  const parts = [
    styled('bold', `${game.title}: where mechanics may act`),
    ...momentTables(moments).map((each) => table(each, '')),
    `"end" takes ${moments.isOpen ? 'any word' : listed(moments.endings, 'or') || 'no word in this game'}.`,
    examples.length > 0 && `For an example, give --mechanic one of: ${examples.join(', ')}.`,
  ];
  print(parts.filter(Boolean).join('\n\n'));
}

export function printExample(game: Game, name: string): void {
  const examples = examplesOf(game);
  const input = { value: name, place: { file: '--mechanic' } };
  print(examples[readChoice(input, 'mechanic', Object.keys(examples))].trimEnd());
}
