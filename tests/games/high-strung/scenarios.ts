import fc from 'fast-check';
import { MOST_HOPE } from '../../../src/games/high-strung/rules.js';
import { AGES, CLUBS, NASTY_CARDS, STATUSES } from '../../../src/games/high-strung/tables.js';

/** Random legal scenarios: mostly sensible values, and now and then one at the very limit. */

const whole = (usual, max = 1e6, min = 0) =>
  fc.oneof(
    { weight: 9, arbitrary: fc.integer({ min: Math.max(min, -usual), max: usual }) },
    { weight: 1, arbitrary: fc.constantFrom(min, max, max - 1) },
  );
const signed = (usual) => whole(usual, 1e6, -1e6);
const oneOf = fc.constantFrom;
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const rows = (table, fields) => some(Object.fromEntries(Object.keys(table).map((name) => [name, some(fields)])));

const NUMBERS = [
  '0',
  '2',
  'hope',
  'hope / 2',
  'matesStake + 1',
  '1e9',
  'bandHope - trend',
  'if(chance(0.5), 9, skill)',
  'buys(hope * 40%)',
  '2d6kh1 + pool(skill, VOIS) - tnLost',
  'sumOf(lastStake) / (1 + gigs) + id % 2',
];
const TESTS = [
  'true',
  'false',
  'hope < 6',
  'chance(0.3)',
  'hooked or partner',
  'freeRides >= 2',
  'age > 30 - status',
  'vice == "love" or part != "riff" and d20 > 15',
];
const BAND_TESTS = ['true', 'true', 'session % 3 > 0', 'chance(0.7)', 'minHope > 2 or notice > 60'];

const rules = some({
  career: fc.record({ years: fc.integer({ min: 1, max: 12 }), sessionsPerYear: fc.integer({ min: 1, max: 5 }) }),
  hope: some({ cap: oneOf(1, 12, 999, 5000, MOST_HOPE), grindDice: whole(8), runaway: whole(60) }),
  characters: some({
    partnerTn: whole(20),
    partnerComfort: signed(3),
    array: fc.array(whole(20), { minLength: 6, maxLength: 6 }),
  }),
  ages: rows(AGES, {
    hope: whole(30),
    skill: whole(6, 1000),
    grind: whole(14),
    adjust: some({ VOIS: signed(4), CUTE: signed(4) }),
  }),
  nasty: rows(NASTY_CARDS, { take: whole(4), takeWithPartner: whole(4), tn: signed(3), backfire: fc.boolean() }),
  songs: some({
    ...{ flatDice: whole(5), costStep: whole(2), keep: whole(4, 100), notice: whole(3, 100, -100) },
    ...{ payout: oneOf('pooled', 'own'), premiereCheck: oneOf('own', 'gig'), revision: oneOf('raise', 'refund') },
    scalePremiere: fc.boolean(),
  }),
  statuses: rows(STATUSES, { dice: whole(8), songScale: oneOf(0, 0.29, 1, 100) }),
  booking: some({ clubs: oneOf([0, 1], [2, 7], [100, 100]), need: whole(3) }),
  clubs: rows(CLUBS, {
    bookingTn: signed(20),
    needs: oneOf(0, 0.7, 1e6),
    hope: whole(5),
    notice: signed(50),
    flopNotice: signed(9),
  }),
  life: some({
    ...{ hope: whole(3), hookedAt: whole(21, 1e6, 1), escapeAt: whole(6), hookedPenalty: signed(3) },
    ...{ tnLoss: whole(3, 1000), relapseStep: whole(3, 1000), deepensOn: oneOf('twenty', 'range') },
    ...{ tnLossLasts: oneOf('forever', 'untilEscape'), hookedBlocks: oneOf('vices', 'all') },
  }),
  demo: some({
    gap: whole(4),
    paysHope: fc.boolean(),
    chart: some({
      buzz: some({ bonus: signed(3), interest: signed(3) }),
      nationalLabel: some({ from: oneOf(16, 1e6) }),
    }),
  }),
  lineup: some({ replacements: whole(6) }),
  house: some({
    maxStake: oneOf(...NUMBERS),
    mayDraw: oneOf(...TESTS),
    premiereHope: oneOf(...NUMBERS, 'ownSuccesses * 2 + stake', 'successes + songStake'),
    grindDice: oneOf('3', 'hope / 2', 'if(hooked, 9, 5)', '1e9'),
  }),
});

const member = fc.record(
  {
    part: oneOf('vocal', 'riff', 'bottom', 'rhythm'),
    age: oneOf(16, 25, 37, 200, [16, 45]),
    hope: whole(40),
    invest: oneOf(...NUMBERS),
    nasty: oneOf(...TESTS),
    target: oneOf(
      'richest',
      'poorest',
      'parasite',
      'random',
      'mate.age / 3',
      'mate.hooked and mate.seat > seat',
      'd3 - 1',
    ),
    seek: oneOf('best', 'random', 'love', 'drugs', 'none', 'if(partner, "none", if(hope < 9, "love", "random"))'),
  },
  { requiredKeys: ['part', 'age'] },
);

export const scenarios = fc.record({
  ruleset: oneOf('draft', 'revised'),
  rules,
  members: fc
    .array(member, { minLength: 1, maxLength: 8, size: 'max' })
    .map((members) => members.map((each, seat) => ({ name: 'ABCDEFGH'[seat], ...each }))),
  policy: some({
    write: oneOf(...BAND_TESTS),
    demo: oneOf(...BAND_TESTS),
    dump: oneOf(...TESTS),
    recruit: oneOf('inherit', 'bold'),
  }),
});
