import type { Facts } from '../formula/term.js';
import type { Setup } from './game.js';
import { valueAt, withValue } from './paths.js';
import { ruleAsker } from './play/answers.js';
import type { Answer } from './play/career.js';
import type { Fields } from './settings.js';

/** Numbers the formulas that each decision has been given, so that a variant's strategies are only numbers to load. */

export interface Answers {
  /** The variant's, with any formula among them asked as a policy is. */
  rules: Setup['rules'];
  repertoire: Record<string, readonly Answer[]>;
  founders: Record<string, number>[];
  newcomers: Record<string, number>[];
  policy: Record<string, number>;
}

/** Each formula of a decision makes the program longer, so past this many a new repertoire is begun. */
const MOST_FORMULAS = 48;
/** Full ones are kept, so that a search which comes back to a formula finds its program compiled. */
const MOST_FULL = 6;
/** So many formulas for one decision are remembered, with room to spare for those that every variant has. */
export const MOST_REMEMBERED = MOST_FORMULAS * (MOST_FULL - 1);

/** The paths of the settings that are formulas. */
export function formulaPaths(fields: Fields, prefix = ''): string[] {
  return Object.entries(fields).flatMap(([key, setting]) => {
    if (setting.kind === 'group') return formulaPaths(setting.fields, `${prefix}${key}.`);
    return setting.kind === 'formula' || (setting.kind === 'word' && setting.orFormula) ? [prefix + key] : [];
  });
}

export const policyPath = (path: string): string => `policy.${path}`;

const rulePath = (path: string): string => `rules.${path}`;

/** Those of these rules that a variant gives a formula. */
const setIn = ({ rules }: Setup, paths: string[]): string[] =>
  paths.filter((path) => typeof valueAt(rules, path) === 'function');

/** Of each kind of setting, the paths of those that are formulas. */
type Paths = Record<'decisions' | 'policy' | 'rules', string[]>;

class Repertoire {
  private readonly known: Record<string, readonly Answer[]> = {};

  constructor(private readonly paths: Paths) {}

  get isFull(): boolean {
    return Object.values(this.known).some((formulas) => formulas.length >= MOST_FORMULAS);
  }

  answersFor(setup: Setup, newcomer: (seat: number) => unknown): Omit<Answers, 'rules'> {
    const { decisions, policy, rules } = this.paths;
    const numbered = (
      holder: unknown,
      paths: string[],
      named = (path: string): string => path,
    ): Record<string, number> =>
      Object.fromEntries(paths.map((path) => [named(path), this.learn(named(path), valueAt(holder, path) as Answer)]));
    return {
      founders: setup.members.map((member) => numbered(member, decisions)),
      newcomers: setup.members.map((_, seat) => numbered(newcomer(seat), decisions)),
      policy: {
        ...numbered(setup.policy, policy, policyPath),
        ...numbered(setup.rules, setIn(setup, rules), rulePath),
      },
      repertoire: { ...this.known },
    };
  }

  /** Whether it has all the formulas that the other has. */
  covers({ known }: Repertoire): boolean {
    return Object.entries(known).every(([path, formulas]) =>
      formulas.every((each) => this.known[path]?.includes(each)),
    );
  }

  learn(path: string, formula: Answer): number {
    const formulas = this.known[path] ?? [];
    if (!formulas.includes(formula)) this.known[path] = [...formulas, formula];
    return this.known[path].indexOf(formula);
  }
}

/** A variant keeps the repertoire that it was first met with, so all that share one share a program. */
export class Repertoires {
  private readonly met = new WeakMap<Setup, Repertoire>();
  private latest: Repertoire;
  private full: Repertoire[] = [];
  private readonly askers: Map<string, Answer>;

  /** `newcomer` gives the decisions of whoever takes a seat over. */
  constructor(
    private readonly paths: Paths,
    private readonly newcomer: (setup: Setup, seat: number) => unknown,
  ) {
    this.latest = this.empty();
    this.askers = new Map(paths.rules.map((path) => [path, ruleAsker(rulePath(path))]));
  }

  private empty(): Repertoire {
    return new Repertoire(this.paths);
  }

  private teach(repertoire: Repertoire, setup: Setup): Omit<Answers, 'rules'> {
    return repertoire.answersFor(setup, (seat) => this.newcomer(setup, seat));
  }

  meet(setup: Setup): Repertoire {
    const known = this.met.get(setup);
    if (known) return known;
    if (this.latest.isFull) [this.full, this.latest] = [[this.latest, ...this.full].slice(0, MOST_FULL), this.empty()];
    const own = this.empty();
    if (this.full.length > 0) this.teach(own, setup);
    const found = this.full.find((each) => each.covers(own)) ?? this.latest;
    this.met.set(setup, found);
    this.teach(found, setup);
    return found;
  }

  /** A variant that is not `shared` knows only its own formulas. */
  answersFor(setup: Setup, shared: boolean): Answers {
    const asked = shared ? setIn(setup, this.paths.rules) : [];
    const rules = asked.reduce(
      (all, path) => withValue(all, path.split('.'), this.askers.get(path)),
      setup.rules as Facts,
    );
    return { rules, ...this.teach(shared ? this.meet(setup) : this.empty(), setup) };
  }
}
