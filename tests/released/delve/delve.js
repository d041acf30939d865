import { amount, COLOURS, defineGame, endingRows, endingsChart, formula, percent, share, whole } from 'hopesim';

// Every draw has a purpose of its own.
const TRAP = 0;
const GOLD = 1;
const ENDINGS = ['home', 'lost'];

// What a strategy's formula may read.
const variables = {
  health: { meaning: 'Health left', read: (hunter) => hunter.health },
  gold: { meaning: 'Gold carried', read: (hunter) => hunter.gold },
  room: { meaning: 'Rooms entered', read: (hunter) => hunter.room },
};

function play({ rules, members: [player] }, block) {
  const { dice, metrics, tallies, narrator } = block;
  while (block.next()) {
    const hunter = { dice, seat: 0, health: rules.health, gold: 0, room: 0 };
    do {
      dice.startSession(++hunter.room);
      const wounds = Math.min(hunter.health, dice.pool(hunter.room, rules.trapTn, TRAP, 0));
      const found = hunter.room * dice.between([1, 6], GOLD, 0);
      hunter.health -= wounds;
      hunter.gold += found;
      narrator?.chapter(`Room ${hunter.room}`);
      narrator?.say(`${player.name} finds ${found} gold, loses ${wounds} health and has ${hunter.health} left.`);
      narrator?.plot('Health', hunter.health);
    } while (hunter.health > 0 && hunter.room < rules.rooms && player.goOn(hunter));

    const lost = hunter.health === 0 ? 1 : 0;
    metrics[0] = lost ? 0 : hunter.gold;
    metrics[1] = lost;
    metrics[2] = hunter.room;
    tallies.endings[hunter.room * ENDINGS.length + lost]++;
  }
}

function endings({ tables }) {
  const [home, lost] = tables.endings.slice(-2);
  return {
    title: 'How deep do hunters get, and who comes home?',
    caption: `${percent(home.mean)} of hunters come home, and ${percent(lost.mean)} are lost.`,
    table: 'endings',
    spec: endingsChart(tables.endings, {
      time: (row) => row.room,
      x: { title: 'Room', whole: true },
      y: 'Share of hunters',
      endings: { home: ['Went home', COLOURS.blue], lost: ['Lost', COLOURS.red] },
      goingOn: 'Still delving',
    }),
  };
}

export default defineGame({
  name: 'delve',
  title: 'Delve',
  rules: {
    health: whole({ default: 6, min: 1, range: [3, 10], meaning: 'Health at the start' }),
    rooms: whole({ default: 10, min: 1, max: 100, range: [5, 15], meaning: 'Rooms in the dungeon' }),
    trapTn: whole({ default: 5, max: 20, range: [2, 8], meaning: 'Room N rolls N dice; each at or under this hurts' }),
  },
  cast: [{ name: 'Wren' }],
  decisions: {
    goOn: formula({ default: 'health > 2', answer: 'yesNo', variables, meaning: 'Whether to enter another room' }),
  },
  strategies: {
    careful: { meaning: 'Goes home when down to 2 health', changes: {} },
    greedy: { meaning: 'Never turns back', changes: { goOn: 'true' } },
  },
  metrics: [amount('gold', 'Gold brought home'), share('lost', 'Hunters lost'), amount('rooms', 'Rooms entered')],
  headline: ['gold', 'lost', 'rooms'],
  tallies: ({ rules }) => ({ endings: { rows: rules.rooms + 1, columns: ENDINGS.length } }),
  tables: (_setup, counted) => ({ endings: endingRows(counted, 'endings', ENDINGS, 'room') }),
  figures: { endings },
  plot: { x: 'Room', y: 'Health' },
  play,
});
