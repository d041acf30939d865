title: When should you hold in Pig?
description: >
  One turn of the dice game Pig. Roll a die and add it up until you choose to hold, which keeps the points, or roll a 1
  and go bust, which loses them. Worked out exactly, holding at 20 or at 21 is best, and brings 8.1418 points.
game: blank
words: { career: turn }
careers: 100000
rules: { sessions: 1 }

mechanics:
  pig:
    says: Keep rolling until the points reach the hold, or a 1 loses them.
    settings:
      hold: { default: 20, range: [10, 30], meaning: Points at which the player holds }
    counters:
      member:
        points: { start: 0, meaning: Points from a turn }
    when:
      turn:
        - while: points < hold
          do:
            - let face = d6
            - if: face == 1
              do: [points = 0, { end: bust }]
            - points += face
        - end: held

variants:
  hold at 10: { rules.pig.hold: 10 }
  hold at 15: { rules.pig.hold: 15 }
  hold at 25: { rules.pig.hold: 25 }
  hold at 30: { rules.pig.hold: 30 }

# For: hopesim tune scenarios/blank-pig.yaml --maximise pig.points
tune:
  rules.pig.hold: { from: 10, to: 30, step: 1 }

answer: At about 20, which brings {pig.points} points a turn, although {ended.bust} of turns then bring nothing.

report:
  base: hold at 20
  headline: [pig.points, ended.bust]
  charts:
    - { chart: differences, title: "What does it cost to hold sooner or later?", metrics: [pig.points] }
    - { chart: spread, metric: pig.points, variant: base }

baseline: false
claims:
  - { says: "Holding at 20 brings 8.14 points, give or take 0.2", metric: pig.points, min: 7.94, max: 8.34 }
  - { says: Holding at 15 is worse, metric: pig.points, variant: hold at 15, versus: base, max: 0 }
  - { says: Holding at 25 is worse, metric: pig.points, variant: hold at 25, versus: base, max: 0 }
