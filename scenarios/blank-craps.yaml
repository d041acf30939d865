title: How often does the shooter win at craps?
description: >
  The shooter throws two dice until the basic bet, the pass line, is won or lost. Worked out exactly, it is won 244
  times in 495 (49.29%), and takes 3.376 throws on average.
game: blank
words: { career: bet, session: throw }
careers: 400000

mechanics:
  craps:
    says: A first throw of 7 or 11 wins, and 2, 3 or 12 loses. Any other is the point, which must come again before a 7.
    counters:
      shared:
        point: { start: 0, quiet: true }
    when:
      turn:
        - let thrown = 2d6
        - if: thrown == point or (point == 0 and (thrown == 7 or thrown == 11))
          do: { end: win }
        - if: if(point == 0, thrown <= 3 or thrown == 12, thrown == 7)
          do: { end: lose }
        - if: point == 0
          do: [point = thrown, { say: "The point is {point}." }]

answer: A little under half the time. The shooter wins {ended.win} of bets, which take {sessions} throws on average.

baseline: false
claims:
  - { says: "The shooter wins 49.3% of bets, give or take 0.4 points", metric: ended.win, min: 48.9%, max: 49.7% }
  - { says: "A bet takes 3.376 throws, give or take 0.03", metric: sessions, min: 3.346, max: 3.406 }
