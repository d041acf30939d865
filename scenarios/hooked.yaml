title: How bad is it to be Hooked?
description: >
  After each gig a musician has a Life Experience in one vice, for a little Hope and a small chance of a habit.
  What habits cost is measured against the same careers with no hooking at all.
ruleset: revised
careers: 50000

variants:
  nobody is ever Hooked: { rules.life.hookedAt: 21 }
  all seek love: { members.*.seek: love }
  all seek booze: { members.*.seek: booze }
  all seek drugs: { members.*.seek: drugs }
  all seek parties: { members.*.seek: party }

measures:
  timeHooked:
    { value: hookedSessions, per: memberSessions, label: Share of sessions spent Hooked, percent: true, better: less }
  relapseRate: { value: relapses, per: escapes, label: Escapes that end in a relapse, percent: true }

answer:
  says: >
    Bad, and common. Musicians spend {timeHooked} of their sessions Hooked. With habits {signed} of bands are
    signed, and without them {clean} would be.
  figures:
    clean: { metric: signed, variant: nobody is ever Hooked }

report:
  base: each seeks their best vice
  cards:
    - { metric: seat1.hooked, label: of singers are Hooked at some time }
    - { metric: signed, label: of bands are signed }
    - { metric: signed, variant: nobody is ever Hooked, label: would be with no habits }
  headline: [signed, seat1.hooked, timeHooked, spirals]
  charts:
    - { chart: differences, title: "What do habits cost, and does the vice matter?", metrics: [signed, burnouts] }
    - spells
    - relapses
    - tn-lost

claims:
  - { says: The singer is Hooked at some time in most bands, metric: seat1.hooked, min: 0.55 }
  - { says: Musicians spend about a third of their sessions Hooked, metric: timeHooked, min: 0.3, max: 0.37 }
  - { says: In the average band at least one member spirals, metric: spirals, min: 1 }
  - { says: Most escapes end in a relapse before the career is over, metric: relapseRate, min: 0.5 }
  - { says: Habits cost many bands their record deal, metric: signed, versus: nobody is ever Hooked, max: -0.15 }
  - {
      says: "The vice hardly changes the time spent Hooked, even for love",
      metric: timeHooked,
      variant: all seek love,
      versus: all seek parties,
      min: -0.02,
      max: 0.02,
    }
  - {
      says: "Each seeking their best vice beats everyone seeking drugs",
      metric: signed,
      variant: all seek drugs,
      versus: base,
      max: -0.01,
    }
  - {
      says: "Among single vices, drugs do better than parties",
      metric: signed,
      variant: all seek drugs,
      versus: all seek parties,
      min: 0.01,
    }
