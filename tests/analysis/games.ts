import { defineGame } from '../../src/kit/game.js';
import { fraction, whole, word } from '../../src/kit/settings.js';

/** Small games whose answers are known by hand. */

const number = (name) => ({ name, label: name, kind: 'number' });

/** `score` gives the career's metrics from the setup and a function that draws uniform numbers. */
export function smallGame({ metrics, score, seats = 1, ...rest }) {
  return defineGame({
    name: 'small',
    title: 'Small',
    credit: 'A test game.',
    rules: {},
    rulesets: { plain: { meaning: 'As declared', changes: {} } },
    member: {},
    cast: ['Ann', 'Bob', 'Cat'].slice(0, seats).map((name) => ({ name })),
    seats: [seats, seats],
    decisions: {},
    strategies: { usual: { meaning: 'The defaults', changes: {} } },
    policy: {},
    metrics: () => metrics.map(number),
    play(setup, block) {
      while (block.next()) block.metrics.set(score(setup, (purpose) => block.dice.uniform(purpose, 0)));
    },
    headline: [metrics[0]],
    merit: metrics[0],
    ...rest,
  });
}

const angle = fraction({ default: 0, min: -4, max: 4, range: [-Math.PI, Math.PI], meaning: 'An angle' });

/** Ishigami's function with a = 7 and b = 0.1. `noise` is the width of a uniform error whose dice follow the inputs. */
export const ishigami = (noise = 0) =>
  smallGame({
    rules: { x1: angle, x2: angle, x3: angle },
    metrics: ['y'],
    score: ({ rules: { x1, x2, x3 } }, draw) => [
      Math.sin(x1) +
        7 * Math.sin(x2) ** 2 +
        0.1 * x3 ** 4 * Math.sin(x1) +
        noise * (draw(Math.floor((x1 + x2 + x3 + 12) * 10)) - 0.5),
    ],
  });

const dial = (value, source = 'assumed') => whole({ default: value, range: [0, 10], source, meaning: 'A dial' });

/**
 * gold = 10 × wage + bonus − 2 × tax, doubled by `luck: double`, and toil = wage + tax. Each has an error of mean 0.
 * `unread` is never read, and `shuffle` only picks which dice give the error.
 */
export const shop = (more = {}) =>
  smallGame({
    rules: {
      wage: dial(5),
      bonus: dial(5, 'posted'),
      tax: dial(0),
      unread: dial(5),
      shuffle: dial(5),
      luck: word({ default: 'plain', choices: ['plain', 'double'], source: 'reading', meaning: 'Luck' }),
      ...more,
    },
    objections: ({ rules }) => (rules.tax > 8 ? [{ paths: ['rules.tax'], reason: 'the tax is too high.' }] : []),
    metrics: ['gold', 'toil'],
    score: ({ rules: { wage, bonus, tax, shuffle, luck } }, draw) => [
      (10 * wage + bonus - 2 * tax) * (luck === 'double' ? 2 : 1) + 4 * (draw(shuffle) - 0.5),
      wage + tax + draw(20) - 0.5,
    ],
  });

export const dials = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`spare${at}`, dial(5)]));

/** Two players each choose words. `pay(own, other, rules)` is a player's mean payoff; the dice add an error of mean 0. */
export function duel(choices, pay, more = {}) {
  const decisions = Object.fromEntries(
    Object.entries(choices).map(([name, words]) => [name, word({ default: words[0], choices: words, meaning: name })]),
  );
  return smallGame({
    seats: 2,
    decisions,
    metrics: ['total', 'seat1.pay', 'seat2.pay'],
    score({ members: [a, b], rules }, draw) {
      const error = (own, seat) => draw(10 * seat + Object.values(choices)[0].indexOf(Object.values(own)[1])) - 0.5;
      const pays = [pay(a, b, rules) + error(a, 0), pay(b, a, rules) + error(b, 1)];
      return [pays[0] + pays[1], ...pays];
    },
    audit: {
      payoff: 'seatN.pay',
      sharedPayoff: 'total',
      answers: () => choices,
      options: () =>
        Object.entries(choices).flatMap(([decision, words]) =>
          words.map((name) => ({ name, decision, forced: [name], banned: words.filter((other) => other !== name) })),
        ),
      ...more.audit,
    },
    rules: more.rules ?? {},
  });
}
