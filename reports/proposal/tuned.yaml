title: What would make Nasty Cards help a 40-year-old?
description: >
  The cards are meant to keep older musicians in the game, and under the revised rules they barely do. This looks for
  the smallest change under which they clearly help Jonny, aged 40, while going all in stays a mistake.
# The search starts from the rules as posted. What it finds is written under `rules`, where `check` guards it.
question:
  tune: { from: { rules.house.mayDraw: null, rules.nasty.upstage.take: 1 }, limit: 5000000 }
ruleset: revised
careers: 60000
members: { Jonny.age: 40 }

variants:
  no cards: { rules.house.mayDraw: false }
  Jonny all in: { members.Jonny.strategy: all-in }
  band all in: { members.*.strategy: all-in }

claims:
  - { says: Cards help Jonny reach the signing, metric: seat4.signed, versus: no cards, min: 1% }
  - { says: Cards save him from burning out, metric: seat4.burnedOut, versus: no cards, max: -7% }
  - { says: The cards cost the band at most 2 points, metric: signed, versus: no cards, min: -2% }
  - { says: All in is not his best play, metric: seat4.signed, variant: Jonny all in, versus: base, max: -5% }
  - { says: All in is not the band's best play, metric: signed, variant: band all in, versus: base, max: -5% }

tune:
  rules.house.mayDraw: [age >= 30, age >= 38]
  rules.nasty.upstage.take: { from: 1, to: 4 }
  rules.nasty.caught.cards: [0, 4, 8]
  rules.nasty.shamed.cards: [0, 2, 4]

rules:
  nasty.upstage.take: 3
  house.mayDraw: age >= 38
