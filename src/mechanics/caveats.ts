import type { Facts } from '../formula/term.js';
import type { Figure } from '../kit/charts/figure.js';
import type { Game } from '../kit/game.js';
import { valueAt } from '../kit/paths.js';
import { listed, spoken } from '../text/names.js';
import type { Effect, Extension } from './extension.js';

/** A game's charts are written for its own rules. Each that cannot count what a scenario adds says so. */

export type Figures = NonNullable<Game['figures']>;

const hasActions = (rules: Facts, table: string): boolean =>
  Object.values(valueAt(rules, table) as Facts).some((row) => row.do);

function rulesNamed(names: string[]): string[] {
  return names.length > 0 ? [`the ${listed(names.map(spoken))} ${names.length > 1 ? 'rules' : 'rule'}`] : [];
}

function caveatFor({ isExact, blindTo }: Figure, rules: Facts, mechanics: string[], effects: Effect[]): string {
  const played = mechanics.filter((name) => rules[name].enabled);
  if (isExact) return played.length > 0 ? `This leaves out ${rulesNamed(played)}.` : '';
  const missed = effects.filter(
    ({ moment, change }) =>
      blindTo && (blindTo.at?.includes(moment.name) ?? true) && (blindTo.changes?.includes(change) ?? true),
  );
  const tables = new Set(missed.flatMap(({ moment }) => moment.info.table ?? []));
  const all = [
    ...rulesNamed(played.filter((name) => missed.some(({ author }) => author === name))),
    ...[...tables].filter((table) => hasActions(rules, table)).map((table) => `the actions in rules.${table}`),
  ];
  return all.length > 0 ? `This does not fully count ${listed(all, 'or')}.` : '';
}

export function withCaveats(figures: Figures, mechanics: string[], { effects }: Extension): Figures {
  const entries = Object.entries(figures).map(([name, draw]): [string, Figures[string]] => [
    name,
    (shown) => {
      const drawn = draw(shown);
      const caveat = drawn && caveatFor(drawn, shown.setup.rules as Facts, mechanics, effects);
      return drawn && caveat ? { ...drawn, caveat: [drawn.caveat ?? [], caveat].flat().join(' ') } : drawn;
    },
  ]);
  return Object.fromEntries(entries);
}
