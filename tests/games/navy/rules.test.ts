import { describe, expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import { standardSetup } from '../../../src/scenario/listing.js';
import { career, only } from './service.js';

// Expected values are worked by hand from docs/games/navy.md.

const sheet = ({ age, seamanship, leadership, discipline, aptitude, attributes, lifePool }) => ({
  ...{ age, seamanship, leadership, discipline, aptitude, attributes, lifePool },
});
const created = (age, rules = {}) =>
  sheet(career({ officer: { age }, rules: { career: { years: 1 }, ...rules } }).of('muster')[0]);

describe('ageing', () => {
  it('makes an officer aged in play equal to one created at that age', () => {
    const rules = only({ win: 1 }, { career: { years: 55, tasksPerYear: 1 } });
    const birthdays = career({ officer: { age: 12 }, rules }).of('birthday');
    expect(birthdays.map(({ age }) => age)).toEqual(Array.from({ length: 54 }, (_, years) => 13 + years));
    for (const birthday of birthdays) expect(sheet(birthday)).toEqual(created(birthday.age));
  });

  it.each([
    [12, 3, 3, 8, 32],
    [15, 4, 4, 9, 36],
    [24, 5, 4, 9, 36],
    [34, 7, 3, 9, 36],
    [35, 8, 3, 8, 32],
    [60, 13, 1, 4, 16],
  ])('at %i gives skill %i, aptitude %i, physique %i and a life pool of %i', (age, skill, aptitude, body, lifePool) => {
    const attributes = [body, body, body, body, 9, 9];
    expect(created(age)).toEqual({
      age,
      seamanship: skill,
      leadership: skill,
      discipline: skill,
      aptitude,
      attributes,
      lifePool,
    });
  });

  it('shares a point a year among the skills', () => {
    const skills = { schooling: 0, seamanship: 0.5, leadership: 0.3, discipline: 0.2 };
    expect(created(30, { skills })).toMatchObject({ seamanship: 10, leadership: 6, discipline: 4 });
  });

  it("ages an officer's own attributes, but never below 1", () => {
    const [muster] = career({ officer: { age: 45, attributes: { strength: 15, agility: 2, charisma: 4 } } }).of(
      'muster',
    );
    expect(muster).toMatchObject({ attributes: [12, 6, 1, 6, 9, 4], lifePool: 25 });
  });

  it('picks an age from a range in each career', () => {
    const ages = Array.from(
      { length: 40 },
      (_, index) => career({ officer: { age: [20, 22] } }, index + 1).of('muster')[0].age,
    );
    expect([...new Set(ages)].sort()).toEqual([20, 21, 22]);
  });
});

describe('Notice', () => {
  it('promotes at each threshold, and the last rank ends the career', () => {
    const { of, metrics } = career({ rules: only({ win: 10 }) });
    expect(of('promotion').map(({ rank, notice }) => [rank, notice])).toEqual([
      ['lieutenant', 20],
      ['commander', 50],
      ['captain', 100],
    ]);
    expect(metrics).toMatchObject({ tasks: 10, captain: 1, killed: 0, passedOver: 0, 'seat1.yearsToCaptain': 2.5 });
  });

  it('gives authority with promotion, one rank a task, and never skill or attributes', () => {
    const { of } = career({ rules: only({ win: 500 }, { reputation: { dilemma: 0 } }) });
    expect(of('promotion').map(sheet)).toEqual([created(20), created(20), created(20)]);
    // Charisma 9, less 6, plus Honor 4, then authority 0, 1 and 2.
    expect(of('command').map(({ dice, tn }) => [dice, tn])).toEqual([
      [6, 7],
      [6, 8],
      [6, 9],
    ]);
  });

  it('takes only the Notice that is there for a failure, and never a rank', () => {
    const { metrics, of, changes } = career({ officer: { rank: 'lieutenant' }, rules: only({ needs: 100, lose: 3 }) });
    expect(changes('notice').map(({ notice }) => notice)).toEqual([17, 14, 11, 8, 5, 2, 0]);
    expect(of('ending')[0]).toMatchObject({ rank: 'lieutenant', age: 29 });
    expect(metrics).toMatchObject({ 'notice.start': 20, 'notice.failures': 20, tasks: 40, passedOver: 1 });
  });

  it.each([
    ['timid', 'routine', 2, -1],
    ['steady', 'demanding', 4, -2],
    ['bold', 'daring', 9, -3],
    ['reckless', 'extraordinary', 20, -4],
  ])('stakes more as tasks get harder: %s seeks %s', (strategy, difficulty, win, lose) => {
    const rules = {
      career: { years: 40 },
      ranks: { commander: { from: 900 }, captain: { from: 1e6 } },
      life: { hitOnFailure: 0, hitOnSuccess: 0 },
    };
    const { of, changes } = career({ officer: { strategy, rank: 'commander' }, rules });
    expect(new Set(of('seeks').map((event) => event.difficulty))).toEqual(new Set([difficulty]));
    expect(new Set(changes('notice').map(({ change }) => change))).toEqual(new Set([win, lose]));
  });
});

describe('command', () => {
  it('loses Notice, with no duty and no danger, when the men refuse', () => {
    const rules = only({ follow: 100, lose: 1, danger: 50 });
    const { metrics, of } = career({ officer: { rank: 'commander' }, rules });
    expect(of('duty')).toEqual([]);
    expect(metrics).toMatchObject({ followed: 0, 'notice.refusals': 40, 'notice.end': 10, 'life.wounds': 0 });
  });

  it.each([
    ['tn', true, { way: 'Leadership', dice: 7, tn: 10 }],
    ['tn', false, { way: 'Discipline', dice: 5, tn: 4 }],
    ['dice', true, { way: 'Leadership', dice: 14, tn: 3 }],
    ['dice', false, { way: 'Discipline', dice: 6, tn: 3 }],
  ])('adds Honor 7 or Practicality 1 to the %s when lead is %s', (addsTo, lead, roll) => {
    const rules = { reputation: { addsTo, dilemma: 0 }, skills: { leadership: 0.3, discipline: 0.1 } };
    expect(career({ officer: { honor: 7, lead }, rules }).of('command')[0]).toMatchObject(roll);
  });

  it('overrules the officer when the men dictate the way', () => {
    const ways = (dictated) =>
      new Set(
        career({ officer: { lead: true }, rules: only({}, { command: { dictated } }) })
          .of('command')
          .map(({ way }) => way),
      );
    expect(ways(0)).toEqual(new Set(['Leadership']));
    expect(ways(1)).toEqual(new Set(['Leadership', 'Discipline']));
  });
});

describe('Honor and Practicality', () => {
  it.each([
    [
      'gentleman',
      [
        [7, 1],
        [8, 0],
        [8, 0],
      ],
    ],
    [
      'martinet',
      [
        [1, 7],
        [0, 8],
        [0, 8],
      ],
    ],
    [
      'trimmer',
      [
        [1, 7],
        [4, 4],
        [1, 7],
      ],
    ],
  ])('move against each other for a %s, and stop at the ends', (strategy, steps) => {
    const { of } = career({ officer: { strategy }, rules: only({}, { reputation: { dilemma: 1, swing: 3 } }) });
    // Each task starts with the reputation that the last one's dilemma left.
    expect(
      of('seeks')
        .slice(1, 4)
        .map(({ honor, practicality }) => [honor, practicality]),
    ).toEqual(steps);
  });
});

describe('a duty', () => {
  it("rolls skill and one more die against its attribute, with the task's modifiers", () => {
    const attributes = { strength: 11, coordination: 12, agility: 13, endurance: 14, intellect: 15 };
    const tested = { boarding: 11, gunnery: 12, sailing: 13, blockade: 14, navigation: 15 };
    const modifiers = { favourable: 2, ordinary: 0, foul: -2, desperate: -5 };
    const rules = only(
      { tn: -1 },
      { career: { years: 1, tasksPerYear: 50 }, reputation: { honourableTn: -3 }, skills: { unfamiliar: 0.5 } },
    );
    const { of } = career({ officer: { age: 30, attributes, honourable: true }, rules });
    expect(of('duty').map(({ dice, tn }) => [dice, tn])).toEqual(
      of('orders').map(({ duty, conditions, unfamiliar, dilemma }) => [
        unfamiliar ? 4 : 8,
        tested[duty] + modifiers[conditions] - 1 - (dilemma ? 3 : 0),
      ]),
    );
    expect(of('duty')).toHaveLength(50);
  });
});

describe('the life pool', () => {
  const sureHits = (heal) => ({ life: { hitOnSuccess: 20, hitOnFailure: 0, woundDie: 1, heal } });

  it('heals before each task, and ends the career when empty', () => {
    const { changes, metrics } = career({ rules: only({ danger: 16 }, sureHits(6)) });
    expect(changes('life', 'wounds').map(({ life }) => life)).toEqual([20, 10, 0]);
    expect(metrics).toMatchObject({ killed: 1, tasks: 3, 'life.healed': 12, 'life.wounds': 48 });
  });

  it('uses the other TN for hits after a failure', () => {
    expect(career({ rules: only({ danger: 16, needs: 100 }, sureHits(0)) }).metrics['life.wounds']).toBe(0);
  });

  it('does not promote the dead', () => {
    expect(career({ rules: only({ danger: 36, win: 500 }, sureHits(0)) }).metrics).toMatchObject({
      killed: 1,
      promotions: 0,
    });
  });

  it('shrinks with age, which can finish a wounded officer', () => {
    const { metrics } = career({ officer: { age: 34 }, rules: only({ danger: 8 }, sureHits(0)) });
    expect(metrics).toMatchObject({ killed: 1, tasks: 4, 'life.wounds': 32, 'life.ageing': 4 });
  });
});

it.each([
  [{ officer: { age: 11 } }, /no row for Kit's age of 11/],
  [{ officer: { honor: 9 } }, /Honor of 9 is above 8/],
  [{ officer: { rank: 'captain' } }, /the rank that ends a career/],
  [{ rules: { ranks: { lieutenant: null, commander: null, captain: null } } }, /a rank to reach/],
  [{ rules: { difficulties: { ...only().difficulties, routine: null } } }, /must be a difficulty/],
  [
    { rules: { conditions: { favourable: null, foul: null, desperate: null, ordinary: { weight: 0 } } } },
    /can be drawn/,
  ],
  [{ rules: { skills: { seamanship: 0.7 } } }, /more than 1/],
])('refuses %j', (scenario, message) => {
  expect(() => career(scenario)).toThrow(message);
});

it('offers the audit answers that play, and that ban and force what they say', () => {
  const setup = standardSetup(navy);
  for (const [decision, answers] of Object.entries(navy.audit.answers(setup))) {
    for (const answer of answers) expect(career({ officer: { [decision]: answer } }).metrics.tasks).toBeGreaterThan(0);
  }
  const takes = {
    risk: ({ difficulty }) => difficulty === 'extraordinary',
    lead: ({ way }) => way === 'Leadership',
    honourable: ({ honourably }) => honourably,
  };
  for (const { decision, banned, forced } of navy.audit.options(setup)) {
    const rules = { reputation: { dilemma: 1 } };
    const taken = (answer) => career({ officer: { [decision]: answer }, rules }).events.some(takes[decision]);
    expect([banned.some(taken), forced.every(taken)]).toEqual([false, true]);
  }
});
