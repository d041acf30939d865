import { type PlayerOption, playerOption } from '../../kit/index.js';
import { viceWords } from './facts.js';
import { type BandSetup, DECISIONS, STRATEGIES, TARGETS } from './players.js';

/** The ways to play that `audit` searches, and the options that it bans and forces. */

const NOTHING = '0';
const EVERYTHING = 'hope';

/** Keeps some Hope back and spends a share of the rest, and always at least a point. */
const SHARES = [1, 4, 8]
  .flatMap((reserve) =>
    [1, 2, 3, 5].map(
      (parts) => `max(1, buys(${parts === 1 ? `hope - ${reserve}` : `(hope - ${reserve}) / ${parts}`}))`,
    ),
  )
  .slice(1);
const ALWAYS_STAKING = ['1', '2', '3', '4', ...SHARES];
const STAKES = [
  ...new Set([
    ...Object.values(STRATEGIES).map(({ changes }) => String(changes.invest ?? DECISIONS.invest.default)),
    ...ALWAYS_STAKING,
  ]),
];
const DRAWS = ['false', 'hope <= 2', 'hope <= 4', 'hope <= 8', 'hope < bandHope', 'true'];
const TOGETHER = {
  'policy.write': ['true', 'minHope >= 3', 'minHope >= 6', 'bandHope >= 8', 'bandHope >= 12', 'bandHope >= 18'],
  'policy.demo': ['true', 'songStake >= 8', 'songStake >= 12', 'songStake >= 16', 'status >= 1', 'status >= 2'],
  'policy.dump': ['false', 'freeRides >= 2', 'hooked'],
};

const vicesOf = ({ rules }: BandSetup): string[] => Object.keys(rules.life.vices);

function answers(setup: BandSetup): Record<string, string[]> {
  return {
    invest: STAKES,
    nasty: DRAWS,
    target: [...TARGETS],
    seek: ['best', 'random', ...vicesOf(setup)],
    ...TOGETHER,
  };
}

function options(setup: BandSetup): PlayerOption[] {
  const vices = vicesOf(setup);
  const targets = TARGETS.filter((target) => target !== 'random');
  const cards = [
    playerOption('Drawing Nasty Cards', 'nasty'),
    ...targets.map((target) => playerOption(`Targeting the ${target}`, 'target', target, targets)),
  ];
  return [
    { name: 'Staking on songs', decision: 'invest', banned: [NOTHING], forced: [...ALWAYS_STAKING, EVERYTHING] },
    playerOption('Going all in', 'invest', EVERYTHING, STAKES),
    ...(setup.members.length > 1 ? cards : []),
    // "best" and "random" may land on any vice, so a ban leaves only the others by name.
    ...(vices.length > 1 ? vices : []).map((vice) => playerOption(`Seeking ${viceWords(vice)}`, 'seek', vice, vices)),
  ];
}

export const AUDIT = {
  payoff: 'seatN.signed',
  sharedPayoff: 'signed',
  answers,
  options,
  freeRide: { decision: 'invest', answer: NOTHING },
};
