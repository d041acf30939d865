import { type Objection, undrawable } from '../../kit/index.js';
import { unknownName } from '../../text/names.js';
import type { StorySetup } from './players.js';

export function* objections({ rules, members }: StorySetup): Iterable<Objection> {
  const { gm, tasks } = rules;
  yield* undrawable('rules.difficulties', rules.difficulties);
  if (gm.onlyDanger === undefined) yield* undrawable('rules.dangers', rules.dangers);
  for (const mix of ['kinds', 'harms', 'traits', 'fields'] as const) yield* undrawable(`rules.gm.${mix}`, gm[mix]);

  const [band, { from }] = Object.entries(rules.difficulties).at(-1) ?? ['', { from: 0 }];
  if (gm.hardest < from) {
    const reason = `the hardest task (${gm.hardest}) is below the start of the ${band} band (${from}). Raise rules.gm.hardest, or remove the band.`;
    yield { reason, paths: ['rules.gm.hardest', `rules.difficulties.${band}.from`] };
  }

  if (tasks.total < tasks.partial) {
    const reason = `total consequences (${tasks.total}) cannot be milder than partial ones (${tasks.partial}). Raise the one or lower the other.`;
    yield { reason, paths: ['rules.tasks.total', 'rules.tasks.partial'] };
  }

  const fields = Object.keys(gm.fields);
  for (const { name, specialisms } of members) {
    for (const field of Object.keys(specialisms).filter((field) => !fields.includes(field))) {
      const reason = `${name} has a specialism in an ${unknownName('field', field, fields)}`;
      yield { reason, paths: [`members.${name}.specialisms.${field}`, `rules.gm.fields.${field}`] };
    }
  }
}
