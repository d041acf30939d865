import { existsSync } from 'node:fs';
import { GAMES } from '../games/index.js';
import { replaceFile } from '../node/files/disk.js';
import { starter } from '../scenario/starter.js';
import { InputError } from '../text/problem.js';
import { ownGame } from './context.js';
import { type Args, Exit } from './options.js';
import { print, printJson } from './terminal.js';

export default async function init({ file = 'scenario.yaml', ...args }: Args): Promise<Exit> {
  const game = (await ownGame(args)) ?? GAMES[0];
  if (!/\.ya?ml$/i.test(file))
    throw new InputError('the starter has comments, so it is YAML. End its name in .yaml.', { file });
  if (existsSync(file)) throw new InputError('this file exists already. Give another name.', { file });
  replaceFile(file, game.introduction?.starter ?? starter(game));
  if (args.json) printJson({ file });
  else if (!args.quiet)
    print(`Wrote ${file}. Play it with: hopesim run ${file}${GAMES.includes(game) ? '' : ` --game ${args.game}`}`);
  return Exit.Fine;
}
