says: A Hooked musician may pay for a second chance to escape.
settings:
  price: { default: 3, range: [1, 6], meaning: Hope that a stay costs }
counters:
  member: { stays: 0 }
decisions:
  checkIn: hope > 8
when:
  after life:
    - if: hooked and roll > 1 and hope > price and checkIn
      do:
        - hope -= price
        - stays += 1
        - roll = min(roll, d20)
