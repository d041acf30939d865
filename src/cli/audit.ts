import { type AuditChoices, findAudit } from '../analysis/audit/audit.js';
import { AUDIT } from '../report/audit/report.js';
import { ask, loadAsked } from './ask.js';
import { type Args, Exit } from './options.js';

export default async function audit(typed: Args & Omit<AuditChoices, 'where'>): Promise<Exit> {
  const { scenario, source, name, args } = await loadAsked(typed, 'audit');
  const { interrupted } = await ask(
    args,
    { name, source },
    {
      form: AUDIT,
      game: scenario.game,
      find: (searching) => findAudit(scenario, args, searching),
    },
  );
  return interrupted ? Exit.Interrupted : Exit.Fine;
}
