import { Dice } from '../../../src/dice/dice.js';
import { attempt } from '../../../src/games/story/attempt.js';
import { Character } from '../../../src/games/story/character.js';
import { setTask } from '../../../src/games/story/gm.js';
import { interlude } from '../../../src/games/story/interlude.js';
import { TRAITS } from '../../../src/games/story/mix.js';
import { Narration } from '../../../src/games/story/narration.js';
import { Purpose } from '../../../src/games/story/purposes.js';
import { Rulebook } from '../../../src/games/story/rulebook.js';
import { readScenario } from '../../../src/scenario/scenario.js';
import { compileSetup } from '../../../src/scenario/setup.js';

/** One character at the table, with a GM who sets just the task that a test asks for. */

export function setupOf(scenario) {
  const { game, cells } = readScenario({ game: 'story', ...scenario });
  return compileSetup(game, cells[0].setup);
}

/** Draws that the script leaves out are 0: the first row, the low end of a span, and any chance above 0 happens. */
class ScriptedDice extends Dice {
  script = {};

  weighted(_, purpose) {
    return this.script[Purpose[purpose]] ?? 0;
  }

  pick(count, purpose) {
    return Math.floor((this.script[Purpose[purpose]] ?? 0) * count);
  }

  between(span, purpose, index) {
    const line = this.script[Purpose[purpose]];
    return purpose === Purpose.Description ? (line[index] ?? 0) : (line ?? span[0]);
  }

  pool(dice) {
    return Math.min(dice, this.script.Complications ?? 0);
  }
}

const NEVER = 0.999;
const QUIET = { HasSecondField: NEVER, Consequence: NEVER, CalledIn: NEVER, Major: NEVER, Downtime: NEVER };
const DECISIONS = ['exert', 'spend', 'borrow', 'giveUp', 'refuse', 'remove', 'learn', 'narrow'];
/** Unless a test says otherwise, the player has 5 in every trait and pays for nothing. */
const IDLE = { name: 'Ada', shed: 0, ...Object.fromEntries(DECISIONS.map((name) => [name, false])) };

export function seat({ ruleset, rules = {}, story = 0, ...member } = {}) {
  const setup = setupOf({ ...(ruleset && { ruleset }), rules, members: [{ ...IDLE, ...member }] });
  const book = new Rulebook(setup.rules);
  const dice = new ScriptedDice('scripted');
  const told = [];
  const tell = new Narration({ chapter() {}, plot() {}, say: (text) => told.push(text) });
  const ada = new Character(book, setup.members[0], 0, dice, tell);
  ada.reset();
  ada.story = story;

  /** The GM names the first of `traits` first. `described` holds each trait's description modifier. */
  function face(difficulty, { traits = ['strength'], described = [], ...task } = {}) {
    const { kind = 'simple', danger = 'safe', harm = 'physical', field = 'driving', second, ...draws } = task;
    const indexes = traits.map((name) => TRAITS.indexOf(name));
    book.hands[0] = { first: indexes[0], traits: indexes.reduce((set, trait) => set + 2 ** trait, 0), chance: 1 };
    dice.script = {
      ...QUIET,
      Difficulty: difficulty,
      Kind: ['simple', 'extended', 'accelerated'].indexOf(kind),
      Danger: Object.keys(setup.rules.dangers).indexOf(danger),
      Harm: ['physical', 'mental', 'both'].indexOf(harm),
      Field: book.fields.indexOf(field),
      Description: described,
      ...(second && { HasSecondField: 0, SecondField: book.fields.indexOf(second) }),
      ...draws,
    };
    setTask(ada);
    attempt(ada);
    return ada.task;
  }

  function endScene(draws = {}) {
    dice.script = { ...QUIET, ...draws };
    interlude(ada);
  }

  /** Her specialisms in a field. */
  const held = (field) =>
    ada.specialisms.in(book.fields.indexOf(field)).map((step) => ['broad', 'focused', 'tight'][step]);

  return { ada, face, endScene, held, told };
}
