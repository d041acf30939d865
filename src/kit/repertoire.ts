import type { Facts } from '../formula/term.js';
import type { Setup } from './game.js';
import type { Answer } from './play/career.js';
import type { Fields } from './settings.js';

/** Numbers the formulas that each decision has been given, so that a variant's strategies are only numbers to load. */

export interface Answers {
  repertoire: Record<string, readonly Answer[]>;
  founders: Record<string, number>[];
  newcomers: Record<string, number>[];
  policy: Record<string, number>;
}

/** Each formula of a decision makes the program longer, so past this many a new repertoire is begun. */
const MOST_FORMULAS = 48;

/** The paths of the settings that are formulas. */
export function formulaPaths(fields: Fields, prefix = ''): string[] {
  return Object.entries(fields).flatMap(([key, setting]) => {
    if (setting.kind === 'group') return formulaPaths(setting.fields, `${prefix}${key}.`);
    return setting.kind === 'formula' || (setting.kind === 'word' && setting.orFormula) ? [prefix + key] : [];
  });
}

export const policyPath = (path: string): string => `policy.${path}`;

export class Repertoire {
  private readonly known: Record<string, readonly Answer[]> = {};

  constructor(
    private readonly decisions: string[],
    private readonly policy: string[],
  ) {}

  get isFull(): boolean {
    return Object.values(this.known).some((formulas) => formulas.length >= MOST_FORMULAS);
  }

  /** `newcomer` gives the decisions of whoever takes a seat over. */
  answersFor(setup: Setup, newcomer: (seat: number) => unknown): Answers {
    const numbered = (
      holder: unknown,
      paths: string[],
      named = (path: string): string => path,
    ): Record<string, number> =>
      Object.fromEntries(
        paths.map((path) => [
          named(path),
          this.learn(named(path), path.split('.').reduce((at, key) => (at as Facts)[key], holder) as Answer),
        ]),
      );
    return {
      founders: setup.members.map((member) => numbered(member, this.decisions)),
      newcomers: setup.members.map((_, seat) => numbered(newcomer(seat), this.decisions)),
      policy: numbered(setup.policy, this.policy, policyPath),
      repertoire: { ...this.known },
    };
  }

  learn(path: string, formula: Answer): number {
    const formulas = this.known[path] ?? [];
    if (!formulas.includes(formula)) this.known[path] = [...formulas, formula];
    return this.known[path].indexOf(formula);
  }
}
