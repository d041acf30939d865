title: Does getting Hooked early doom a band?
description: >
  The same careers are played with and without a drinking habit handed out on the first day, which shows what the
  habit causes. Simply comparing the bands that got Hooked with the rest would mislead: habits come from gigs, so the
  bands that stay clean are mostly those that broke up early.
ruleset: revised
careers: 40000

variants:
  the singer starts Hooked: { members.Joey.hooked: booze }
  everyone starts Hooked: { members.*.hooked: booze }
  nobody is ever Hooked: { rules.life.hookedAt: 21 }

measures:
  everHooked: { value: ever(countOf(hooked) > 0), label: Anyone is ever Hooked }
  hookedEarly: { value: ever(session <= 3 and countOf(hooked) > 0), label: Anyone is Hooked by session 3 }
  signedIfEver: { value: signed, given: everHooked, label: "Signed, of bands that are ever Hooked" }
  signedIfNever: { value: signed, given: not everHooked, label: "Signed, of bands that are never Hooked" }
  signedIfEarly: { value: signed, given: hookedEarly, label: "Signed, of bands Hooked by session 3" }
  signedIfNotEarly: { value: signed, given: not hookedEarly, label: "Signed, of bands not Hooked by session 3" }
  brokeUpIfNever: { value: brokeUp, given: not everHooked, label: "Broken up, of bands that are never Hooked" }

answer:
  says: >
    No, but it costs them. {signed} of bands are signed. Hook the singer on the first day and {singer} are, and Hook
    all four and {everyone} still are.
  figures:
    singer: { metric: signed, variant: the singer starts Hooked }
    everyone: { metric: signed, variant: everyone starts Hooked }

report:
  base: all start clean
  cards:
    - { metric: signed, label: of bands are signed }
    - { metric: signed, variant: the singer starts Hooked, label: if the singer starts Hooked }
    - { metric: signed, variant: everyone starts Hooked, label: if everyone does }
    - { metric: hookedEarly, label: have someone Hooked by session 3 anyway }
  headline: [signed, brokeUp]
  charts:
    - { chart: differences, title: What does an early habit cause? }
    - { chart: breakdown, metric: signed, by: everHooked, title: "The trap: why do habits seem to help?" }
    - { chart: breakdown, metric: sessions, by: everHooked, title: How long do the bands that stay clean last? }
    - {
        chart: breakdown,
        metric: signed,
        by: hookedEarly,
        title: Do the bands that are Hooked by session 3 fare worse?,
      }

claims:
  - {
      says: A singer who starts Hooked costs a band a few points of its chance,
      metric: signed,
      variant: the singer starts Hooked,
      versus: base,
      min: -0.07,
      max: -0.02,
    }
  - {
      says: Four early habits cost it much more,
      metric: signed,
      variant: everyone starts Hooked,
      versus: base,
      max: -0.12,
    }
  - { says: Even then over a quarter of bands are signed, metric: signed, variant: everyone starts Hooked, min: 25% }
  - {
      says: Without habits far more bands would be signed,
      metric: signed,
      variant: nobody is ever Hooked,
      versus: base,
      min: 0.15,
    }
  - { says: About half of the bands that are ever Hooked are signed, metric: signedIfEver, min: 45%, max: 58% }
  - { says: "Far fewer of the rest are, which is no sign that habits help", metric: signedIfNever, max: 30% }
  - { says: Most bands that happen to escape every habit break up, metric: brokeUpIfNever, min: 50% }
  - { says: Nearly half of the bands Hooked by session 3 are signed, metric: signedIfEarly, min: 43%, max: 52% }
  - { says: Bands not yet Hooked by then do little better, metric: signedIfNotEarly, min: 47%, max: 55% }
