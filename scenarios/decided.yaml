title: When is a career decided?
description: >
  For the first two charts, each career is played again many times, keeping its dice up to some session and rolling
  afresh after. The more often it ends the same way, the more was settled by then. All this says when an outcome can
  be foreseen, and not what brings it about: a band that is short of Hope may lack other things too.
ruleset: revised
careers: 20000

variants:
  draft rules: { ruleset: draft }

measures:
  hopeAtThree: { value: "at(3, bandHope)", label: Hope per member in session 3 }
  hopeAtTen: { value: "at(10, bandHope)", label: Hope per member in session 10 }
  signedIfAhead: { value: signed, given: hopeAtTen >= 25, label: "Signed, with 25 Hope each or more in session 10" }
  signedIfBehind: { value: signed, given: hopeAtTen < 10, label: "Signed, with under 10 Hope each in session 10" }
  brokeUpIfPoor: { value: brokeUp, given: hopeAtThree <= 6, label: "Broken up, with 6 Hope each or less in session 3" }
  brokeUpIfRich:
    { value: brokeUp, given: hopeAtThree >= 16, label: "Broken up, with 16 Hope each or more in session 3" }
  signedLate: { value: sessions > 20, given: signed, label: Signings that come after session 20 }

answer:
  says: >
    An early lack of Hope often foretells a break-up, but a signing stays open until late. Under the revised rules,
    {brokeUpIfPoor} of bands with 6 Hope each or less in session 3 break up, against {brokeUpIfRich} of those with 16 or
    more. Even in session 10, a band with under 10 Hope each is still signed {signedIfBehind} of the time.

report:
  base: revised rules
  cards:
    - { metric: signed, label: of bands are signed }
    - { metric: signedIfBehind, label: if they have under 10 Hope each in session 10 }
    - { metric: signedIfAhead, label: if they have 25 or more }
    - { metric: signedLate, label: of signings come after session 20 }
  headline: [signed, brokeUp, sessions]
  charts:
    - { chart: decided, metric: signed, title: When is it settled whether a band signs? }
    - { chart: decided, metric: brokeUp, title: When is it settled whether a band breaks up? }
    - { chart: breakdown, metric: brokeUp, by: hopeAtThree, title: What does session 3 foretell? }
    - { chart: breakdown, metric: signed, by: hopeAtTen, title: What does session 10 foretell? }
    - { chart: spread, metric: sessions, title: How long does a career last? }

claims:
  - { says: Most bands that are short of Hope in session 3 break up, metric: brokeUpIfPoor, min: 50% }
  - { says: Few that have plenty of Hope in session 3 break up, metric: brokeUpIfRich, max: 10% }
  - { says: A band that is short of Hope in session 10 still has a chance, metric: signedIfBehind, min: 15%, max: 35% }
  - { says: A band with plenty of Hope in session 10 is not yet safe, metric: signedIfAhead, min: 65%, max: 85% }
  - { says: Most signings come in the second half of the campaign, metric: signedLate, min: 75% }
