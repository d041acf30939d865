import type { Books, Counted, Shown } from '../../../kit/index.js';
import { bySeats, endingRows, quantileColumns, sum, upTo } from '../../../kit/tables.js';
import { tidy } from '../../../text/numbers.js';
import { practicality, setAge } from '../character.js';
import { bestFollowChance, followChance, prospects } from '../odds.js';
import type { NavySetup } from '../players.js';
import { type Rulebook, rulebook } from '../rulebook.js';
import type { Character } from '../ship.js';
import { ENDINGS } from '../steps/leaving.js';

/** The tables behind the charts. `ages` and `command` are exact, and the others are counted from careers. */

/** The table of ages runs at least this far, so that it shows the decline even for a young cast. */
const OLD_AGE = 59;

function tidied<Name extends string>(values: Record<Name, number>): Record<Name, number> {
  return Object.fromEntries(Object.entries<number>(values).map(([name, value]) => [name, tidy(value, 8)])) as never;
}

/** Notice at each year's end, up to a captain's, and the careers in which the officer has yet to leave. */
function timeline({ members, rules }: NavySetup, counted: Counted, book: Rulebook) {
  return bySeats('officer', members, counted, ({ careers, counts }) => {
    let serving = careers;
    return upTo(rules.career.years + 1).map((year) => {
      serving -= sum(counts('leavers').row(year));
      const quantiles = quantileColumns(counts('notice by year').row(year), '', book.captain.from);
      return { year, n: careers, serving, ...quantiles };
    });
  });
}

function firstOfficer(book: Rulebook): Character {
  const [commission] = book.commissions;
  const { age, rank, honor } = commission;
  const character = { book, commission, rank, honor, attributes: [] as number[] } as Character;
  setAge(character, age[0]);
  return character;
}

/** The first officer as they start, but at every age. */
function ages({ members, rules }: NavySetup, book: Rulebook) {
  const character = firstOfficer(book);
  const youngest = book.ages[0].from;
  const oldest = Math.max(OLD_AGE, ...members.map(({ age }) => age[1] + rules.career.years - 1));
  return upTo(oldest - youngest + 1).flatMap((years) => {
    setAge(character, youngest + years);
    const { age, seamanship, leadership, discipline, aptitude, lifePool } = character;
    return book.difficulties.map((difficulty) => ({
      ...{ age, difficulty: difficulty.name, seamanship, leadership, discipline, aptitude, lifePool },
      ...tidied(prospects(character, difficulty)),
    }));
  });
}

/** The first officer as they start, but at every Honor. */
function command({ rules }: NavySetup, book: Rulebook) {
  const character = firstOfficer(book);
  return upTo(rules.reputation.sum + 1).flatMap((honor) => {
    character.honor = honor;
    return book.difficulties.map((difficulty) => ({
      ...{ honor, practicality: practicality(character), difficulty: difficulty.name },
      ...tidied({
        leadership: followChance(character, difficulty, true),
        discipline: followChance(character, difficulty, false),
        overall: bestFollowChance(character, difficulty),
      }),
    }));
  });
}

export function tables(setup: NavySetup, counted: Counted, { ledgers }: Books) {
  const book = rulebook(setup);
  const names = ENDINGS.map(({ name }) => name);
  return {
    endings: bySeats('officer', setup.members, counted, (own) => endingRows(own, 'leavers', names, 'year')),
    timeline: timeline(setup, counted, book),
    ledger: bySeats('officer', setup.members, counted, (_, seat) =>
      ledgers.flatMap((each) => each.ofSeat(counted, seat).map((row) => ({ account: each.info.name, ...row }))),
    ),
    ages: ages(setup, book),
    command: command(setup, book),
  };
}

export type NavyShown = Shown<NavySetup, ReturnType<typeof tables>>;
