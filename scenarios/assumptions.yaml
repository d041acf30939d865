title: Which findings can you trust?
description: >
  Most of this model's numbers are assumed, as the designer's posts do not give them.
  Here are its headline findings under the revised rules, and the assumptions that each one rests on.
question: { sensitivity: { metric: signed } }
ruleset: revised
careers: 20000

measures:
  quickWin: { value: signed and sessions <= 12, label: Bands signed within three years }

variants:
  freeloader: { members.Jonny.strategy: parasite }
  no-songs: { policy.write: false }

claims:
  - { says: Making it takes years, metric: quickWin, max: 20% }
  - { says: Signing is neither hopeless nor certain, metric: signed, min: 20%, max: 80% }
  - { says: Songs pay back more Hope than they cost, metric: rate.songs, min: 0 }
  - { says: A band without songs usually breaks up, metric: brokeUp, variant: no-songs, min: 50% }
  - { says: A freeloader never helps the band, metric: signed, variant: freeloader, versus: base, max: 0 }
