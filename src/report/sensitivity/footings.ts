import type { ClaimFooting, Overturn } from '../../analysis/sensitivity/overturn.js';
import type { Game } from '../../kit/game.js';
import { valueText as settingText } from '../../scenario/listing.js';
import { hasNeverVaried } from '../../stats/support.js';
import { capitalised, listed } from '../../text/names.js';
import { counted } from '../../text/numbers.js';
import type { Prose } from '../document.js';
import { differenceText, estimateText, evidenceText, FOOTING_WORDS, pointText, VERDICT_WORDS } from '../phrases.js';
import { presented, replacementWords, searchNames, some } from '../wording.js';

/** What each claim rests on. */

const NAMED_OVERTURNS = 2;

/** A claim that holds as written is called safe only if it survived. */
export function standing({ claim, tried, overturnedBy, doubtful }: ClaimFooting): string {
  if (claim.verdict !== 'pass' || tried === 0) return VERDICT_WORDS[claim.verdict];
  if (overturnedBy.length > 0) return FOOTING_WORDS.overturned;
  return doubtful.length > 0 ? FOOTING_WORDS.shaky : FOOTING_WORDS.firm;
}

const change = ({ path, to, value }: Overturn, game: Game): string => replacementWords(game, path, to, value);

function restsOn({ claim, tried, overturnedBy, doubtful, unsettledBy }: ClaimFooting, game: Game): string {
  if (claim.verdict === 'undecided') return 'Not tested, as the claim itself is too close to call.';
  if (tried === 0) return 'No assumed setting or reading was tried.';
  const ways = (changes: Overturn[]): string => {
    const more = changes.length - NAMED_OVERTURNS;
    const named = changes.slice(0, NAMED_OVERTURNS).map((each) => change(each, game));
    return `${named.join(', or ')}.${more > 0 ? ` There ${more > 1 ? `are ${more} other ways` : 'is one other way'}.` : ''}`;
  };
  if (overturnedBy.length > 0) return `It ${claim.verdict === 'pass' ? 'fails' : 'holds'} if you ${ways(overturnedBy)}`;
  if (doubtful.length > 0)
    return `It seems to ${claim.verdict === 'pass' ? 'fail' : 'hold'}, though not beyond doubt, if you ${ways(doubtful)}`;
  const constant = unsettledBy.filter(({ estimate }) => hasNeverVaried(estimate)).length;
  const open = unsettledBy.length - constant;
  const close = open > 0 ? `, though ${counted(open, 'change is', 'changes are')} too close to call` : '';
  const unseen =
    constant > 0
      ? ` With ${counted(constant, 'change')} the figure never varied, though a rare exception may have been missed.`
      : '';
  const [does, doesNot] =
    claim.verdict === 'pass' ? ['overturns it', 'overturn it'] : ['makes it hold', 'make it hold'];
  const none =
    tried > 1 ? `None of the ${counted(tried, 'setting')} tried ${does}` : `The one setting tried does not ${doesNot}`;
  return `${none}${close}.${unseen}`;
}

function saying({ claim: { says, point } }: ClaimFooting, game: Game): string {
  return says + (pointText(point) && ` (${searchNames(game).point(point)})`);
}

/** Empty if no claim both holds and was tested. */
export function trustAnswer(claims: ClaimFooting[], game: Game, narrowed: boolean): string {
  const [firm, shaky, overturned] = Object.values(FOOTING_WORDS).map((word) =>
    claims.filter((each) => standing(each) === word),
  );
  if (firm.length + shaky.length + overturned.length === 0) return '';
  const named = listed(
    some(
      firm.map((each) => `"${saying(each, game)}"`),
      3,
    ),
  );
  const what = narrowed ? 'the changes tried' : 'every assumption tried';
  const unproven = claims.filter(({ claim }) => claim.verdict !== 'pass').length;
  const untried = claims.length - unproven - firm.length - shaky.length - overturned.length;
  return [
    firm.length === 0
      ? `No claim survives ${what}.`
      : `${firm.length} of ${counted(claims.length, 'claim')} ${firm.length > 1 ? 'survive' : 'survives'} ${what}: ${named}.`,
    narrowed && firm.length > 0 && `Another assumption may still overturn ${firm.length > 1 ? 'them' : 'it'}.`,
    overturned.length > 0 &&
      `${overturned.length} can be overturned by changing one assumed number, or one reading of the rules.`,
    shaky.length > 0 && `${counted(shaky.length, 'is', 'are')} in doubt.`,
    untried > 0 && `${counted(untried, 'holds', 'hold')} as written, with no assumption to try.`,
    unproven > 0 && `${counted(unproven, 'is', 'are')} not shown to hold even as written.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function trustSection(claims: ClaimFooting[], game: Game, narrowed: boolean): Prose {
  const moved = narrowed
    ? 'These verdicts cover only the named settings. Each that is assumed was moved alone, as far as is plausible, and each that is an unclear rule'
    : 'Each assumed setting was moved alone, as far as is plausible, and each unclear rule';
  return {
    heading: 'Which claims can you trust?',
    paragraphs: [
      `${moved} was read the other way, unless the game allows no such change alone. The smallest changes are named first. Claims are judged on careers of their own, so the evidence for one may differ a little from the same figure above.`,
    ],
    table: {
      columns: ['Verdict', 'Claim', 'What it rests on'],
      rows: claims.map((each) => [standing(each), saying(each, game), restsOn(each, game)]),
    },
  };
}

export function overturnSection(footing: ClaimFooting, game: Game): Prose {
  const { claim, overturnedBy, doubtful, unsettledBy } = footing;
  const metric = presented(footing.metric, game);
  const doubt = ({ estimate }: Overturn): string =>
    hasNeverVaried(estimate) ? `, on only ${counted(estimate.n, 'career')}` : ', too close to call';
  const rows = [...overturnedBy, ...doubtful, ...unsettledBy].map((each) => [
    capitalised(change(each, game)),
    `${(claim.versus ? differenceText : estimateText)(each.estimate, metric)}${overturnedBy.includes(each) ? '' : doubt(each)}`,
    `${each.path}: ${settingText(each.to)}`,
  ]);
  return {
    heading: `The evidence: ${saying(footing, game)}`,
    folded: true,
    paragraphs: [evidenceText(claim, metric, searchNames(game))],
    table:
      rows.length > 0 ? { columns: ['With this change', 'It becomes', 'In a scenario'], rows, typed: 2 } : undefined,
  };
}
