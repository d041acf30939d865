import starter from '../../../mechanics/blank-starter.yaml?raw';
import race from '../../../mechanics/recipes/blank/race.yaml?raw';
import wager from '../../../mechanics/recipes/blank/wager.yaml?raw';
import {
  type Career,
  closeSession,
  type Game,
  gameKit,
  openSession,
  SESSION_ENDS,
  SESSION_STARTS,
  startCareer,
} from '../../kit/index.js';
import { whole } from '../../kit/settings.js';
import { endingRows } from '../../kit/tables.js';

/** A game with no rules but a scenario's mechanics. */

const game = gameKit()({
  name: 'blank',
  rules: { sessions: whole({ default: 100, min: 1, max: 10_000, meaning: 'The most sessions that are played' }) },
  rulebook: ({ rules }) => rules,
  lastSession: ({ sessions }) => sessions,
});

const turn = game.moment('turn', { comes: 'once a session for each member, in seat order' });
const timeIsUp = game.ending('ended.time', 'Runs out of sessions', 'Time runs out.');
game.metrics({ career: { sessions: ['Sessions in a career', ({ session }) => session] } });

function career(table: Career): void {
  const { members, rules } = table as Career<unknown, { sessions: number }>;
  table.chapter?.('The start');
  startCareer(table);
  while (table.session < rules.sessions) {
    openSession(table);
    SESSION_STARTS.happen(table);
    for (const member of members) turn.happen(member);
    SESSION_ENDS.happen(table);
    closeSession(table);
  }
  timeIsUp.reach(table);
}

export const blank: Game = game.finish({
  title: 'A game of your own',
  credit: 'The rules are those of this scenario.',
  seats: [1, 16],
  isOpen: true,
  slowness: 0.1,
  introduction: {
    about:
      'This game has no rules but those that you write. A career is one play of it, in which the members take turns, session by session.',
    keyRules: [],
    recipes: { race, wager },
    starter,
  },
  career,
  start: { settings: {}, standing: ({ members }) => ({ start: {}, members: members.map(() => ({})) }) },
  outOfTime: timeIsUp.name,
  headline: ['sessions', 'ended.time'],
  tables: (_, counted, { endings }) => ({ endings: endingRows(counted, 'endings', endings) }),
});
