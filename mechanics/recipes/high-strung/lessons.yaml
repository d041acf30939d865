says: A musician may spend Hope on a lesson, for more dice at a gig.
settings:
  fee: { default: 1, range: [0, 4], meaning: Hope that a lesson costs }
  extra: { default: 2, range: [1, 4], meaning: Dice that a lesson adds }
counters:
  member: { taken: 0 }
decisions:
  study: hope > 10
when:
  before performance:
    - if: occasion == "gig" and hope > fee and study
      do:
        - hope -= fee
        - dice += extra
        - taken += 1
        - say: "{name} has had a lesson."
