title: How much is it worth to go first in a race?
description: >
  Two players take turns to roll a die and move, and the first to square 30 wins. Worked out exactly, whoever goes
  first wins 59.76% of games. If the other starts 2 squares on, that falls to 48.65%.
game: blank
words: { career: game, session: round, member: player }
careers: 100000
members: [{ name: First }, { name: Second }]

mechanics:
  race:
    says: Roll a die and move that far. The second player may be given a head start.
    settings:
      goal: { default: 30, range: [10, 60], step: 5, meaning: Squares to the finish }
      headStart: { default: 0, range: [0, 4], meaning: The second player's head start }
    counters:
      member:
        square: 0
        won: { start: 0, quiet: true }
    when:
      member arrives:
        - if: seat == 2
          do: square += headStart
      turn:
        - square += d6
        - if: square >= goal
          do: [won = 1, { say: "{name} wins." }, { end: finished }]

measures:
  firstWins: { value: First.race.won == 1, label: Games won by whoever goes first }

variants:
  a head start of 1: { rules.race.headStart: 1 }
  a head start of 2: { rules.race.headStart: 2 }
  a head start of 3: { rules.race.headStart: 3 }

answer:
  says: About two squares. Whoever goes first wins {firstWins} of games, or {evened} if the other starts 2 squares on.
  figures:
    evened: { metric: firstWins, variant: a head start of 2 }

report:
  base: a level start
  cards:
    - { metric: firstWins, label: of games are won by whoever goes first }
    - { metric: firstWins, variant: a head start of 2, label: if the other starts 2 squares on }
  headline: [firstWins, sessions]
  charts:
    - { chart: differences, title: What does a head start for the second player change? }
    - { chart: spread, metric: sessions, variant: base, title: How many rounds does a race take? }

baseline: false
claims:
  - { says: "Going first wins 59.8% of games, give or take 0.8 points", metric: firstWins, min: 59%, max: 60.6% }
  - {
      says: "Against a head start of 2 it wins 48.7%, give or take 0.8 points",
      metric: firstWins,
      variant: a head start of 2,
      min: 47.9%,
      max: 49.5%,
    }
