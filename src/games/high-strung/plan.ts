import type { Plan } from '../../specialise/values.js';

/** What the build may take for granted when it specialises a career. See docs/engine.md. */
export const PLAN: Plan = {
  entry: 'playCareer',
  root: 'band',
  seated: 'member',
  shapes: {
    band: {
      from: ['./band.js', 'Band'],
      links: {
        members: 'seats',
        first: 'first seat',
        dice: 'dice',
        rules: 'setting',
        book: 'setting',
        tallies: 'setting',
        observer: 'absent',
      },
    },
    member: { from: ['./member.js', 'Member'], links: { band: 'band', dice: 'dice' } },
    dice: { from: ['../../dice/dice.js', 'Dice'], links: {} },
  },
  apart: [
    // Steps of a session. V8 compiles several small functions sooner than one large one.
    ...['nastyCards', 'writeSong', 'playGig', 'premiere', 'lifeExperiences', 'recordDemo', 'dailyGrind'],
    // What happens seldom, and would otherwise be copied for every seat.
    ...[
      'playCard',
      'rework',
      'workOutStake',
      'mishapCancels',
      'sampleStakeReturn',
      'overflow',
      'payEach',
      'playOwnDice',
      'payClean',
      'closeBracket',
      'checkRunaway',
    ],
    ...['fatefulRoll', 'refresh', 'burnOut', 'dumpMember', 'leave', 'enterBracket', 'tallyDrift', 'wideBin'],
  ],
  asWritten: ['search'],
};
