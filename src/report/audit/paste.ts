import { Document, isMap, visit } from 'yaml';
import type { Audit } from '../../analysis/audit/audit.js';
import type { Outcome } from '../../analysis/audit/outcomes.js';
import type { Play } from '../../analysis/audit/plays.js';
import type { Described } from '../../analysis/audit/repertoire.js';
import { BASE } from '../../scenario/cells.js';
import { findName } from '../../text/names.js';
import type { Prose } from '../document.js';
import { policyChanges } from './policy.js';
import { who } from './words.js';

type SeatPlay = [seat: number, play: Described, switched: Play];

const everyone = ({ plays, switched }: Outcome): SeatPlay[] => plays.map((play, seat) => [seat, play, switched[seat]]);

/** Variants to paste into the audited scenario, one for each table found. None takes a name that it has already. */
export function strategiesYaml({ audits, variants: written }: Audit): string {
  const taken = [...written];
  const variants = audits.flatMap((audit) => {
    const suffix = audits.length > 1 ? `-${Object.values(audit.cell.point).join('-')}` : '';
    const variant = (wanted: string, plays: SeatPlay[], policy = {}): [string, object] => {
      const stem = wanted.slice(0, 30) + suffix.slice(0, 26);
      let name = stem;
      for (let copy = 2; findName(name, taken); copy++) name = `${stem}-${copy}`;
      taken.push(name);
      const changes = plays.map(([seat, { strategy, changes }, switched]) => [
        `members.${who(audit, seat)}`,
        // The audited variant's own answers are pasted beside these, and a strategy's name would not undo them.
        { strategy, ...(audit.cell.variant !== BASE && switched), ...changes },
      ]);
      return [name, { ...Object.fromEntries(changes), ...policy }];
    };
    const { tables, responses, settling } = audit;
    return [
      ...responses
        .filter(({ pays }) => pays)
        .map(({ seat, to, switched }) => variant(`best-for-${who(audit, seat)}`, [[seat, to, switched]])),
      ...(tables && settling?.moves.length ? [variant('selfish', everyone(tables.selfish))] : []),
      ...(tables ? [variant('cooperative', everyone(tables.cooperative), policyChanges(audit))] : []),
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

/** A scenario may have only one `variants` key, so the block leaves it out if the scenario has its own. */
export function pasteSection(result: Audit): Prose | undefined {
  const yaml = strategiesYaml(result);
  if (!yaml) return undefined;
  const { variant } = result.audits[0].cell;
  const hasOwn = result.variants.length > 1;
  const where = hasOwn
    ? 'these lines among the scenario\'s own variants, just below "variants:"'
    : 'this at the end of the scenario';
  return {
    heading: 'The strategies found',
    paragraphs: [
      `Paste ${where}, and "hopesim run" plays each table.${variant === BASE ? '' : ` Put the changes of ${variant} first in each, less any that it sets again.`}`,
    ],
    code: hasOwn ? yaml.replace('variants:\n', '') : yaml,
  };
}
