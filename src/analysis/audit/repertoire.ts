import type { PlayerOption } from '../../kit/game.js';
import { withValue } from '../../kit/paths.js';
import type { Fields } from '../../kit/settings.js';
import type { Cell } from '../../scenario/cells.js';
import { type Listed, listFields } from '../../scenario/listing.js';
import type { Plain } from '../../scenario/merge.js';
import type { Scenario } from '../../scenario/scenario.js';
import { compileSetup, type PlainSetup } from '../../scenario/setup.js';
import type { Value } from '../../scenario/values.js';
import type { Tried } from '../../simulate/tried.js';
import { InputError } from '../../text/problem.js';
import { ifLegal } from '../search.js';
import { answersAround, type Decision, isYesNo, settingsFor, usualAnswers, wordsFor } from './answers.js';
import { goesBeyond } from './formula-numbers.js';
import {
  differences,
  distinct,
  keyOf,
  type Play,
  POLICY,
  policyDifferences,
  type Table,
  withinPolicy,
} from './plays.js';

/** An option, with its answers as a setup holds them. */
export interface Option extends Pick<PlayerOption, 'name' | 'decision'> {
  banned: Value[];
  /** Empty if always to take it stops play. */
  forced: Value[];
  /** For one that the game does not name: the answer that takes it. Its `name` is then made from the decision's path. */
  answer?: string;
}

/** A play in a scenario's terms: the nearest strategy, and what differs from it. */
export interface Described {
  strategy: string;
  changes: Play;
}

export const MOST_ANSWERS = 500;
/** No more answers are added to a decision that has this many, besides those that were scouted. */
const MOST_FOLLOWED = 40;

const isChoice = ({ banned, forced }: Option): boolean => banned.length > 0 && forced.length > 0;

function listed(fields: Fields, values: Plain, setup: PlainSetup): Listed[] {
  return listFields(fields, '', values, undefined, setup).map((each) => ({ ...each, path: each.path.slice(1) }));
}

function decisionsIn(fields: Fields, values: Plain, setup: PlainSetup): Decision[] {
  return listed(fields, values, setup).map((each) => ({ ...each, settings: settingsFor(each.path, setup.rules) }));
}

function answersIn(fields: Fields, values: Plain, setup: PlainSetup): Play {
  return Object.fromEntries(listed(fields, values, setup).map(({ path, value }) => [path, value as Value]));
}

/** All the ways that the players of one cell might play. */
export class Repertoire {
  /** As the scenario has it. */
  readonly written: Table;
  /** The built-in strategies, then the scenario's own. */
  readonly strategies = new Map<string, Play>();
  readonly answers: Record<string, Value[]> = {};
  /** For what the members decide together: the game's answers, and those of the scenario's other variants. */
  readonly policyAnswers: Record<string, Value[]> = {};
  /** Changes that were found to work, though perhaps not one at a time. */
  combinations: Play[] = [];
  options: Option[];
  readonly freeRide: Play | undefined;
  /** The decisions for which the game offers no answers. */
  readonly unoffered = new Map<string, Decision>();
  /** The decisions to which some answer has stopped play. */
  readonly stopsPlay = new Set<string>();
  /** How many answers were added to a decision by scouting its thresholds. */
  readonly scouted = new Map<string, number>();
  /** Thresholds that were still improving when the scouting gave up. */
  readonly cutShort: Play = {};
  private readonly policySetups = new Map<string, PlainSetup | undefined>();

  constructor(
    private readonly scenario: Scenario,
    readonly cell: Cell,
  ) {
    const { game } = scenario;
    const { setup } = cell;
    const live = compileSetup(game, setup);
    const plays = setup.members.map((member) => answersIn(game.decisions, member, setup));
    this.written = { plays, policy: this.policyOf(setup) };
    this.policySetups.set(keyOf(this.written.policy), setup);
    for (const name of [...Object.keys(game.strategies), ...scenario.strategies]) {
      const play = this.playWith('strategy', name);
      if (play) this.strategies.set(name, play);
    }
    const offered = game.audit?.answers(live) ?? {};
    const declared = game.audit?.options(live) ?? [];
    const names = [...this.strategies.keys()];
    const plain: (PlayerOption & Pick<Option, 'answer'>)[] = [];
    for (const each of decisionsIn(game.decisions, setup.members[0], setup)) {
      const decision = each.path;
      const known = [...this.strategies.values(), ...plays].map((play) => play[decision]);
      const usual = distinct(plays.flatMap((play) => usualAnswers({ ...each, value: play[decision] }, names)));
      const answers = this.read(decision, offered[decision] ?? usual);
      this.answers[decision] = distinct([...known, ...answers]);
      // A decision that the game's audit says nothing of has an option for each word that it may take.
      if (offered[decision] || declared.some((option) => option.decision === decision)) continue;
      this.unoffered.set(decision, each);
      const words = wordsFor(each);
      for (const word of isYesNo(each) ? ['true'] : words) {
        const banned = words.filter((other) => other !== word);
        const name = isYesNo(each) ? decision : `${decision}: ${word}`;
        plain.push({ name, decision, answer: word, banned, forced: [word] });
      }
    }
    const others = scenario.cells.filter(({ point }) => point === cell.point).map((each) => this.policyOf(each.setup));
    for (const each of decisionsIn(game.policy, setup.policy, setup)) {
      const { path, value } = each;
      const texts = offered[POLICY + path] ?? usualAnswers(each, names);
      const answers = this.readPolicy(path, [...others.map((policy) => policy[path]), ...texts]);
      this.policyAnswers[path] = distinct([value as Value, ...answers]);
      if (!offered[POLICY + path]) this.unoffered.set(POLICY + path, each);
    }
    this.options = [...declared, ...plain]
      .map((option) => ({
        ...option,
        banned: this.read(option.decision, option.banned),
        forced: this.read(option.decision, option.forced),
      }))
      .filter(isChoice);
    const { decision = '', answer = '' } = game.audit?.freeRide ?? {};
    this.freeRide = decision ? this.read(decision, [answer]).map((value) => ({ [decision]: value }))[0] : undefined;
    this.checkSize();
  }

  get tried(): Tried {
    return { decisions: this.answers, policy: this.policyAnswers };
  }

  /** The members' decisions, then the policy's. */
  get decisions(): string[] {
    return [...Object.keys(this.answers), ...Object.keys(this.policyAnswers).map((path) => POLICY + path)];
  }

  private checkSize(): void {
    const { file } = this.scenario;
    const all = [this.answers, this.policyAnswers].flatMap(Object.values);
    const count = all.flat().length;
    if (all.every(({ length }) => length < 2)) {
      const [asked] = this.decisions;
      const advice = asked
        ? `The audit knows only one answer to ${asked}. Write another ${withinPolicy(asked) ? 'in a variant' : 'under "strategies"'}.`
        : 'The game asks them nothing. Give a mechanic some "decisions", such as "decisions: { gamble: false }", and use them in its rules.';
      throw new InputError(`the players have nothing to choose between. ${advice}`, { file });
    }
    if (count > MOST_ANSWERS)
      throw new InputError(`there are ${count} answers to try, and the limit is ${MOST_ANSWERS}. Remove strategies.`, {
        file,
      });
  }

  private playWith(key: string, value: string): Play | undefined {
    const setup = ifLegal(() => this.scenario.vary(this.cell, { [`members.*.${key}`]: value }));
    return setup && answersIn(this.scenario.game.decisions, setup.members[0], setup);
  }

  private policyOf(setup: PlainSetup): Play {
    return answersIn(this.scenario.game.policy, setup.policy, setup);
  }

  /** A policy may name a strategy, which the setup must then hold, so it goes through the scenario's reader. */
  private setupWith(policy: Play): PlainSetup | undefined {
    const { policySetups, scenario, cell } = this;
    if (!policySetups.has(keyOf(policy))) {
      const changes = Object.entries(policyDifferences(policy, this.written.policy));
      const byPath = Object.fromEntries(changes.map(([path, answer]) => [path, answer ?? null]));
      policySetups.set(
        keyOf(policy),
        ifLegal(() => scenario.vary(cell, byPath)),
      );
    }
    return policySetups.get(keyOf(policy));
  }

  /** The table with each other answer to one of the band's decisions, as far as the rules allow. */
  otherPolicies(table: Table, settled: string[]): Table[] {
    return Object.entries(this.policyAnswers)
      .filter(([path]) => !settled.includes(POLICY + path))
      .flatMap(([path, answers]) => answers.map((answer) => ({ ...table.policy, [path]: answer })))
      .filter((policy) => this.setupWith(policy))
      .map((policy) => ({ ...table, policy }));
  }

  /** Answers as the scenario reader understands them, less any that these rules do not allow. */
  private read(decision: string, answers: readonly string[]): Value[] {
    return answers.map((answer) => this.playWith(decision, answer)?.[decision]).filter((value) => value !== undefined);
  }

  private readPolicy(path: string, answers: readonly Value[]): Value[] {
    return answers.flatMap((answer) => {
      const made = this.setupWith({ ...this.written.policy, [path]: answer });
      return made ? [this.policyOf(made)[path]] : [];
    });
  }

  answersTo(decision: string): Value[] {
    const path = withinPolicy(decision);
    return path ? this.policyAnswers[path] : this.answers[decision];
  }

  setAnswers(decision: string, answers: Value[]): void {
    const path = withinPolicy(decision);
    if (path) this.policyAnswers[path] = answers;
    else this.answers[decision] = answers;
  }

  private hasRoom(decision: string): boolean {
    return this.answersTo(decision).length < MOST_FOLLOWED + (this.scouted.get(decision) ?? 0);
  }

  readAny(decision: string, texts: string[]): Value[] {
    const path = withinPolicy(decision);
    return distinct(path ? this.readPolicy(path, texts) : this.read(decision, texts));
  }

  /** Answers near this one that have not been tried, while there is room for more. */
  near(decision: string, answer: Value): Value[] {
    return this.hasRoom(decision) ? this.untriedAround(decision, answer) : [];
  }

  untriedAround(decision: string, answer: Value): Value[] {
    const listing = this.unoffered.get(decision);
    const answers = this.readAny(decision, listing ? answersAround(listing, answer) : []);
    return answers.filter((each) => !this.answersTo(decision).includes(each));
  }

  /** Those of these changes that are the furthest of all the numbers that there was room to try. */
  furthest(changes: Play[]): Play {
    const isFurthest = ([decision, answer]: [string, Value]): boolean => {
      const tried = this.answersTo(decision);
      if (!this.unoffered.has(decision) || this.hasRoom(decision)) return false;
      if (Number.isNaN(Number(answer)))
        return this.untriedAround(decision, answer).some((next) => goesBeyond(next, tried));
      const numbers = tried.map(Number).filter(Number.isFinite);
      return [Math.min(...numbers), Math.max(...numbers)].includes(Number(answer));
    };
    return Object.fromEntries(changes.flatMap((each) => Object.entries(each)).filter(isFurthest));
  }

  /** The written formulas, to decisions for which the game offers no answers, that pass a test. */
  writtenFormulas(test: (listing: Decision, answer: Value) => boolean): string[] {
    const { plays, policy } = this.written;
    const written = [...plays, policyDifferences(policy, {})].flatMap((play) => Object.entries(play));
    const passes = ([decision, answer]: [string, Value]): boolean =>
      this.unoffered.has(decision) && test(this.unoffered.get(decision) as Decision, answer);
    return distinct(written.filter(passes).map(([, answer]) => String(answer)));
  }

  /** Leaves an answer out, and any option that can then not be banned. */
  drop(decision: string, answer: Value): void {
    const others = (answers: Value[]): Value[] => answers.filter((each) => each !== answer);
    this.stopsPlay.add(decision);
    this.setAnswers(decision, others(this.answersTo(decision)));
    this.options = this.options
      .map((each) =>
        each.decision === decision ? { ...each, banned: others(each.banned), forced: others(each.forced) } : each,
      )
      .filter(({ banned }) => banned.length > 0);
  }

  /** Adds a combination, if these rules allow its answers. */
  learn(changes: Play): void {
    if (Object.entries(changes).every(([decision, answer]) => this.answers[decision].includes(answer)))
      this.combinations = distinct([...this.combinations, changes]);
  }

  setup({ plays, policy }: Table): PlainSetup {
    const setup = this.setupWith(policy) as PlainSetup;
    const members = setup.members.map((member, seat) =>
      Object.entries(plays[seat]).reduce<Plain>(
        (all, [path, answer]) => withValue(all, path.split('.'), answer),
        member,
      ),
    );
    return { ...setup, members: members as PlainSetup['members'] };
  }

  describe(play: Play): Described {
    const count = ({ changes }: Described): number => Object.keys(changes).length;
    const all = [...this.strategies].map(([strategy, own]) => ({ strategy, changes: differences(play, own) }));
    return all.sort((a, b) => count(a) - count(b))[0];
  }
}
