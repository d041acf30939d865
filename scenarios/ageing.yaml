title: Is there a best age to start a band?
description: >
  Older musicians have more skill, weaker bodies and less Hope. A band of four teenagers
  is set beside bands of other ages, and beside the same teenagers with a drummer of 40.
ruleset: revised
careers: 30000
members:
  "*": { age: 18 }

variants:
  all 22: { members.*.age: 22 }
  all 25: { members.*.age: 25 }
  all 28: { members.*.age: 28 }
  all 34: { members.*.age: 34 }
  all 40: { members.*.age: 40 }
  Jonny is 40: { members.Jonny.age: 40 }

answer:
  says: >
    Yes, the late twenties. Of bands that start at 28, {at28} are signed, against {at18} at 18 and {at40} at 40.
  figures:
    at18: signed
    at28: { metric: signed, variant: all 28 }
    at40: { metric: signed, variant: all 40 }

report:
  base: all 18
  cards:
    - { metric: signed, label: of bands aged 18 are signed }
    - { metric: signed, variant: all 25, label: of those aged 25 }
    - { metric: signed, variant: all 28, label: of those aged 28 }
    - { metric: signed, variant: all 40, label: of those aged 40 }
  headline: [signed, brokeUp, seat4.burnedOut]
  charts:
    - { chart: variants, title: Which starting age does best?, metrics: [signed, brokeUp] }
    - {
        chart: hope,
        variant: Jonny is 40,
        title: "With a drummer of 40 among teenagers, how much Hope does each seat hold?",
      }
    - { chart: ages, variant: Jonny is 40 }
    - { chart: burnouts, variant: Jonny is 40 }

claims:
  - { says: Teenage bands mostly break up, metric: brokeUp, min: 0.6 }
  - { says: Starting at 25 is far better than at 18, metric: signed, variant: all 25, versus: base, min: 0.35 }
  - { says: Starting at 25 is better than at 22, metric: signed, variant: all 25, versus: all 22, min: 0.08 }
  - { says: Starting at 28 is better still, metric: signed, variant: all 28, versus: all 25, min: 0.01 }
  - { says: By 34 the best years are gone, metric: signed, variant: all 34, versus: all 28, max: -0.12 }
  - {
      says: A band of 40-year-olds still beats one of teenagers,
      metric: signed,
      variant: all 40,
      versus: base,
      min: 0.1,
    }
  - {
      says: "Among teenagers, a drummer of 40 burns out a little more often than one of 18",
      metric: seat4.burnedOut,
      variant: Jonny is 40,
      versus: base,
      min: 0,
      max: 0.05,
    }
  - { says: And the band is signed less often with him, metric: signed, variant: Jonny is 40, versus: base, max: -0.02 }
