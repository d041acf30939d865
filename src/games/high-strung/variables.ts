import { highest, lowest, playedBefore, sumOf, wholeFunction } from '../../kit/index.js';
import { game, type Musician, signed } from './band.js';
import { PART, vicesOrNone } from './facts.js';
import { becomeHooked, escapeHabit, totalTnLost } from './habits.js';
import { attributeOf, updateSheet } from './musician.js';
import { ATTRIBUTES } from './rules.js';
import { buys } from './stakes.js';

/** What formulas and reports can read, beyond the state that is declared with a meaning. */

/** A mechanic Hooks a member by naming a vice, and frees them with "none". */
function setVice(member: Musician, word: string): void {
  const vice = member.book.vices.find((each) => each.word === word);
  if (member.hookedOn && member.hookedOn !== vice) escapeHabit(member, member.hookedOn);
  if (vice && !member.hookedOn) becomeHooked(member, vice);
}

/** The vice with the most lost is restored first. More is lost in their own vice, or their best. */
function setTnLost(member: Musician, wanted: number): void {
  const { book, tnLost } = member;
  const change = Math.max(0, wanted) - totalTnLost(member);
  if (change > 0) tnLost[(member.hookedOn ?? member.bestVice).index] += change;
  for (let left = -change; left > 0; ) {
    const { index } = highest(book.vices, (vice) => tnLost[vice.index]);
    const restored = Math.min(left, tnLost[index]);
    tnLost[index] -= restored;
    left -= restored;
  }
  updateSheet(member);
}

game.variables({
  career: {
    status: { meaning: "The band's status, from 0", read: (band) => band.status.index },
    bandHope: {
      meaning: "The members' mean Hope",
      type: 'fraction',
      read: ({ members }) => sumOf(members, (member) => member.hope) / members.length,
    },
    minHope: { meaning: "The poorest member's Hope", read: ({ members }) => lowest(members, ({ hope }) => hope).hope },
  },
  member: {
    founder: { meaning: 'Whether they founded the band', type: 'yesNo', read: (member) => member.founder },
    id: { meaning: 'A number that no other musician of the career has', read: (member) => member.id },
    part: { ...PART, read: (member) => member.part.word },
    matesStake: {
      meaning: "The mean of the others' last stakes",
      type: 'fraction',
      read: ({ career: { members }, lastStake }) =>
        (sumOf(members, (member) => member.lastStake) - lastStake) / Math.max(1, members.length - 1),
    },
    hooked: {
      meaning:
        'Whether they are Hooked. Setting it Hooks them on their best vice, or frees them. That counts as a Hooking or an escape, with its lasting effects, but brings no moment',
      type: 'yesNo',
      read: (member) => member.hookedOn !== undefined,
      write: (member, isHooked: boolean) => setVice(member, isHooked ? (member.hookedOn ?? member.bestVice).word : ''),
    },
    vice: {
      meaning: 'The vice that they are Hooked on, or "none". Setting it Hooks or frees them',
      type: 'word',
      words: vicesOrNone,
      read: (member) => member.hookedOn?.word ?? 'none',
      write: setVice,
    },
    tnLost: {
      meaning:
        'The TN that they have lost, in all vices. Lowering it restores the worst first. Raising it takes from their own vice, or else their best',
      read: totalTnLost,
      write: setTnLost,
    },
    ...Object.fromEntries(
      ATTRIBUTES.map((name, attribute) => [
        name,
        { meaning: `Their ${name}, at their age`, read: (member: Musician) => attributeOf(member, attribute) },
      ]),
    ),
  },
});

game.formulaFunction(
  'buys',
  wholeFunction('buys(hope)', 'The highest stake that costs at most this much Hope', ({ rules }: Musician, hope) =>
    buys(rules.songs, hope),
  ),
);

game.metrics({
  career: {
    sessions: ['Sessions in a career', (band) => band.session],
    memberSessions: ['Sessions times seats', (band) => (band.session - playedBefore(band)) * band.members.length],
  },
  everyone: {
    escapes: ['Escapes from a habit', (member) => member.newEscapes],
    burnouts: ['Burnouts in a career', (member) => member.burnedOut],
    spirals: ['Members who spiral', (member) => member.hasSpiralled],
  },
  founder: {
    signed: ['is there at the signing', (member) => signed.isReached(member.career) && !member.isLeaving, 'share'],
    hooked: [
      'is ever Hooked',
      ({ book, hookings, seat }) => hookings > 0 || book.founders[seat].hookedOn !== undefined,
      'share',
    ],
    sessions: ['stays, in sessions', (member) => member.career.session],
  },
});
