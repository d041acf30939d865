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
    // Parts of a session. V8 compiles a few functions of middling size sooner than one large one.
    ...['playSession', 'gigNight', 'recordDemo'],
    // What happens seldom, or only under some rules.
    ...['playCard', 'reworkSongs', 'workOutStake', 'mishapCancels', 'playOwnDice', 'payEach', 'payClean'],
    ...['fatefulRoll', 'checkRunaway', 'depart', 'leave', 'birthdays', 'enterBracket', 'closeBracket'],
    ...['overflow', 'overflowAll', 'sampleStakeReturn', 'tallyDrift'],
  ],
  asWritten: ['search'],
};
