# `hopesim audit` searches both rulesets. The variant is there for the claims, which keep watch on what it finds.
title: What will players really do?
description: >
  Each player wants to be in the band when it is signed. Under both rulesets, this looks for their best play,
  whether free-riding pays, and which of their options are real choices. With the usual play, everyone is prudent.
question: { audit: { variants: false } }
careers: 20000

sweep:
  ruleset: [draft, revised]

variants:
  Jonny free-rides: { members.Jonny.strategy: parasite }

claims:
  - {
      says: Free-riding costs Jonny his own deal,
      metric: seat4.signed,
      variant: Jonny free-rides,
      versus: base,
      max: 0,
    }
  - { says: It costs the band too, metric: signed, variant: Jonny free-rides, versus: base, max: -10% }
