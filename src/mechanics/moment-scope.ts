import { REACH, type Variables } from '../formula/scope.js';
import {
  type Fail,
  LARGEST_COUNT,
  type Read,
  type Subject,
  type Term,
  type Words,
  type WordTerm,
  wordsAmong,
} from '../formula/term.js';
import type { Declarations, VariableDeclaration } from '../kit/declarations.js';
import { declareLine } from '../kit/declare.js';
import { LARGEST_FACT, type Moment } from '../kit/play/moment.js';
import { ownerOf, theMember, theSubject, type Whose } from '../kit/play/readers.js';
import type { Line } from '../kit/play/resource.js';
import { fieldOf } from '../kit/play/state.js';
import { variablesFor } from '../kit/vocabulary.js';
import { capitalised, findName, listed, spoken, unknownName } from '../text/names.js';
import { InputError } from '../text/problem.js';
import type { Extension } from './extension.js';
import type { LocalType } from './play/actions.js';
import { limited, told, type Write, writeFact, writeLocal, writeResource, writeVariable } from './play/targets.js';
import { localAt, namedMember } from './play/values.js';
import { changeTeller, counterTeller } from './sentences.js';

/** The names that the actions of one moment can read and change. */

export interface Target {
  name: string;
  type: Term['type'];
  words?: Words;
  read: Read<number>;
  write: Write;
  /** The counter's full name, if it is one. */
  counter?: string;
  /** Who holds it and under what name, if it is state. */
  place?: { owner: Whose; key: string };
  /** The mechanic's line in the ledger, if it is a resource. */
  line?: Line;
  /** Its place among the named values, if it is one. */
  local?: number;
  /** What to say if a change at this moment comes too late for the game's own rules. */
  tooLate?: string;
}

/** The words that a named value is given. They are asked for once every action is built, so a later one counts too. */
export class GivenWords {
  private lists: (Words | undefined)[] = [];

  add({ quoted, among }: WordTerm): void {
    this.lists.push(quoted, among);
  }

  readonly words = (rules: never): readonly string[] => {
    const { lists } = this;
    // Two values may be given each other's words.
    this.lists = [];
    const all = wordsAmong(lists);
    const words = typeof all === 'function' ? all(rules) : all;
    this.lists = lists;
    return words;
  };
}

/** What a game's own state may be set to, either way. */
const LARGEST_STATE = 1e9;

export class MomentScope {
  /** The first holds the count of the loops' turns. */
  readonly locals: { name: string; type: LocalType; words?: Words; given?: GivenWords }[] = [
    { name: '', type: 'whole' },
  ];
  /** The members of the enclosing `each` and `choose`, outermost first. */
  readonly members: string[] = [];
  private readonly gathered = new Map<string, Variables<Subject>>();

  /** Whatever the actions do to a resource is booked on the line of this name. */
  constructor(
    private readonly extension: Extension,
    private readonly seen: Declarations,
    readonly moment: Moment,
    private readonly line: string,
  ) {}

  private named(): Record<string, Whose> {
    return Object.fromEntries(this.members.map((name, place) => [name, namedMember(this.members.length - 1 - place)]));
  }

  /** Everyone who has a name here. */
  people(): Record<string, Whose> {
    const facts = Object.entries(this.moment.info.facts ?? {}).filter(([, { type }]) => type === 'member');
    return { ...Object.fromEntries(facts.map(([name]) => [name, theMember(name)])), ...this.named() };
  }

  /** They are many, so they are gathered again only when a name has come or gone. */
  variables(): Variables<Subject> {
    const key = `${this.locals.length} ${this.members}`;
    if (!this.gathered.has(key)) this.gathered.set(key, this.gather());
    return this.gathered.get(key) as Variables<Subject>;
  }

  private gather(): Variables<Subject> {
    const variables = variablesFor(
      this.seen,
      this.moment.info,
      {
        excuse: (typed) =>
          this.elsewhere(typed) ?? this.unnamed(typed) ?? this.undrawn(typed) ?? this.unqualified(typed),
      },
      this.named(),
    );
    for (const [place, { name, type, words }] of this.locals.entries()) {
      if (place > 0) variables[name] = { meaning: name, type, words, read: localAt(place) };
    }
    return variables;
  }

  private elsewhere(typed: string): string | undefined {
    const moments = this.seen.moments.filter(
      ({ info }) => !info.table && findName(typed.split('.')[0], Object.keys(info.facts ?? {})),
    );
    if (moments.length === 0 || moments.includes(this.moment)) return undefined;
    return `${typed} is not known at "${this.moment.name}". It can be read at ${listed(moments.map(({ name }) => `"${name}"`))}.`;
  }

  /** A member's own name, as in `Joey.hope`, is for metrics. */
  private unnamed(typed: string): string | undefined {
    const [head, ...rest] = typed.split('.');
    const { variables } = this.seen;
    const owned = variables.flatMap(({ name, of }) => (of === 'member' ? [name] : []));
    const own = findName(rest.join('.'), owned);
    const mechanics = variables.flatMap(({ name }) => (name.includes('.') ? [name.split('.')[0]] : []));
    if (!own || findName(head, [...mechanics, ...Object.keys(this.people())])) return undefined;
    return `there is no mechanic called ${head}, and actions know members by seat and not by name. For one member's ${own}, use "each: m" with "where: m.seat == N", where N is their seat from 1, and write m.${own}.`;
  }

  private unqualified(typed: string): string | undefined {
    const owned = this.seen.variables.filter(({ name }) => findName(typed, name.split('.').slice(1)));
    const names = listed([...new Set(owned.map(({ name }) => name))], 'or');
    return owned.length > 0
      ? `${typed} is not known here. For another rule's, write ${names}. To name a new value, write let ${typed} = ...`
      : undefined;
  }

  private undrawn(typed: string): string | undefined {
    const decks = Object.entries(this.seen.state.career).flatMap(([key, field]) => (fieldOf(field).copies ? key : []));
    const isDeck = findName(`${this.line}.${typed}`, decks) ?? (typed.includes('.') && findName(typed, decks));
    return isDeck ? `${typed} is a deck. To draw from it, write draw(${typed}).` : undefined;
  }

  /** All that a new `let`, `each` or `choose` may not be called. */
  taken(): string[] {
    const bare = this.seen.variables.map(({ name }) => name);
    return [...bare, ...Object.keys(this.moment.info.facts ?? {}), ...this.members];
  }

  target(typed: string, fail: Fail): Target {
    const variables = this.variables();
    const name = findName(typed, Object.keys(variables));
    if (!name) {
      if (!/^\p{L}[\p{L}\p{N}_.]*$/u.test(typed))
        throw new InputError(`${typed} cannot be changed. Give the name of a counter, or of something that can be.`);
      const orLet = typed.includes('.') ? '' : ` To name a new value, write let ${typed} = ...`;
      throw new InputError(
        variables[REACH]?.excuse?.(typed) ?? unknownName('name', typed, Object.keys(variables)) + orLet,
      );
    }
    const { type = 'fraction', words } = variables[name];
    const read = variables[name].read as Read<number>;
    const isNumber = type === 'whole' || type === 'fraction';
    const bounded = (write: Write, most: number): Write =>
      isNumber ? limited(write, most, name, fail, type === 'whole') : write;
    const target = { name, type, words, read };

    const local = this.locals.findIndex((each) => each.name === name);
    if (local > 0) return { ...target, local, write: bounded(writeLocal(local), LARGEST_COUNT) };
    const fact = this.moment.info.facts?.[name];
    if (fact) {
      const write = fact.least === undefined ? this.unchangeable(name) : writeFact(name, fact);
      return { ...target, write: bounded(told(write, read, theSubject, changeTeller(this.line, name)), LARGEST_FACT) };
    }

    const [declared, owner] = this.declarationOf(name);
    const counter = declared.fullName ?? declared.name;
    const place = { owner, key: counter };
    const line = declared.resource && this.lineOf(declared.resource);
    if (line) return { ...target, place, line, write: bounded(writeResource(owner, line), LARGEST_COUNT) };
    const write = declared.write ? writeVariable(owner, declared.write) : this.unchangeable(name, declared);
    const tooLate = declared.tooLate?.find(({ at }) => at.some((name) => this.moment.isCalled(name)))?.outcome;
    if (!counter.includes('.'))
      return {
        ...target,
        place,
        tooLate,
        write: bounded(told(write, read, owner, changeTeller(this.line, counter)), LARGEST_STATE),
      };
    return {
      ...target,
      place,
      counter,
      write: bounded(told(write, read, owner, counterTeller(counter, this.extension)), LARGEST_COUNT),
    };
  }

  private declarationOf(name: string): [VariableDeclaration, Whose] {
    const [head, ...rest] = name.split('.');
    const whose: Whose | undefined = rest.length > 0 ? this.people()[head] : undefined;
    const declared = this.seen.variables.findLast(
      (each) => each.name === (whose ? rest.join('.') : name),
    ) as VariableDeclaration;
    return [declared, ownerOf(declared, whose ?? theSubject)];
  }

  private lineOf(resource: Required<VariableDeclaration>['resource']): Line {
    const { declarations } = this.extension;
    const known = declarations.lines.find((line) => line.resource === resource && line.name === this.line);
    const words = spoken(this.line);
    return (
      known ??
      declareLine(declarations, resource, this.line, {
        kind: 'net',
        label: capitalised(words),
        cause: `by the ${words} rule`,
      })
    );
  }

  private unchangeable(name: string, declared?: VariableDeclaration): never {
    if (declared?.isSetting) throw new InputError(`${name} is a setting, which play cannot change. Make it a counter.`);
    if (declared?.isDecision)
      throw new InputError(`${name} is a decision, which is asked and not set. Make it a counter.`);
    const { facts = {}, about } = this.moment.info;
    const own = this.seen.variables.filter(
      ({ name, of, write, resource }) =>
        (write || resource) && !name.includes('.') && (of === 'career' || about === 'member'),
    );
    if (own.some((each) => each.name === name))
      throw new InputError(
        `at "${this.moment.name}", ${name} is the moment's own, and cannot be changed. For the member's, use "each: m" with "where: m.seat == seat", and write m.${name}.`,
      );
    const names = [
      ...Object.keys(facts).filter((each) => facts[each].least !== undefined),
      ...own.flatMap((each) => (each.name in facts ? [] : each.name)),
    ];
    throw new InputError(
      `${name} cannot be changed at "${this.moment.name}". There you can change ${listed(names, 'or') || 'counters'}.`,
    );
  }
}
