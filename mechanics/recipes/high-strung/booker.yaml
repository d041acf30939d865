says: A booking agent makes every club easier to book, for a fee from the richest member after each gig.
settings:
  pull: { default: 2, range: [1, 4], meaning: Added to each booking's TN }
  fee: { default: 2, range: [0, 4], meaning: Hope that the agent takes for a gig }
when:
  before booking: tn += pull
  gig played:
    - choose: payer
      most: payer.hope
      do: [payer.hope -= fee]
