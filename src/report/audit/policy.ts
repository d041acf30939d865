import type { Audit, CellAudit } from '../../analysis/audit/audit.js';
import type { Game } from '../../kit/game.js';
import { mechanicsIn } from '../../mechanics/extend.js';
import { capitalised, listed } from '../../text/names.js';
import type { Prose } from '../document.js';
import { differenceText } from '../phrases.js';
import { changeWords, clauses, settingName } from '../wording.js';
import { furthestText, whereText } from './words.js';

/** What the best cooperation decides together, where that differs from the scenario or is a mechanic's question. */

export function policySection({ audits }: Audit, game: Game): Prose | undefined {
  const paragraphs = audits.flatMap((audit) => {
    const { tables, policyGain, furthestPolicy, shared } = audit;
    const where = whereText(audit, game);
    const best = capitalised(`${where && `${where}, `}the best cooperation found`);
    const own = mechanicsIn(game).flatMap(({ name, decisions }) =>
      decisions.flatMap((each) =>
        each.of === 'career' ? `"${settingName(game, `policy.${name}.${each.name}`)}"` : [],
      ),
    );
    if (!tables) return [];
    if (!policyGain) return own.length > 0 ? `${best} keeps the scenario's answer to ${listed(own)}.` : [];
    const changes = Object.entries(tables.cooperative.policy).map(([path, to]) =>
      changeWords(game, `policy.${path}`, to),
    );
    const further = furthestPolicy ? ` They might do better still, but ${furthestText(furthestPolicy)}.` : '';
    return `${best} is also to ${clauses(changes)}. With each player's own choices held fixed, that changes "${shared.label}" by ${differenceText(policyGain, shared)}.${further}`;
  });
  return paragraphs.length > 0 ? { heading: 'What should they decide together?', paragraphs } : undefined;
}

/** As a variant's changes. */
export function policyChanges({ tables }: CellAudit): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(tables?.cooperative.policy ?? {}).map(([path, to]) => [`policy.${path}`, to ?? null]),
  );
}
