// Measures how often a log is called unlikely. Usage, after a build: npm run log-power [-- LOGS]
import { replay, run } from 'hopesim';
import { markdownTable } from './support.js';

const LOGS = Number(process.argv[2] ?? 500);
const SESSIONS = 9;
const NAMES = ['Joey', 'Carolann', 'Bison', 'Jonny'];

/** A career's Hope after each session, as its table would note it from a replay: newcomers, early endings and all. */
function logOf(rules: object, career: number): string {
  const { chapters } = replay({ seed: 'at the table', rules }, { career });
  const hope: Record<number, unknown> = {};
  const rows = chapters.slice(0, SESSIONS + 1).map(({ events }, session) => {
    const noted = { ...hope };
    const gone = new Set<unknown>();
    for (const { event, seat, hope: held } of events) {
      if (event === 'burnout') gone.add(seat);
      if (event !== 'hope') continue;
      hope[Number(seat)] = held;
      if (!gone.has(seat)) noted[Number(seat)] = held;
    }
    return [session, ...NAMES.map((_, seat) => noted[seat + 1])].join();
  });
  return [['session', ...NAMES].join(), ...rows.slice(1)].join('\n');
}

async function calledUnlikely(grindDice: number): Promise<string> {
  let called = 0;
  for (let career = 1; career <= LOGS; career++) {
    const text = logOf({ hope: { grindDice } }, career);
    const { log } = await run({ seed: career, careers: 1, log: 'log.csv' }, { readFile: () => text, threads: 1 });
    if ((log?.cells[0]?.worse ?? 1) <= 0.05) called++;
  }
  return `${((100 * called) / LOGS).toFixed(1)}%`;
}

const rows: string[][] = [];
for (const dice of [7, 4, 10])
  rows.push([dice === 7 ? '7 dice, as in the model' : `${dice} dice`, await calledUnlikely(dice)]);
console.log(markdownTable(['The grind at the table', `Of ${LOGS} nine-session logs, called unlikely`], rows));
