says: Now and then a critic reviews a gig, and the band's total decides what the review does to its Notice.
settings:
  odds: { default: 2, range: [0, 6], meaning: A critic attends on this d20 roll or less }
tables:
  review: { 0: -30, 6: 0, 10: 40 }
when:
  gig played:
    - if: d20 <= odds
      do:
        - notice += review(total)
        - say: "A critic's review is worth {review(total)} Notice."
