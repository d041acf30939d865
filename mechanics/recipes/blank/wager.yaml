says: Each member chooses how much to bet, until someone is rich or ruined.
settings:
  odds: { default: 10, range: [6, 14], meaning: A bet is won on this d20 roll or less }
  goal: { default: 20, range: [12, 40], meaning: Coins that make a member rich }
counters:
  member: { coins: 10 }
decisions:
  bet: min(2, coins)
when:
  turn:
    - if: d20 <= odds
      do: [coins += bet]
      else: [coins -= bet]
    - if: coins >= goal
      do: [{ end: rich }]
    - if: coins <= 0
      do: [{ end: ruined }]
