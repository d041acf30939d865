// Measures how often a log is called unlikely. Usage, after a build: npm run log-power [-- LOGS [DICE,DICE]]
import { replay, run } from 'hopesim';
import { markdownTable } from './support.js';

const LOGS = Number(process.argv[2] ?? 500);
/** The model has 7. */
const DICE = (process.argv[3] ?? '7,4,10').split(',').map(Number);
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
  return [['session', ...NAMES].join(), ...rows.slice(1), ...(chapters.length <= SESSIONS + 1 ? ['ended'] : [])].join(
    '\n',
  );
}

/** Of all the logs, of those that run to the last session, and of those whose career ended sooner. */
async function calledUnlikely(grindDice: number): Promise<string[]> {
  const logs: { isWhole: boolean; isCalled: boolean }[] = [];
  for (let career = 1; career <= LOGS; career++) {
    const text = logOf({ hope: { grindDice } }, career);
    const { log } = await run({ seed: career, careers: 1, log: 'log.csv' }, { readFile: () => text, threads: 1 });
    logs.push({ isWhole: log?.sessions === SESSIONS, isCalled: (log?.cells[0]?.worse ?? 1) <= 0.05 });
  }
  return [logs, logs.filter(({ isWhole }) => isWhole), logs.filter(({ isWhole }) => !isWhole)].map(
    (some) => `${((100 * some.filter(({ isCalled }) => isCalled).length) / some.length).toFixed(1)}% of ${some.length}`,
  );
}

const rows: string[][] = [];
for (const dice of DICE) rows.push([`${dice} dice`, ...(await calledUnlikely(dice))]);
console.log(
  markdownTable(['The grind at the table', 'Called unlikely', 'Still playing in session 9', 'Ended sooner'], rows),
);
