# Posted in "Agents and band managers in High Strung" (iflybynight.blogspot.com, September 2014).
# Assumed: what the Draw is worth, when a band hires, and that its richest member pays.
says: A manager draws a crowd to each gig, for a fee afterwards. An unpaid manager quits.
settings:
  grade:
    {
      default: 2,
      range: [1, 4],
      source: posted,
      meaning: "The manager's grade; it is also the fee. 1 is Poor, 2 Fair, 3 Good and 4 Excellent",
    }
  skillDice: { default: 4, range: [2, 6], source: posted, meaning: Dice that the manager rolls in each of three skills }
  drawNotice: { default: 1, range: [0, 3], meaning: Notice for each point of Draw at a gig that is a hit }
tables:
  talent: { 1: 7, 2: 9, 3: 11, 4: 13 }
counters:
  shared:
    hired: { start: 0, meaning: Bands that end with a manager }
    quits: { start: 0, meaning: Managers who quit unpaid }
policy:
  hire: { default: maxOf(hope) > 2 * (grade + quits), meaning: Whether to hire a manager }
when:
  session starts:
    - if: not hired and hire
      do: hired = 1
  gig played:
    - if: hired
      do:
        - let crowd = pool(3 * skillDice, talent(grade))
        - notice += hit * crowd * drawNotice
        - say: "The manager brings a Draw of {crowd}."
        - choose: payer
          where: payer.hope > grade + quits
          most: payer.hope
          do: payer.hope -= grade + quits
          else:
            - hired = 0
            - quits += 1
            - say: Nobody can pay the manager, who quits.
