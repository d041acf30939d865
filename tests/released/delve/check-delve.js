import { checkGame, loadGame, run } from 'hopesim';

const game = await loadGame('./delve.js');
const faults = checkGame(game);
for (const { check, message } of faults) console.error(`${check}: ${message}`);
if (faults.length > 0) process.exit(1);

const result = await run({ rules: { health: 8 } }, { game });
console.log(`With 8 health, a hunter brings home ${result.cells[0].estimates.gold.mean} gold.`);
