says: Now and then a song is played on the radio, which cheers everyone and wins Notice.
settings:
  odds: { default: 3, range: [0, 10], meaning: A song is played on this d20 roll or less }
  cheer: { default: 2, range: [0, 5], meaning: Hope that each member gains }
  fame: { default: 20, range: [0, 60], step: 10, meaning: Notice that the band gains }
counters:
  shared: { plays: 0 }
when:
  session ends:
    - if: demos > 0 and d20 <= odds
      do:
        - say: The demo is on the radio.
        - plays += 1
        - notice += fame
        - each: listener
          do: [listener.hope += cheer]
