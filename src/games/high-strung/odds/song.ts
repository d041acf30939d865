import { compileFormula, type Formula, FormulaError, type Subject, type Variables } from '../../../formula/formula.js';
import { listed, namedRows, roundDown, rowAt } from '../../../kit/index.js';
import { sum } from '../../../kit/tables.js';
import { after, Chances, certain, type Distribution, mapped, plus, poolOdds } from '../../../stats/distribution.js';
import { InputError } from '../../../text/problem.js';
import type { BandSetup } from '../players.js';
import type { Rules } from '../rules.js';
import { pointCost, stakeCost } from '../stakes.js';

export interface Check {
  dice: number;
  tn: number;
}

export interface StakedPoint {
  /** From 1. The one after the last staked shows what another would do. */
  point: number;
  cost: number;
  /** The Hope that this point adds on average, with everyone else's stakes as given. */
  toStaker: number;
  toBand: number;
}

/** `mean` and `distribution` are of the band's successes, which is each member's Hope when the payout is pooled. */
export interface SongOdds extends Distribution {
  tn: Distribution;
  members: (Check & { stake: number; cost: number; hope: Distribution; points: StakedPoint[] })[];
}

export const MOST_STAKE = 1000;
/** A house formula is worked through for every roll of every stake, so it takes smaller songs. */
const MOST_STAKE_BY_FORMULA = 40;

const KNOWN = ['stake', 'songStake', 'ownSuccesses', 'successes', 'size'] as const;
type Roll = Subject & Record<(typeof KNOWN)[number], number>;

type Written = Pick<Formula<never, number>, 'text' | 'reads'>;

const ROLL_VARIABLES: Variables<Roll> = Object.fromEntries(
  KNOWN.map((name) => [name, { meaning: name, read: (roll: Roll) => roll[name] }]),
);

/** A house formula, if it reads only what is known here. */
function following(name: string, { text, reads }: Written, known: Variables<Roll>): (roll: Roll) => number {
  const key = `rules.house.${name}`;
  const unknown = reads.filter((read) => !(read in known));
  if (unknown.length > 0)
    throw new InputError(`exact odds cannot follow a ${name} that uses ${listed(unknown)}. Use "run" for it.`, { key });
  const formula = compileFormula(text, known, 'whole');
  return (roll) => {
    try {
      return formula(roll);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      throw new InputError(`${error.message}. Guard each division with if().`, { key });
    }
  };
}

/** The performance checks of a band of clean founders, at their youngest. */
export function checksOf({ members, rules }: BandSetup): Check[] {
  return members.map(({ age, part, attributes, skill: own }) => {
    const { skill, adjust } = rowAt(namedRows(rules.ages), age[0]);
    const attribute = rules.characters.parts[part];
    return { dice: (own ?? skill) + 1, tn: (attributes[attribute] ?? rules.characters.array[0]) + adjust[attribute] };
  });
}

/** A premiere whose TN has a known distribution. */
class Premiere {
  private readonly formula: ((roll: Roll) => number) | undefined;
  /** TNs of 20 and more are alike. */
  private readonly tns: Distribution;

  constructor(
    private readonly rules: Rules,
    tn: Distribution,
  ) {
    this.tns = mapped(tn, (value) => Math.min(20, value));
    const { premiereHope } = rules.house;
    this.formula = premiereHope && following('premiereHope', premiereHope, ROLL_VARIABLES);
  }

  successes(dice: number): Distribution {
    return after(this.tns, (tn) => poolOdds(dice, tn));
  }

  private paidDice(stakes: number[], seat: number): number {
    return this.rules.songs.payout === 'own' ? stakes[seat] + 1 : sum(stakes) + stakes.length;
  }

  hope(stakes: number[], seat: number): Distribution {
    const songStake = sum(stakes);
    if (songStake === 0) return certain(0);
    if (!this.formula) return this.successes(this.paidDice(stakes, seat));
    const chances = new Chances();
    const roll = { stake: stakes[seat], songStake, size: stakes.length } as Roll;
    for (const tn of this.tns.distribution) {
      const others = poolOdds(songStake + stakes.length - roll.stake - 1, tn.value).distribution;
      for (const own of poolOdds(roll.stake + 1, tn.value).distribution) {
        for (const rest of others) {
          roll.ownSuccesses = own.value;
          roll.successes = own.value + rest.value;
          chances.add(this.formula(roll), tn.p * own.p * rest.p);
        }
      }
    }
    return chances.finish();
  }

  meanHope(stakes: number[], seat: number): number {
    return this.formula || sum(stakes) === 0
      ? this.hope(stakes, seat).mean
      : (this.paidDice(stakes, seat) * this.tns.mean) / 20;
  }
}

/** The rules cut every stake to this. */
function highestStake({ hope, house: { maxStake } }: Rules, size: number): number {
  if (!maxStake) return hope.cap;
  return Math.min(hope.cap, following('maxStake', maxStake, { size: ROLL_VARIABLES.size })({ size } as Roll));
}

function stakedPoints(premiere: Premiere, rules: Rules, stakes: number[], seat: number): StakedPoint[] {
  const last = Math.min(stakes[seat] + 1, highestStake(rules, stakes.length));
  const means = Array.from({ length: last + 1 }, (_, stake) =>
    stakes.map((__, paid) => premiere.meanHope(stakes.with(seat, stake), paid)),
  );
  return means.slice(1).map((now, before) => ({
    point: before + 1,
    cost: pointCost(rules.songs, before + 1),
    toStaker: now[seat] - means[before][seat],
    toBand: sum(now) - sum(means[before]),
  }));
}

/** `songScale` is the band's status's. The cap on the Hope gained is left out. */
export function songOdds(rules: Rules, wished: number[], checks: Check[], songScale: number): SongOdds {
  const stakes = wished.map((stake) => Math.min(stake, highestStake(rules, wished.length)));
  if (rules.house.premiereHope && sum(stakes) > MOST_STAKE_BY_FORMULA) {
    throw new InputError(
      `with a premiereHope formula, the stakes may add up to ${MOST_STAKE_BY_FORMULA}. Lower them, or use "run".`,
    );
  }
  const total = checks.reduce((so, { dice, tn }) => plus(so, poolOdds(dice, tn)), certain(0));
  const tn = mapped(total, (value) => (rules.songs.scalePremiere ? roundDown(value * songScale) : value));
  const premiere = new Premiere(rules, tn);
  const members = stakes.map((stake, seat) => ({
    ...checks[seat],
    stake,
    cost: stakeCost(rules.songs, stake),
    hope: premiere.hope(stakes, seat),
    points: stakedPoints(premiere, rules, stakes, seat),
  }));
  return { ...(sum(stakes) === 0 ? certain(0) : premiere.successes(sum(stakes) + stakes.length)), tn, members };
}
