import type { Game, PlayerOption } from '../../kit/game.js';
import type { Cell } from '../../scenario/cells.js';
import { listFields } from '../../scenario/listing.js';
import type { Scenario } from '../../scenario/scenario.js';
import { compileSetup, type PlainSetup } from '../../scenario/setup.js';
import type { Value } from '../../scenario/values.js';
import { InputError } from '../../text/problem.js';
import { ifLegal } from '../search.js';

/** An answer to every decision. */
export type Play = Record<string, Value>;
/** A play for every seat. */
export type Table = Play[];

/** An option, with its answers as a setup holds them. */
export interface Option extends Pick<PlayerOption, 'name' | 'decision'> {
  banned: Value[];
  forced: Value[];
}

/** A play in a scenario's terms: the nearest strategy, and what differs from it. */
export interface Described {
  strategy: string;
  changes: Play;
}

export const MOST_ANSWERS = 500;

export const keyOf = (value: Play | Table | Value): string => JSON.stringify(value);

export function distinct<T extends Play | Table | Value>(items: T[]): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

function playOf({ decisions }: Game, member: PlainSetup['members'][number]): Play {
  return Object.fromEntries(Object.keys(decisions).map((decision) => [decision, member[decision] as Value]));
}

/** All the ways that the players of one cell might play. */
export class Repertoire {
  /** As the scenario has it. */
  readonly written: Table;
  /** The built-in strategies, then the scenario's own. */
  readonly strategies = new Map<string, Play>();
  readonly answers: Record<string, Value[]> = {};
  /** Changes that were found to work, though perhaps not one at a time. */
  combinations: Play[] = [];
  readonly options: Option[];
  readonly freeRide: Play | undefined;

  constructor(
    private readonly scenario: Scenario,
    readonly cell: Cell,
  ) {
    const { game } = scenario;
    const { setup } = cell;
    const live = compileSetup(game, setup);
    this.written = setup.members.map((member) => playOf(game, member));
    for (const name of [...Object.keys(game.strategies), ...scenario.strategies]) {
      const play = this.playWith('strategy', name);
      if (play) this.strategies.set(name, play);
    }
    const offered = game.audit?.answers(live) ?? {};
    const plain: PlayerOption[] = [];
    for (const { path, setting, choices } of listFields(game.decisions, '', this.written[0], undefined, setup)) {
      const decision = path.slice(1);
      const yesNo = setting.kind === 'yesNo' || (setting.kind === 'formula' && setting.answer === 'yesNo');
      const words = choices ?? (yesNo ? ['false', 'true'] : []);
      const known = [...this.strategies.values(), ...this.written].map((play) => play[decision]);
      this.answers[decision] = distinct([...known, ...this.read(decision, offered[decision] ?? words)]);
      for (const word of yesNo ? ['true'] : words) {
        const banned = words.filter((other) => other !== word);
        plain.push({ name: yesNo ? decision : `${decision}: ${word}`, decision, banned, forced: [word] });
      }
    }
    // A game that declares no options has one for each word that a decision may take.
    this.options = (game.audit?.options(live) ?? plain)
      .map(({ name, decision, banned, forced }) => ({
        name,
        decision,
        banned: this.read(decision, banned),
        forced: this.read(decision, forced),
      }))
      .filter(({ banned, forced }) => banned.length > 0 && forced.length > 0);
    const { decision = '', answer = '' } = game.audit?.freeRide ?? {};
    this.freeRide = decision ? this.read(decision, [answer]).map((value) => ({ [decision]: value }))[0] : undefined;
    this.checkSize();
  }

  private checkSize(): void {
    const { game, file } = this.scenario;
    const counts = Object.values(this.answers).map(({ length }) => length);
    const count = counts.reduce((sum, each) => sum + each, 0);
    if (counts.every((each) => each < 2))
      throw new InputError(`the players of ${game.title} have nothing to choose between. Add some "strategies".`, {
        file,
      });
    if (count > MOST_ANSWERS)
      throw new InputError(`there are ${count} answers to try, and the limit is ${MOST_ANSWERS}. Remove strategies.`, {
        file,
      });
  }

  private playWith(key: string, value: string): Play | undefined {
    const setup = ifLegal(() => this.scenario.vary(this.cell, { [`members.*.${key}`]: value }));
    return setup && playOf(this.scenario.game, setup.members[0]);
  }

  /** Answers as the scenario reader understands them, less any that these rules do not allow. */
  private read(decision: string, answers: readonly string[]): Value[] {
    return answers.map((answer) => this.playWith(decision, answer)?.[decision]).filter((value) => value !== undefined);
  }

  /** Adds a combination, if these rules allow its answers. */
  learn(changes: Play): void {
    if (Object.entries(changes).every(([decision, answer]) => this.answers[decision].includes(answer)))
      this.combinations = distinct([...this.combinations, changes]);
  }

  setup(table: Table): PlainSetup {
    const { setup } = this.cell;
    return { ...setup, members: setup.members.map((member, seat) => ({ ...member, ...table[seat] })) };
  }

  describe(play: Play): Described {
    const [nearest] = [...this.strategies]
      .map(([strategy, own]) => ({
        strategy,
        differing: Object.entries(play).filter(([decision, answer]) => keyOf(own[decision]) !== keyOf(answer)),
      }))
      .sort((a, b) => a.differing.length - b.differing.length);
    return { strategy: nearest.strategy, changes: Object.fromEntries(nearest.differing) };
  }
}
