says: A musician may work overtime at a day job, which pays in Hope but leaves them tired on stage.
settings:
  pay: { default: 2, range: [1, 4], meaning: Hope that overtime brings }
  tiredness: { default: 2, range: [0, 4], meaning: Taken from their TN on stage }
decisions:
  work: hope < 6
when:
  session starts:
    - each: worker
      where: worker.work
      do: [worker.hope += pay, worker.stage -= tiredness]
