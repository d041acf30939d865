import { scenariosIn } from '../node/files/scenario-folders.js';
import { counted } from '../text/numbers.js';
import { loadAll, ownGame, warn } from './context.js';
import { type Args, Exit } from './options.js';
import { print, printJson } from './terminal.js';

export default async function validate(args: Args & { files: string[] }): Promise<Exit> {
  const { files, passedOver } = scenariosIn(args.files, await ownGame(args));
  for (const warning of passedOver) warn(`warning: ${warning}`);
  const all = (await loadAll({ ...args, files })).map(({ scenario: { file, cells, claims, warnings } }) => ({
    file,
    cells: cells.length,
    claims: claims.length,
    warnings,
  }));
  if (args.json) printJson({ valid: true, files: all });
  else if (!args.quiet)
    for (const { file, cells, claims } of all)
      print(`${file}: fine, with ${counted(cells, 'cell')} and ${counted(claims, 'claim')}.`);
  return Exit.Fine;
}
