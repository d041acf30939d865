# A game with no rules but those below. "hopesim rules --game blank --moments" lists when a rule may act.
title: My game
game: blank
words: { career: game, session: round, member: player } # what reports call them
rules: { sessions: 30 } # the most rounds that are played
members: [{ name: Ada }, { name: Ben }]

mechanics:
  climb:
    says: Each player climbs by one die, or hurries with two and slips back on a double. The first to the top wins.
    settings: # numbers to vary, as rules.climb.top
      top: { default: 30, range: [20, 50], meaning: Steps to the top }
      slip: { default: 12, range: [4, 20], meaning: Steps lost on a double }
    counters: # what play changes. Each is also a metric, such as climb.height or Ada.climb.won
      member:
        height: 0
        won: { start: 0, quiet: true } # quiet keeps it out of charts and replays
    decisions: # what each player chooses
      hurry: height < maxOf(height)
    when:
      turn:
        - let first = d6
        - let second = if(hurry, d6, 0)
        - if: first == second
          do: height = max(0, height - slip)
          else: height += first + second
        - if: height >= top
          do: [won = 1, { end: summit }]

# Each variant is played beside the game above, on the same dice.
variants:
  Ben always hurries: { members.Ben.climb.hurry: true }

report:
  headline: [Ada.climb.won, Ben.climb.won, sessions]

# What the game is meant to do. "hopesim check" judges these.
claims:
  - { says: Going first is no great edge, metric: Ada.climb.won, max: 60% }
baseline: false # delete this line to have "check" also guard every figure against change
