import type { Objection } from '../../kit/game.js';
import { unknownName } from '../../text/names.js';
import type { StorySetup } from './players.js';

export function objections({ rules, members }: StorySetup): Objection[] {
  const { gm, tasks } = rules;
  const found: Objection[] = [];
  const object = (reason: string, ...paths: string[]): number => found.push({ paths, reason });

  const weightsOf = (rows: Record<string, { weight: number }>): number[] =>
    Object.values(rows).map((row) => row.weight);
  const mixes = {
    'rules.difficulties': weightsOf(rules.difficulties),
    ...(gm.onlyDanger === undefined && { 'rules.dangers': weightsOf(rules.dangers) }),
    'rules.gm.kinds': Object.values(gm.kinds),
    'rules.gm.harms': Object.values(gm.harms),
    'rules.gm.traits': Object.values(gm.traits),
    'rules.gm.fields': Object.values(gm.fields),
  };
  for (const [path, weights] of Object.entries(mixes)) {
    if (!weights.some((weight) => weight > 0))
      object(`${path} leaves nothing to draw. Give it a weight above 0.`, path);
  }

  const [band, { from }] = Object.entries(rules.difficulties).at(-1) ?? ['', { from: 0 }];
  if (gm.hardest < from) {
    const reason = `the hardest task (${gm.hardest}) is below the start of the ${band} band (${from}). Raise rules.gm.hardest, or remove the band.`;
    object(reason, 'rules.gm.hardest', `rules.difficulties.${band}.from`);
  }

  if (tasks.total < tasks.partial) {
    const reason = `total consequences (${tasks.total}) cannot be milder than partial ones (${tasks.partial}). Raise the one or lower the other.`;
    object(reason, 'rules.tasks.total', 'rules.tasks.partial');
  }

  const fields = Object.keys(gm.fields);
  for (const { name, specialisms } of members) {
    for (const field of Object.keys(specialisms).filter((field) => !fields.includes(field))) {
      const reason = `${name} has a specialism in an ${unknownName('field', field, fields)}`;
      object(reason, `members.${name}.specialisms.${field}`, `rules.gm.fields.${field}`);
    }
  }
  return found;
}
