import { Dice, purposeOf } from '../../../src/dice/dice.js';
import { makeCharacter } from '../../../src/games/story/character.js';
import { story as storyGame } from '../../../src/games/story/index.js';
import { HARMS, KINDS } from '../../../src/games/story/mix.js';
import { STEPS } from '../../../src/games/story/rules.js';
import { attempt } from '../../../src/games/story/steps/attempt.js';
import { interlude } from '../../../src/games/story/steps/interlude.js';
import { setTask } from '../../../src/games/story/steps/setting.js';
import { HANDS } from '../../../src/games/story/traits.js';
import { KIT_OF } from '../../../src/kit/assemble.js';
import { seatFounder } from '../../../src/kit/index.js';
import { readScenario } from '../../../src/scenario/scenario.js';
import { compileSetup } from '../../../src/scenario/setup.js';

/** Whole campaigns, or one character at the table with a GM who sets just the task that a test asks for. */

export function setupOf(scenario) {
  const { game, cells } = readScenario({ game: 'story', ...scenario });
  return compileSetup(game, cells[0].setup);
}

const gameOf = (scenario) => readScenario({ game: 'story', ...scenario }).game;

/** With any dice but the usual ones, the rules are played as written. */
export class AsWritten extends Dice {}

export function play(
  scenario,
  { first = 1, count = 1, narrated = false, Kind = AsWritten, game = gameOf(scenario) } = {},
) {
  const setup = setupOf(scenario);
  const names = game.metrics(setup).map(({ name }) => name);
  const shapes = Object.entries(game.tallies(setup));
  const tallies = Object.fromEntries(
    shapes.map(([name, { rows, columns }]) => [name, new Float64Array(rows * columns)]),
  );
  const [careers, events] = [[], []];
  const say = (text, facts) => events.push({ text, ...facts });
  const block = {
    career: first - 1,
    dice: new Kind('test'),
    metrics: new Float64Array(names.length),
    tallies,
    narrator: narrated ? { chapter() {}, plot() {}, say } : undefined,
    next() {
      if (this.career >= first) careers.push(Object.fromEntries(names.map((name, at) => [name, this.metrics[at]])));
      this.metrics.fill(0);
      this.dice.startCareer(++this.career);
      return careers.length < count;
    },
  };
  game.play(setup, block);
  return { careers, tallies, events };
}

/** Draws that the script leaves out are 0: the first row, the low end of a span, and any chance above 0 happens. */
class ScriptedDice extends Dice {
  script = {};

  /** A list gives each time that the roll is made a draw of its own. */
  line(purpose, address) {
    const line = Object.entries(this.script).find(([roll]) => purposeOf(roll) === purpose)?.[1];
    return Array.isArray(line) ? line[address >> 4] : line;
  }

  weighted(_, purpose, address) {
    return this.line(purpose, address) ?? 0;
  }

  uniform(purpose, address) {
    return this.line(purpose, address) ?? 0;
  }

  pick(_, purpose, address) {
    return this.line(purpose, address) ?? 0;
  }

  between(span, purpose, address) {
    return this.line(purpose, address) ?? (purpose === purposeOf('description') ? 0 : span[0]);
  }

  pool(dice, _, purpose, address) {
    return Math.min(dice, this.line(purpose, address) ?? 0);
  }
}

const NEVER = 0.999;
const QUIET = { 'has second field': NEVER, consequence: NEVER, 'called in': NEVER, major: NEVER, downtime: NEVER };
const DECISIONS = ['exert', 'spend', 'borrow', 'giveUp', 'refuse', 'remove', 'learn', 'narrow'];
/** Unless a test says otherwise, the player has 5 in every trait and pays for nothing. */
const IDLE = { name: 'Ada', shed: 0, ...Object.fromEntries(DECISIONS.map((name) => [name, false])) };

export function seat({ ruleset, rules = {}, story = 0, ...member } = {}) {
  const setup = setupOf({ ...(ruleset && { ruleset }), rules, members: [{ ...IDLE, ...member }] });
  const dice = new ScriptedDice('scripted');
  const told = [];
  const narrator = { chapter() {}, plot() {}, say: (text) => told.push(text) };
  const party = KIT_OF.get(storyGame).engine.game.career(setup, false, { dice, narrator });
  const [ada] = party.members;
  const reset = () => seatFounder(ada, makeCharacter);
  reset();
  ada.story = story;
  told.length = 0;
  const fieldOf = (name) => ada.fields.find((field) => field.name === name);

  /** The GM names the first of `traits` first. `described` holds each trait's description modifier. */
  function face(difficulty, { traits = ['strength'], described = [], ...task } = {}) {
    const { kind = 'simple', danger = 'safe', harm = 'physical', field = 'driving', second, ...draws } = task;
    const isWanted = ({ set, first }) =>
      first.name === traits[0] && set.size === traits.length && set.traits.every(({ name }) => traits.includes(name));
    dice.script = {
      ...QUIET,
      difficulty,
      kind: KINDS.indexOf(kind),
      danger: Object.keys(setup.rules.dangers).indexOf(danger),
      harm: HARMS.indexOf(harm),
      field: fieldOf(field).index,
      traits: HANDS.findIndex(isWanted),
      description: described,
      ...(second && { 'has second field': 0, 'second field': fieldOf(second).index }),
      ...draws,
    };
    setTask(ada);
    attempt(ada);
    return party.task;
  }

  function endScene(draws = {}) {
    dice.script = { ...QUIET, ...draws };
    interlude(ada);
  }

  /** Her specialisms in a field. */
  const held = (field) => STEPS.filter((step) => fieldOf(field)[step]);

  return { ada, face, endScene, held, reset, told };
}
