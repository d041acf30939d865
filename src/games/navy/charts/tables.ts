import type { Counted, Row } from '../../../kit/game.js';
import { endingRows, quantileColumns, sum, upTo } from '../../../kit/tables.js';
import { tidy } from '../../../text/numbers.js';
import { Character } from '../character.js';
import { COUNTERS } from '../metrics.js';
import { bestFollowChance, followChance, prospects } from '../odds.js';
import type { NavySetup } from '../players.js';
import { Rulebook } from '../rulebook.js';
import { ENDINGS, endingsTally } from '../tallies.js';

/** The tables behind the charts. `ages` and `command` are exact, and the others are counted from careers. */

/** The table of ages runs at least this far, so that it shows the decline even for a young cast. */
const OLD_AGE = 59;

const tidied = (values: object): Row =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, tidy(value, 8)]));

function endings({ members }: NavySetup, counted: Counted): Row[] {
  return members.flatMap(({ name }, seat) =>
    endingRows(counted, endingsTally(seat), ENDINGS, 'year').map((row) => ({ officer: name, ...row })),
  );
}

/** Notice at each year's end, up to a captain's, and the careers in which the officer has yet to leave. */
function timeline({ members, rules }: NavySetup, counted: Counted, book: Rulebook): Row[] {
  const tally = counted.counts('notice');
  return members.flatMap(({ name }, seat) => {
    const ended = counted.counts(endingsTally(seat));
    let serving = counted.careers;
    return upTo(rules.career.years + 1).map((year) => {
      serving -= sum(ended.row(year));
      const notice = quantileColumns(tally.row(year * members.length + seat), '', book.captain.from);
      return { officer: name, year, n: counted.careers, serving, ...notice };
    });
  });
}

/** Each line as a mean for a career, and as a rate a task. */
function ledger({ members }: NavySetup, counted: Counted): Row[] {
  const tally = counted.rates('ledger');
  return members.flatMap(({ name: officer }, seat) =>
    Object.values(COUNTERS).flatMap(({ name, sign }, count) => {
      if (!sign) return [];
      const [account, line] = name.split('.');
      const perCareer = tidy(tally.total(seat, count) / counted.careers);
      return [{ officer, account, line, direction: sign > 0 ? 'in' : 'out', perCareer, ...tally.rate(seat, count) }];
    }),
  );
}

/** The first officer as they start, but at every age. */
function ages({ members, rules }: NavySetup, book: Rulebook): Row[] {
  const character = new Character(book, members[0]);
  const youngest = book.ages[0].from;
  const oldest = Math.max(OLD_AGE, ...members.map(({ age }) => age[1] + rules.career.years - 1));
  return upTo(oldest - youngest + 1).flatMap((years) => {
    character.setAge(youngest + years);
    const { age, seamanship, leadership, discipline, aptitude, lifePool } = character;
    return book.difficulties.map((difficulty) => ({
      ...{ age, difficulty: difficulty.name, seamanship, leadership, discipline, aptitude, lifePool },
      ...tidied(prospects(character, difficulty)),
    }));
  });
}

/** The first officer as they start, but at every Honor. */
function command({ members, rules }: NavySetup, book: Rulebook): Row[] {
  const character = new Character(book, members[0]);
  return upTo(rules.reputation.sum + 1).flatMap((honor) => {
    character.honor = honor;
    return book.difficulties.map((difficulty) => ({
      ...{ honor, practicality: character.practicality, difficulty: difficulty.name },
      ...tidied({
        leadership: followChance(character, difficulty, true),
        discipline: followChance(character, difficulty, false),
        overall: bestFollowChance(character, difficulty),
      }),
    }));
  });
}

export function tables(setup: NavySetup, counted: Counted): Record<string, Row[]> {
  const book = new Rulebook(setup.rules);
  return {
    endings: endings(setup, counted),
    timeline: timeline(setup, counted, book),
    ledger: ledger(setup, counted),
    ages: ages(setup, book),
    command: command(setup, book),
  };
}
