import type { Variables } from '../../formula/formula.js';
import { type FormulaFunction, REACH } from '../../formula/scope.js';
import { heldWhole, type Read } from '../../formula/term.js';
import type { Band } from './band.js';
import type { Member } from './member.js';
import { stakeIn, totalStake } from './set-list.js';
import { mostStake } from './stakes.js';

/** What formulas may read. The band's own decisions are asked of its first seat, with only the band's variables. */

function bandHope({ members }: Band): number {
  let total = 0;
  for (let seat = 0; seat < members.length; seat++) total += members[seat].hope;
  return total / members.length;
}

function minHope({ members }: Band): number {
  let least = members[0].hope;
  for (let seat = 1; seat < members.length; seat++) least = Math.min(least, members[seat].hope);
  return least;
}

function matesStake({ band: { members }, lastStake }: Member): number {
  let total = 0;
  for (let seat = 0; seat < members.length; seat++) total += members[seat].lastStake;
  return (total - lastStake) / Math.max(1, members.length - 1);
}

const buys: FormulaFunction = {
  usage: 'buys(hope)',
  meaning: 'The highest stake that costs at most this much Hope',
  args: [1, 1],
  build([tree], checker) {
    const budget = heldWhole(checker.number(tree), 1e9, checker.fail);
    checker.reads('hope');
    const read: Read<number> = (member, asking) =>
      mostStake((member as Member).band.rules.songs, budget(member, asking));
    return { type: 'whole', read, most: 1e9 };
  },
};

export const BAND_VARIABLES: Variables<Member> = {
  [REACH]: { functions: { buys } },
  session: { meaning: 'This session, from 1', read: (member) => member.band.session },
  size: { meaning: 'Seats in the band', read: (member) => member.band.members.length },
  status: { meaning: "The band's status, from 0", read: (member) => member.band.status.index },
  notice: { meaning: "The band's Notice", read: (member) => member.band.notice },
  reveals: { meaning: 'Times that stakes have been revealed', read: (member) => member.band.reveals },
  bandHope: { meaning: "The members' mean Hope", read: (member) => bandHope(member.band) },
  minHope: { meaning: "The poorest member's Hope", read: (member) => minHope(member.band) },
};

export const MEMBER_VARIABLES: Variables<Member> = {
  hope: { meaning: 'Their Hope', read: (member) => member.hope },
  age: { meaning: 'Their age', read: (member) => member.age },
  skill: { meaning: 'Their skill', read: (member) => member.bracket.skill },
  hooked: { meaning: 'Whether they are Hooked', read: (member) => member.hooked },
  partner: { meaning: 'Whether they have a partner', read: (member) => member.partner },
  founder: { meaning: 'Whether they founded the band', read: (member) => member.founder },
  trend: { meaning: 'Their change in Hope over the last session', read: (member) => member.trend },
  freeRides: { meaning: 'Songs in a row on which only others staked', read: (member) => member.freeRides },
  lastStake: { meaning: 'Their last revealed stake', read: (member) => member.lastStake },
  matesStake: { meaning: "The mean of the others' last stakes", read: matesStake },
  ...BAND_VARIABLES,
};

const songStake = { meaning: "The song's total stake", read: (member: Member): number => totalStake(member.band.song) };

export const DEMO_VARIABLES: Variables<Member> = { songStake, ...BAND_VARIABLES };

export const PREMIERE_VARIABLES: Variables<Member> = {
  stake: { meaning: 'Their stake in the song', read: (member) => stakeIn(member.band.song, member.seat) },
  songStake,
  ownSuccesses: { meaning: 'Their own successes', read: (member) => member.ownSuccesses },
  successes: { meaning: "The whole band's successes", read: (member) => member.band.successes },
  ...MEMBER_VARIABLES,
};
