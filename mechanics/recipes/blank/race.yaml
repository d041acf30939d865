says: Each member rolls a die on their turn, and the first to reach the goal ends the game.
settings:
  goal: { default: 30, range: [10, 60], step: 5, meaning: Squares to the finish }
counters:
  member: { square: 0 }
when:
  turn:
    - square += d6
    - if: square >= goal
      do: [{ end: finished }]
