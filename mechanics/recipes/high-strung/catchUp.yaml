says: A musician who has far less Hope than the band's average rolls fewer dice in the daily grind.
settings:
  behind: { default: 3, range: [1, 6], meaning: Hope below the average at which help starts }
  relief: { default: 2, range: [1, 4], meaning: Grind dice that they are spared }
when:
  before grind:
    - if: hope <= bandHope - behind
      do: [dice -= relief]
