import { Dice, purposeOf } from '../../../src/dice/dice.js';
import { highStrung } from '../../../src/games/high-strung/index.js';
import { KIT_OF } from '../../../src/kit/assemble.js';
import { readScenario } from '../../../src/scenario/scenario.js';
import { compileSetup } from '../../../src/scenario/setup.js';
import { playBlock } from '../../support/block.js';

/** Plays careers through the game's public face, with real dice or scripted ones. */

export const setupOf = (scenario) => compileSetup(highStrung, readScenario(scenario).cells[0].setup);

export function playCareers(scenario, options) {
  return playBlock(highStrung, setupOf(scenario), options);
}

/** The ledger's lines, in the order of a tally's columns. */
export const LINES = KIT_OF.get(highStrung).declarations.lines.map(({ name }) => name);
/** The columns of the tally by age. */
export const BY_AGE = ['sessions', 'burnouts', ...LINES];

/** What the scripts call each roll. */
const ROLLS = {
  Age: 'age',
  Attributes: 'attributes',
  Partner: 'partner',
  City: 'city',
  ClubTier: 'club tier',
  Target: 'target',
  Card: 'card',
  Booking: 'booking',
  Mishap: 'mishap',
  MishapKind: 'mishap kind',
  MishapVictim: 'mishap victim',
  Gig: 'gig',
  PremiereCheck: 'premiere',
  Premiere: 'premiere song',
  Vice: 'vice',
  Life: 'life',
  DemoCheck: 'demo',
  Demo: 'demo song',
  Grind: 'grind',
  WhoseLastDie: 'whose last die',
  LastDie: 'last die',
};
const Purpose = Object.fromEntries(Object.entries(ROLLS).map(([key, name]) => [purposeOf(name), key]));

/** Unless scripted, the first club books the band, no other die succeeds, and nothing befalls anyone. */
const QUIET = { Booking: ({ dice }) => dice, Partner: 20, Mishap: 20, Life: 15 };

/** A script gives each purpose a result, or a function of the roll. Picks and rows count from 0. */
class ScriptedDice extends Dice {
  constructor(script) {
    super('scripted');
    this.script = { ...QUIET, ...script };
    this.log = { session: 0, rolls: [] };
  }

  startSession(session) {
    super.startSession(session);
    if (this.log) this.log.session = session;
  }

  roll(purpose, address, facts) {
    const [seat, nth] = [address % 16, address >> 4];
    const roll = { purpose: Purpose[purpose], session: this.log.session, seat, nth, ...facts };
    const line = this.script[roll.purpose];
    this.log.rolls.push(roll);
    return (typeof line === 'function' ? line(roll) : line) ?? 0;
  }

  pool(dice, tn, purpose, seat) {
    return this.roll(purpose, seat, { dice, tn });
  }

  d20(purpose, seat) {
    return this.roll(purpose, seat) || QUIET[Purpose[purpose]];
  }

  pick(count, purpose, seat) {
    return this.roll(purpose, seat, { count });
  }

  weighted(_, purpose, seat) {
    return this.roll(purpose, seat);
  }
}

export const bySeat =
  (...results) =>
  ({ seat }) =>
    results[seat];

/** For a roll that the band makes once for each club. */
export const byClub =
  (...results) =>
  ({ nth }) =>
    results[nth];

/** From session 1. */
export const bySession =
  (...results) =>
  (roll) => {
    const result = results[roll.session - 1];
    return typeof result === 'function' ? result(roll) : result;
  };

const PARTS = ['vocal', 'riff', 'bottom', 'rhythm'];
const TENS = { VOIS: 10, FNGR: 10, DANS: 10, ENRG: 10, CUTE: 10, SMRT: 10 };

/**
 * One scripted career. Unless told otherwise, there are four members with 20 Hope, who never stake or draw.
 * At 26 they have skill 3 and grind TN 11, and their attributes are 10, or 11 for VOIS, FNGR and SMRT.
 */
export function play({ sessions = 1, members = [{}, {}, {}, {}], rules = {}, script = {}, ...rest } = {}) {
  const scenario = {
    ...rest,
    rules: { career: { years: 1, sessionsPerYear: sessions }, ...rules },
    members: members.map((member, seat) => ({
      ...{ name: 'ABCDEFGH'[seat], part: PARTS[seat % 4], age: 26, hope: 20, invest: 0, nasty: false },
      attributes: TENS,
      ...member,
    })),
  };
  const dice = new ScriptedDice(script);
  const told = [];
  const plotted = [];
  const narrator = {
    chapter: () => plotted.push([]),
    say: (text, facts) => told.push({ session: plotted.length - 1, text, ...facts }),
    plot: (_, hope) => plotted.at(-1).push(hope),
  };
  const { careers, row } = playCareers(scenario, { dice, narrator });
  const during = (session) => (entry) => session === undefined || entry.session === session;
  const rolls = (purpose, session) => dice.log.rolls.filter((roll) => roll.purpose === purpose).filter(during(session));
  return {
    metrics: careers[0],
    row,
    rolls,
    dice: (purpose, session) => rolls(purpose, session).map((roll) => roll.dice),
    tns: (purpose, session) => rolls(purpose, session).map((roll) => roll.tn),
    /** One fact of each event of a kind. */
    told: (event, fact, session) =>
      told
        .filter((entry) => entry.event === event)
        .filter(during(session))
        .map((entry) => entry[fact]),
    /** Each seat's Hope when a session has ended; by default, the last. */
    hope: (session = -1) => plotted.at(session),
  };
}

export const staking = (...stakes) => stakes.map((invest) => ({ invest }));
