import { type Roll, sumOf } from '../../kit/index.js';
import { type Band, game, type Musician } from './band.js';
import { CLUB } from './facts.js';
import type { Club } from './rulebook.js';

/** The performance check, which gigs, premieres and demos share. */

export const performance = game.around('performance', {
  comes: "each member's performance check, seat by seat",
  facts: {
    occasion: { meaning: 'What the check is for', type: 'word', words: ['gig', 'premiere', 'demo'] },
    club: { ...CLUB, meaning: "The club's tier, or no word at all at a demo" },
  },
});

/** Everyone's check, added up. Sabotage and mishaps count on stage at a club, but not in the studio. */
export function bandTotal(band: Band, check: Roll, club?: Club): number {
  return sumOf(band.members, (member) => {
    const tn = member.partTn + (club ? member.stage : 0);
    return check.pool(member, { dice: member.skill + 1, tn, occasion: check.name, club: club?.word ?? '' });
  });
}

/** Being Hooked may bar the Hope from playing. */
export function earns(member: Musician): boolean {
  return member.rules.life.hookedBlocks === 'vices' || !member.hookedOn;
}
