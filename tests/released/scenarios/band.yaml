title: A band under the draft
ruleset: draft
careers: 4000
rules:
  hope: { grindDice: 6 }
strategies:
  miser: { extends: saint, invest: "min(2, hope - 6)" }
members:
  - { name: Kim, part: vocal, age: [18, 34], strategy: bold }
  - { name: Lee, part: riff, age: 40, hope: 20, seek: love }
  - { name: Max, part: bottom, age: 27 }
  - { name: Noor, part: rhythm, age: 22, nasty: true }
policy: { dump: freeRides >= 3 }
measures:
  longLived: sessions > 20
  timeToBreak: { value: sessions, given: brokeUp }
variants:
  miser: { members.Kim.strategy: miser }
claims:
  - { says: A miser does not help, metric: signed, variant: miser, versus: base, max: 1% }
baseline: { tolerance: { signed: 0.001 } }
report:
  headline: [signed, longLived]
  charts: [differences, endings, { chart: hope, variant: miser }]
