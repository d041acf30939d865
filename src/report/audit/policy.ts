import type { Audit, CellAudit } from '../../analysis/audit/audit.js';
import type { Game } from '../../kit/game.js';
import { capitalised } from '../../text/names.js';
import type { Prose } from '../document.js';
import { differenceText } from '../phrases.js';
import { changeWords, clauses } from '../wording.js';
import { furthestText, whereText } from './words.js';

/** What the best cooperation decides together, where that differs from the scenario. */

export function policySection({ audits }: Audit, game: Game): Prose | undefined {
  const paragraphs = audits.flatMap((audit) => {
    const { tables, policyGain, furthestPolicy, shared } = audit;
    if (!tables || !policyGain) return [];
    const changes = Object.entries(tables.cooperative.policy).map(([path, to]) =>
      changeWords(game, `policy.${path}`, to),
    );
    const where = whereText(audit, game);
    const further = furthestPolicy ? ` They might do better still, but ${furthestText(furthestPolicy)}` : '';
    return `${capitalised(`${where && `${where}, `}the best cooperation found`)} is also to ${clauses(changes)}. With each player's own choices held fixed, that changes "${shared.label}" by ${differenceText(policyGain, shared)}.${further}`;
  });
  return paragraphs.length > 0 ? { heading: 'What should they decide together?', paragraphs } : undefined;
}

/** As a variant's changes. */
export function policyChanges({ tables }: CellAudit): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(tables?.cooperative.policy ?? {}).map(([path, to]) => [`policy.${path}`, to ?? null]),
  );
}
