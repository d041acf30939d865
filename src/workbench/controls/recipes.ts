import event from '../../../mechanics/recipes/event.yaml?raw';
import { GAMES } from '../../games/index.js';
import type { Data } from '../../scenario/edit/data.js';
import { ScenarioText } from '../../scenario/edit/text.js';

export interface Recipe {
  name: string;
  says: string;
  definition: Data;
}

/** Mechanics to start from: the game's own, and one that suits any game. */
export function recipesFor(game: string): Recipe[] {
  const own = GAMES.find(({ name }) => name === game)?.introduction?.recipes;
  return Object.entries({ ...own, event }).map(([name, text]) => {
    const { data } = new ScenarioText(text);
    return { name, says: String(data.get('says')), definition: data };
  });
}
