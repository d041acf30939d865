title: Are songs really the only way out?
description: >
  A musician's Hope drains every session. The band's answer is to gamble some of it on songs.
  This plays the default band under the draft rules, then takes its songs away and tries to keep it alive by other means.

variants:
  no songs: { policy.write: false }
  no songs, double the other Hope:
    policy.write: false
    rules.life.hope: 2
    rules.clubs: { local.hope: 2, metropolitan.hope: 4, regional.hope: 4, national.hope: 6 }
  no songs, gentle grind: { policy.write: false, rules.hope.grindDice: 4 }
  # The post can also be read as paying each member only their own successes.
  songs pay only their own dice: { rules.songs.payout: own }

measures:
  shortfall:
    {
      value: hope.grind - hope.gig - hope.life,
      per: memberSessions,
      label: "Hope that a member loses each session, songs aside",
      better: less,
    }

answer:
  says: >
    With these numbers, yes. Without songs {without} of bands break up, and with them {brokeUp}. Twice the Hope
    from gigs and Life Experiences, or a gentler grind, would keep most bands together without them.
  figures:
    without: { metric: brokeUp, variant: no songs }

report:
  base: with songs
  cards:
    - { metric: brokeUp, label: of bands with songs break up }
    - { metric: brokeUp, variant: no songs, label: of bands without songs break up }
    - { metric: shortfall, label: "Hope is what a member loses each session, songs aside" }
    - { metric: rate.songs, label: "Hope is what songs bring them each session, after stakes" }
  headline: [signed, brokeUp, rate.songs, shortfall]
  charts:
    - flow
    - { chart: variants, title: Which bands survive?, metrics: [brokeUp, sessions] }
    - endings
    - { chart: endings, variant: no songs, title: How does a band without songs end? }
    - hope
    - drift
    - stakes
    - demos

claims:
  - { says: "With songs, most bands get signed", metric: signed, min: 0.75 }
  - { says: Gigs and Life Experiences together fall well short of the daily grind, metric: shortfall, min: 1.5 }
  - { says: Songs more than fill that gap, metric: rate.songs, min: 2.5 }
  - { says: "Without songs, almost every band breaks up", metric: brokeUp, variant: no songs, min: 0.99 }
  - says: With twice the Hope from gigs and Life Experiences, most bands without songs stay together
    metric: brokeUp
    variant: no songs, double the other Hope
    max: 0.45
  - { says: So do most with a gentle grind, metric: brokeUp, variant: "no songs, gentle grind", max: 0.48 }
  - says: "It all rests on one reading: if a song pays each member only their own dice, songs lose Hope"
    metric: rate.songs
    variant: songs pay only their own dice
    max: 0
