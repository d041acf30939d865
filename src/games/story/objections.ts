import { type Objection, undrawable, unknownRows } from '../../kit/index.js';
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

  for (const { name, specialisms } of members)
    yield* unknownRows(`members.${name}.specialisms`, specialisms, 'field', 'rules.gm.fields', gm.fields);
}
