# "High Strung example character" (iflybynight.blogspot.com, December 2013) shows that musicians hold jobs, and can
# lose them. Every number here is assumed.
says: A late gig can cost a musician their day job, and the grind is worse until they find another.
settings:
  sackTn: { default: 1, range: [0, 4], meaning: A musician loses their job after a gig on this d20 roll or less }
  hireTn: { default: 8, range: [4, 14], meaning: A musician finds a job in a session on this d20 roll or less }
  worry: { default: 2, range: [0, 4], meaning: Extra grind dice while out of work }
counters:
  member:
    employed: { start: 1, meaning: Musicians who end with a job }
    sackings: { start: 0, meaning: Jobs lost }
when:
  after performance:
    - if: occasion == "gig" and employed and d20 <= sackTn
      do:
        - employed = 0
        - sackings += 1
        - say: "{name} oversleeps after the gig, and is sacked."
  before grind:
    - if: not employed
      do:
        - dice += worry
        - employed = d20 <= hireTn
