title: How much Hope should a band stake?
description: >
  Six bands, in each of which everyone stakes the same way, under the draft rules and the revised ones.
  The base band is prudent: each member keeps a little Hope back and stakes a part of the rest.

variants:
  token: { members.*.strategy: token }
  steady: { members.*.strategy: steady }
  bold: { members.*.strategy: bold }
  all-in: { members.*.strategy: all-in }
  matcher: { members.*.strategy: matcher }

sweep:
  ruleset: [draft, revised]

report:
  cards:
    - { metric: signed, where: { ruleset: draft }, label: of prudent bands sign under the draft }
    - { metric: signed, variant: bold, where: { ruleset: draft }, label: of bold bands sign under the draft }
    - { metric: signed, where: { ruleset: revised }, label: of prudent bands sign once revised }
    - { metric: signed, variant: bold, where: { ruleset: revised }, label: of bold bands sign once revised }
  headline: [signed, brokeUp, sessionsToSign, burnouts]
  charts:
    - {
        chart: variants,
        title: Which bands get signed under the draft?,
        where: { ruleset: draft },
        metrics: [signed, brokeUp],
      }
    - {
        chart: variants,
        title: Which bands get signed under the revised rules?,
        where: { ruleset: revised },
        metrics: [signed, brokeUp],
      }
    - { chart: stakes, title: What does a staked point return under the draft?, where: { ruleset: draft } }
    - { chart: stakes, title: What does it return under the revised rules?, where: { ruleset: revised } }

claims:
  - {
      says: "Under the draft, bold bands sign more often than prudent ones",
      metric: signed,
      variant: bold,
      versus: base,
      min: 0.05,
      where: { ruleset: draft },
    }
  - {
      says: "Under the draft, an all-in band signs within a year",
      metric: sessionsToSign,
      variant: all-in,
      max: 4,
      where: { ruleset: draft },
    }
  - {
      says: "Under the revised rules, bold bands sign less often than prudent ones",
      metric: signed,
      variant: bold,
      versus: base,
      max: -0.1,
      where: { ruleset: revised },
    }
  - {
      says: "Under the revised rules, most all-in bands break up",
      metric: brokeUp,
      variant: all-in,
      min: 0.65,
      where: { ruleset: revised },
    }
  - { says: Steady bands break up less than prudent ones, metric: brokeUp, variant: steady, versus: base, max: 0 }
  - { says: But steady stakes roll too few dice to be signed, metric: signed, variant: steady, max: 0.002 }
  - { says: So do token stakes, metric: signed, variant: token, max: 0.002 }
  - { says: Matchers never raise each other's stakes enough to be signed, metric: signed, variant: matcher, max: 0.002 }
