import type { CellAudit } from '../../analysis/audit/audit.js';
import type { Estimate } from '../../stats/estimate.js';

function opposite(estimate: Estimate): Estimate {
  const [mean, low, high] = [estimate.mean, estimate.high, estimate.low].map((value) => value && -value);
  return { ...estimate, mean, low, high };
}

/** A reader knows `-sessions` as the sessions, so its figures are turned round. A gain to the table stays a gain. */
export function withoutMinus(audit: CellAudit): CellAudit {
  const { negated, tables, policyGain, freeRiding, variants } = audit;
  if (!negated) return audit;
  const outcomes = Object.entries(tables ?? {}).map(([name, each]) => [
    name,
    { ...each, shared: opposite(each.shared) },
  ]);
  return {
    ...audit,
    shared: negated,
    tables: tables && Object.fromEntries(outcomes),
    policyGain: policyGain && opposite(policyGain),
    freeRiding: freeRiding && { ...freeRiding, everyone: opposite(freeRiding.everyone) },
    variants: variants.map((each) => ({ ...each, fixed: opposite(each.fixed), adapted: opposite(each.adapted) })),
  };
}
