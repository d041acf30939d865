import { type FormulaOdds, formulaOdds } from '../formula/odds/odds.js';
import { highStrung } from '../games/high-strung/index.js';
import { HIGHEST_TN, type LifeOdds, lifeOdds, MOST_GIGS } from '../games/high-strung/odds/life.js';
import { type Check, checksOf, MOST_STAKE, type SongOdds, songOdds } from '../games/high-strung/odds/song.js';
import type { BandSetup } from '../games/high-strung/players.js';
import type { Span } from '../kit/settings.js';
import { readScenario, type ScenarioOptions } from '../scenario/scenario.js';
import { compileSetup } from '../scenario/setup.js';
import { readChoice, readNumber } from '../scenario/values.js';
import { type Distribution, poolOdds } from '../stats/distribution.js';
import { counted } from '../text/numbers.js';
import { InputError } from '../text/problem.js';
import { checkedOdds } from './odds-options.js';
import { checkOptions, LIST, NUMBER_OR_TEXT, TEXT } from './options.js';

export type { Check, Distribution, FormulaOdds, LifeOdds, SongOdds };

const MOST_DICE = 1_000_000;

type Whole = number | string;

export interface OddsRules extends Pick<ScenarioOptions, 'set' | 'readFile'> {
  ruleset?: string;
  /** Hears of an option or setting that does not change the answer. */
  onWarning?(message: string): void;
}

function whole(option: string, value: Whole | undefined, bounds: Span): number {
  const place = { file: `--${option}` };
  if (value === undefined) throw new InputError('this question needs it. See "hopesim odds --help".', place);
  return readNumber({ value: String(value), place }, bounds, true);
}

function setupOf({ ruleset, set, readFile }: OddsRules): BandSetup {
  const { cells } = readScenario({ ruleset }, { game: highStrung, set, readFile });
  return compileSetup(highStrung, cells[0].setup) as BandSetup;
}

const unchecked = {
  pool({ dice, tn, ...rules }: OddsRules & { dice?: Whole; tn?: Whole }): Distribution {
    // No rule changes a pool, but a misspelt one is still a mistake.
    setupOf(rules);
    return poolOdds(whole('dice', dice, [0, MOST_DICE]), whole('tn', tn, [-1000, 1000]));
  },

  /** Without `checks`, the band's are used. Without `status`, the first. */
  song({
    stakes,
    checks,
    status,
    ...options
  }: OddsRules & { stakes?: Whole[]; checks?: { dice: Whole; tn: Whole }[]; status?: string }): SongOdds {
    const setup = setupOf(options);
    const { statuses } = setup.rules;
    const staked = (stakes ?? [undefined]).map((stake) => whole('stakes', stake, [0, MOST_STAKE]));
    const rolled =
      checks?.map(({ dice, tn }) => ({
        dice: whole('checks', dice, [0, 100]),
        tn: whole('checks', tn, [-1000, 1000]),
      })) ?? checksOf(setup);
    if (staked.length !== rolled.length || staked.length < 1 || staked.length > highStrung.seats[1]) {
      throw new InputError(
        `found ${counted(staked.length, 'stake')} and ${counted(rolled.length, 'performance check')}. Give --stakes and --checks one each for 1 to ${highStrung.seats[1]} members.`,
      );
    }
    const names = Object.keys(statuses);
    return songOdds(
      setup.rules,
      staked,
      rolled,
      statuses[readChoice({ value: status ?? names[0], place: { file: '--status' } }, 'status', names)].songScale,
    );
  },

  life({ gigs, tn, ...rules }: OddsRules & { gigs?: Whole; tn?: Whole }): LifeOdds {
    return lifeOdds(
      setupOf(rules).rules,
      whole('gigs', gigs, [0, MOST_GIGS]),
      whole('tn', tn, [-HIGHEST_TN, HIGHEST_TN]),
    );
  },
};

/** Exact answers about a formula of dice, or about High Strung's, as `hopesim odds` gives. */
export const odds = {
  formula(question: string | { formula: string }): FormulaOdds {
    const options = typeof question === 'string' ? { formula: question } : question;
    checkOptions(options, { formula: TEXT });
    return formulaOdds(options.formula ?? '');
  },
  pool: checkedOdds(unchecked.pool, { dice: NUMBER_OR_TEXT, tn: NUMBER_OR_TEXT }),
  song: checkedOdds(unchecked.song, { stakes: LIST, checks: LIST, status: TEXT }),
  life: checkedOdds(unchecked.life, { gigs: NUMBER_OR_TEXT, tn: NUMBER_OR_TEXT }),
};
