import fc from 'fast-check';

/** Random legal scenarios: mostly sensible values, and now and then one at the very limit. */

const oneOf = fc.constantFrom;
const yesNo = fc.boolean();
const chance = oneOf(0, 0.3, 1);
const whole = (usual, min = 0, max = 1000) =>
  fc.oneof({ weight: 6, arbitrary: fc.integer({ min, max: usual }) }, { weight: 1, arbitrary: oneOf(min, max) });
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const each = (names, value) => Object.fromEntries(names.split(' ').map((name) => [name, value]));
const SPANS = oneOf([0, 0], [1, 6], [0, 1000]);
const TRAITS = 'dexterity physique knowledge will wits';

const rules = fc.record({
  campaign: fc.record({
    scenes: fc.integer({ min: 1, max: 8 }),
    tasks: whole(5, 1, 40),
    ...each('major downtime', chance),
    restHours: SPANS,
    downtimeWeeks: oneOf([1, 4], [520, 520]),
  }),
  gm: some({
    kinds: some(each('extended accelerated', whole(9))),
    harms: some(each('mental both', whole(9))),
    traits: some(each(TRAITS, whole(1))),
    relevantTraits: oneOf([1, 1], [2, 4], [6, 6]),
    secondField: chance,
    onlyDanger: oneOf('safe', 'risky', 'deadly'),
    hardest: whole(30, 17),
    rise: SPANS,
    description: oneOf([0, 0], [-1000, 1000]),
    sideTasks: some({ most: whole(3, 0, 20), difficulty: oneOf([1, 4], [1, 1000]), danger: oneOf('safe', 'deadly') }),
  }),
  dangers: some(each('safe risky deadly', some(each('poolPer woundPer', whole(5, 1))))),
  specialisms: some({
    ...each('broad price narrowPrice keepPrice', whole(7)),
    ...each('focused tight', some({ inside: whole(5), related: whole(5), focus: chance })),
  }),
  tasks: some({
    firstTrait: oneOf('player', 'gm'),
    ...each('styleMargin stylePoints styleFrom', whole(5)),
    partial: oneOf(0, 0.29, 1),
    total: oneOf(1, 10),
  }),
  effort: some({
    ...each('secondTrait secondSpecialism thirdTrait boostPrice boost round', whole(4)),
    mostBoosts: whole(2, 0, 20),
    pool: oneOf('trait', 'either'),
    describeLater: yesNo,
  }),
  failure: some({
    flat: some({ poolPer: whole(4, 1), woundAbove: whole(10), ...each('chosen grave', chance) }),
    emptyPool: oneOf('perPoint', 'perLoss'),
    spills: yesNo,
  }),
  complications: some({ ...each('penalty removePrice', whole(5)), relevantIn20: whole(9, 0, 20), gmAgrees: chance }),
  recovery: some({ pointsPerHour: whole(2), treatmentWeeks: whole(3, 1) }),
  story: some({ ...each('start refusePrice', whole(20)), majorScene: SPANS }),
  legend: some({ after: whole(10, 1), repeats: yesNo, countsAll: yesNo }),
  tragedy: some({
    badly: whole(8, 1),
    worse: whole(4),
    further: oneOf('shed', 'owed'),
    ...each('shedOnSafe paysRefusal', yesNo),
    calledIn: chance,
  }),
});

const TESTS = ['true', 'true', 'false', 'chance(0.5)', 'story > tragedy', 'body + corruption < soul + corrosion'];

const member = some({
  traits: some(each(`strength ${TRAITS}`, whole(9, 1, 100))),
  specialisms: some(each('fighting lore driving', oneOf('broad', 'focused', 'tight'))),
  complications: whole(3, 0, 100),
  ...each('exert spend borrow giveUp', oneOf(...TESTS, 'fatal', 'wounds + loss > price', 'reach + pool > gain')),
  ...each('refuse remove learn narrow keep', oneOf(...TESTS)),
  ...each('shed farm', oneOf('0', '1', 'tragedy', '1e9')),
  rest: oneOf('pools', 'legend'),
});

export const scenarios = fc.record({
  ruleset: oneOf('dangers', 'first-draft'),
  rules,
  members: fc
    .array(member, { minLength: 1, maxLength: 8 })
    .map((members) => members.map((one, seat) => ({ name: 'ABCDEFGH'[seat], ...one }))),
});
