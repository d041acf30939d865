import { bareScenario, castOf } from '../../scenario/edit/changes.js';
import { childrenOf, type Data, sameData, toData } from '../../scenario/edit/data.js';
import { listedMembers, renameMember } from '../../scenario/edit/members.js';
import { fieldOf, keyIn, putAt, sectionOf } from '../../scenario/edit/paths.js';
import { readable, ScenarioText } from '../../scenario/edit/text.js';
import { readScenario, type Scenario } from '../../scenario/scenario.js';
import { type PlainSetup, playAlike } from '../../scenario/setup.js';
import { InputError } from '../../text/problem.js';
import { readingOptions, type ScenarioFile } from '../storage/work.js';
import { isReordered, mechanicChanges } from './pinned-game.js';
import { renamings } from './renamings.js';

/** Moves what has changed since some earlier text into a variant, and puts the scenario itself back. */

/** The sections that a variant can change. */
const VARIED = ['ruleset', 'rules', 'members', 'policy', 'start'];

/** New strategies stay, as the variant may use them, and so do new names. */
function restored(text: ScenarioText, earlier: ScenarioText, { game }: Scenario): ScenarioText {
  const cast = castOf(game);
  const names = renamings(listedMembers(earlier, cast), listedMembers(text, cast));
  const { data } = names.reduce((each, [from, to]) => renameMember(each, cast, from, to), earlier);
  const back = VARIED.reduce((each, section) => {
    const value = fieldOf(data, section);
    return value === undefined ? each.remove(sectionOf(each, section)) : each.put(sectionOf(each, section), value);
  }, text);
  return childrenOf(fieldOf(data, 'strategies')).reduce(
    (each, [name, strategy]) => each.put([...sectionOf(each, 'strategies'), name], strategy),
    back,
  );
}

/** The changes by path that turn one value into another. A new row is given whole. */
function changesBetween(before: Data | undefined, now: Data | undefined, path: string): [string, Data][] {
  if (!(before instanceof Map && now instanceof Map)) {
    const isOne = Array.isArray(now) && now.length === 2 && now[0] === now[1];
    return sameData(before, now)
      ? []
      : [[path, isOne && Array.isArray(before) && sameData(before[0], before[1]) ? now[0] : (now ?? null)]];
  }
  return [...new Set([...now.keys(), ...before.keys()])].flatMap((key) =>
    changesBetween(before.get(key), now.get(key), path ? `${path}.${key}` : key),
  );
}

function settingsOf({ rules, policy, members, start = {} }: PlainSetup): Data {
  return toData({ rules, policy, start, members: new Map(members.map((member) => [member.name, member])) });
}

/** What brings other changes with it comes first: the ruleset, strategies, and who plays. */
function variantOf(base: Scenario, baseText: ScenarioText, now: PlainSetup, text: ScenarioText): Map<string, Data> {
  const [cell] = base.cells;
  const changes = new Map<string, Data>(now.ruleset === cell.setup.ruleset ? [] : [['ruleset', now.ruleset]]);
  const note = (found: [string, Data][]): PlainSetup => {
    for (const [path, value] of found) changes.set(path, value);
    return base.vary(cell, Object.fromEntries(changes));
  };
  const before = cell.setup.members.map(({ name }) => name);
  const names = now.members.map(({ name }) => name);
  const joined = String(before.filter((name) => names.includes(name))) !== String(names);
  const list = fieldOf(text.data, 'members');
  const strategies = [baseText, text].map(({ data }) => fieldOf(data, 'strategies') || new Map());
  const own = changesBetween(strategies[0], strategies[1], 'strategies').filter(
    ([path, value]) => value !== null || path.split('.').length > 2,
  );
  if (joined) changes.set('members', Array.isArray(list) ? list : toData(now.members));
  const chosen = now.members.filter(
    ({ name, strategy }) => !joined && strategy !== cell.setup.members[before.indexOf(name)].strategy,
  );
  const nearly = note([
    ...own,
    ...chosen.map(({ name, strategy }): [string, Data] => [`members.${name}.strategy`, strategy]),
  ]);
  for (const [path, value] of changesBetween(settingsOf(nearly), settingsOf(now), '')) changes.set(path, value);
  return changes;
}

export function withVariant(scenario: Scenario, file: ScenarioFile, earlier: string, name: string): string {
  const options = readingOptions(file);
  const text = new ScenarioText(file.text);
  const variants = sectionOf(text, 'variants');
  if (keyIn(text.at(variants), name))
    throw new InputError(`there is a variant "${name}" already. Choose another name.`);
  const lost = new InputError(
    'these settings cannot be told as changes to the earlier ones. Pin a base, then change it.',
  );
  const start = readable(earlier);
  if (!start) throw lost;
  const before = bareScenario(start, options).game;
  if (isReordered(before, scenario.game))
    throw new InputError('a variant cannot put the rules in another order. Pin again first.');
  const { added, rewritten, retuned, removed } = mechanicChanges(before, scenario.game);
  const [altered] = [...rewritten, ...retuned, ...removed];
  if (altered)
    throw new InputError(
      `a variant can switch a rule off or change its settings, but "${altered}" itself is not as it was. Pin again first.`,
    );
  const baseText = added.reduce(
    (each, own) => putAt(each, [], ['rules', own, 'enabled'], 'false', 1),
    restored(text, start, scenario),
  );
  // The other sections may name what only the variant will have.
  const base = readScenario(
    new Map(
      [...baseText.data].filter(
        ([key]) => !/^(variants|claims|report|answer|tune|question|measures|baseline|log)$/i.test(key),
      ),
    ),
    options,
  );
  const [{ setup }] = scenario.cells;
  const changes = variantOf(base, baseText, setup, text);
  if (changes.size === 0)
    throw new InputError('no rule or player has changed yet. Change one, then keep that as a variant.');
  const kept = baseText.put([...variants, name], changes).text;
  const read = readScenario(kept, options);
  if (!playAlike(read.cells[read.variants.length - 1].setup, setup)) throw lost;
  return kept;
}
