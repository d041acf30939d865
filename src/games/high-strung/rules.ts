import {
  actions,
  around,
  asks,
  fraction,
  group,
  list,
  optional,
  perName,
  type Source,
  type Span,
  span,
  table,
  type ValuesOf,
  whole,
  word,
  yesNo,
} from '../../kit/settings.js';
import { PART, SONG_PLAYED, VICE } from './facts.js';
import { AGES, CLUBS, DEMO_CHART, MISHAPS, NASTY_CARDS, STATUSES } from './tables.js';

/** Every rule of High Strung that a scenario may change. A setting is assumed unless it says otherwise. */

export const ATTRIBUTES = ['VOIS', 'FNGR', 'DANS', 'ENRG', 'CUTE', 'SMRT'] as const;
export const MOST_HOPE = 1_000_000;
export const MOST_SESSIONS = 2000;
export const OLDEST = 200;
export const MOST_CLUBS = 100;
export const MOST_SONGS = 100;

const SIGNED = { min: -1e6 };
const postedFor =
  (...rows: string[]) =>
  ({ row }: { row: string }): Source =>
    rows.includes(row) ? 'posted' : 'assumed';
const halfEitherWay = (value: number): Span => [Math.round(value / 2), Math.round(value * 1.5)];

const career = group('How long a career may last', {
  years: whole({
    default: 10,
    min: 1,
    max: MOST_SESSIONS,
    range: [3, 20],
    meaning: 'Years before an unsigned band fades',
  }),
  sessionsPerYear: whole({
    default: 4,
    min: 1,
    max: MOST_SESSIONS,
    range: [2, 8],
    meaning: 'Sessions between birthdays',
  }),
  sessions: optional(
    whole({
      min: 1,
      max: MOST_SESSIONS,
      range: [4, 80],
      meaning: 'The last session, in place of the years',
      replaces: 'career.years',
    }),
  ),
});

const hope = group('Hope and the daily grind', {
  cap: whole({
    default: 999,
    min: 1,
    max: MOST_HOPE,
    range: [20, 999],
    step: 10,
    meaning: 'The most Hope that anyone can hold',
  }),
  grindDice: whole({ default: 7, range: [4, 10], meaning: 'Dice in the daily grind; each success costs 1 Hope' }),
  runaway: whole({ default: 100, range: [50, 200], step: 10, meaning: 'Hope that reports count as a runaway' }),
});

const characters = group('Making a musician', {
  array: list({
    default: [10, 9, 8, 7, 6, 5],
    length: 6,
    source: 'posted',
    meaning: "Attribute values; the first goes to the part's attribute",
  }),
  partnerTn: whole({
    default: 10,
    range: [0, 20],
    step: 2,
    meaning: 'A new musician has a partner on this d20 roll or less',
  }),
  partnerComfort: whole({ default: 1, ...SIGNED, range: [0, 3], meaning: "How far a partner lowers the grind's TN" }),
  parts: table({
    meaning: 'The parts in a band',
    default: { vocal: 'VOIS', riff: 'FNGR', bottom: 'FNGR', rhythm: 'ENRG' },
    row: word({ choices: ATTRIBUTES, source: 'posted', meaning: 'The attribute that this part plays on' }),
  }),
});

const ages = table({
  meaning: 'Age brackets',
  default: AGES,
  orderedBy: 'from',
  row: group('An age bracket', {
    from: whole({ range: around(2), source: postedFor('hippie', 'veteran'), meaning: 'The first age in this bracket' }),
    hope: whole({ range: around(4), source: postedFor('hippie'), meaning: 'Starting Hope at this age' }),
    skill: whole({ max: 1000, range: around(1), meaning: 'Musical skill; a performance check rolls one die more' }),
    grind: whole({ range: around(2), meaning: "The daily grind's TN" }),
    adjust: group(
      'Changes to attributes at this age',
      perName(ATTRIBUTES, (name) =>
        whole({ default: 0, ...SIGNED, range: around(2), meaning: `Added to ${name} at this age` }),
      ),
      postedFor('hippie'),
    ),
  }),
});

const nasty = table({
  meaning: 'The pack of Nasty Cards',
  default: NASTY_CARDS,
  countedBy: 'cards',
  row: group('A kind of Nasty Card', {
    cards: whole({ max: 1000, range: around(4), step: 2, meaning: 'Copies in the pack' }),
    take: whole({
      default: 0,
      range: around(1),
      source: postedFor('seduce'),
      meaning: 'Hope that the winner takes from the loser',
    }),
    takeWithPartner: optional(
      whole({
        range: around(1),
        source: postedFor('seduce'),
        meaning: 'Taken instead if the loser has a partner, who leaves',
      }),
    ),
    tn: whole({ default: 0, ...SIGNED, range: around(2), meaning: "Added to the loser's TN on stage this session" }),
    backfire: yesNo({ default: false, meaning: 'The drawer is the loser' }),
    do: actions('What else the card does'),
  }),
});

const songs = group('Important Songs', {
  flatDice: whole({
    default: 3,
    range: [1, 6],
    source: ({ ruleset }) => (ruleset === 'revised' ? 'posted' : 'assumed'),
    meaning: 'Points of a stake that cost 1 Hope each',
  }),
  costStep: whole({
    default: 0,
    range: [0, 3],
    source: 'posted',
    meaning: 'How much more each further point costs than the last',
  }),
  payout: word({
    default: 'pooled',
    choices: ['pooled', 'own'],
    source: 'reading',
    meaning: "A premiere pays each member the band's successes, or their own",
  }),
  premiereCheck: word({
    default: 'own',
    choices: ['own', 'gig'],
    source: 'posted',
    meaning: "A premiere's TN is a fresh band's total, or the gig's",
  }),
  scalePremiere: yesNo({
    default: false,
    source: 'reading',
    meaning: "Status scales a premiere's TN, as it does a demo's",
  }),
  keep: whole({ default: 3, max: MOST_SONGS, range: [1, 6], meaning: 'Songs that the set list holds' }),
  notice: whole({ default: 1, min: -100, max: 100, range: [0, 3], meaning: 'Notice for each success at a premiere' }),
  revision: word({
    default: 'raise',
    choices: ['raise', 'refund'],
    source: 'reading',
    meaning: 'A newcomer may only raise an old stake, or also lower it for a refund',
  }),
});

const statuses = table({
  meaning: "The band's standing, by Notice",
  default: STATUSES,
  orderedBy: 'from',
  row: group('A status', {
    from: whole({ range: halfEitherWay, step: 25, meaning: 'The Notice at which this status starts' }),
    dice: whole({ range: around(1), source: 'posted', meaning: 'Dice rolled to book a gig' }),
    songScale: fraction({
      max: 100,
      range: around(0.25),
      step: 0.25,
      source: (at) => (at.ruleset === 'revised' ? postedFor('fledgeling', 'struggling')(at) : 'posted'),
      meaning: "Multiplies the band's total to give a demo's TN",
    }),
  }),
});

const booking = group(
  'Getting a gig',
  {
    clubs: span({ default: [2, 7], max: MOST_CLUBS, range: [1, 10], meaning: 'The fewest and most clubs in a city' }),
    need: whole({ default: 3, range: [1, 4], meaning: 'Successes that book a club' }),
    headStartAge: whole({
      default: 26,
      range: [21, 31],
      meaning: 'A band starts at the second status if half its founders are this old',
    }),
  },
  'posted',
);

const clubs = table({
  meaning: 'Tiers of club',
  default: CLUBS,
  row: group('A tier of club', {
    weight: fraction({ range: around(1), step: 1, source: 'posted', meaning: 'How common this tier is' }),
    bookingTn: whole({ ...SIGNED, range: around(2), source: 'posted', meaning: 'The TN to book it' }),
    mishapTn: whole({ range: around(2), source: 'posted', meaning: 'A mishap strikes on this d20 roll or less' }),
    needs: fraction({ range: around(0.5), step: 0.25, meaning: 'Successes a member that make the gig a hit' }),
    hope: whole({ range: around(1), meaning: 'Hope for each member after a hit' }),
    notice: whole({
      default: 0,
      ...SIGNED,
      range: halfEitherWay,
      step: 5,
      meaning: 'Notice after a hit, by which clubs are ranked',
    }),
    flopNotice: whole({ ...SIGNED, range: around(5), step: 5, meaning: 'Notice after a flop' }),
  }),
});

const mishaps = table({
  meaning: 'What can go wrong at a gig',
  default: MISHAPS,
  source: ({ row }) => (['chaos', 'lostVoice', 'calledOff'].includes(row) ? 'assumed' : 'posted'),
  row: group('A mishap', {
    weight: fraction({ range: around(1), step: 1, meaning: 'How common this mishap is' }),
    who: word({
      default: 'all',
      choices: (rules: object) => ['all', 'one', ...PART.words(rules), ...VICE.words(rules)],
      meaning: 'Whose TN it changes: all, one at random, a part, or those Hooked on a vice',
    }),
    tn: whole({ default: 0, ...SIGNED, range: around(1), meaning: 'Added to their TN on stage' }),
    cancel: yesNo({ default: false, meaning: 'The gig is called off, whoever is hit' }),
    do: actions('What else the mishap does'),
  }),
});

const life = group('Life Experiences', {
  vices: table({
    meaning: 'What a musician may seek',
    default: { love: 'CUTE', booze: 'ENRG', drugs: 'SMRT', party: 'DANS' },
    row: word({ choices: ATTRIBUTES, source: 'posted', meaning: "The attribute that is this vice's TN" }),
  }),
  hope: whole({ default: 1, range: [0, 3], source: 'posted', meaning: 'Hope from a good experience' }),
  hookedAt: whole({
    default: 20,
    min: 1,
    range: [15, 21],
    source: 'posted',
    meaning: 'This d20 roll or more Hooks a musician; 21 never does',
  }),
  escapeAt: whole({
    default: 1,
    range: [0, 4],
    source: 'posted',
    meaning: 'This d20 roll or less frees a Hooked musician',
  }),
  tnLoss: whole({
    default: 1,
    max: 1000,
    range: [0, 3],
    source: 'posted',
    meaning: 'TN lost in a vice on being Hooked, and as the habit deepens',
  }),
  relapseStep: whole({
    default: 1,
    max: 1000,
    range: [0, 3],
    source: 'posted',
    meaning: 'How far each escape lowers the roll that Hooks',
  }),
  hookedPenalty: whole({
    default: 1,
    ...SIGNED,
    range: [0, 3],
    meaning: 'Taken from the TN of performance checks while Hooked',
  }),
  deepensOn: word({
    default: 'twenty',
    choices: ['twenty', 'range'],
    source: 'reading',
    meaning: 'A habit deepens on a 20, or on any roll that would Hook',
  }),
  tnLossLasts: word({
    default: 'forever',
    choices: ['forever', 'untilEscape'],
    source: 'reading',
    meaning: 'How long lost TN stays lost',
  }),
  hookedBlocks: word({
    default: 'vices',
    choices: ['vices', 'all'],
    source: 'reading',
    meaning: 'Being Hooked bars other vices, or Hope from gigs and premieres too',
  }),
  spiralAt: whole({
    default: 3,
    min: 1,
    range: [2, 5],
    meaning: 'TN lost in one vice that counts as a spiral, as any relapse does',
  }),
});

const demo = group('Demos', {
  gap: whole({ default: 2, range: [1, 6], meaning: 'Sessions from one demo to the next' }),
  paysHope: yesNo({ default: false, source: 'reading', meaning: "A demo's successes pay Hope, as a premiere's do" }),
  chart: table({
    meaning: "What a demo's successes bring",
    default: DEMO_CHART,
    orderedBy: 'from',
    row: group('A demo result', {
      from: whole({
        range: (value) => (value === 0 ? [0, 0] : around(3)(value)),
        meaning: 'The fewest successes for this result',
      }),
      notice: whole({ default: 0, ...SIGNED, range: halfEitherWay, step: 5, meaning: 'Notice gained' }),
      interest: whole({ default: 0, ...SIGNED, range: around(1), meaning: 'Added to booking TNs until the next demo' }),
      bonus: whole({ default: 0, ...SIGNED, range: around(1), meaning: "Added to the next demo's TN" }),
      deal: optional(
        word({
          choices: ['local', 'national'],
          source: 'posted',
          meaning: 'A record deal; a national one ends the career',
        }),
      ),
      do: actions('What else the result brings'),
    }),
  }),
});

const lineup = group('Changes of line-up', {
  replacements: whole({ default: 3, range: [0, 6], meaning: 'Departures that a band survives' }),
  recruitAge: span({ default: [18, 30], max: OLDEST, range: [16, 45], meaning: 'The youngest and oldest newcomer' }),
});

const house = group('House rules, as formulas', {
  maxStake: optional(asks({ answer: 'whole', meaning: 'Caps every stake' })),
  mayDraw: optional(asks({ answer: 'yesNo', meaning: 'Who may draw a Nasty Card' })),
  premiereHope: optional(
    asks({
      answer: 'number',
      facts: SONG_PLAYED,
      meaning: "Replaces a member's gain from a premiere",
      replaces: 'songs.payout',
    }),
  ),
  grindDice: optional(
    asks({ answer: 'number', meaning: "Replaces a member's dice in the daily grind", replaces: 'hope.grindDice' }),
  ),
});

export const RULES = {
  career,
  hope,
  characters,
  ages,
  nasty,
  songs,
  statuses,
  booking,
  clubs,
  mishaps,
  life,
  demo,
  lineup,
  house,
};
export type Rules = ValuesOf<typeof RULES>;
