import { roundDown } from '../../dice/rounding.js';
import { rowAt } from '../../kit/rows.js';
import type { Member } from './players.js';
import type { Duty, Rank, Rulebook } from './rulebook.js';
import { ATTRIBUTES, PHYSICAL } from './rules.js';

const CHARISMA = ATTRIBUTES.indexOf('charisma');

/** An officer's character sheet, and the pools that it gives. */
export class Character {
  age = 0;
  /** In the order of ATTRIBUTES. */
  readonly attributes = new Int32Array(ATTRIBUTES.length);
  seamanship = 0;
  leadership = 0;
  discipline = 0;
  aptitude = 0;
  lifePool = 0;
  honor = 0;
  rank: Rank;
  readonly firstRank: Rank;
  private readonly prime: number[];

  constructor(
    readonly book: Rulebook,
    readonly member: Member,
  ) {
    this.prime = ATTRIBUTES.map((name) => member.attributes[name] ?? book.rules.attributes[name]);
    this.firstRank = book.ranks.find(({ name }) => name === member.rank) ?? book.ranks[0];
    this.rank = this.firstRank;
    this.create(member.age[0]);
  }

  create(age: number): void {
    this.rank = this.firstRank;
    this.honor = this.member.honor ?? Math.floor(this.book.rules.reputation.sum / 2);
    this.setAge(age);
  }

  /** Nothing else sets a skill or an attribute, so an officer aged in play equals one created at that age. */
  setAge(age: number): void {
    const { skills, life } = this.book.rules;
    const bracket = rowAt(this.book.ages, age);
    const points = Math.max(0, age - skills.fromAge) * skills.pointsPerYear;
    this.age = age;
    this.seamanship = skills.schooling + roundDown(points * skills.seamanship);
    this.leadership = skills.schooling + roundDown(points * skills.leadership);
    this.discipline = skills.schooling + roundDown(points * skills.discipline);
    this.aptitude = Math.min(bracket.aptitude, this.seamanship);
    let physique = 0;
    for (let index = 0; index < ATTRIBUTES.length; index++) {
      const physical = index < PHYSICAL.length;
      this.attributes[index] = Math.max(1, this.prime[index] + (physical ? bracket.physical : 0));
      if (physical) physique += this.attributes[index];
    }
    this.lifePool = roundDown(physique * life.multiplier);
  }

  get practicality(): number {
    return this.book.rules.reputation.sum - this.honor;
  }

  /** `leads` is true for Leadership and false for Discipline. */
  commandDice(leads: boolean): number {
    return (leads ? this.leadership : this.discipline) + 1 + this.reputationFor(leads, 'dice');
  }

  commandTn(leads: boolean): number {
    const { tn } = this.book.rules.command;
    return this.attributes[CHARISMA] + tn + this.rank.authority + this.reputationFor(leads, 'tn');
  }

  private reputationFor(leads: boolean, part: 'tn' | 'dice'): number {
    if (this.book.rules.reputation.addsTo !== part) return 0;
    return leads ? this.honor : this.practicality;
  }

  dutyDice(unfamiliar: boolean): number {
    return (unfamiliar ? this.aptitude : this.seamanship) + 1;
  }

  dutyTn(duty: Duty, modifier: number): number {
    return this.attributes[duty.tests] + modifier;
  }
}
