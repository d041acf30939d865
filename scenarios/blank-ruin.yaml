title: Is it better to bet boldly at roulette?
description: >
  A gambler with 10 coins wants 20, and bets on red, which wins 18 times in 38. Worked out exactly, betting one coin at
  a time gets there 25.85% of the time, and betting everything gets there 47.37% of the time.
game: blank
words: { career: night, session: spin, member: gambler }
careers: 100000
rules: { sessions: 2000 }

mechanics:
  roulette:
    says: Bet on red until the coins reach the goal or run out.
    settings:
      goal: { default: 20, range: [12, 40], meaning: Coins that the gambler wants }
    counters:
      member: { coins: 10 }
    decisions:
      bet: { default: 1, meaning: How many coins to bet }
    when:
      turn:
        - let stake = min(max(bet, 1), coins, goal - coins)
        - if: d38 <= 18
          do: coins += stake
          else: coins -= stake
        - if: coins >= goal
          do: { end: rich }
        - if: coins == 0
          do: { end: ruined }

variants:
  five at a time: { members.*.roulette.bet: 5 }
  everything: { members.*.roulette.bet: coins }

answer:
  says: Yes. Betting everything at once doubles the money on {bold} of nights, against {ended.rich} for a coin at a time.
  figures:
    bold: { metric: ended.rich, variant: everything }

report:
  base: one at a time
  cards:
    - { metric: ended.rich, variant: everything, label: of nights double the money with one bet of everything }
    - { metric: ended.rich, variant: five at a time, label: with five coins at a time }
    - { metric: ended.rich, label: with one coin at a time }
  headline: [ended.rich, sessions]

baseline: false
claims:
  - {
      says: "Timid play gets there 25.9% of the time, give or take 0.8 points",
      metric: ended.rich,
      min: 25.1%,
      max: 26.7%,
    }
  - {
      says: "Bold play gets there 47.4% of the time, give or take 0.8 points",
      metric: ended.rich,
      variant: everything,
      min: 46.6%,
      max: 48.2%,
    }
