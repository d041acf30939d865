says: Now and then something happens, and it is counted.
settings:
  odds: { default: 5, range: [0, 20], meaning: It happens on this d20 roll or less }
counters:
  shared: { times: 0 }
when:
  session ends:
    - if: d20 <= odds
      do:
        - times += 1
        - say: Something happens.
