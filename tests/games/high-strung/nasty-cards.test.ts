import { expect, test } from 'vitest';
import { bySeat, bySession, play } from './table.js';

// The place in the default pack of each kind's first card.
const [SEDUCE, CREDIT, UPSTAGE, SABOTAGE, CAUGHT, SHAMED] = [0, 12, 20, 32, 40, 48];
const drawer = (more) => ({ nasty: true, ...more });

test('the drawer takes from the mate', () => {
  const { hope, metrics, rolls, row } = play({ members: [drawer(), {}], script: { Card: CREDIT } });
  expect(rolls('Card')[0].count).toBe(52);
  expect(hope()).toEqual([22, 18]);
  expect(metrics).toMatchObject({
    nastyDraws: 1,
    backfires: 0,
    'hope.stolen': 2,
    'seat1.nastyDraws': 1,
    'seat2.nastyDraws': 0,
  });
  expect(row('thefts', 0)).toEqual([1, 0, 2]);
});

test('a backfire swaps them', () => {
  const { hope, metrics } = play({ members: [drawer(), {}], script: { Card: SHAMED } });
  expect(hope()).toEqual([18, 22]);
  expect(metrics).toMatchObject({ backfires: 1, 'hope.stolen': 2, 'seat1.hope.stolen': 2, 'seat2.hope.taken': 2 });
});

test('a card takes only what is there', () => {
  expect(play({ members: [drawer(), { hope: 1 }], script: { Card: CREDIT } }).hope()[0]).toBe(21);
});

test('seduction takes more from a loser with a partner, who becomes single', () => {
  const { hope, tns } = play({ sessions: 2, members: [drawer(), {}], script: { Card: SEDUCE, Partner: 1 } });
  expect([hope(1), hope(2)]).toEqual([
    [22, 18],
    [23, 17],
  ]);
  expect(tns('Grind', 1)).toEqual([10, 11]);
});

test("sabotage adds up on the loser's checks, for this session", () => {
  const { tns } = play({
    sessions: 2,
    members: [drawer(), drawer(), { hope: 50 }],
    script: { Card: bySession(bySeat(SABOTAGE, SABOTAGE + 1), bySeat(UPSTAGE, CAUGHT)) },
  });
  expect([tns('Gig', 1), tns('Gig', 2)]).toEqual([
    [11, 11, 7],
    [11, 11, 11],
  ]);
});

test('a drawn card stays out of the pack until the next session', () => {
  // Both pick the place of the last `credit`. With one gone, the first `upstage` has moved up to it.
  const { told, rolls } = play({ sessions: 2, members: [drawer(), drawer()], script: { Card: UPSTAGE - 1 } });
  expect(rolls('Card').map(({ count }) => count)).toEqual([52, 51, 52, 51]);
  expect(told('card', 'card')).toEqual(['credit', 'upstage', 'credit', 'upstage']);
});

test('a target formula scores each mate, and the highest is named', () => {
  const named = (target, Target = 0) =>
    play({ members: [{ age: 40 }, drawer({ target, age: 50 }), { age: 19 }, { age: 40 }], script: { Target } }).told(
      'card',
      'target',
    );
  expect([named('-mate.age'), named('mate.seat == 4'), named('mate.part == "vocal"')]).toEqual([[3], [4], [1]]);
  expect([named('mate.age', 0), named('mate.age', 1)]).toEqual([[1], [4]]);
  // A bare name is the drawer's own.
  expect([named('-abs(mate.age - (age - 30))'), named('mate.seat / 3')]).toEqual([[3], [4]]);
});

test('each decides in seat order, seeing Hope as it then stands', () => {
  const { told } = play({
    members: [{ nasty: 'hope < 20' }, drawer({ target: 'poorest' }), { nasty: 'hope < 19', hope: 19 }],
  });
  expect(told('card', 'seat')).toEqual([2, 3]);
});

test.each([
  ['richest', 2],
  ['poorest', 3],
  ['parasite', 4],
])('the %s target is a mate, never the drawer', (target, seat) => {
  for (const hope of [2, 90]) {
    const members = [
      { nasty: 'session == 2', target, hope },
      { hope: 30, invest: 2 },
      { hope: 9, invest: 3 },
      { invest: 1 },
    ];
    expect(play({ sessions: 2, members }).told('card', 'target')).toEqual([seat]);
  }
});

test.each([
  ['richest', [1, 5]],
  ['random', [1, 3, 4, 5]],
])('a %s target is picked evenly among ties', (target, seats) => {
  const members = [{ hope: 30 }, drawer({ target, hope: 30 }), {}, {}, { hope: 30 }];
  const careers = seats.map((_, Target) => play({ members, script: { Target } }));
  expect(careers[0].rolls('Target')[0].count).toBe(seats.length);
  expect(careers.flatMap(({ told }) => told('card', 'target')).sort()).toEqual(seats);
});

test('a solo act cannot draw, nor one whom house.mayDraw bars', () => {
  expect(play({ members: [drawer()] }).metrics.nastyDraws).toBe(0);
  const { told } = play({ members: [drawer(), drawer({ age: 30 })], rules: { house: { mayDraw: 'age >= 30' } } });
  expect(told('card', 'seat')).toEqual([2]);
});
