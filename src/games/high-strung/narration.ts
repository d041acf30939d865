import type { Dice } from '../../dice/dice.js';
import type { Narrator } from '../../kit/game.js';
import { listed, spoken } from '../../text/names.js';
import { counted, signedFigure } from '../../text/numbers.js';
import type { Band } from './band.js';
import { Line } from './ledger.js';
import { attributeOf, type Member, tnLost } from './member.js';
import { Count, type Ending, HOPE_LINES } from './metrics.js';
import { Purpose } from './purposes.js';
import type { Card, Club, DemoResult, Mishap } from './rows.js';
import { ATTRIBUTES } from './rules.js';
import { type Song, songNumber, stakeIn, totalStake } from './set-list.js';

const CAUSES: Partial<Record<Line, string>> = {
  [Line.Start]: 'to start with',
  [Line.Recruit]: 'to start with',
  [Line.Gig]: 'from the gig',
  [Line.Premiere]: 'from the song',
  [Line.Life]: 'from the experience',
  [Line.Refund]: 'refunded',
  [Line.Taken]: 'from the card',
  [Line.Invest]: 'on the stake',
  [Line.Grind]: 'to the grind',
  [Line.Stolen]: 'to the card',
  [Line.Overflow]: 'over the cap',
  [Line.Dumped]: 'on leaving',
};

const POOLS: Partial<Record<Purpose, string>> = {
  [Purpose.Booking]: 'for a booking',
  [Purpose.Gig]: 'on stage',
  [Purpose.PremiereCheck]: "for the premiere's TN",
  [Purpose.Premiere]: 'for the premiere',
  [Purpose.DemoCheck]: 'in the studio',
  [Purpose.Demo]: 'for the demo',
  [Purpose.Grind]: 'against the daily grind',
};

const ENDINGS: Record<Ending, string> = {
  [Count.Signed]: 'A national label signs the band.',
  [Count.BrokeUp]: 'Too many have left. The band breaks up.',
  [Count.Faded]: 'Time runs out. The band fades away.',
};

/** Tells a career in the game's words. The rules call it only in a replay. */
export class Narration {
  /** The career's dice, which also report each pool. */
  readonly dice: Dice;
  private band!: Band;
  private readonly newcomers: number[] = [];

  constructor(
    private readonly narrator: Narrator,
    dice: Dice,
  ) {
    this.dice = Object.assign(Object.create(dice), {
      startCareer: (career: number): void => dice.startCareer(career),
      startSession: (session: number): void => dice.startSession(session),
      pool: (size: number, tn: number, purpose: Purpose, seat: number): number => {
        const successes = dice.pool(size, tn, purpose, seat);
        this.rolls(size, tn, purpose, seat, successes);
        return successes;
      },
    });
  }

  private seatName(seat: number): string {
    return this.band.book.setup.members[seat].name;
  }

  private name({ seat, founder }: Member): string {
    if (founder) return this.seatName(seat);
    return `${this.seatName(seat)}'s replacement${this.newcomers[seat] > 1 ? ` no. ${this.newcomers[seat]}` : ''}`;
  }

  private vice(member: Member): string {
    return spoken(this.band.book.vices[member.vice]);
  }

  private tell(member: Member, event: string, text: string, facts: Record<string, unknown> = {}): void {
    this.narrator.say(`${this.name(member)} ${text}.`, { event, seat: member.seat + 1, ...facts });
  }

  private rolls(dice: number, tn: number, purpose: Purpose, seat: number, successes: number): void {
    const text = `rolls ${counted(dice, 'die', 'dice')} at TN ${tn} ${POOLS[purpose]}: ${counted(successes, 'success', 'successes')}`;
    const facts = { dice, tn, successes };
    if (purpose === Purpose.Booking) this.narrator.say(`The band ${text}.`, { event: 'pool', ...facts });
    else if ((purpose === Purpose.Premiere || purpose === Purpose.Demo) && !this.band.book.ownSuccessesMatter) {
      const shares = this.band.members.map(
        (member) => `${this.name(member)} ${stakeIn(this.band.song, member.seat) + 1}`,
      );
      this.narrator.say(`The band ${text} (dice: ${shares.join(', ')}).`, { event: 'pool', ...facts });
    } else this.tell(this.band.members[seat], 'pool', text, facts);
  }

  forms(band: Band): void {
    this.band = band;
    this.narrator.chapter('The band forms');
  }

  formed(): void {
    const clubs: string[] = [];
    for (let venue = this.band.firstVenue; venue; venue = venue.next) clubs.push(spoken(venue.club.name));
    this.narrator.say(`The city's clubs: ${listed(clubs) || 'none'}.`, { event: 'city', clubs });
  }

  arrives(member: Member): void {
    const { seat, age, founder } = member;
    this.newcomers[seat] = founder ? 0 : this.newcomers[seat] + 1;
    const attributes = ATTRIBUTES.map((name, index) => `${name} ${attributeOf(member, index)}`).join(', ');
    const part = spoken(this.band.book.setup.members[seat].part);
    this.tell(
      member,
      'arrives',
      `joins on ${part}, aged ${age} and ${member.partner ? 'with a partner' : 'single'}: ${attributes}`,
      { age },
    );
  }

  opensSession(): void {
    this.closesSession();
    const { session, status, notice } = this.band;
    this.narrator.chapter(`Session ${session}`);
    this.narrator.say(`The band is ${spoken(status.name)}, with ${notice} Notice.`, {
      event: 'status',
      status: status.name,
      notice,
    });
  }

  private closesSession(): void {
    for (const { seat, hope } of this.band.members) this.narrator.plot(this.seatName(seat), hope);
  }

  hope(member: Member, change: number, line: Line): void {
    if (change === 0) return;
    const text = `${change > 0 ? 'gains' : 'loses'} ${Math.abs(change)} Hope ${CAUSES[line]}, and has ${member.hope}`;
    const cause = HOPE_LINES.find((entry) => entry.line === line)?.name;
    this.tell(member, 'hope', text, { change, cause, hope: member.hope });
  }

  playsCard(drawer: Member, mate: Member, card: Card, splitsUp: number): void {
    const loser = this.name(card.backfire ? drawer : mate);
    const effects = [
      `draws a Nasty Card on ${this.name(mate)}: ${spoken(card.name)}`,
      card.backfire && 'It backfires',
      splitsUp && `${loser} loses a partner`,
      card.tn !== 0 && `${loser} plays at ${signedFigure(card.tn)} TN tonight`,
    ];
    this.tell(drawer, 'card', effects.filter(Boolean).join('. '), { card: card.name, target: mate.seat + 1 });
  }

  reworks(member: Member, song: Song, stake: number): void {
    const held = stakeIn(song, member.seat);
    const text =
      stake === held
        ? `leaves the stake in song ${songNumber(song)} at ${held}`
        : `reworks song ${songNumber(song)}, from a stake of ${held} to ${stake}`;
    this.tell(member, 'rework', text, { song: songNumber(song), held, stake });
  }

  reveals(song: Song): void {
    const stakes = this.band.members.map((member) => member.stake);
    const shown = this.band.members.map((member) => `${this.name(member)} ${stakes[member.seat]}`).join(', ');
    const outcome = totalStake(song) > 0 ? `That is Important Song ${songNumber(song)}` : 'The song is filler';
    this.narrator.say(`The stakes are revealed: ${shown}. ${outcome}.`, { event: 'stakes', stakes });
  }

  tries(club: Club, booked: boolean): void {
    const text = `A ${spoken(club.name)} club ${booked ? 'books the band' : 'says no'}.`;
    this.narrator.say(text, { event: 'booking', club: club.name, booked });
  }

  suffers(mishap: Mishap, hit: number): void {
    const victims = this.band.members.filter(({ seat }) => (hit >> seat) & 1).map((member) => this.name(member));
    const harm = victims.length > 0 ? `${signedFigure(mishap.tn)} TN for ${listed(victims)}` : 'It touches nobody';
    const text = `A mishap: ${spoken(mishap.name)}. ${mishap.cancel ? 'The gig is off' : harm}.`;
    this.narrator.say(text, { event: 'mishap', mishap: mishap.name });
  }

  playsGig(club: Club, total: number, notice: number): void {
    const text = `The band's total is ${total} and needs ${club.hit}: a ${total >= club.hit ? 'hit' : 'flop'}, for ${signedFigure(notice)} Notice.`;
    this.narrator.say(text, { event: 'gig', total, notice });
  }

  premieres(song: Song, tn: number, successes: number): void {
    const number = songNumber(song);
    const text = `Song ${number} has its premiere: ${counted(successes, 'success', 'successes')} in all.`;
    this.narrator.say(text, { event: 'premiere', song: number, tn, successes });
  }

  records(song: Song, tn: number, successes: number, result: DemoResult): void {
    const number = songNumber(song);
    const text = `The demo of song ${number} scores ${successes}: ${spoken(result.name)}.`;
    this.narrator.say(text, { event: 'demo', song: number, tn, successes, result: result.name });
  }

  seeks(member: Member, roll: number): void {
    this.tell(member, 'life', `seeks ${this.vice(member)} at TN ${member.viceTn} and rolls ${roll}`, {
      tn: member.viceTn,
      roll,
    });
  }

  isHooked(member: Member): void {
    const splitsUp = member.partner && member.vice === this.band.book.love;
    const text = `is Hooked on ${this.vice(member)}${member.escapes > 0 ? ', a relapse' : ''}${splitsUp ? ', and loses a partner' : ''}`;
    this.tell(member, 'hooked', text);
  }

  losesTn(member: Member): void {
    this.tell(member, 'tnLost', `is down ${tnLost(member, member.vice)} TN in ${this.vice(member)}`);
  }

  escapes(member: Member): void {
    this.tell(
      member,
      'escape',
      `escapes ${this.vice(member)}, but will now be Hooked on ${member.hookedTarget} or more`,
    );
  }

  burnsOut(member: Member): void {
    this.tell(member, 'burnout', 'burns out and leaves');
  }

  isDumped(member: Member): void {
    this.tell(member, 'dumped', 'is dumped');
  }

  ages(member: Member): void {
    this.tell(member, 'ages', `turns ${member.age} and is now a ${spoken(member.bracket.name)}`, { age: member.age });
  }

  ends(ending: Ending): void {
    this.closesSession();
    this.narrator.say(ENDINGS[ending], { event: 'ending' });
  }
}
