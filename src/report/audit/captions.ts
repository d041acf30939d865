import { MOST_VARIED } from '../../analysis/audit/answers.js';
import type { Audit, CellAudit } from '../../analysis/audit/audit.js';
import type { Label, OptionAudit } from '../../analysis/audit/options.js';
import type { VariantEffect } from '../../analysis/audit/outcomes.js';
import { highest } from '../../kit/charts/shown.js';
import type { Game } from '../../kit/game.js';
import { capitalised, listed, quote } from '../../text/names.js';
import { changeText, isClear, valueText } from '../phrases.js';
import { clauses, decisionWords, lowered, questionWords, stated, valueWords } from '../wording.js';
import { marginText } from './margins.js';
import { furthestText, isUnsure, whereText, who } from './words.js';

/** What an audit found, for its opening and its charts. A finding is a clause about one audited cell. */

type Finding = (audit: CellAudit) => string;

/** A sentence for each cell, or one for them all if they agree. */
export function inEach({ audits }: Audit, game: Game, finding: Finding): string {
  const found = audits.map(finding);
  if (found.every((each) => each === found[0])) return found[0] && `${capitalised(found[0])}.`;
  const sentences = audits.map((audit, at) => found[at] && `${capitalised(whereText(audit, game))}, ${found[at]}.`);
  return sentences.filter(Boolean).join(' ');
}

const gains = (audit: CellAudit): string =>
  audit.responses.some((response) => isUnsure(response, audit)) ? 'is shown to gain' : 'gains';

export const temptation: Finding = (audit) => {
  const paying = audit.responses.filter(({ pays }) => pays);
  if (audit.responses.length === 0) return '';
  const margin = Math.max(...audit.margins);
  if (paying.length === 0)
    return `nobody ${gains(audit)}${margin > 0 ? ` ${marginText(margin, audit)} or more` : ''} by changing their play alone`;
  const most = highest(paying, ({ gain }) => gain.own.mean ?? 0);
  const names = (some: typeof paying): string => listed(some.map(({ seat }) => who(audit, seat)));
  const unsure = audit.responses.filter((response) => isUnsure(response, audit));
  const hurting = paying.filter(({ gain }) => isClear(gain.shared) && (gain.shared.mean ?? 0) < 0);
  const gain = changeText(most.gain.own.mean, audit.own[most.seat]).replace('+', '');
  const harm = hurting.length > 0 ? `, which for ${names(hurting)} is at the table's expense` : '';
  return `${names(paying)} would gain ${paying.length > 1 ? 'up to ' : ''}${gain} by playing differently${harm}${unsure.length > 0 ? `. ${names(unsure)} may gain too` : ''}`;
};

/** For each player who changes their play, what they change it to. */
function newHabits({ tables }: CellAudit, game: Game): string[][] {
  const switches = (tables?.selfish.switched ?? []).map((answers) =>
    Object.entries(answers).map(([decision, answer]) => decisionWords(game, decision, answer)),
  );
  return switches.filter((habits) => habits.length > 0);
}

/** Ends with the words that lead into the result, which comes of every change and not only of those named. */
function changesOfPlay(audit: CellAudit, game: Game): string {
  const switches = newHabits(audit, game);
  const players = audit.cell.setup.members.length;
  const count = (habit: string): number => switches.filter((habits) => habits.includes(habit)).length;
  const common = [...new Set(switches.flat())].filter((habit) => count(habit) > switches.length / 2);
  if (common.length === 0) return 'selfish players change their play, each in their own way. Then';
  if (players === 1) return `a selfish player ${clauses(common)}. Then`;
  if (switches.length === 1) return `1 of ${players} selfish players changes their play, and ${clauses(common)}. Then`;
  const each = common.every((habit) => count(habit) === switches.length) ? 'each' : 'a typical one';
  const isAll = switches.flat().every((habit) => common.includes(habit));
  const lead = isAll ? '. Then' : ', among other changes. With all of their changes together,';
  return `${switches.length} of ${players} selfish players change their play: ${each} ${clauses(common)}${lead}`;
}

function selfishness(game: Game): Finding {
  return (audit) => {
    const { tables, shared, settling } = audit;
    if (!tables) return '';
    const [written, selfish] = [tables.written, tables.selfish].map((table) => table.shared.mean);
    if (!settling?.moves.length)
      return `no selfish player ${gains(audit)} enough to change their play, and ${stated(shared, written)}`;
    return `${changesOfPlay(audit, game)} ${stated(shared, selfish)}, against ${valueText(written, shared)} with the usual play`;
  };
}

export const costOfSelfishness: Finding = ({ selfishness: cost, policyGain, shared, negated }) => {
  if (!cost) return '';
  if (!isClear(cost) || (cost.mean ?? 0) > 0) return 'selfish play has no clear cost';
  const together = policyGain ? '. That cooperation also changes what they decide together' : '';
  return `selfish play leaves "${shared.label}" ${changeText(cost.mean, shared).replace('−', '')} ${negated ? 'above' : 'below'} the best cooperation found${together}`;
};

/** Names the one answer that was tried, since players may shirk in other ways too, which may pay. */
export function freeRiding(game: Game): Finding {
  return (audit) => {
    const ride = game.audit?.freeRide;
    if (!audit.freeRiding || !ride) return '';
    const names = audit.freeRiding.alone.flatMap(({ pays }, seat) => (pays ? [who(audit, seat)] : []));
    return `free-riding, in which a player ${decisionWords(game, ride.decision, ride.answer)}, pays for ${listed(names) || 'nobody'}`;
  };
}

export function everyoneRides({ freeRiding, shared }: CellAudit): string {
  return freeRiding ? `if everyone does it, ${stated(shared, freeRiding.everyone.mean)}` : '';
}

/** Answers to one question are told together: 'answering "a" or "b" to "Which?"'. */
function optionNames(options: OptionAudit[], audit: CellAudit, game: Game): string[] {
  const closeCall = ({ sure }: OptionAudit): string => (sure ? '' : ' (a close call)');
  const exceptions = ({ label, seats }: OptionAudit): string => {
    const spared = seats.filter((each) => label !== 'viable' && each.sure && each.label !== label);
    const names = spared.map(({ seat }) => who(audit, seat));
    return names.length > 0 ? ` (not for ${listed(names, 'or')})` : '';
  };
  const names = options.map((option) => {
    if (option.answer === undefined)
      return lowered(option.name, game) + (closeCall(option) + exceptions(option)).replace(') (', ', and ');
    const alike = options.filter(
      (each) => each.decision === option.decision && exceptions(each) === exceptions(option),
    );
    const answers = alike.map((each) => valueWords(each.answer as string) + closeCall(each));
    return `answering ${listed(answers, 'or')} to ${questionWords(game, option.decision)}${exceptions(option)}`;
  });
  return [...new Set(names)];
}

export function choices(game: Game): Finding {
  const labels: Label[] = ['mandatory', 'trap', 'viable', 'unneeded'];
  return (audit) => {
    const { options } = audit;
    const found = labels.flatMap((wanted) => {
      const names = optionNames(
        options.filter(({ label }) => (label === 'needed' ? 'mandatory' : label) === wanted),
        audit,
        game,
      );
      if (names.length === 0) return [];
      if (wanted === 'mandatory') return `a player does worse without ${listed(names, 'or')}`;
      if (wanted === 'unneeded') return `a player loses little without ${listed(names, 'or')}`;
      if (wanted === 'trap')
        return `${listed(names)} ${names.length > 1 ? 'are each' : 'is'} a trap for one player who always does it`;
      return `${listed(names)} ${names.length > 1 ? 'are real choices' : 'is a real choice'}`;
    });
    // A list that runs into the next clause would seem to go on.
    if (found.length > 0 || options.length === 0)
      return found.map((each, at) => (at > 0 ? capitalised(each) : each)).join('. ');
    return options.every(({ sure }) => sure)
      ? 'no option makes much difference'
      : 'no option is shown to make much difference, though more careers might show one';
  };
}

/** Who stops playing as a variant has them play, so that its figure once players adapt is no longer about that play. */
export const abandonedText = ({ abandoned }: VariantEffect): string =>
  abandoned.length > 0 ? `${listed(abandoned)} ${abandoned.length > 1 ? 'stop' : 'stops'} playing that way` : '';

export const adapting: Finding = ({ variants, shared }) => {
  if (variants.length === 0) return '';
  const clear = variants.filter(({ fixed, adapted }) => isClear(fixed) || isClear(adapted));
  if (clear.length === 0) return 'no variant makes a clear difference, with the usual play or once players adapt';
  const most = highest(clear, ({ fixed, adapted }) => Math.abs((fixed.mean ?? 0) - (adapted.mean ?? 0)));
  const usual = isClear(most.fixed) ? `${changeText(most.fixed.mean, shared)} of` : 'no clear';
  const left = isClear(most.adapted) ? `it is ${changeText(most.adapted.mean, shared)}` : 'no clear change is left';
  const stopped = abandonedText(most);
  const why = most.isOnlyPlay
    ? `That is not the variant's doing: ${stopped}, and the table settles elsewhere`
    : `By then, ${stopped}`;
  return `"${most.variant}" makes ${usual} difference with the usual play, ${isClear(most.fixed) ? 'and' : 'but'} ${left} once players adapt${stopped && `. ${why}`}`;
};

const unvariedText: Finding = ({ unvaried }) =>
  unvaried
    ? `no other numbers were tried in ${listed(unvaried.map(quote), 'or')}, as they might stop play. To try some, write them as strategies`
    : '';

const partlyVariedText: Finding = ({ partlyVaried }) =>
  partlyVaried ? `only the first ${MOST_VARIED} numbers were varied in ${listed(partlyVaried.map(quote))}` : '';

const stoppedShort: Finding = ({ cutShort, settling, furthestPolicy }) => {
  const furthest = { ...cutShort, ...furthestPolicy, ...settling?.furthest };
  return Object.keys(furthest).length > 0 ? `there may be better play, as ${furthestText(furthest)}` : '';
};

export function auditAnswer(result: Audit, game: Game): string {
  return [selfishness(game), freeRiding(game), unvariedText, partlyVariedText, stoppedShort]
    .map((finding) => inEach(result, game, finding))
    .filter(Boolean)
    .join(' ');
}
