says: Every few sessions the band plays a festival, where each success wins Notice.
settings:
  gap: { default: 6, range: [3, 12], meaning: Sessions from one festival to the next }
  fame: { default: 5, range: [1, 10], meaning: Notice for each success }
decks:
  weather: [2, 0, 0, -3]
when:
  session ends:
    - if: session % gap == 0
      do:
        - let sky = draw(weather)
        - let cheers = sumOf(pool(skill + 1, 10 + sky))
        - notice += cheers * fame
        - say: "The band plays a festival, for {cheers * fame} Notice."
