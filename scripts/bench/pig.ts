import { median } from 'simple-statistics';
import { execute, markdownTable, ROOT } from '../support.js';
import { DATA_ONLY, lastResult, scenario, seconds, shown, timeCommand } from './time.js';

const GAMES = 2_000_000;
const [HOLD, GOAL] = [20, 100];

const PIG = {
  game: 'blank',
  careers: GAMES,
  rules: { sessions: 200 },
  mechanics: {
    pig: {
      counters: { member: { score: 0, pot: 0 } },
      decisions: { rollOn: `pot < ${HOLD} and score + pot < ${GOAL}` },
      when: {
        turn: [
          'let face = 0',
          {
            while: 'face != 1 and rollOn',
            do: ['face = d6', 'pot = if(face == 1, 0, pot + face)'],
          },
          'score += pot',
          'pot = 0',
          { if: `score >= ${GOAL}`, do: { end: 'home' } },
        ],
      },
    },
  },
};

/** What a programmer would write instead. It prints the turns that a game takes on average. */
const SCRIPT = `
const random = require('seedrandom')('pig');
let turns = 0;
for (let game = 0; game < ${GAMES}; game++) {
  for (let score = 0; score < ${GOAL}; turns++) {
    let face = 0, pot = 0;
    while (face !== 1 && pot < ${HOLD} && score + pot < ${GOAL}) {
      face = 1 + Math.floor(random() * 6);
      pot = face === 1 ? 0 : pot + face;
    }
    score += pot;
  }
}
console.log(turns / ${GAMES});`;

/** Pig as a blank game, beside that script, as whole processes. */
export function pig(): string {
  let turns = 0;
  const laps = Array.from({ length: 3 }, () => [
    seconds(() => {
      turns = Number(execute(process.execPath, ['-e', `{${SCRIPT}}`], { cwd: ROOT }));
    }),
    timeCommand(['run', scenario(PIG), '--threads', 1, ...DATA_ONLY]).seconds,
  ]);
  if (Math.abs(turns - (lastResult().cells[0].estimates.sessions.mean ?? 0)) > 0.05)
    throw new Error('the script plays another game.');
  const rows = ['A plain script on seedrandom', 'A blank game'].map((name, runner) => [
    name,
    shown(GAMES / median(laps.map((lap) => lap[runner]))),
    median(laps.map((lap) => lap[0] / lap[runner])).toFixed(2),
  ]);
  return markdownTable(['Pig to 100, one thread', 'Games a second', 'Times the script'], rows);
}
