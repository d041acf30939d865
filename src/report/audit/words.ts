import { Document, isMap, visit } from 'yaml';
import type { Audit, CellAudit } from '../../analysis/audit/audit.js';
import type { Label } from '../../analysis/audit/options.js';
import type { Described } from '../../analysis/audit/repertoire.js';
import { MOST_ROUNDS, type Response } from '../../analysis/audit/responses.js';
import { valueText as settingText } from '../../scenario/listing.js';
import { listed } from '../../text/names.js';
import { counted } from '../../text/numbers.js';
import { changeText, differenceText, isClear, pointText, valueText } from '../phrases.js';

/** An audit's findings, as sentences and as YAML. */

export const LABEL_WORDS: Record<Label, string> = {
  mandatory: 'Mandatory',
  trap: 'Trap',
  viable: 'Viable',
  irrelevant: 'Irrelevant',
};

export function playText({ strategy, changes }: Described): string {
  const told = Object.entries(changes).map(([decision, answer]) => `${decision}: ${settingText(answer)}`);
  return told.length > 0 ? `${strategy}, with ${listed(told)}` : strategy;
}

export const who = ({ cell }: CellAudit, seat: number): string => cell.setup.members[seat].name;

/** Tells one audited cell from the others. Empty if there is no sweep. */
export const whereText = ({ cell }: CellAudit): string => pointText(cell.point);

/** Whether the search ended on the play that the seat already had. */
export const stays = ({ from, to }: Response): boolean => playText(from) === playText(to);

export function responseText(response: Response): string {
  const { to, ties, flat, pays, from } = response;
  if (flat) return 'Nothing tried makes a detectable difference';
  if (stays(response)) return `As written: ${playText(from)}`;
  if (!pays) return `${playText(to)} (too small a gain to switch)`;
  return playText(to) + ties.map((tie) => ` (tied with ${playText(tie)})`).join('');
}

export function temptationText(audit: CellAudit): string {
  const paying = audit.responses.filter(({ pays }) => pays);
  const [most] = paying.toSorted((a, b) => (b.gain.own.mean ?? 0) - (a.gain.own.mean ?? 0));
  const margin = changeText(audit.margins[0], audit.own[0]).replace('+', '');
  if (!most) return `No player gains${audit.margins[0] > 0 ? ` ${margin} or more` : ''} by changing their play alone.`;
  const names = (responses: Response[]): string => listed(responses.map(({ seat }) => who(audit, seat)));
  const hurting = paying.filter(({ gain }) => isClear(gain.shared) && (gain.shared.mean ?? 0) < 0);
  const harm = hurting.length > 0 ? ` For ${names(hurting)}, that is at the table's expense.` : '';
  const gain = changeText(most.gain.own.mean, audit.own[most.seat]);
  return `${names(paying)} would gain by playing differently: ${paying.length > 1 ? 'up to ' : ''}${gain}.${harm}`;
}

export function settlingText(audit: CellAudit): string {
  const { settling, own } = audit;
  if (!settling) return '';
  const { outcome, moves, open, repeatsFrom = 0 } = settling;
  const after = moves.length > 0 ? `after ${counted(moves.length, 'change')} of play` : 'as written';
  const gain = stays(open)
    ? 'No better play was found for anyone there.'
    : `The most that anyone could still gain is ${differenceText(open.gain.own, own[open.seat])}, for ${who(audit, open.seat)}.`;
  return {
    stable: `The table is stable ${after}. ${gain}`,
    flat: `The table stops ${after}, but only because no player's choices make a detectable difference to them there. That is a flat payoff, not an equilibrium.`,
    cycle: `The table never settles: the same ${counted(moves.length - repeatsFrom, 'change')} of play come round for ever. The figures are for one table of that cycle. ${gain}`,
    unsettled: `The table was still changing after ${MOST_ROUNDS} rounds. The figures are for where it had got to. ${gain}`,
  }[outcome];
}

export function selfishnessText({ tables, selfishness, shared }: CellAudit): string {
  if (!tables || !selfishness) return '';
  const told = (table: keyof typeof tables): string => valueText(tables[table].shared.mean, shared);
  const cost =
    isClear(selfishness) && (selfishness.mean ?? 0) < 0
      ? `Selfish play against cooperation: ${differenceText(selfishness, shared)}.`
      : 'Selfish play has no clear cost.';
  return `${shared.label}: ${told('written')} as written, ${told('selfish')} with selfish play, and ${told('cooperative')} with the best cooperation found. ${cost}`;
}

export function freeRidingText(audit: CellAudit): string {
  const { freeRiding, shared } = audit;
  if (!freeRiding) return '';
  const names = freeRiding.alone.flatMap(({ pays }, seat) => (pays ? [who(audit, seat)] : []));
  const verdict = names.length > 0 ? `Free-riding pays for ${listed(names)}.` : 'Free-riding pays for nobody.';
  return `${verdict} If everyone does it, "${shared.label}" is ${valueText(freeRiding.everyone.mean, shared)}.`;
}

const LABEL_LEADS = { mandatory: 'Players cannot do without', trap: 'Traps, if always taken', viable: 'Real choices' };

export function optionsText({ options }: CellAudit): string {
  const named = (label: string): string[] =>
    options.filter((each) => each.label === label).map(({ name, sure }) => (sure ? name : `${name} (a close call)`));
  const idle = options.filter(({ label, sure }) => label === 'irrelevant' && sure).length;
  return [
    ...Object.entries(LABEL_LEADS).flatMap(([label, lead]) =>
      named(label).length > 0 ? [`${lead}: ${named(label).join('; ')}.`] : [],
    ),
    ...(idle > 0
      ? [`${idle} of ${counted(options.length, 'option')} ${idle === 1 ? 'makes' : 'make'} little or no difference.`]
      : []),
  ].join(' ');
}

/** Variants to paste into the audited scenario, one for each table found. */
export function strategiesYaml({ audits }: Audit): string {
  const variants = audits.flatMap((audit) => {
    const suffix = audits.length > 1 ? `-${Object.values(audit.cell.point).join('-')}` : '';
    const variant = (name: string, plays: [seat: number, play: Described][]): [string, object] => [
      name.slice(0, 30) + suffix.slice(0, 30),
      Object.fromEntries(
        plays.map(([seat, { strategy, changes }]) => [`members.${who(audit, seat)}`, { strategy, ...changes }]),
      ),
    ];
    const { tables, responses, settling } = audit;
    return [
      ...responses
        .filter(({ pays }) => pays)
        .map(({ seat, to }) => variant(`best-for-${who(audit, seat)}`, [[seat, to]])),
      ...(tables && settling?.moves.length ? [variant('selfish', [...tables.selfish.plays.entries()])] : []),
      ...(tables ? [variant('cooperative', [...tables.cooperative.plays.entries()])] : []),
    ];
  });
  const document = new Document({ variants: Object.fromEntries(variants) });
  visit(document, {
    Map(_, map) {
      map.flow = map.items.every(({ value }) => !isMap(value));
    },
  });
  return variants.length > 0 ? document.toString({ lineWidth: 0 }) : '';
}
