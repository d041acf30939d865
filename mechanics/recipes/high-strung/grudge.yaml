says: The loser of a Nasty Card plays a die short until they win one against the seat that last beat them.
counters:
  member: { foe: 0 }
when:
  card played:
    - loser.foe = winner.seat
    - if: winner.foe == loser.seat
      do: [winner.foe = 0]
  before performance:
    - if: foe > 0
      do: [dice -= 1]
