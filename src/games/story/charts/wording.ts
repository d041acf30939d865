import type { Wording } from '../../../kit/charts/wording.js';

export const WORDING: Wording = {
  nouns: { career: ['campaign', 'campaigns'] },
  holders: 'Characters',
  rulesets: { dangers: 'six-danger' },
  glossary: [
    {
      term: 'Lost',
      pattern: /\blos[et]s? (a |more |fewer )?character|characters? (is |are )?lost/,
      meaning: 'dead, or collapsed.',
    },
    { term: 'Story point', meaning: 'earned by style and in major scenes, and spent on tasks, safety and skill.' },
    {
      term: 'Tragedy point',
      pattern: /Tragedy/,
      meaning: 'a Story point on credit, paid back by failing a later task badly.',
    },
    { term: 'Legend point', meaning: 'a Story point that comes back with rest.' },
    { term: 'Style', pattern: /\bstyle/i, meaning: 'a success by a wide margin, which earns a Story point.' },
    { term: 'Danger', pattern: /\bdanger/i, meaning: 'how much failing a task hurts, from safe to deadly.' },
    { term: 'Body and Soul', pattern: /\bpool|Body|Soul/, meaning: 'the two pools that effort and failure drain.' },
    {
      term: 'Corruption and Corrosion',
      pattern: /Corr[uo]/,
      meaning: 'lasting wounds to Body and to Soul. Enough ends a character.',
    },
    { term: 'Complication', pattern: /complication/i, meaning: 'a penalty on some tasks, left by each wound.' },
    {
      term: 'Specialism',
      pattern: /specialism/i,
      meaning: 'a bonus in one field. A tighter one is larger, but fits fewer tasks.',
    },
    {
      term: 'Six-danger and first-draft rules',
      pattern: /six-danger|first-draft/,
      meaning: "a failure's cost depends on the task's danger, or follows the one rule that was first posted.",
    },
  ],
  metrics: [
    [/successes$|surviv|\.scenes$|^rate\.(styles|story)$/, { better: 'more' }],
    [/^lost$|died$|collapsed$|^rate\.wounds$/, { better: 'less' }],
    [/^lost$/, { says: '{} of campaigns lose a character' }],
    [/^successes$/, { says: '{} tasks are won in an average campaign' }],
    [/^seat\d+\.(survived|died|collapsed)$/, { says: '{label} in {} of campaigns' }],
  ],
  phrases: [
    [/^spend = false$/, 'never spends Story points on tasks'],
    [/^spend = shortfall > 0$/, 'spends Story points on every failing task'],
    [/^learn = false$/, 'buys no broad specialisms'],
    [/^narrow = false$/, 'never narrows a specialism'],
    [/^narrow = story >= price \+ (\d+)$/, 'narrows a specialism if that leaves $1 Story points'],
    [/^keep = false$/, 'drops the old specialism on narrowing'],
    [/^borrow = fatal$/, 'takes Tragedy points only to escape death or collapse'],
    [/^rules\.complications\.penalty = 0$/, "take away the complications' penalty"],
    [/^rules\.tasks\.styleFrom = (\d+)$/, 'pay for style only at difficulty $1 or more'],
    [/^rules\.specialisms\.(\w+)\.focus = 0\.(\d)$/, "put $2 in 10 of a field's tasks inside a $1 specialism"],
    [/^rules\.specialisms\.(\w+)\.focus = (.*)$/, "put $2 of a field's tasks inside a $1 specialism"],
    [/^rules\.gm\.onlyDanger = (?!not set)(.*)$/, 'make every task $1'],
    [/^rules\.tragedy\.shedOnSafe = false$/, 'forbid paying Tragedy back on a safe task'],
    [/^rules\.tragedy\.paysRefusal = true$/, 'let Tragedy pay to refuse a wound'],
    [/^rules\.failure\.emptyPool = perLoss$/, 'give one wound for each loss from an empty pool, whatever its size'],
  ],
};
