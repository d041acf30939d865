# Posted in "Music critics for High Strung" (iflybynight.blogspot.com, October 2014).
# Assumed: that a score is a member's successes in their performance check, and which are top or poor.
says: Now and then a critic is at the gig, who praises each top performance and pans each poor one.
settings:
  attends: { default: 1, range: [0, 5], source: posted, meaning: A critic attends on this d20 roll or less }
  fame: { default: 40, range: [10, 80], step: 10, source: posted, meaning: Notice that a review wins or loses }
  cheer: { default: 1, range: [0, 3], source: posted, meaning: Hope that a review gives each member or takes }
  top: { default: 3, range: [2, 5], meaning: Successes that a critic praises }
  poor: { default: 1, range: [0, 2], meaning: "Successes that a critic pans, with any fewer" }
counters:
  shared:
    raves: { start: 0, meaning: Good reviews }
    pans: { start: 0, meaning: Bad reviews }
    balance: { start: 0, quiet: true, meaning: Praise less pans at the last gig }
when:
  after performance:
    - if: occasion == "gig"
      do: balance = if(seat == 1, 0, balance) + (successes >= top) - (successes <= poor)
  gig played:
    - if: d20 <= attends and balance != 0
      do:
        - let verdict = if(balance > 0, 1, -1)
        - say: "A critic is there, and writes a {if(verdict > 0, 'rave', 'stinker')}."
        - raves += verdict > 0
        - pans += verdict < 0
        - notice += verdict * fame
        - each: reader
          do: reader.hope += verdict * cheer
