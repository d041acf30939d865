# Posted in "Agents and band managers in High Strung" (iflybynight.blogspot.com, September 2014).
# Assumed: when a band hires, that its richest member pays, and that the studio contact is rolled for each demo.
says: An agent talks the band up to clubs and studios, for a fee after each gig or demo. An unpaid agent quits.
settings:
  grade:
    {
      default: 2,
      range: [1, 4],
      source: posted,
      meaning: "The agent's grade; it is also the fee. 1 is Poor, 2 Fair, 3 Good and 4 Excellent",
    }
  pitch: { default: 3, range: [1, 5], source: posted, meaning: Dice that the agent rolls for each club }
  discount: { default: 0, range: [0, 4], source: posted, meaning: Hope taken off the agent's fee }
tables:
  talent: { 1: 7, 2: 9, 3: 11, 4: 13 }
counters:
  shared:
    hired: { start: 0, meaning: Bands that end with an agent }
    quits: { start: 0, meaning: Agents who quit unpaid }
policy:
  hire: { default: maxOf(hope) > 2 * (grade + quits), meaning: Whether to hire an agent }
when:
  session starts:
    - if: not hired and hire
      do: hired = 1
  before booking:
    - if: hired
      do: tn += pool(pitch, talent(grade))
  before demo:
    - if: hired
      do: tn += pool(1, talent(grade))
  gig played: &pay
    - if: hired
      do:
        - let fee = max(0, grade + quits - discount)
        - choose: payer
          where: payer.hope > fee
          most: payer.hope
          do: payer.hope -= fee
          else:
            - hired = 0
            - quits += 1
            - say: Nobody can pay the agent, who quits.
  after demo: *pay
