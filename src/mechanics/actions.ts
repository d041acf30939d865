import { purposeOf } from '../dice/dice.js';
import type { Checked } from '../formula/formula.js';
import { finite, heldWhole, type Read } from '../formula/term.js';
import { theSubject } from '../kit/play/readers.js';
import { findName, quote, unknownName } from '../text/names.js';
import { InputError } from '../text/problem.js';
import { endingFor } from './endings.js';
import type { Branch, Extension } from './extension.js';
import { turnWeight } from './loop-weight.js';
import { type Action, blamingAt, type Written } from './mechanic.js';
import { GivenWords, type MomentScope, type Target } from './moment-scope.js';
import { checkName } from './own-parts.js';
import { passing } from './passing.js';
import * as play from './play/actions.js';
import { type Act, add, assign, move, told, tracked } from './play/targets.js';
import { afresh, failing } from './play/values.js';
import { rollTeller, sentenceParts, toldDice } from './sentences.js';

/** Checks the actions of one moment, and builds what runs them. */

type Of<K extends Action['kind']> = Extract<Action, { kind: K }>;

/** A named value is given a fraction further on, so it must be one from the start. */
export class NamedFraction {
  constructor(readonly name: string) {}
}

export interface Author {
  /** The mechanic's name, or the table's. */
  name: string;
  /** Names its dice. */
  stream: string;
  decks: Map<string, { key: string }>;
}

export const MOST_NAMED = 100;
const NEVER_READ = (): never => 0 as never;
const ALWAYS = { text: 'true', at: '' };

export class ActionBuilder {
  /** Formulas that roll dice are numbered, so that an edit elsewhere leaves their dice alone. */
  private rolls = 0;
  /** The loops that enclose the action being built. */
  private loops = 0;
  private branch: Branch | undefined;

  constructor(
    private readonly extension: Extension,
    private readonly scope: MomentScope,
    private readonly author: Author,
    private readonly fractions: ReadonlySet<string>,
  ) {}

  /** `when` says what leads to these actions, for the list of branches that never ran. */
  branchOf(actions: Action[], at: string, when: string): Act {
    if (actions.length === 0) return play.inOrder([]);
    const { extension, author, scope, branch: outer } = this;
    const key = extension.hidden(`branch ${at} ${author.stream}`);
    this.branch = { key, mechanic: author.name, moment: scope.moment.name, when, outer };
    extension.branches.set(key, this.branch);
    const acts = actions.flatMap(
      (action) => extension.mistakes.past(() => blamingAt(action.at, () => this.action(action))) ?? [],
    );
    this.branch = outer;
    return play.counted(key, play.inOrder(acts));
  }

  private action(action: Action): Act {
    const { at } = action;
    switch (action.kind) {
      case 'set':
        return this.set(action);
      case 'let':
        return this.let(action);
      case 'move':
        return this.move(action);
      case 'if': {
        const { text } = action.test;
        const test = this.test(action.test);
        return play.either(
          test,
          this.branchOf(action.do, `${at}.do`, `if ${text}`),
          this.branchOf(action.else, `${at}.else`, `unless ${text}`),
        );
      }
      case 'each':
        return this.each(action);
      case 'choose':
        return this.choose(action);
      case 'repeat': {
        const count = this.formula(action.count, ({ term, checker }) => {
          const number = checker.asNumber(term);
          return heldWhole(
            number.type === 'whole' ? number : this.needsRounding('a count of turns', action.count),
            play.MOST_TURNS + 1,
            checker.fail,
          );
        });
        return play.repeat(count, this.loop(action, action.count, `repeat ${action.count.text}`));
      }
      case 'while':
        return play.whileSo(this.test(action.test), this.loop(action, action.test, `while ${action.test.text}`));
      case 'shuffle': {
        const names = [...this.author.decks.keys()];
        const deck = this.author.decks.get(findName(action.deck, names) ?? '');
        if (!deck) throw new InputError(unknownName('deck', action.deck, names));
        return play.shuffle(deck.key);
      }
      case 'say':
        return play.say(this.author.name, sentenceParts(action, this.scope, this.extension));
      case 'end':
        this.noteEffect('end');
        return play.end(endingFor(action.word, this.author.name, this.scope.moment, this.extension));
    }
  }

  /** `tellsDice` is false where the whole result is told instead. */
  private formula<T>(written: Written, use: (checked: Checked) => Read<T>, tellsDice = true): Read<T> {
    const { extension, scope } = this;
    const stream = `${this.author.stream} ${this.rolls}`;
    const rolled = (checked: Checked): Read<T> => {
      const read = use(checked);
      if (checked.findings.draws === 0) return read;
      this.rolls++;
      return afresh(read, extension.occasions(stream));
    };
    const build = (): Read<T> =>
      extension.formula(written, scope.variables(), stream, rolled, tellsDice ? toldDice() : undefined);
    // The actions within a faulty test or loop are still checked.
    return extension.mistakes.past(build) ?? NEVER_READ;
  }

  private test(written: Written): Read<boolean> {
    return this.formula(written, ({ term, checker }) => checker.asTest(term).read);
  }

  private needsRounding(what: string, { text }: Written): never {
    throw new InputError(
      `${what} is a whole number, and ${quote(text)} can give a fraction. Put it in floor(), ceil() or round().`,
    );
  }

  private target({ text, at }: Written, action: Written): Target {
    const { extension, scope } = this;
    const target = blamingAt(at, () => scope.target(text, failing(action)));
    const { name, counter, type, read, write, tooLate } = target;
    if (!counter && !target.local) this.noteEffect(target.place?.key ?? name);
    if (tooLate) extension.warnings.push({ text: `a change to ${name} at "${scope.moment.name}" ${tooLate}`, at });
    if (!counter || !extension.blueprint.isOpen) return target;
    const isFraction = type === 'fraction';
    const [up, down] = ['up', 'down'].map((way) => extension.hidden(`${counter} ${way} ${action.at}`, isFraction));
    extension.moves.set(up, { counter, moment: scope.moment.name, action: action.text, up, down, isFraction });
    return { ...target, write: tracked(write, read, up, down) };
  }

  private noteEffect(change: string): void {
    this.extension.effects.push({ author: this.author.name, moment: this.scope.moment, change });
  }

  /** A number that these can hold. */
  private amount(written: Written, targets: Target[], tellsDice = true): Read<number> {
    const held = ({ term, checker }: Checked): Read<number> => {
      const number = checker.asNumber(term);
      for (const { name, type, local, counter } of targets) {
        if (type === 'yesNo' || type === 'word') throw new InputError(`${name} is not a number. Set it with =.`);
        if (type !== 'whole' || number.type === 'whole') continue;
        if (local) throw new NamedFraction(name);
        this.needsRounding(counter ? `${name}, unless it starts at a decimal such as 0.0,` : name, written);
      }
      return finite(number, checker.fail);
    };
    return this.formula(written, held, tellsDice);
  }

  private set({ target: text, operator, value, at }: Of<'set'>): Act {
    const target = this.target({ text, at }, { text: `${text} ${operator} ${value.text}`, at });
    const { name, type, words, read, write, counter, local } = target;
    if (counter) this.extension[operator === '=' && this.isOneOrZero(value) ? 'switched' : 'amounts'].add(counter);
    if (operator !== '=') return add(target, this.amount(value, [target]), operator === '+=' ? 1 : -1);
    if (type === 'yesNo') return assign(write as never, this.test(value));
    if (type !== 'word') {
      const { rolls } = this;
      const amount = this.amount(value, [target], !local);
      const isTold = local && this.rolls > rolls;
      return assign(isTold ? told(write, read, theSubject, rollTeller(name, value.text)) : write, amount);
    }
    const word = this.formula(value, ({ term, checker }) => {
      if (term.type !== 'word') throw new InputError(`${name} holds a word. Put one in quotes.`);
      if (local) this.scope.locals[local].given?.add(term);
      checker.expectWords(term, words);
      return term.read;
    });
    return assign(write as never, word);
  }

  private isOneOrZero(value: Written): boolean {
    return this.extension.formula(
      value,
      this.scope.variables(),
      '',
      ({ term }) => term.type === 'yesNo' || term.constant === 0 || term.constant === 1,
    );
  }

  private let({ name, value, at }: Of<'let'>): Act {
    const { scope, extension } = this;
    if (
      !findName(
        name,
        scope.locals.map((local) => local.name),
      )
    ) {
      checkName(name, at, scope.taken());
      if (scope.locals.length > MOST_NAMED)
        throw new InputError(`one moment may name ${MOST_NAMED} values. Use some again.`);
      const term = extension.formula(value, scope.variables(), '', (checked) => checked.term);
      const type = term.type === 'yesNo' ? 'whole' : term.type;
      // Another name for a variable holds the same words.
      const given = term.type === 'word' && term.quoted.length > 0 ? new GivenWords() : undefined;
      const words = given?.words ?? (term.type === 'word' ? term.among : undefined);
      scope.locals.push({ name, type: this.fractions.has(name) ? 'fraction' : type, words, given });
    }
    return this.set({ kind: 'set', target: name, operator: '=', value, at });
  }

  private move({ amount, from, to, at }: Of<'move'>): Act {
    const whole = { text: `move ${amount.text} from ${from.text} to ${to.text}`, at };
    const [source, destination] = [from, to].map((end) => this.target(end, whole));
    if (source.type === 'fraction' && destination.type === 'whole') this.needsRounding(destination.name, from);
    for (const { counter } of [source, destination]) if (counter) this.extension.amounts.add(counter);
    const { line } = source;
    const giver =
      line && line === destination.line ? { ...source, write: passing(line, source, this.extension) } : source;
    return move(this.amount(amount, [source, destination]), giver, destination);
  }

  private loop(action: Of<'repeat' | 'while'>, blamed: Written, when: string): Act {
    this.loops++;
    const body = this.branchOf(action.do, `${action.at}.do`, when);
    this.loops--;
    return this.turn(action, body, blamed);
  }

  private turn(action: Of<'repeat' | 'while' | 'each'>, body: Act, blamed: Written): Act {
    const { blueprint, mistakes } = this.extension;
    // Weighing reads the formulas again, and would blame the loop for their mistakes.
    return play.turn(
      body,
      failing(blamed),
      mistakes.found.length > 0 ? 1 : turnWeight(action, blueprint.seats?.[1] ?? 1),
    );
  }

  private naming<T>({ name, at }: { name: string; at: string }, build: () => T): T {
    const { scope } = this;
    checkName(name, at, [
      ...scope.taken(),
      ...scope.locals.map((local) => local.name),
      ...Object.keys(this.extension.declarations.rules),
    ]);
    scope.members.push(name);
    const built = build();
    scope.members.pop();
    return built;
  }

  private each(action: Of<'each'>): Act {
    const { name, where = ALWAYS, at } = action;
    const isNested = this.loops++ > 0;
    const act = this.naming(action, () =>
      play.either(
        this.test(where),
        this.branchOf(action.do, `${at}.do`, `for each ${name}${action.where ? ` where ${where.text}` : ''}`),
        play.inOrder([]),
      ),
    );
    this.loops--;
    return play.forEach(isNested ? this.turn(action, act, { text: `each: ${name}`, at }) : act);
  }

  private choose(action: Of<'choose'>): Act {
    const { name, where = ALWAYS, most = { text: '0', at: '' }, at } = action;
    const stream = `${this.author.stream} ${this.rolls++}`;
    const [choice, act] = this.naming(action, (): [play.Choice, Act] => [
      {
        where: this.test(where),
        most: this.formula(most, ({ term, checker }) => finite(checker.asNumber(term), checker.fail)),
        purpose: purposeOf(stream),
        key: this.extension.occasions(stream),
      },
      this.branchOf(action.do, `${at}.do`, `when there is a ${name}${action.where ? ` where ${where.text}` : ''}`),
    ]);
    return play.choose(
      choice,
      act,
      this.branchOf(action.else, `${at}.else`, `when there is no ${name} where ${where.text}`),
    );
  }
}
