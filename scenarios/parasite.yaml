title: What does a parasite gain, and what does he cost?
description: >
  A premiere pays every member the whole band's successes, whoever paid for the dice.
  So what if Jonny, the drummer, stops staking? And does it help if the others throw him out?
ruleset: revised

variants:
  parasite: { members.Jonny.strategy: parasite }
  # The newcomer is another player, who stakes.
  parasite dumped: { members.Jonny.strategy: parasite, policy: { dump: freeRides >= 3, recruit: prudent } }
  # The same player comes back with a new character.
  dumped but back: { members.Jonny.strategy: parasite, policy.dump: freeRides >= 3 }

measures:
  matesBurnOut:
    value: seat1.burnedOut + seat2.burnedOut + seat3.burnedOut
    label: Number of the other three founders who burn out
    better: less

answer:
  says: >
    He gains some safety, and costs everyone the record deal. Jonny burns out in {after} of careers, down from
    {before}, but only {with} of his bands are signed, down from {without}. Dumping him works only if a player who
    stakes takes his place.
  figures:
    after: { metric: seat4.burnedOut, variant: parasite }
    before: seat4.burnedOut
    with: { metric: signed, variant: parasite }
    without: signed

report:
  base: everyone stakes
  cards:
    - { metric: signed, label: of bands sign when everyone stakes }
    - { metric: signed, variant: parasite, label: sign with a parasite }
    - { metric: signed, variant: parasite dumped, label: sign if they dump him for a fresh player }
  headline: [signed, seat4.signed, seat4.burnedOut, matesBurnOut]
  charts:
    - {
        chart: differences,
        title: "What does Jonny's free-riding change, and does dumping him help?",
        metrics: [signed, seat4.signed, matesBurnOut],
      }
    - { chart: hope, variant: parasite, title: Who holds the Hope when Jonny never stakes? }
    - { chart: thefts, variant: parasite }
    - stakes

claims:
  - {
      says: Free-riding takes 10 to 16 points off Jonny's chance of burning out,
      metric: seat4.burnedOut,
      variant: parasite,
      versus: base,
      min: -0.16,
      max: -0.1,
    }
  - { says: It burns out his band mates instead, metric: matesBurnOut, variant: parasite, versus: base, min: 0.6 }
  - { says: A band with a parasite is almost never signed, metric: signed, variant: parasite, max: 0.04 }
  - {
      says: So it costs Jonny his own record deal too,
      metric: seat4.signed,
      variant: parasite,
      versus: base,
      max: -0.35,
    }
  - {
      says: Dumping him for a player who stakes rescues the band,
      metric: signed,
      variant: parasite dumped,
      versus: parasite,
      min: 0.45,
    }
  - { says: Dumping the character but keeping the player does not, metric: signed, variant: dumped but back, max: 0.06 }
