title: How much Hope should a band stake?
description: >
  Six bands, in each of which everyone stakes the same way, under the draft rules and the revised ones.
  A prudent member keeps 4 Hope back and stakes a third of the rest. A bold one keeps 2 and stakes half.

variants:
  always stake 1: { members.*.strategy: token }
  always stake 2: { members.*.strategy: steady }
  bold: { members.*.strategy: bold }
  all-in: { members.*.strategy: all-in }
  copy the others: { members.*.strategy: matcher }

sweep:
  ruleset: [draft, revised]

answer:
  says: >
    Boldly, but not everything. Under the revised rules {bold} of bold bands are signed, against {prudent} of
    prudent ones and {allIn} of those that go all in, though more bold bands than prudent ones break up. Under the
    draft, bold bands reach {draft}.
  figures:
    bold: { metric: signed, variant: bold, where: { ruleset: revised } }
    prudent: { metric: signed, where: { ruleset: revised } }
    allIn: { metric: signed, variant: all-in, where: { ruleset: revised } }
    draft: { metric: signed, variant: bold, where: { ruleset: draft } }

report:
  base: prudent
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
      says: "Under the draft, all-in bands that sign take 4 sessions or fewer on average",
      metric: sessionsToSign,
      variant: all-in,
      max: 4,
      where: { ruleset: draft },
    }
  - {
      says: "Under the revised rules too, bold bands sign more often than prudent ones",
      metric: signed,
      variant: bold,
      versus: base,
      min: 0.05,
      where: { ruleset: revised },
    }
  - {
      says: "But under the revised rules, more of them break up",
      metric: brokeUp,
      variant: bold,
      versus: base,
      min: 0,
      where: { ruleset: revised },
    }
  - {
      says: "Under the revised rules, most all-in bands break up",
      metric: brokeUp,
      variant: all-in,
      min: 0.65,
      where: { ruleset: revised },
    }
  - {
      says: Bands that always stake 2 break up less than prudent ones,
      metric: brokeUp,
      variant: always stake 2,
      versus: base,
      max: 0,
    }
  - { says: But they roll too few dice to be signed, metric: signed, variant: always stake 2, max: 0.002 }
  - { says: So do bands that always stake 1, metric: signed, variant: always stake 1, max: 0.002 }
  - {
      says: Members who copy each other never raise the stakes enough to be signed,
      metric: signed,
      variant: copy the others,
      max: 0.002,
    }
