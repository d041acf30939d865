import { purposeOf } from '../dice/dice.js';
import type { Formula } from '../formula/formula.js';
import { type Facts, type Term, type Words, wordsAmong } from '../formula/term.js';
import type { Declarations, VariableDeclaration } from '../kit/declarations.js';
import type { Objection, Setup } from '../kit/game.js';
import { policyPath } from '../kit/repertoire.js';
import { type Fields, type FormulaSetting, group } from '../kit/settings.js';
import { variablesFor } from '../kit/vocabulary.js';
import { capitalised, findName, spoken } from '../text/names.js';
import { InputError } from '../text/problem.js';
import type { Extension } from './extension.js';
import { namesIn } from './loop-weight.js';
import { type Decision, type Mechanic, refuseAt } from './mechanic.js';
import { seenFrom } from './own-parts.js';
import { decisionOf, onOwnDice } from './play/values.js';
import { toldDice } from './sentences.js';

/** A mechanic's decisions. They are set like the game's own, and read like variables. */

const ANSWERS = { yesNo: 'yesNo', whole: 'signedWhole', fraction: 'number', word: 'word' } as const;

/** One asking of a decision may lead to this many others. */
export const MOST_ASKED = 1000;

interface Owned {
  mechanic: Mechanic;
  decision: Decision;
  path: string;
}

const allOf = (mechanics: Mechanic[]): Owned[] =>
  mechanics.flatMap((mechanic) =>
    mechanic.decisions.map((decision) => ({ mechanic, decision, path: `${mechanic.name}.${decision.name}` })),
  );

/** The decisions that an answer asks, and how often. */
function askedBy(owned: Owned, text: string, all: Owned[], seats: number): { other: Owned; times: number }[] {
  const paths = all.map(({ path }) => path);
  return namesIn(text, seats).flatMap(({ typed, times }) => {
    const path = findName(typed, paths) ?? findName(`${owned.mechanic.name}.${typed}`, paths);
    return all.filter((each) => each.path === path).map((other) => ({ other, times }));
  });
}

/** The decisions in an order in which each comes after all that it asks. `refuse` is called if there is none. */
function inOrder(
  all: Owned[],
  textOf: (owned: Owned) => string,
  seats: number,
  refuse: (chain: Owned[], reason: string) => never,
): Owned[] {
  const costs = new Map<Owned, number>();
  const costOf = (owned: Owned, chain: Owned[]): number => {
    const circle = [...chain.slice(chain.indexOf(owned)), owned];
    if (chain.includes(owned))
      refuse(
        circle,
        `decisions would ask each other for ever: ${circle.map(({ path }) => path).join(', then ')}. Break the circle.`,
      );
    const known = costs.get(owned);
    if (known) return known;
    const asked = askedBy(owned, textOf(owned), all, seats);
    const cost = asked.reduce((sum, { other, times }) => sum + times * costOf(other, [...chain, owned]), 1);
    if (cost > MOST_ASKED)
      refuse(
        [owned],
        `asking ${owned.path} would ask over ${MOST_ASKED} other decisions. Keep a result in a counter instead.`,
      );
    costs.set(owned, cost);
    return cost;
  };
  for (const owned of all) costOf(owned, []);
  return [...costs.keys()];
}

const OWN_OCCASIONS = 50_000;

/** The counts of occasions that asking a decision moves on, through every decision that it asks in turn. */
function occasionsOf(owned: Owned, all: Owned[]): string[] {
  const further = askedBy(owned, owned.decision.answer, all, 1).flatMap(({ other }) =>
    occasionsOf(other, all).map((key) =>
      other.mechanic === owned.mechanic ? key : `${key} for ${owned.mechanic.name}`,
    ),
  );
  return [owned.path, ...further];
}

/** As `seenFrom`. Asking another mechanic's decision takes dice of the asker's own, and so disturbs nobody else's. */
export function seenBy(own: Mechanic, mechanics: Mechanic[], extension: Extension): Declarations {
  const seen = seenFrom(own, mechanics, extension.declarations);
  const written = JSON.stringify(own).toLowerCase();
  const all = allOf(mechanics);
  const asked = all.filter(({ mechanic, path }) => mechanic !== own && written.includes(path.toLowerCase()));
  const first = OWN_OCCASIONS + (Math.abs(purposeOf(own.name)) % OWN_OCCASIONS);
  const variables = seen.variables.map((variable) => {
    const other = asked.find(({ path }) => path === variable.name);
    if (!other) return variable;
    const moved = new Set([...allOf([other.mechanic]).map(({ path }) => path), ...occasionsOf(other, all)]);
    const keys = [...moved].map((key) => ({
      usual: extension.occasions(key),
      own: extension.occasions(`${key} for ${own.name}`),
    }));
    return { ...variable, read: onOwnDice(variable.read as never, keys, first) };
  });
  return { ...seen, variables };
}

/** A decision may give the words of its usual answer, and its `choices`. */
function wordsOf({ choices, at }: Decision, term: Term): Words | undefined {
  if (term.type === 'word') return wordsAmong([term.quoted, term.among, choices]);
  return choices && refuseAt(at, '"choices" are for a decision that gives a word, and this default gives none.');
}

/** YAML takes the quotes off a word that stands alone, which then reads as a name. */
function hintingAtWord({ answer }: Decision, check: () => Term): Term {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof InputError) || !/^\p{L}+$/u.test(answer) || !error.reason.startsWith('unknown')) throw error;
    throw new InputError(`${error.reason} If it is a word, list it under "choices".`, error.place);
  }
}

/** Each decision is of the same kind as its usual answer. */
export function declareDecisions(mechanics: Mechanic[], extension: Extension): void {
  const { declarations } = extension;
  const all = allOf(mechanics);
  const scopeOf = ({ mechanic, decision }: Owned): ReturnType<typeof variablesFor> =>
    variablesFor(seenBy(mechanic, mechanics, extension), { about: decision.of }, { onRoll: toldDice(decision.name) });
  const meaningOf = ({ mechanic, decision }: Owned): string =>
    decision.meaning ?? `${capitalised(spoken(mechanic.name))}: ${spoken(decision.name)}`;
  const declared = new Map<Owned, VariableDeclaration>();
  for (const owned of inOrder(
    all,
    ({ decision }) => decision.answer,
    extension.blueprint.cast?.length ?? 1,
    ([first], reason) => refuseAt(first.decision.at, reason),
  )) {
    const { decision, path } = owned;
    const term = extension.mistakes.past(() =>
      hintingAtWord(decision, () =>
        extension.formula({ text: decision.answer, at: decision.at }, scopeOf(owned), path, ({ term }) => term),
      ),
    );
    if (!term) continue;
    const { type } = term;
    const words = extension.mistakes.past(() => wordsOf(decision, term));
    const isPolicy = decision.of === 'career';
    const read = decisionOf(isPolicy ? policyPath(path) : path, isPolicy, extension.occasions(path));
    const variable: VariableDeclaration = {
      name: path,
      of: decision.of,
      meaning: meaningOf(owned),
      type,
      words,
      read,
      isDecision: true,
    };
    declarations.variables.push(variable);
    declared.set(owned, variable);
  }
  for (const mechanic of mechanics) {
    for (const [key, of] of [
      ['decisions', 'member'],
      ['policy', 'career'],
    ] as const) {
      const own = all.filter((owned) => declared.has(owned) && owned.mechanic === mechanic && owned.decision.of === of);
      const setting = (owned: Owned): FormulaSetting => ({
        kind: 'formula',
        default: owned.decision.answer,
        meaning: meaningOf(owned),
        answer: ANSWERS[(declared.get(owned) as VariableDeclaration).type],
        words: declared.get(owned)?.words,
        variables: scopeOf(owned),
        stream: owned.path,
      });
      const fields: Fields = Object.fromEntries(own.map((owned) => [owned.decision.name, setting(owned)]));
      if (own.length > 0)
        declarations[key][mechanic.name] = group(mechanic.says ?? capitalised(spoken(mechanic.name)), fields);
    }
  }
}

class Circle {
  constructor(readonly objection: Objection) {}
}

/** A variant's own answers may make a circle where the usual ones make none. */
export function circles(mechanics: Mechanic[], { members, strategies, policy }: Setup): Objection[] {
  const all = allOf(mechanics);
  const players = [
    ...members.map((member) => [`members.${member.name}`, member] as const),
    ...Object.entries(strategies).map(([name, strategy]) => [`strategies.${name}`, strategy] as const),
  ];
  // Through sumOf, one member's answer can ask another's, so all their answers are taken together.
  const textOf = ({ mechanic, decision }: Owned): string => {
    const holders = decision.of === 'career' ? [policy] : players.map(([, player]) => player);
    const texts = holders.map(
      (holder) => ((holder as Facts)[mechanic.name][decision.name] as Formula<never, never>).text,
    );
    return [...new Set(texts)].join(' ');
  };
  try {
    inOrder(all, textOf, members.length, (chain, reason) => {
      const paths = chain.flatMap(({ path }) => [
        ...players.map(([at]) => `${at}.${path}`),
        `policy.${path}`,
        'strategies',
        'members',
      ]);
      throw new Circle({ reason, paths });
    });
    return [];
  } catch (thrown) {
    if (thrown instanceof Circle) return [thrown.objection];
    throw thrown;
  }
}
