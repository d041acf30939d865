import { loadScenario, readWritten } from '../node/files/source.js';
import { listPlay, listRules, valueText } from '../scenario/listing.js';
import { pickCell } from '../scenario/pick.js';
import { readScenario } from '../scenario/scenario.js';
import { scenarioSchema } from '../scenario/schema.js';
import { namedTableCsv } from '../scenario/sheets/table-sheet.js';
import { readChoice } from '../scenario/values.js';
import { InputError } from '../text/problem.js';
import { ownGame, warn } from './context.js';
import { type Args, Exit } from './options.js';
import { printExample, printMoments } from './rules-mechanics.js';
import { print, printJson, styled, table } from './terminal.js';

interface RulesArgs extends Args {
  ruleset?: string;
  source?: string;
  find?: string;
  schema?: boolean;
  moments?: boolean;
  mechanic?: string;
  table?: string;
}

export default async function rules(args: RulesArgs): Promise<Exit> {
  if (args.ruleset && args.set?.some((change) => /^\s*ruleset\s*=/i.test(change)))
    throw new InputError('--ruleset and --set both choose the ruleset. Keep one.');
  const options = {
    game: await ownGame(args),
    set: [...(args.ruleset ? [`ruleset=${args.ruleset}`] : []), ...(args.set ?? [])],
  };
  const scenario =
    args.file === undefined
      ? readScenario({}, { ...options, readFile: readWritten })
      : loadScenario(args.file, options).scenario;
  for (const warning of scenario.warnings) warn(`warning: ${warning}`);
  const whole = (['schema', 'moments', 'mechanic'] as const).find(
    (name) => args[name] !== undefined && args[name] !== false,
  );
  if (whole) {
    const others = ['ruleset', 'source', 'find', 'variant', 'where', 'set', 'table', 'moments', 'mechanic'] as const;
    const stray = others.find((name) => name !== whole && args[name]) ?? (whole === 'mechanic' && args.json && 'json');
    if (stray) throw new InputError(`--${whole} is about the whole game, so it takes no --${stray}. Leave one out.`);
    if (whole === 'schema') print(JSON.stringify(scenarioSchema(scenario.game), null, 2));
    else if (whole === 'moments') printMoments(scenario.game, args.json);
    else printExample(scenario.game, args.mechanic ?? '');
    return Exit.Fine;
  }
  const { setup } = pickCell(scenario, args);
  if (args.table !== undefined) {
    const stray = (['source', 'find', 'json'] as const).find((name) => args[name]);
    if (stray) throw new InputError(`--table prints a whole table as CSV, so it takes no --${stray}. Leave one out.`);
    print(namedTableCsv(scenario.game, setup, { value: args.table, place: { file: '--table' } }).trimEnd());
    return Exit.Fine;
  }
  const source =
    args.source &&
    readChoice({ value: args.source, place: { file: '--source' } }, 'source', ['posted', 'reading', 'assumed']);
  const play = listPlay(scenario.game, setup).map((each) => ({ ...each, source: 'players', changed: false }));
  const settings = [...listRules(scenario.game, setup), ...play].filter(
    (rule) =>
      rule.source === (source ?? rule.source) &&
      `${rule.path} ${rule.setting.meaning}`.toLowerCase().includes(args.find?.toLowerCase() ?? ''),
  );
  if (settings.length === 0)
    throw new InputError('no setting matches. Try other words, or leave out --find and --source.');
  if (args.json) {
    const listed = settings.map(({ setting, value = null, standard: _, ...rest }) => ({
      ...rest,
      value,
      type: setting.kind,
      meaning: setting.meaning,
    }));
    printJson({ game: scenario.game.name, ruleset: setup.ruleset, settings: listed });
    return Exit.Fine;
  }
  const rows = settings.map((rule) => [
    rule.path,
    valueText(rule.value),
    rule.changed ? 'changed' : rule.source,
    rule.setting.meaning,
  ]);
  print(
    `${styled('bold', `${scenario.game.title}, ${setup.ruleset} rules`)}\n\n${table({ columns: ['Setting', 'Value', 'Source', 'Meaning'], rows }, '')}`,
  );
  return Exit.Fine;
}
