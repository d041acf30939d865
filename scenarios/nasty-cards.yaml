title: Do Nasty Cards keep older musicians in the game?
description: >
  A member who is low on Hope may draw a card and take some from a band mate. The designer meant this to help the old,
  who start with little. Here Jonny is 40 among younger players, with the cards, without them, and with cards only for those of 40 or more.
ruleset: revised
careers: 60000
members:
  Jonny: { age: 40 }

variants:
  no cards: { rules.house.mayDraw: false }
  only the old may draw: { rules.house.mayDraw: age >= 40 }
  Jonny always draws: { members.Jonny.strategy: backstabber }

measures:
  jonnysTakings: { value: seat4.hope.taken - seat4.hope.stolen, label: Jonny's net Hope from cards, better: more }
  matesBurnOut:
    value: seat1.burnedOut + seat2.burnedOut + seat3.burnedOut
    label: Number of the other three founders who burn out
    better: less

answer:
  says: >
    Barely. Jonny, aged 40, burns out in {cards} of careers with the cards and {none} without, and his band pays for
    it. They do help him if only the old may draw ({old}).
  figures:
    cards: seat4.burnedOut
    none: { metric: seat4.burnedOut, variant: no cards }
    old: { metric: seat4.burnedOut, variant: only the old may draw }

report:
  base: cards as posted
  cards:
    - { metric: seat4.burnedOut, variant: no cards, label: of careers see Jonny burn out with no cards }
    - { metric: seat4.burnedOut, label: with the cards }
    - { metric: seat4.burnedOut, variant: only the old may draw, label: if only the old may draw }
  headline: [seat4.burnedOut, matesBurnOut, jonnysTakings, signed]
  charts:
    - { chart: differences, title: "What if the cards are taken away, or used differently?" }
    - cards-by-age
    - thefts
    - burnouts

claims:
  - { says: Jonny takes more Hope with cards than he loses to them, metric: jonnysTakings, min: 0.2 }
  - {
      says: Yet the cards barely change his chance of burning out,
      metric: seat4.burnedOut,
      versus: no cards,
      min: -0.02,
      max: 0.02,
    }
  - { says: "His band mates pay: more of them burn out", metric: matesBurnOut, versus: no cards, min: 0 }
  - { says: "The band pays too: it is signed less often", metric: signed, versus: no cards, max: -0.01 }
  - {
      says: Cards do help Jonny if only the old may draw,
      metric: seat4.burnedOut,
      variant: only the old may draw,
      versus: no cards,
      max: -0.04,
    }
  - {
      says: Drawing every session helps him,
      metric: seat4.burnedOut,
      variant: Jonny always draws,
      versus: base,
      max: -0.02,
    }
  - { says: But that costs the band its chances, metric: signed, variant: Jonny always draws, versus: base, max: -0.04 }
