import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { KIT_OF } from '../../src/kit/assemble.js';
import { listMoments } from '../../src/mechanics/moments.js';
import { sayings } from './play.js';

test.each(GAMES.map((game) => [game.name, game]))(
  '%s gives each of its moments a place in the order of play',
  (_, game) => {
    const listed = listMoments(game).moments.map((moment) => moment.name);
    expect(listed.slice(0, 3)).toEqual(['member arrives', 'career starts', 'session starts']);
    expect(listed.at(-1)).toBe('career ends');
    const { orderOfPlay = ['turn'] } = KIT_OF.get(game).blueprint;
    const own = listed.slice(3, -1).map((moment) => moment.replace(/^(before|after) /, ''));
    expect([...new Set([...orderOfPlay, 'session ends'])]).toEqual([...new Set(own)]);
  },
);

test('in a session of a solo act, moments first come in the order that they are listed', () => {
  const listed = listMoments(GAMES[0]).moments.map(({ name }) => name);
  const source = {
    members: [{ name: 'Kim', part: 'vocal', age: 20 }],
    mechanics: { m: { when: Object.fromEntries(listed.map((moment) => [moment, { say: moment }])) } },
  };
  const met = new Set();
  for (let career = 1; career <= 10; career++) {
    // A newcomer arrives at a session's end.
    const said = sayings(source, career).filter((text) => !text.startsWith('member arrives'));
    for (const session of said.join('|').split('session starts')) {
      const places = [...new Set(session.split('|'))].map((text) => listed.indexOf(text)).filter((at) => at >= 0);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
      for (const place of places) met.add(place);
    }
  }
  expect(met.size).toBeGreaterThan(15);
});
