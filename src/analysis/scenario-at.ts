import { Dice } from '../dice/dice.js';
import type { Game, Standing } from '../kit/game.js';
import { baseOf } from '../mechanics/extend.js';
import { type Cell, cellLabel } from '../scenario/cells.js';
import { type Change, changesOf, groundOf, withChanges } from '../scenario/edit/changes.js';
import { childrenOf, toData } from '../scenario/edit/data.js';
import { isJson } from '../scenario/edit/layout.js';
import { fieldOf, keyIn } from '../scenario/edit/paths.js';
import { asCounted } from '../scenario/edit/splice.js';
import type { ScenarioText } from '../scenario/edit/text.js';
import { listFields } from '../scenario/listing.js';
import { pickCell } from '../scenario/pick.js';
import { readScenario, type Scenario, type ScenarioOptions } from '../scenario/scenario.js';
import { compileSetup, type PlainSetup, playAlike } from '../scenario/setup.js';
import { readNumber } from '../scenario/values.js';
import { findName } from '../text/names.js';
import { InputError } from '../text/problem.js';
import { type ReplayChoices, replayCareer } from './replay.js';

/** Writes the scenario that starts where one career stands after a session. */

export interface MomentChoices
  extends Pick<ReplayChoices, 'career' | 'variant' | 'where'>,
    Pick<ScenarioOptions, 'set' | 'readFile'> {
  /** The last session that is kept. 0 is the moment after setting up. */
  at: number | string;
}

/** These are about the original's cells and question, and would be wrong of the new one. */
const LEFT_OUT = [
  'description',
  'question',
  'answer',
  'variants',
  'sweep',
  'claims',
  'baseline',
  'tune',
  'report',
  'log',
];

const without = (text: ScenarioText, sections: string[]): ScenarioText =>
  sections.flatMap((section) => keyIn(text.data, section) ?? []).reduce((each, key) => each.remove([key]), text);

/** The changes that make the cell of the scenario's base. */
function cellChanges(text: ScenarioText, { variant, point }: Cell): Change[] {
  const variants = childrenOf(fieldOf(text.data, 'variants'));
  const [, own] = variants.find(([name]) => findName(String(name), [variant])) ?? [];
  const swept = changesOf({ set: Object.entries(point).map(([path, value]) => `${path}=${value}`) });
  return [...childrenOf(own).map(([path, value]): Change => [String(path), value]), ...swept];
}

function memberChanges({ members }: PlainSetup, standing: Standing): Change[] {
  return members.flatMap(({ name }, seat) =>
    Object.entries(standing.members[seat]).flatMap(([key, value]): Change[] => {
      const path = `members.${name}.${key}`;
      const [data, old] = [toData(value), members[seat][key]];
      if (!(data instanceof Map)) return data === null && old === undefined ? [] : [[path, data]];
      const gone = Object.entries(Object(old)).filter(([row, held]) => held !== undefined && !data.has(row));
      const all = new Map([...gone.map(([row]) => [row, null] as const), ...data]);
      return all.size > 0 ? [[path, all]] : [];
    }),
  );
}

/** What the earlier sessions have added to each metric, beyond what the start itself accounts for. */
function soFarOf(game: Game, setup: PlainSetup, whole: Standing, resumed: Standing): Change[] {
  const metrics = game.metrics(compileSetup(game, setup));
  const allowed = new Set(listFields(game.start ?? {}, 'start', {}, undefined, setup).map(({ path }) => path));
  return metrics.flatMap(({ name, kind }, place): Change[] => {
    const [path, gap] = [`start.soFar.${name}`, (whole.metrics?.[place] ?? 0) - (resumed.metrics?.[place] ?? 0)];
    if (!allowed.has(path) || gap === 0 || (gap < 0 && kind !== 'number')) return [];
    return [[path, kind === 'share' ? 'true' : String(gap)]];
  });
}

/** `source` is what the scenario was read from. The new text names the same files, so it belongs in the same folder. */
export function scenarioAt(scenario: Scenario, source: string | object, choices: MomentChoices): string {
  const { game, seed, careers, title } = scenario;
  const { standingAt } = game;
  const place = { file: '--at' };
  if (!standingAt)
    throw new InputError(`the game "${game.name}" always starts afresh, so no scenario can start there.`, place);
  const cell = pickCell(scenario, choices);
  const { career, chapters } = replayCareer(scenario, choices, careers);
  const played = Number(cell.setup.start?.played ?? 0);
  const at = readNumber({ value: String(choices.at), place }, [played, 1e6], true);
  const standingOf = (setup: PlainSetup): Standing => {
    const standing = standingAt(compileSetup(game, setup), new Dice(seed), career, at);
    if (standing) return standing;
    const last = chapters.at(-1)?.title.toLowerCase();
    throw new InputError(
      `career ${career} ends in ${last}, so nothing comes after ${at}. Give an earlier session.`,
      place,
    );
  };
  const standing = standingOf(cell.setup);

  const reading = { game: baseOf(game), readFile: choices.readFile };
  const ground = groundOf(game, reading);
  const setupIn = ({ text }: ScenarioText): PlainSetup => readScenario(text, reading).cells[0].setup;
  const given = withChanges(source, ground, []);
  const original = isJson(asCounted(given.text)) ? withChanges(given.data, ground, []) : given;
  const changes = [...changesOf({ set: choices.set, seed, careers }), ...cellChanges(original, cell)];
  const alone = withChanges(without(original, LEFT_OUT).text, ground, changes);
  if (!playAlike(setupIn(alone), cell.setup))
    throw new InputError(
      `the changes of ${cellLabel(cell)} could not be written into a copy of this file. Make them by hand, and replay that.`,
      { file: scenario.file },
    );
  const whose = scenario.cells.length > 1 ? ` of ${cellLabel(cell)}` : '';
  const started = withChanges(without(alone, ['start']).text, ground, [
    ['title', `Career ${career}${whose}, after session ${at} (${title})`],
    ...memberChanges(cell.setup, standing),
  ]).put(['start'], toData(standing.start));
  const resumed = standingOf(setupIn(started));
  return withChanges(started.text, ground, soFarOf(game, cell.setup, standing, resumed)).text;
}
