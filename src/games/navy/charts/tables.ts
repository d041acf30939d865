import type { Books, Counted, Row } from '../../../kit/index.js';
import { endingRows, ofSeat, quantileColumns, sum, upTo } from '../../../kit/tables.js';
import { tidy } from '../../../text/numbers.js';
import { practicality, setAge } from '../character.js';
import { bestFollowChance, followChance, prospects } from '../odds.js';
import type { NavySetup } from '../players.js';
import { type Rulebook, rulebook } from '../rulebook.js';
import { type Character, honor, life, notice } from '../ship.js';
import { ENDINGS } from '../steps/leaving.js';

/** The tables behind the charts. `ages` and `command` are exact, and the others are counted from careers. */

/** The table of ages runs at least this far, so that it shows the decline even for a young cast. */
const OLD_AGE = 59;

const tidied = (values: object): Row =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, tidy(value, 8)]));

function endings({ members }: NavySetup, counted: Counted): Row[] {
  const names = ENDINGS.map(({ name }) => name);
  return members.flatMap(({ name: officer }, seat) =>
    endingRows(ofSeat(counted, seat, members.length), 'leavers', names, 'year').map((row) => ({ officer, ...row })),
  );
}

/** Notice at each year's end, up to a captain's, and the careers in which the officer has yet to leave. */
function timeline({ members, rules }: NavySetup, counted: Counted, book: Rulebook): Row[] {
  return members.flatMap(({ name: officer }, seat) => {
    const { careers, counts } = ofSeat(counted, seat, members.length);
    let serving = careers;
    return upTo(rules.career.years + 1).map((year) => {
      serving -= sum(counts('leavers').row(year));
      const quantiles = quantileColumns(counts('notice by year').row(year), '', book.captain.from);
      return { officer, year, n: careers, serving, ...quantiles };
    });
  });
}

const DIRECTIONS: Record<string, string> = { gain: 'in', net: 'net' };

/** Each line as a mean for a career, and as a rate a task. */
function ledger({ members }: NavySetup, counted: Counted, books: Books): Row[] {
  const seats = members.map((_, seat) => ({ seat }));
  const rows = [notice, life, honor].flatMap((resource) => {
    const { name: account, lines } = books.ledger(resource).info;
    const rates = books.ledger(resource).byGroup(counted, seats);
    return rates.map(({ seat, line, ...rate }) => ({
      ...{ officer: members[Number(seat)].name, account, line },
      direction: DIRECTIONS[lines.find(({ name }) => name === line)?.kind ?? 'loss'] ?? 'out',
      perCareer: counted.estimate(`seat${Number(seat) + 1}.${account}.${line}`).mean,
      ...rate,
    }));
  });
  return members.flatMap(({ name }) => rows.filter(({ officer }) => officer === name));
}

function firstOfficer(book: Rulebook): Character {
  const [commission] = book.commissions;
  const { age, rank, honor } = commission;
  const character = { book, commission, rank, honor, attributes: [] as number[] } as Character;
  setAge(character, age[0]);
  return character;
}

/** The first officer as they start, but at every age. */
function ages({ members, rules }: NavySetup, book: Rulebook): Row[] {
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
function command({ rules }: NavySetup, book: Rulebook): Row[] {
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

export function tables(setup: NavySetup, counted: Counted, books: Books): Record<string, Row[]> {
  const book = rulebook(setup);
  return {
    endings: endings(setup, counted),
    timeline: timeline(setup, counted, book),
    ledger: ledger(setup, counted, books),
    ages: ages(setup, book),
    command: command(setup, book),
  };
}
